//! What stands on a ship or at a site: a bridge, a gun turret, a radar and a missile launcher.

use glam::{Quat, Vec3};

use super::{Lamp, Look, Turning};
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{
    BLACK, DARK, SILVER, TEAM_PAINT, WARSHIP_GREY, WHITE, WINDOWS, add_house,
};
use crate::scene::objects::ship_parts::RED_LIGHT;

const PALE: Paint = Paint::new(Vec3::new(0.6, 0.63, 0.65), 0.2);

pub const BRIDGE: Look = Look { model: Some(bridge), ..Look::PART };

pub const TURRET: Look = Look {
    model: Some(|| pedestal(3.0, 1.2)),
    turning: Some(Turning { model: guns, spin_rps: None }),
    ..Look::PART
};

pub const RADAR: Look = Look {
    model: Some(|| pedestal(1.9, 4.2)),
    turning: Some(Turning { model: dish, spin_rps: Some(1.6) }),
    lamps: Some(|| vec![Lamp { at: Vec3::Y * 9.6, light: RED_LIGHT }]),
    ..Look::PART
};

pub const LAUNCHER: Look = Look {
    model: Some(|| pedestal(2.6, 1.6)),
    turning: Some(Turning { model: missiles, spin_rps: None }),
    ..Look::PART
};

fn bridge() -> Model {
    let mut model = Model::default();
    add_house(&mut model, [0.0, 0.0], [0.0, 2.0], [4.6, 3.2], -0.2, PALE);
    add_house(&mut model, [0.0, 0.0], [2.0, 3.6], [4.7, 3.3], -0.3, WINDOWS);
    add_house(&mut model, [0.0, 0.0], [3.6, 4.4], [5.3, 3.9], 0.4, PALE);
    model.tube(&[Vec3::new(2.5, 4.4, 1.5), Vec3::new(2.5, 8.0, 1.5)], 0.12, DARK);
    model
}

fn pedestal(radius_m: f32, height_m: f32) -> Model {
    let mut model = Model::default();
    let top_m = 0.65 * radius_m;
    let profile = [[0.0, radius_m], [height_m, top_m], [height_m, top_m], [height_m, 0.0]];
    model.lathe(Vec3::ZERO, Vec3::Y, &profile, 8, |_| WARSHIP_GREY);
    model
}

fn guns() -> Model {
    let mut model = Model::default();
    add_house(&mut model, [0.0, 0.3], [1.2, 3.6], [2.6, 3.0], 0.7, PALE);
    add_house(&mut model, [0.0, 0.3], [3.6, 3.9], [1.9, 2.3], 0.2, TEAM_PAINT);
    for x in [-0.9, 0.9] {
        model.tube(&[Vec3::new(x, 2.4, -1.6), Vec3::new(x, 6.0, -7.6)], 0.28, BLACK);
    }
    model
}

/// A curved reflector of flat panels, white in front, with its feed on an arm.
fn dish() -> Model {
    let mut model = Model::default();
    let edge = |column: i8, y: f32| {
        let x = 1.5 * f32::from(column);
        let height = 1.0 - 0.022 * x * x;
        Vec3::new(x, 6.9 + y * height, 0.9 - 0.09 * x * x + 0.25 * y)
    };
    for column in -3..3 {
        let panel =
            [edge(column, -2.2), edge(column + 1, -2.2), edge(column + 1, 2.2), edge(column, 2.2)];
        let back = (panel[1] - panel[0]).cross(panel[3] - panel[0]).normalize();
        let is_tip = column == -3 || column == 2;
        model.face(&panel, -back, if is_tip { TEAM_PAINT } else { WHITE });
        model.face(&panel, back, if is_tip { TEAM_PAINT } else { SILVER });
    }
    model.block(Vec3::new(0.0, 4.9, 0.6), Vec3::new(0.9, 0.8, 1.1), DARK);
    model.tube(&[Vec3::Y * 4.6, Vec3::new(0.0, 6.4, -3.2)], 0.16, DARK);
    model.block(Vec3::new(0.0, 6.6, -3.2), Vec3::splat(0.4), DARK);
    model
}

fn missiles() -> Model {
    let mut model = Model::default();
    add_house(&mut model, [0.0, 0.0], [1.6, 4.2], [1.0, 1.6], 0.3, TEAM_PAINT);
    model.block(Vec3::Y * 3.2, Vec3::new(2.4, 0.3, 0.5), DARK);
    let ahead = Quat::from_rotation_x(0.6) * Vec3::NEG_Z;
    let red = Paint::new(Vec3::new(0.7, 0.06, 0.04), 0.3);
    let profile = [[-3.0, 0.0], [-3.0, 0.85], [-2.0, 0.45], [2.8, 0.45], [4.4, 0.0]];
    for x in [-2.0, 2.0] {
        model.lathe(Vec3::new(x, 3.9, 0.0), ahead, &profile, 6, |at| {
            if at.dot(ahead) > 2.8 { red } else { WHITE }
        });
    }
    model
}
