//! A convoy's vehicles: lorries under canvas, and the armoured car that leads them.

use glam::Vec3;

use super::{Lamp, Look, Turning};
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{BLACK, DARK, TEAM_PAINT, WINDOWS, add_house, add_wheels};
use crate::scene::objects::ship_parts::{RED_LIGHT, WHITE_LIGHT};

const OLIVE: Paint = Paint::new(Vec3::new(0.13, 0.15, 0.07), 0.15);
const CANVAS: Paint = Paint::new(Vec3::new(0.58, 0.5, 0.33), 0.0);

pub const LORRY: Look = Look {
    model: Some(lorry),
    far_model: Some(|| plain(5.0, 4.0, CANVAS)),
    lamps: Some(|| lamps(5.2)),
    ..Look::PART
};

pub const ARMOURED_CAR: Look = Look {
    model: Some(armoured_car),
    far_model: Some(|| plain(4.0, 3.0, OLIVE)),
    turning: Some(Turning { model: turret, spin_rps: None }),
    lamps: Some(|| lamps(4.2)),
    ..Look::PART
};

fn lamps(half_length_m: f32) -> Vec<Lamp> {
    vec![
        Lamp { at: Vec3::new(0.0, 1.6, -half_length_m - 0.5), light: WHITE_LIGHT },
        Lamp { at: Vec3::new(0.0, 1.4, half_length_m), light: 0.4 * RED_LIGHT },
    ]
}

fn plain(half_length_m: f32, height_m: f32, paint: Paint) -> Model {
    let mut model = Model::default();
    add_house(&mut model, [0.0, 0.0], [0.3, height_m], [1.6, half_length_m], 0.2, paint);
    model
}

fn lorry() -> Model {
    let mut model = Model::default();
    add_wheels(&mut model, &[-3.5, 1.6, 3.4], 0.75, 1.6, BLACK);
    model.block(Vec3::Y * 1.1, Vec3::new(1.2, 0.25, 5.0), DARK);
    add_house(&mut model, [0.0, -3.9], [1.2, 2.3], [1.15, 1.1], 0.15, TEAM_PAINT);
    add_house(&mut model, [0.0, -2.0], [1.2, 3.4], [1.5, 1.0], 0.1, TEAM_PAINT);
    add_house(&mut model, [0.0, -2.2], [2.4, 3.1], [1.5, 0.85], 0.0, WINDOWS);
    add_house(&mut model, [0.0, 2.1], [1.4, 2.3], [1.6, 2.9], 0.0, OLIVE);
    add_house(&mut model, [0.0, 2.1], [2.3, 3.7], [1.6, 2.9], 0.0, CANVAS);
    add_house(&mut model, [0.0, 2.1], [3.7, 4.2], [1.6, 2.9], 0.5, CANVAS);
    model
}

fn armoured_car() -> Model {
    let mut model = Model::default();
    add_wheels(&mut model, &[-2.5, 0.0, 2.5], 0.8, 1.85, BLACK);
    add_house(&mut model, [0.0, 0.0], [0.7, 1.6], [1.3, 3.4], -0.5, OLIVE);
    add_house(&mut model, [0.0, 0.0], [1.6, 2.5], [1.8, 3.9], 0.6, OLIVE);
    model
}

fn turret() -> Model {
    let mut model = Model::default();
    add_house(&mut model, [0.0, 0.0], [2.5, 3.6], [1.2, 1.4], 0.3, TEAM_PAINT);
    for x in [-0.5, 0.5] {
        model.tube(&[Vec3::new(x, 3.0, -0.8), Vec3::new(x, 5.0, -4.0)], 0.15, BLACK);
    }
    model
}
