//! What a way of moving has to supply.

use glam::DVec3;

use crate::motion::Motion;

/// The aircraft that launches a weapon. `nose` and `up` are unit vectors.
#[derive(Clone, Copy)]
pub struct Launcher {
    pub velocity: DVec3,
    pub nose: DVec3,
    pub up: DVec3,
}

/// How a kind of object moves. The server and every client's prediction run the same one, so it
/// may use only its arguments, and [`crate::maths`] for trigonometry.
pub trait Behaviour {
    fn launch_velocity(&self, from: Launcher) -> DVec3 {
        from.velocity
    }

    /// The velocity one tick later. `target` is given only while the object [`Behaviour::sees`] it.
    fn next_velocity(&self, own: Motion, target: Option<Motion>) -> DVec3;

    /// Whether a point is within its seeker's field of view. The server checks for terrain.
    fn sees(&self, _own: Motion, _point: DVec3) -> bool {
        false
    }

    /// Its downward acceleration, for the bomb sight and for bots that aim it.
    fn fall_mps2(&self) -> f64 {
        0.0
    }

    /// How much faster than the aircraft it leaves, if it is aimed like a gun.
    fn muzzle_speed_mps(&self) -> f64 {
        0.0
    }

    /// Its speed along the sea, if it runs on that.
    fn run_speed_mps(&self) -> f64 {
        0.0
    }
}

/// Keeps its velocity until the server changes that.
pub(super) struct Steady;

impl Behaviour for Steady {
    fn next_velocity(&self, own: Motion, _: Option<Motion>) -> DVec3 {
        own.velocity
    }
}
