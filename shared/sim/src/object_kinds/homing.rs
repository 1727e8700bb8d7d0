//! Missile guidance by proportional navigation: the missile turns so that the line to its target
//! stops rotating, which puts it on a collision course.
//!
//! This is only the steering, which clients predict too. Flares, fuses and damage are the server's,
//! in `game/ordnance.rs` of `tallyho-server-core`.

use glam::{DQuat, DVec3};
use serde::Deserialize;

use super::{Behaviour, Launcher};
use crate::maths::angle_between;
use crate::motion::Motion;
use crate::tick::TICK_SECONDS;

/// The turn rate is acceleration over speed. This least speed keeps a slow missile from spinning.
const FULL_CONTROL_MPS: f64 = 200.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Homing {
    /// Added to the aircraft's own speed.
    launch_speed_mps: f64,
    motor_mps2: f64,
    top_speed_mps: f64,
    max_turn_mps2: f64,
    /// It turns this many times as fast as the line to its target does.
    navigation_gain: f64,
    /// It also turns straight towards the target at this rate for each radian, which corrects a
    /// poor launch.
    pursuit_per_second: f64,
    /// It loses a target that is further than this from its course.
    seeker_cone_rad: f64,
}

impl Behaviour for Homing {
    fn launch_velocity(&self, from: Launcher) -> DVec3 {
        from.nose * (from.velocity.length() + self.launch_speed_mps)
    }

    fn next_velocity(&self, own: Motion, target: Option<Motion>) -> DVec3 {
        let speed = own.velocity.length();
        let mut heading = own.velocity.normalize_or(DVec3::Y);
        if let Some(target) = target {
            let line = target.position - own.position;
            let range = line.length().max(1.0);
            let line_rotation = line.cross(target.velocity - own.velocity) / (range * range);
            let pursuit = heading.cross(line / range) * self.pursuit_per_second;
            let turn = line_rotation * self.navigation_gain + pursuit;
            let turn = turn.clamp_length_max(self.max_turn_mps2 / speed.max(FULL_CONTROL_MPS));
            heading = DQuat::from_scaled_axis(turn * TICK_SECONDS) * heading;
        }
        heading * (speed + self.motor_mps2 * TICK_SECONDS).min(self.top_speed_mps.max(speed))
    }

    fn sees(&self, own: Motion, point: DVec3) -> bool {
        angle_between(own.velocity, point - own.position) < self.seeker_cone_rad
    }
}
