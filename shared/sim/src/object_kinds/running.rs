//! A torpedo: it falls to the sea, and then runs straight along the surface.

use glam::DVec3;
use serde::Deserialize;

use super::Behaviour;
use crate::maths::flat;
use crate::motion::{GRAVITY_MPS2, Motion};
use crate::tick::TICK_SECONDS;

/// It runs just above the water, because touching that would set it off. The margin is more than the
/// step of a position in a snapshot.
const RUN_HEIGHT_M: f64 = 0.6;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Running {
    gravity_g: f64,
    run_speed_mps: f64,
    /// Dropped from higher than this, or in a steep dive, it bursts on the water.
    max_drop_m: f64,
}

impl Behaviour for Running {
    fn next_velocity(&self, own: Motion, _: Option<Motion>) -> DVec3 {
        let falling = own.velocity - DVec3::Y * self.fall_mps2() * TICK_SECONDS;
        let to_surface_mps = (RUN_HEIGHT_M - own.position.y) / TICK_SECONDS;
        let is_too_fast = falling.y * falling.y > 2.0 * self.fall_mps2() * self.max_drop_m;
        if falling.y > to_surface_mps || is_too_fast {
            return falling;
        }
        (flat(own.velocity).normalize_or_zero() * self.run_speed_mps).with_y(to_surface_mps)
    }

    fn fall_mps2(&self) -> f64 {
        self.gravity_g * GRAVITY_MPS2
    }

    fn run_speed_mps(&self) -> f64 {
        self.run_speed_mps
    }
}
