//! The models of balloons, airships and saucers.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use super::{WHITE, fins};
use crate::scene::Model;
use crate::scene::model::{Paint, ring};

const DARK: Paint = Paint::new(Vec3::splat(0.04), 0.3);
const SILVER: Paint = Paint::new(Vec3::new(0.42, 0.44, 0.47), 0.6);
const LAMP: Paint = Paint::luminous(Vec3::new(1.0, 0.75, 0.3));

pub fn balloon() -> Model {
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

pub fn airship() -> Model {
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

pub fn saucer() -> Model {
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
