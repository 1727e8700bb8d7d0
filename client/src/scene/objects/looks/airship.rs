//! The airship: a silver hull with fins, a lit gondola and four engines.

use glam::Vec3;
use tallyho_sim::maths::flat;
use tallyho_synth::Source;

use super::Look;
use crate::scene::effects::explosions;
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{DARK, LAMP, SILVER, add_fins};
use crate::scene::objects::orientation;

pub const LOOK: Look = Look {
    model: Some(model),
    orientation: |airship, _, _| orientation::pointing(flat(airship.velocity)),
    burst: Some(explosions::demolish),
    flight_sound: Some(Source::Airship),
    ..Look::DEFAULT
};

fn model() -> Model {
    let mut model = Model::default();
    let hull = [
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
    model.lathe(Vec3::ZERO, Vec3::Z, &hull, 18, |at| {
        if at.z < -32.0 || (-14.0..-9.0).contains(&at.z) { Paint::ACCENT } else { SILVER }
    });
    add_fins(&mut model, [[3.0, 17.0], [15.0, 29.0], [15.0, 36.0], [2.0, 36.0]], Paint::ACCENT);
    let gondola = Vec3::new(0.0, -14.2, -8.0);
    model.ball(gondola, Vec3::new(3.0, 2.8, 11.0), 8, |_| DARK);
    for window in -3..=3i8 {
        model.block(gondola + Vec3::Z * 1.9 * f32::from(window), Vec3::new(3.05, 0.45, 0.5), LAMP);
    }
    for (side, aft) in [(1.0, -2.0), (-1.0, -2.0), (1.0, 13.0), (-1.0, 13.0)] {
        let engine = Vec3::new(13.5 * side, -8.0, aft);
        model.ball(engine, Vec3::new(1.4, 1.4, 3.6), 6, |_| DARK);
        model.tube(&[engine, engine * Vec3::new(0.6, 0.5, 1.0)], 0.35, DARK);
    }
    model
}
