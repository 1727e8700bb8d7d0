//! The free-falling bomb: olive with a yellow nose.

use glam::Vec3;
use tallyho_synth::Cue;

use super::{LaunchSound, Look};
use crate::scene::effects::explosions;
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::FinnedBody;

pub const LOOK: Look = Look {
    model: Some(model),
    burst: Some(explosions::ground_blast),
    burst_on_water: Some(|particles, at| explosions::splash(particles, at, 0.9)),
    launch_sound: Some(LaunchSound::OwnerOnly(Cue::BombAway)),
    ..Look::DEFAULT
};

fn model() -> Model {
    let olive = Paint::new(Vec3::new(0.07, 0.09, 0.04), 0.4);
    let yellow = Paint::new(Vec3::new(0.8, 0.55, 0.03), 0.4);
    FinnedBody { length_m: 2.6, radius_m: 0.36, body: olive, nose: yellow }.model()
}
