//! An airfield's hangar: the upper half of a barrel, with a door and an apron.

use glam::Vec3;

use super::Look;
use crate::scene::model::{Model, Paint, ring};
use crate::scene::objects::model_parts::{BLACK, CONCRETE, SHEETING, TEAM_PAINT};

pub const LOOK: Look = Look { model: Some(model), ..Look::BUILDING };

fn model() -> Model {
    let mut model = Model::default();
    let arch = |z: f32| ring(Vec3::Z * z, [Vec3::X * 18.0, Vec3::Y * 14.0], 22);
    model.loft(&[-19.0, -15.0, -5.0, -4.0, 4.0, 5.0, 15.0, 19.0].map(arch), |at, _| {
        (at.y > -1.0).then_some(match at.z.abs() {
            15.0.. => TEAM_PAINT,
            4.0..5.0 => BLACK,
            _ => SHEETING,
        })
    });
    model.face(&arch(-18.5), Vec3::NEG_Z, CONCRETE);
    model.face(&arch(18.5), Vec3::Z, CONCRETE);

    // The door, the lamp above it, and the apron.
    model.block(Vec3::new(0.0, 4.2, -18.5), Vec3::new(11.5, 4.2, 0.4), BLACK);
    model.block(
        Vec3::new(0.0, 9.3, -18.5),
        Vec3::new(3.0, 0.3, 0.5),
        Paint::luminous(Vec3::new(1.0, 0.8, 0.45)),
    );
    model.block(Vec3::NEG_Z * 20.0, Vec3::new(21.0, 0.12, 42.0), Paint::new(Vec3::splat(0.2), 0.0));
    model
}
