//! The ways of turning a model that several looks share. The server sends no rotation for objects.

use std::f64::consts::TAU;

use glam::{DVec3, Quat, Vec3, Vec3Swizzles};
use tallyho_sim::maths::facing;
use tallyho_sim::objects::Object;

use crate::session::MatchView;

pub fn along_velocity(object: &Object, _view: &MatchView, _offset: Vec3) -> Quat {
    pointing(object.velocity)
}

/// Turns a building's front to its team's runway, from whichever side it stands on.
pub fn facing_runway(building: &Object, view: &MatchView, _offset: Vec3) -> Quat {
    let airfield = view.terrain().airfields()[building.team.map_or(0, |team| team.index())];
    let side = airfield.local(building.position.xz()).x.signum();
    pointing(airfield.heading.cross(DVec3::Y) * -side)
}

/// Turns the model's front to `direction`, which may have any length.
pub fn pointing(direction: DVec3) -> Quat {
    facing(direction.normalize_or(DVec3::X)).as_quat()
}

/// A steady spin about the vertical.
pub fn spinning(radians_per_second: f64, view: &MatchView) -> Quat {
    Quat::from_rotation_y((view.seconds * radians_per_second % TAU) as f32)
}
