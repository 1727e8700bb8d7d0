//! The models of objects that fly, fall or float. Each is about its middle, with its nose to -Z.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
use tallyho_sim::object_kinds::Kind;

use crate::aircraft::loft::{Paint, ring};
use crate::scene::Model;

/// The radius of a pickup's hoop.
pub const HOOP_M: f32 = 15.0;

const WHITE: Paint = Paint::new(Vec3::splat(0.8), 0.4);
const DARK: Paint = Paint::new(Vec3::splat(0.04), 0.3);
const SILVER: Paint = Paint::new(Vec3::new(0.42, 0.44, 0.47), 0.6);
const LAMP: Paint = Paint::luminous(Vec3::new(1.0, 0.75, 0.3));

pub fn model(kind: Kind) -> Option<Model> {
    Some(match kind {
        Kind::Missile => rocket(1.7, 0.16, WHITE, Paint::new(Vec3::new(0.7, 0.04, 0.02), 0.5)),
        Kind::Bomb => rocket(
            1.3,
            0.36,
            Paint::new(Vec3::new(0.07, 0.09, 0.04), 0.4),
            Paint::new(Vec3::new(0.8, 0.55, 0.03), 0.4),
        ),
        Kind::Repair | Kind::Rearm => pickup(kind),
        Kind::Balloon => balloon(),
        Kind::Airship => airship(),
        Kind::Saucer => saucer(),
        _ => return None,
    })
}

pub fn pickup_colour(kind: Kind) -> Vec3 {
    if kind == Kind::Repair { Vec3::new(0.15, 1.0, 0.3) } else { Vec3::new(1.0, 0.62, 0.06) }
}

/// Four fins about the Z axis, each with these corners: out from the axis, and aft.
fn fins(model: &mut Model, corners: [[f32; 2]; 4], paint: Paint) {
    for turn in (0..4u8).map(|fin| Quat::from_rotation_z(f32::from(fin) * TAU / 4.0)) {
        let corners = corners.map(|[out, aft]| turn * Vec3::new(0.0, out, aft));
        model.face(&corners, turn * Vec3::X, paint);
        model.face(&corners, turn * Vec3::NEG_X, paint);
    }
}

fn rocket(half: f32, radius: f32, body: Paint, nose: Paint) -> Model {
    let mut model = Model::default();
    let profile = [[-1.0, 0.0], [-0.85, 0.7], [-0.55, 1.0], [0.4, 1.0], [1.0, 0.6], [1.0, 0.0]];
    let profile = profile.map(|[along, wide]| [along * half, wide * radius]);
    model.lathe(
        Vec3::ZERO,
        Vec3::Z,
        &profile,
        8,
        |at| if at.z < -0.55 * half { nose } else { body },
    );
    let tip = radius + 0.22 * half;
    fins(&mut model, [[0.0, 0.4 * half], [tip, 0.8 * half], [tip, half], [0.0, half]], body);
    model
}

/// A hoop around a cross, or around three rockets.
fn pickup(kind: Kind) -> Model {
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

fn balloon() -> Model {
    let mut model = Model::default();
    let profile = [
        [-10.0, 0.0],
        [-10.0, 2.0],
        [-6.5, 5.5],
        [-2.5, 9.0],
        [1.5, 10.8],
        [5.0, 10.8],
        [8.5, 9.0],
        [11.2, 5.5],
        [12.6, 0.0],
    ];
    model.lathe(Vec3::ZERO, Vec3::Y, &profile, 20, |at| {
        let gore = ((at.x.atan2(at.z) + PI) / TAU * 10.0 + 0.25) as u8;
        if gore.is_multiple_of(2) { Paint { gloss: 0.2, ..Paint::ACCENT } } else { WHITE }
    });
    model.block(
        Vec3::NEG_Y * 14.0,
        Vec3::new(1.5, 1.0, 1.5),
        Paint::new(Vec3::new(0.25, 0.13, 0.04), 0.1),
    );
    model.ball(Vec3::NEG_Y * 11.0, Vec3::new(0.5, 1.0, 0.5), 4, |_| LAMP);
    for corner in ring(Vec3::ZERO, [Vec3::X * 2.0, Vec3::Z * 2.0], 4) {
        model.tube(&[corner.with_y(-10.0), corner.with_y(-13.0)], 0.12, DARK);
    }
    model
}

fn airship() -> Model {
    let mut model = Model::default();
    let profile = [
        [-38.0, 0.0],
        [-36.5, 4.0],
        [-32.0, 8.2],
        [-25.0, 11.2],
        [-14.0, 13.0],
        [-9.0, 13.2],
        [2.0, 12.8],
        [14.0, 11.0],
        [26.0, 7.5],
        [35.0, 3.5],
        [39.0, 0.0],
    ];
    model.lathe(Vec3::ZERO, Vec3::Z, &profile, 18, |at| {
        if at.z < -32.0 || (-14.0..-9.0).contains(&at.z) { Paint::ACCENT } else { SILVER }
    });
    fins(&mut model, [[3.0, 17.0], [15.0, 29.0], [15.0, 36.0], [2.0, 36.0]], Paint::ACCENT);
    let gondola = Vec3::new(0.0, -14.2, -8.0);
    model.ball(gondola, Vec3::new(3.0, 2.8, 11.0), 8, |_| DARK);
    for along in -3..=3i8 {
        model.block(gondola + Vec3::Z * 1.9 * f32::from(along), Vec3::new(3.05, 0.45, 0.5), LAMP);
    }
    for (side, aft) in [(1.0, -2.0), (-1.0, -2.0), (1.0, 13.0), (-1.0, 13.0)] {
        let engine = Vec3::new(13.5 * side, -8.0, aft);
        model.ball(engine, Vec3::new(1.4, 1.4, 3.6), 6, |_| DARK);
        model.tube(&[engine, engine * Vec3::new(0.6, 0.5, 1.0)], 0.35, DARK);
    }
    model
}

fn saucer() -> Model {
    let (mut model, glow) = (Model::default(), Paint::luminous(Vec3::new(0.2, 1.0, 0.7)));
    let profile = [
        [-2.0, 0.0],
        [-1.9, 3.5],
        [-0.9, 7.5],
        [0.0, 10.5],
        [0.0, 10.5],
        [1.0, 7.5],
        [1.8, 4.0],
        [1.9, 0.0],
    ];
    model.lathe(Vec3::ZERO, Vec3::Y, &profile, 20, |at| {
        if at.y < -1.9 { glow } else { Paint { gloss: 0.9, ..SILVER } }
    });
    model.ball(Vec3::Y * 1.6, Vec3::new(3.8, 2.8, 3.8), 8, |_| Paint {
        shine: 0.5,
        gloss: 1.0,
        ..glow
    });
    for lamp in ring(Vec3::ZERO, [Vec3::X * 10.0, Vec3::Z * 10.0], 8) {
        model.ball(lamp, Vec3::splat(0.8), 3, |_| LAMP);
    }
    model
}
