//! Where a target must be for a missile lock to build. The server, the HUD and bots all use this.

use glam::DVec3;

use crate::flight::Flight;
use crate::maths::angle_between;

/// A lock takes this long, with the target within this angle of the nose and between these ranges.
pub const LOCK_SECONDS: f64 = 1.4;
pub const LOCK_CONE: f64 = 0.26;
pub const LOCK_RANGE_M: [f64; 2] = [250.0, 1500.0];

/// Whether a lock can build, if no ground is in the way.
pub fn is_lockable(from: &Flight, at: DVec3) -> bool {
    let offset = at - from.position;
    (LOCK_RANGE_M[0]..LOCK_RANGE_M[1]).contains(&offset.length())
        && angle_between(from.nose(), offset) < LOCK_CONE
}
