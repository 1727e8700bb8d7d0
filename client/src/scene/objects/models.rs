//! The model of each kind of object. One that flies is centred on its middle, with its nose to -Z.

mod aerial_targets;
mod buildings;
mod missile_and_bomb;
mod pickups;

use std::f32::consts::TAU;

use aerial_targets::{airship, balloon, saucer};
use glam::{Quat, Vec3};
use missile_and_bomb::rocket;
use pickups::pickup;
pub use pickups::{HOOP_M, pickup_colour};
use tallyho_sim::object_kinds::Kind;

use crate::scene::Model;
use crate::scene::model::Paint;

const WHITE: Paint = Paint::new(Vec3::splat(0.8), 0.4);

pub fn model(kind: Kind) -> Option<Model> {
    Some(match kind {
        Kind::Missile => rocket(1.7, 0.16, WHITE, Paint::new(Vec3::new(0.7, 0.04, 0.02), 0.5)),
        Kind::Bomb => rocket(
            1.3,
            0.36,
            Paint::new(Vec3::new(0.07, 0.09, 0.04), 0.4),
            Paint::new(Vec3::new(0.8, 0.55, 0.03), 0.4),
        ),
        Kind::Repair | Kind::Rearm => pickup(kind),
        Kind::Balloon => balloon(),
        Kind::Airship => airship(),
        Kind::Saucer => saucer(),
        _ => return buildings::model(kind),
    })
}

/// Four fins about the Z axis, each with these corners: out from the axis, and aft.
fn fins(model: &mut Model, corners: [[f32; 2]; 4], paint: Paint) {
    for turn in (0..4u8).map(|fin| Quat::from_rotation_z(f32::from(fin) * TAU / 4.0)) {
        let corners = corners.map(|[out, aft]| turn * Vec3::new(0.0, out, aft));
        model.face(&corners, turn * Vec3::X, paint);
        model.face(&corners, turn * Vec3::NEG_X, paint);
    }
}
