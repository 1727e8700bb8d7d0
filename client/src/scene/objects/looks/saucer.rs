//! The flying saucer: a spinning silver disc with a green glow.

use glam::{Quat, Vec3};
use tallyho_sim::objects::Object;
use tallyho_synth::Source;

use super::{Halo, Look};
use crate::scene::effects::explosions;
use crate::scene::model::{Model, Paint, ring};
use crate::scene::objects::model_parts::{LAMP, SILVER};
use crate::scene::objects::orientation;
use crate::session::MatchView;

pub const LOOK: Look = Look {
    model: Some(model),
    orientation: lean_and_spin,
    halo: Some(|_| Halo { radius_m: 22.0, light: Vec3::new(0.05, 0.35, 0.25) }),
    burst: Some(|particles, at| explosions::explode(particles, at, Vec3::ZERO, 0.9)),
    flight_sound: Some(Source::Saucer),
    ..Look::DEFAULT
};

const LEAN_RADIANS_PER_MPS: f32 = 0.002;
const SPIN_RADIANS_PER_SECOND: f64 = 3.0;

fn lean_and_spin(saucer: &Object, view: &MatchView, _offset: Vec3) -> Quat {
    let lean = Vec3::Y.cross(saucer.velocity.as_vec3()) * LEAN_RADIANS_PER_MPS;
    Quat::from_scaled_axis(lean) * orientation::spinning(SPIN_RADIANS_PER_SECOND, view)
}

fn model() -> Model {
    let mut model = Model::default();
    let glow = Paint::luminous(Vec3::new(0.2, 1.0, 0.7));
    let disc = [
        [-2.0, 0.0],
        [-1.9, 3.5],
        [-0.9, 7.5],
        [0.0, 10.5],
        [0.0, 10.5],
        [1.0, 7.5],
        [1.8, 4.0],
        [1.9, 0.0],
    ];
    model.lathe(Vec3::ZERO, Vec3::Y, &disc, 20, |at| {
        if at.y < -1.9 { glow } else { Paint { gloss: 0.9, ..SILVER } }
    });
    let dome = Paint { emission: 0.5, gloss: 1.0, ..glow };
    model.ball(Vec3::Y * 1.6, Vec3::new(3.8, 2.8, 3.8), 8, |_| dome);
    for lamp in ring(Vec3::ZERO, [Vec3::X * 10.0, Vec3::Z * 10.0], 8) {
        model.ball(lamp, Vec3::splat(0.8), 3, |_| LAMP);
    }
    model
}
