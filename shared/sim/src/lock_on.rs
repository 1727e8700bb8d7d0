//! Where a target must be for a missile lock to build. The server, the HUD and bots all use this.

use glam::DVec3;

use crate::flight::Flight;
use crate::maths::angle_between;
use crate::object_kinds::Weapon;

/// A lock takes this long, with the target within this angle of the nose.
pub const LOCK_SECONDS: f64 = 1.4;
pub const LOCK_CONE: f64 = 0.26;
/// A missile that needs the lock held loses a target that is farther than this from its pilot's nose.
pub const HOLD_CONE: f64 = 0.6;

/// Whether a weapon is guided, and a target at this range suits it.
pub fn is_in_lock_range(weapon: Weapon, range_m: f64) -> bool {
    weapon.spec().lock_range_m.is_some_and(|[least, most]| (least..most).contains(&range_m))
}

/// Whether a lock can build for this weapon, if nothing is in the way.
pub fn is_lockable(weapon: Weapon, from: &Flight, at: DVec3) -> bool {
    let offset = at - from.position;
    is_in_lock_range(weapon, offset.length()) && angle_between(from.nose(), offset) < LOCK_CONE
}
