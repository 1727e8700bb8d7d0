//! One of the fortress's engines: a long nacelle on a pylon, behind a four-bladed propeller.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::{Look, Propeller};
use crate::scene::effects::explosions;
use crate::scene::model::{Model, Paint, ring};
use crate::scene::objects::model_parts::{
    BLACK, BRASS, DARK, EMBERS, GUNMETAL, SILVER, TEAM_PAINT, add_house,
};

/// Ahead of the wing's leading edge.
const HUB: Vec3 = Vec3::new(0.0, 0.0, -14.8);
const PROPELLER_RADIUS_M: f32 = 8.0;
/// Distances aft, and the radius at each.
const NACELLE: [[f32; 2]; 11] = [
    [-13.2, 0.0],
    [-13.6, 2.5],
    [-13.0, 3.2],
    [-11.0, 3.6],
    [-8.6, 3.7],
    [-7.8, 3.7],
    [-2.0, 3.6],
    [3.0, 3.1],
    [7.5, 2.0],
    [10.0, 0.9],
    [11.0, 0.0],
];

pub const LOOK: Look = Look {
    model: Some(model),
    ruin: Some(ruin),
    propeller: Some(Propeller { model: propeller, hub: HUB, radius_m: PROPELLER_RADIUS_M }),
    burst: Some(|particles, at| explosions::explode(particles, at, Vec3::ZERO, 1.5)),
    ..Look::PART
};

fn model() -> Model {
    let mut model = pylon();
    model.lathe(Vec3::ZERO, Vec3::Z, &NACELLE, 14, |at| match at.z {
        ..-13.0 if at.truncate().length() < 2.0 => BLACK,
        ..-8.6 => TEAM_PAINT,
        -8.6..-7.8 => BRASS,
        _ => SILVER,
    });
    model.ball(Vec3::new(0.0, 3.4, -4.0), Vec3::new(1.2, 1.0, 4.0), 4, |_| GUNMETAL);
    for side in [-1.0, 1.0] {
        for aft_m in [-6.5, -4.5, -2.5] {
            let root = Vec3::new(side * 3.2, 0.8, aft_m);
            let mouth = root + Vec3::new(side * 1.0, 0.2, 1.4);
            model.tube(&[root, mouth], 0.42, DARK);
            model.ball(mouth, Vec3::splat(0.36), 3, |_| EMBERS);
        }
    }
    model
}

/// The cowling is gone, the cylinders glow, and what is left of the propeller stands still.
fn ruin() -> Model {
    let mut model = pylon();
    model.lathe(Vec3::ZERO, Vec3::Z, &NACELLE[6..], 14, |_| DARK);
    let crankcase = [[-14.8, 0.0], [-12.5, 0.7], [-12.0, 1.8], [-2.0, 2.2], [-2.0, 3.6]];
    model.lathe(Vec3::ZERO, Vec3::Z, &crankcase, 8, |at| if at.z > -3.0 { EMBERS } else { BLACK });
    for aft_m in [-10.5, -7.0] {
        let centre = Vec3::Z * aft_m;
        for head in ring(centre, [Vec3::X * 3.0, Vec3::Y * 3.0], 7) {
            model.tube(&[centre, head], 0.7, DARK);
            model.ball(head, Vec3::splat(0.7), 3, |_| if head.y > 0.0 { EMBERS } else { DARK });
        }
    }
    for (angle, length_m, bend_m) in [(0.5, 7.0, 3.5), (2.1, 3.0, 0.5), (5.2, 5.0, 2.5)] {
        model.add(&blade(angle, length_m, bend_m), HUB);
    }
    model
}

fn pylon() -> Model {
    let mut model = Model::default();
    add_house(&mut model, [0.0, -1.0], [-4.6, -1.5], [2.2, 8.5], 0.6, GUNMETAL);
    model
}

fn propeller() -> Model {
    let mut model = Model::default();
    let spinner = [[-3.0, 0.0], [-2.2, 0.9], [-0.8, 1.5], [1.4, 1.7]];
    model.lathe(Vec3::ZERO, Vec3::Z, &spinner, 10, |_| BRASS);
    for index in 0..4u8 {
        model.add(&blade(f32::from(index) * TAU / 4.0, PROPELLER_RADIUS_M, 0.0), Vec3::ZERO);
    }
    model
}

/// A blade whose tip is bent this far aft.
fn blade(angle: f32, length_m: f32, bend_m: f32) -> Model {
    let rotation = Quat::from_rotation_z(angle);
    let section = |(out, half_width_m): (f32, f32)| {
        let centre = Vec3::new(0.0, out * length_m, out * out * bend_m);
        let axes = [Vec3::new(1.0, 0.0, 0.5) * half_width_m, Vec3::Z * 0.14];
        ring(rotation * centre, axes.map(|axis| rotation * axis), 4)
    };
    let rings = [(0.1, 0.4), (0.5, 0.95), (0.86, 0.7), (1.0, 0.2)].map(section);
    let tip = Paint::new(Vec3::new(0.9, 0.6, 0.03), 0.3);
    let mut model = Model::default();
    model.loft(&rings, |at, _| {
        Some(if at.truncate().length() > 0.86 * PROPELLER_RADIUS_M { tip } else { BLACK })
    });
    model
}
