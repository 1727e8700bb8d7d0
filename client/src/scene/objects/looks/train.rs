//! A goods train: a steam locomotive, and covered wagons.

use glam::Vec3;

use super::{Lamp, Look};
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{
    BLACK, DARK, SHEETING, TEAM_PAINT, WINDOWS, add_house, add_wheels,
};
use crate::scene::objects::ship_parts::WHITE_LIGHT;

const BRASS: Paint = Paint::new(Vec3::new(0.75, 0.5, 0.12), 0.7);
const WHEEL_RED: Paint = Paint::new(Vec3::new(0.45, 0.04, 0.03), 0.3);
const PLANKS: Paint = Paint::new(Vec3::new(0.3, 0.13, 0.06), 0.05);

pub const LOCOMOTIVE: Look = Look {
    model: Some(locomotive),
    far_model: Some(|| plain(8.0, DARK)),
    funnels: &[(Vec3::new(0.0, 6.0, -5.8), 1.1)],
    lamps: Some(|| vec![Lamp { at: Vec3::new(0.0, 3.4, -8.0), light: 1.5 * WHITE_LIGHT }]),
    ..Look::PART
};

pub const WAGON: Look =
    Look { model: Some(wagon), far_model: Some(|| plain(7.0, PLANKS)), ..Look::PART };

fn plain(half_length_m: f32, paint: Paint) -> Model {
    let mut model = Model::default();
    add_house(&mut model, [0.0, 0.0], [0.4, 4.8], [1.9, half_length_m], 0.1, paint);
    model
}

fn locomotive() -> Model {
    let mut model = Model::default();
    add_wheels(&mut model, &[-3.2, -0.8, 1.6], 1.1, 1.7, WHEEL_RED);
    add_wheels(&mut model, &[-6.0, 6.0], 0.65, 1.6, DARK);
    model.block(Vec3::Y * 1.7, Vec3::new(1.6, 0.25, 8.0), BLACK);
    add_house(&mut model, [0.0, -7.6], [0.3, 1.7], [1.8, 0.9], 0.5, WHEEL_RED);
    let boiler = [[-7.4, 0.0], [-7.1, 1.45], [-5.0, 1.45], [-4.7, 1.45], [2.0, 1.45]];
    model.lathe(Vec3::Y * 3.3, Vec3::Z, &boiler, 8, |at| match at.z {
        ..-5.0 => BLACK,
        ..-4.7 => BRASS,
        _ => TEAM_PAINT,
    });
    model.lathe(Vec3::NEG_Z * 5.8, Vec3::Y, &[[4.4, 0.45], [5.9, 0.7], [5.9, 0.0]], 6, |_| BLACK);
    model.ball(Vec3::new(0.0, 4.7, -2.0), Vec3::splat(0.75), 3, |_| BRASS);
    add_house(&mut model, [0.0, 3.4], [1.9, 5.1], [1.8, 1.7], 0.0, TEAM_PAINT);
    add_house(&mut model, [0.0, 3.2], [3.8, 4.7], [1.86, 1.0], 0.0, WINDOWS);
    add_house(&mut model, [0.0, 3.4], [5.1, 5.5], [2.0, 2.1], 0.5, DARK);
    add_house(&mut model, [0.0, 6.5], [1.9, 3.9], [1.8, 1.4], 0.0, TEAM_PAINT);
    add_house(&mut model, [0.0, 6.5], [3.9, 4.5], [1.6, 1.2], 0.7, BLACK);
    model
}

fn wagon() -> Model {
    let mut model = Model::default();
    add_wheels(&mut model, &[-4.8, 4.8], 0.7, 1.6, DARK);
    model.block(Vec3::Y * 1.3, Vec3::new(1.3, 0.25, 7.5), BLACK);
    add_house(&mut model, [0.0, 0.0], [1.5, 4.4], [1.8, 6.7], 0.0, PLANKS);
    add_house(&mut model, [0.0, 0.0], [1.6, 4.2], [1.9, 1.6], 0.0, TEAM_PAINT);
    add_house(&mut model, [0.0, 0.0], [4.4, 5.0], [2.0, 6.9], 0.9, SHEETING);
    model
}
