//! An airfield's flak gun: twin barrels in a ring of sandbags. `flak_shell` is what it fires.

use std::f32::consts::TAU;

use glam::Vec3;

use super::Look;
use crate::scene::effects::explosions;
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{BLACK, CONCRETE, TEAM_PAINT};

pub const LOOK: Look =
    Look { model: Some(model), burst: Some(explosions::ground_blast), ..Look::BUILDING };

fn model() -> Model {
    let mut model = Model::default();
    let sandbags = Paint::new(Vec3::new(0.36, 0.28, 0.15), 0.0);
    for bag in 0..14u8 {
        let (sin, cos) = (f32::from(bag) * TAU / 14.0).sin_cos();
        model.ball(Vec3::new(sin * 7.0, 0.4, cos * 7.0), Vec3::new(1.9, 1.3, 1.9), 4, |_| sandbags);
    }
    let pedestal = [[0.0, 6.5], [0.3, 6.5], [0.3, 1.8], [1.8, 1.6]];
    model.lathe(Vec3::ZERO, Vec3::Y, &pedestal, 10, |_| CONCRETE);
    model.block(Vec3::Y * 2.8, Vec3::new(2.2, 1.2, 2.4), TEAM_PAINT);
    for across in [-1.0, 1.0] {
        model.tube(&[Vec3::new(across, 3.0, 1.0), Vec3::new(across, 9.0, -5.0)], 0.32, BLACK);
    }
    model
}
