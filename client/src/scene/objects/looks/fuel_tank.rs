//! An airfield's fuel tank: a white drum on a concrete base, with a pipe down its side.

use glam::Vec3;

use super::Look;
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{BLACK, CONCRETE, TEAM_PAINT};

pub const LOOK: Look = Look { model: Some(model), ..Look::BUILDING };

fn model() -> Model {
    let mut model = Model::default();
    let drum = [
        [0.0, 10.5],
        [6.0, 10.5],
        [9.0, 10.5],
        [11.5, 10.5],
        [11.5, 10.5],
        [13.0, 5.0],
        [13.4, 0.0],
    ];
    let white = Paint::new(Vec3::splat(0.7), 0.4);
    model.lathe(Vec3::ZERO, Vec3::Y, &drum, 20, |at| {
        if (6.0..9.0).contains(&at.y) || at.y > 13.0 { TEAM_PAINT } else { white }
    });
    let base = [[0.0, 15.0], [1.2, 14.4], [1.2, 14.4], [1.0, 0.0]];
    model.lathe(Vec3::ZERO, Vec3::Y, &base, 20, |_| CONCRETE);
    let pipe = [[0.0, 12.8, -7.0], [0.0, 12.2, -11.2], [0.0, 2.0, -11.4], [0.0, 1.6, -17.0]];
    model.tube(&pipe.map(Vec3::from), 0.45, BLACK);
    model
}
