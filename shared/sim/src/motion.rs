//! A position and a velocity: the least that is known of anything that moves.

use glam::DVec3;

pub const GRAVITY_MPS2: f64 = 9.81;

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub position: DVec3,
    pub velocity: DVec3,
}
