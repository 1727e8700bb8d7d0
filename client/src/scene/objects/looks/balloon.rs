//! The hot-air balloon: a striped envelope over a burner and a basket.

use std::f32::consts::{PI, TAU};

use glam::Vec3;
use tallyho_synth::Cue;

use super::Look;
use crate::scene::effects::explosions;
use crate::scene::model::{Model, Paint, ring};
use crate::scene::objects::model_parts::{DARK, LAMP, WHITE};
use crate::scene::objects::orientation;

pub const LOOK: Look = Look {
    model: Some(model),
    orientation: |_, view, _| orientation::spinning(SPIN_RADIANS_PER_SECOND, view),
    takes_team_colour: false,
    burst: Some(|particles, at| explosions::explode(particles, at, Vec3::ZERO, 0.9)),
    end_sound: Cue::Pop,
    ..Look::DEFAULT
};

const SPIN_RADIANS_PER_SECOND: f64 = 0.1;

fn model() -> Model {
    let mut model = Model::default();
    let envelope = [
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
    model.lathe(Vec3::ZERO, Vec3::Y, &envelope, 20, |at| {
        let stripe = ((at.x.atan2(at.z) + PI) / TAU * 10.0 + 0.25) as u8;
        if stripe.is_multiple_of(2) { Paint { gloss: 0.2, ..Paint::ACCENT } } else { WHITE }
    });
    let wicker = Paint::new(Vec3::new(0.25, 0.13, 0.04), 0.1);
    model.block(Vec3::NEG_Y * 14.0, Vec3::new(1.5, 1.0, 1.5), wicker);
    model.ball(Vec3::NEG_Y * 11.0, Vec3::new(0.5, 1.0, 0.5), 4, |_| LAMP);
    for rope in ring(Vec3::ZERO, [Vec3::X * 2.0, Vec3::Z * 2.0], 4) {
        model.tube(&[rope.with_y(-10.0), rope.with_y(-13.0)], 0.12, DARK);
    }
    model
}
