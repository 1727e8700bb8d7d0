//! Collision avoidance against aircraft, drifters and mines, by the closest point of approach.

use crate::bots::awareness::Awareness;
use crate::bots::manoeuvre::{Manoeuvre, TimedManoeuvre};
use crate::bots::{Contact, Situation};
use crate::motion::Motion;
use crate::object_kinds::Fuse;

/// Anything that will pass within this distance, and within this time, is dodged.
const NEAR_MISS_M: f64 = 20.0;
const NEAR_MISS_SECONDS: f64 = 1.1;
/// How many of the nearest enemies are checked.
const ENEMIES_CHECKED: usize = 3;
/// How far a dodge turns away, as a slope from the nose.
const DODGE_SLOPE: f64 = 0.7;

pub(super) fn avoid(awareness: &Awareness, situation: &Situation) -> Option<TimedManoeuvre> {
    let enemies = awareness.enemies(situation).take(ENEMIES_CHECKED);
    let mut aircraft = enemies.chain(awareness.friends(situation));
    aircraft.find_map(|other| dodge(expected_motion(other), 0.0, situation)).or_else(|| {
        let obstacle = awareness.obstacle.get(situation)?;
        dodge(obstacle.motion(), obstacle.kind.hull()?.radius_m, situation)
    })
}

/// A swerve round the nearest mine, wide enough not to set it off.
pub(super) fn avoid_mine(awareness: &Awareness, situation: &Situation) -> Option<TimedManoeuvre> {
    let mine = awareness.mine.get(situation)?;
    let Fuse::Proximity(reach_m) = mine.kind.spec().warhead.as_ref()?.fuse else { return None };
    dodge(mine.motion(), reach_m, situation)
}

/// Motion along the nose. In a turn the velocity lags the nose, and will swing round to it even if
/// the turn stops now.
fn expected_motion(aircraft: &Contact) -> Motion {
    Motion { position: aircraft.position, velocity: aircraft.nose * aircraft.velocity.length() }
}

/// A swerve, if the two are on a collision course. It lasts until they have passed, because
/// resuming a pursuit any sooner would steer back into the collision.
fn dodge(other: Motion, radius_m: f64, situation: &Situation) -> Option<TimedManoeuvre> {
    let offset = other.position - situation.me.position;
    let relative_velocity = other.velocity - expected_motion(situation.me).velocity;
    let seconds_to_closest =
        -offset.dot(relative_velocity) / relative_velocity.length_squared().max(1.0);
    let closest_offset = offset + relative_velocity * seconds_to_closest;
    let is_collision_course = (0.0..NEAR_MISS_SECONDS).contains(&seconds_to_closest)
        && closest_offset.length() < NEAR_MISS_M + radius_m;
    if !is_collision_course {
        return None;
    }
    let away = -closest_offset.normalize_or(-situation.flight.up());
    let direction = (situation.me.nose + away * DODGE_SLOPE).normalize_or(away);
    Some(Manoeuvre::Dodge(direction).lasting(seconds_to_closest))
}
