//! The models of an airfield's buildings. Each stands on Y = 0, with its front to -Z.

use std::f32::consts::TAU;

use glam::Vec3;
use tallyho_sim::object_kinds::Kind;

use crate::scene::Model;
use crate::scene::model::{Paint, ring};

const CONCRETE: Paint = Paint::new(Vec3::new(0.42, 0.41, 0.38), 0.05);
const SHEETING: Paint = Paint::new(Vec3::new(0.3, 0.33, 0.34), 0.35);
const DARK: Paint = Paint::new(Vec3::splat(0.025), 0.3);
const TEAM: Paint = Paint { gloss: 0.2, ..Paint::ACCENT };

pub fn model(kind: Kind) -> Option<Model> {
    Some(match kind {
        Kind::Hangar => hangar(),
        Kind::Tower => tower(),
        Kind::FuelTank => fuel_tank(),
        Kind::Flak => flak_gun(),
        _ => return None,
    })
}

/// Half of a barrel, whose other half is under the ground.
fn hangar() -> Model {
    let mut model = Model::default();
    let arch = |z: f32| ring(Vec3::Z * z, [Vec3::X * 18.0, Vec3::Y * 14.0], 22);
    model.loft(&[-19.0, -15.0, -5.0, -4.0, 4.0, 5.0, 15.0, 19.0].map(arch), |at, _| {
        (at.y > -1.0).then_some(match at.z.abs() {
            15.0.. => TEAM,
            4.0..5.0 => DARK,
            _ => SHEETING,
        })
    });
    model.face(&arch(-18.5), Vec3::NEG_Z, CONCRETE);
    model.face(&arch(18.5), Vec3::Z, CONCRETE);
    model.block(Vec3::new(0.0, 4.2, -18.5), Vec3::new(11.5, 4.2, 0.4), DARK);
    model.block(
        Vec3::new(0.0, 9.3, -18.5),
        Vec3::new(3.0, 0.3, 0.5),
        Paint::luminous(Vec3::new(1.0, 0.8, 0.45)),
    );
    model.block(Vec3::NEG_Z * 20.0, Vec3::new(21.0, 0.12, 42.0), Paint::new(Vec3::splat(0.2), 0.0));
    model
}

fn tower() -> Model {
    let mut model = Model::default();
    model.block(Vec3::Y * 2.5, Vec3::new(10.0, 2.5, 6.5), CONCRETE);
    model.block(Vec3::Y * 5.2, Vec3::new(10.4, 0.3, 6.9), TEAM);
    for (storey, paint) in (0u8..).zip([CONCRETE, TEAM, CONCRETE, TEAM]) {
        model.block(Vec3::Y * (7.0 + 3.6 * f32::from(storey)), Vec3::new(3.2, 1.8, 3.2), paint);
    }
    let glass = Paint { shine: 0.4, ..Paint::new(Vec3::new(0.15, 0.5, 0.55), 1.0) };
    let cab =
        [[19.5, 0.0], [19.5, 5.0], [20.8, 5.2], [24.0, 6.4], [24.0, 7.0], [24.6, 7.0], [26.0, 0.0]];
    model.lathe(Vec3::ZERO, Vec3::Y, &cab, 8, |at| {
        if (20.8..23.9).contains(&at.y) { glass } else { SHEETING }
    });
    model.tube(&[Vec3::Y * 26.0, Vec3::Y * 31.0], 0.2, DARK);
    model
        .ball(Vec3::Y * 31.0, Vec3::splat(0.6), 3, |_| Paint::luminous(Vec3::new(1.0, 0.05, 0.03)));
    model
}

fn fuel_tank() -> Model {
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
        if (6.0..9.0).contains(&at.y) || at.y > 13.0 { TEAM } else { white }
    });
    model.lathe(
        Vec3::ZERO,
        Vec3::Y,
        &[[0.0, 15.0], [1.2, 14.4], [1.2, 14.4], [1.0, 0.0]],
        20,
        |_| CONCRETE,
    );
    let pipe = [[0.0, 12.8, -7.0], [0.0, 12.2, -11.2], [0.0, 2.0, -11.4], [0.0, 1.6, -17.0]];
    model.tube(&pipe.map(Vec3::from), 0.45, DARK);
    model
}

fn flak_gun() -> Model {
    let mut model = Model::default();
    let sandbags = Paint::new(Vec3::new(0.36, 0.28, 0.15), 0.0);
    for bag in 0..14u8 {
        let (sin, cos) = (f32::from(bag) * TAU / 14.0).sin_cos();
        model.ball(Vec3::new(sin * 7.0, 0.4, cos * 7.0), Vec3::new(1.9, 1.3, 1.9), 4, |_| sandbags);
    }
    model.lathe(Vec3::ZERO, Vec3::Y, &[[0.0, 6.5], [0.3, 6.5], [0.3, 1.8], [1.8, 1.6]], 10, |_| {
        CONCRETE
    });
    model.block(Vec3::Y * 2.8, Vec3::new(2.2, 1.2, 2.4), TEAM);
    for across in [-1.0, 1.0] {
        model.tube(&[Vec3::new(across, 3.0, 1.0), Vec3::new(across, 9.0, -5.0)], 0.32, DARK);
    }
    model
}
