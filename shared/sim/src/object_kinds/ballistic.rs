//! Unpowered flight under gravity and drag, as of a bomb, a flare or a shell.

use glam::DVec3;
use serde::Deserialize;

use super::{Behaviour, Launcher};
use crate::motion::{GRAVITY_MPS2, Motion};
use crate::tick::TICK_SECONDS;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ballistic {
    gravity_g: f64,
    /// The share of its velocity that it loses each second.
    #[serde(default)]
    drag_per_second: f64,
    /// How hard it is thrown out of the aircraft's belly.
    #[serde(default)]
    eject_down_mps: f64,
    /// How hard it is fired along the aircraft's nose.
    #[serde(default)]
    muzzle_speed_mps: f64,
}

impl Behaviour for Ballistic {
    fn launch_velocity(&self, from: Launcher) -> DVec3 {
        from.velocity + from.nose * self.muzzle_speed_mps - from.up * self.eject_down_mps
    }

    fn next_velocity(&self, own: Motion, _: Option<Motion>) -> DVec3 {
        let gravity = DVec3::NEG_Y * self.fall_mps2() * TICK_SECONDS;
        let drag = own.velocity * self.drag_per_second * TICK_SECONDS;
        own.velocity + (gravity - drag)
    }

    fn fall_mps2(&self) -> f64 {
        self.gravity_g * GRAVITY_MPS2
    }

    fn muzzle_speed_mps(&self) -> f64 {
        self.muzzle_speed_mps
    }
}
