//! An airfield's control tower: a striped shaft under a glazed cab and a beacon.

use glam::Vec3;

use super::Look;
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{BLACK, CONCRETE, SHEETING, TEAM_PAINT};

pub const LOOK: Look = Look { model: Some(model), ..Look::BUILDING };

fn model() -> Model {
    let mut model = Model::default();
    model.block(Vec3::Y * 2.5, Vec3::new(10.0, 2.5, 6.5), CONCRETE);
    model.block(Vec3::Y * 5.2, Vec3::new(10.4, 0.3, 6.9), TEAM_PAINT);
    for (storey, paint) in (0u8..).zip([CONCRETE, TEAM_PAINT, CONCRETE, TEAM_PAINT]) {
        model.block(Vec3::Y * (7.0 + 3.6 * f32::from(storey)), Vec3::new(3.2, 1.8, 3.2), paint);
    }
    let glass = Paint { emission: 0.4, ..Paint::new(Vec3::new(0.15, 0.5, 0.55), 1.0) };
    let cab =
        [[19.5, 0.0], [19.5, 5.0], [20.8, 5.2], [24.0, 6.4], [24.0, 7.0], [24.6, 7.0], [26.0, 0.0]];
    model.lathe(Vec3::ZERO, Vec3::Y, &cab, 8, |at| {
        if (20.8..23.9).contains(&at.y) { glass } else { SHEETING }
    });
    model.tube(&[Vec3::Y * 26.0, Vec3::Y * 31.0], 0.2, BLACK);
    let beacon = Paint::luminous(Vec3::new(1.0, 0.05, 0.03));
    model.ball(Vec3::Y * 31.0, Vec3::splat(0.6), 3, |_| beacon);
    model
}
