//! The model that missiles and bombs share: a finned body with a painted nose.

use glam::Vec3;

use super::fins;
use crate::scene::Model;
use crate::scene::model::Paint;

pub fn rocket(half: f32, radius: f32, body: Paint, nose: Paint) -> Model {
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
