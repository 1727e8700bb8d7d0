//! The homing missile: what it can lock on to, how it steers, and what fools it.
//!
//! It is much faster than an aircraft but turns less tightly, and follows only what stays in view.

use glam::{DQuat, DVec3};

use crate::flight::Flight;
use crate::maths::angle_between;
use crate::objects::{Kind, Motion, Object};
use crate::tick::{TICK_SECONDS, ticks};

/// A lock takes this long with the target within this angle of the nose, and these ranges.
pub const LOCK_SECONDS: f64 = 1.4;
pub const LOCK_CONE: f64 = 0.26;
pub const LOCK_RANGE_M: [f64; 2] = [250.0, 1500.0];
/// A missile that is this near to a flare of its quarry's goes for the flare.
pub const FLARE_REACH_M: f64 = 650.0;
/// It bursts this far from its quarry's hit radius.
pub const FUSE_M: f64 = 2.0;

const LIFE_TICKS: i32 = ticks(7.0);
const TOP_SPEED_MPS: f64 = 310.0;
const MOTOR_MPS2: f64 = 150.0;
/// The hardest that it can turn.
const PULL_MPS2: f64 = 118.0;
/// It turns this many times as fast as the line to its quarry does.
const NAVIGATION_GAIN: f64 = 3.0;
/// And towards the quarry at this rate for each radian, so that a poor launch is put right.
const PURSUIT_PER_SECOND: f64 = 0.8;
const SEEKER_CONE: f64 = 1.0;

/// Whether a lock can build, if no ground is in the way.
pub fn is_lockable(from: &Flight, at: DVec3) -> bool {
    let offset = at - from.position;
    (LOCK_RANGE_M[0]..LOCK_RANGE_M[1]).contains(&offset.length())
        && angle_between(from.nose(), offset) < LOCK_CONE
}

/// Whether a missile has a point in view, if no ground is in the way.
pub fn sees(missile: &Object, at: DVec3) -> bool {
    angle_between(missile.velocity, at - missile.position) < SEEKER_CONE
}

pub(crate) fn launched(from: &Flight) -> Object {
    let velocity = from.nose() * (from.speed() + 30.0);
    Object {
        velocity,
        ticks_left: Some(LIFE_TICKS),
        ..Object::new(Kind::Missile, from.position - from.up() * 1.2)
    }
}

/// Proportional navigation: it turns so as to hold the line to its quarry still.
pub(crate) fn guide(missile: &mut Object, target: Option<Motion>) {
    let speed = missile.velocity.length();
    let mut heading = missile.velocity.normalize_or(DVec3::Y);
    match target.filter(|target| sees(missile, target.position)) {
        None => missile.target = None,
        Some(target) => {
            let line = target.position - missile.position;
            let range = line.length().max(1.0);
            let swing = line.cross(target.velocity - missile.velocity) / (range * range);
            let turn = swing * NAVIGATION_GAIN + heading.cross(line / range) * PURSUIT_PER_SECOND;
            let turn = turn.clamp_length_max(PULL_MPS2 / speed.max(200.0));
            heading = DQuat::from_scaled_axis(turn * TICK_SECONDS) * heading;
        }
    }
    missile.velocity = heading * (speed + MOTOR_MPS2 * TICK_SECONDS).min(TOP_SPEED_MPS.max(speed));
}
