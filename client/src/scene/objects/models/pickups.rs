//! The models of the repair and rearm pickups.

use glam::Vec3;
use tallyho_sim::object_kinds::Kind;

use crate::scene::Model;
use crate::scene::model::{Paint, ring};

/// The radius of a pickup's hoop.
pub const HOOP_M: f32 = 15.0;

pub fn pickup_colour(kind: Kind) -> Vec3 {
    if kind == Kind::Repair { Vec3::new(0.15, 1.0, 0.3) } else { Vec3::new(1.0, 0.62, 0.06) }
}

/// A hoop around a cross, or around three rockets.
pub fn pickup(kind: Kind) -> Model {
    let (mut model, paint) = (Model::default(), Paint::luminous(pickup_colour(kind)));
    let hoop = ring(Vec3::ZERO, [Vec3::X * HOOP_M, Vec3::Y * HOOP_M], 24);
    model.tube(&[&hoop[..], &hoop[..2]].concat(), 0.9, paint);
    let pale = Paint::luminous(pickup_colour(kind).lerp(Vec3::ONE, 0.5));
    if kind == Kind::Repair {
        model.block(Vec3::ZERO, Vec3::new(7.5, 2.2, 1.2), pale);
        model.block(Vec3::ZERO, Vec3::new(2.2, 7.5, 1.2), pale);
    } else {
        for across in [-5.5, 0.0, 5.5] {
            let profile = [[-7.0, 0.0], [-7.0, 1.8], [3.0, 1.8], [6.0, 1.1], [8.0, 0.0]];
            model.lathe(Vec3::X * across, Vec3::Y, &profile, 8, |at| {
                if at.y > 3.0 { paint } else { pale }
            });
        }
    }
    model
}
