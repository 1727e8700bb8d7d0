//! The torpedo: dark steel with a brass nose. It leaves a wake, and ends in a tower of water.

use glam::{DVec3, Vec3};
use tallyho_synth::Cue;

use super::{LaunchSound, Look};
use crate::scene::effects::explosions;
use crate::scene::effects::particles::Particles;
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{BRASS, FinnedBody};

pub const LOOK: Look = Look {
    model: Some(model),
    model_radius_m: 2.6,
    leaves_wake: true,
    burst: Some(explosions::ground_blast),
    burst_on_water: Some(burst_on_water),
    launch_sound: Some(LaunchSound::Positional(Cue::Shackle)),
    end_sound_on_water: Cue::Explosion,
    ..Look::DEFAULT
};

fn model() -> Model {
    let steel = Paint::new(Vec3::new(0.08, 0.1, 0.12), 0.7);
    FinnedBody { length_m: 5.2, radius_m: 0.36, body: steel, nose: BRASS }.model()
}

fn burst_on_water(particles: &mut Particles, at: DVec3) {
    explosions::explode(particles, at + DVec3::Y * 3.0, Vec3::Y * 50.0, 0.6);
    explosions::splash(particles, at, 1.7);
}
