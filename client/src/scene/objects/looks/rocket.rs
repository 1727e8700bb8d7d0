//! The unguided rocket: slim and dark, with a long flame and a thin trail of smoke.

use glam::Vec3;
use tallyho_synth::Cue;

use super::{Halo, LaunchSound, LightSource, Look};
use crate::scene::effects::explosions::{self, FIRELIGHT};
use crate::scene::objects::model_parts::{DARK, FinnedBody, SILVER};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Model, Sprite};

pub const LOOK: Look = Look {
    model: Some(model),
    smoke_trail: Some(0.55),
    flame: Some(flame),
    halo: Some(|rocket| Halo { radius_m: rocket.size_m(2.0, 6.0), light: FIRELIGHT * 0.8 }),
    burst: Some(|particles, at| explosions::explode(particles, at, Vec3::ZERO, 0.4)),
    burst_on_water: Some(|particles, at| explosions::splash(particles, at, 0.45)),
    launch_sound: Some(LaunchSound::Positional(Cue::Rocket)),
    end_sound: Cue::Blast,
    ..Look::DEFAULT
};

fn model() -> Model {
    FinnedBody { length_m: 1.9, radius_m: 0.1, body: SILVER, nose: DARK }.model()
}

fn flame(rocket: &LightSource) -> Sprite {
    let tip = rocket.behind(6.0 + 3.0 * rocket.flicker);
    Sprite::streak(AtlasCell::Spark, rocket.behind(1.0), tip, rocket.size_m(0.35, 2.0))
}
