//! The long-range missile: large and grey with a black nose, and with a blue halo about its flame.

use glam::Vec3;
use tallyho_synth::{Cue, Source};

use super::{Halo, LaunchSound, LightSource, Look};
use crate::scene::effects::explosions;
use crate::scene::objects::model_parts::{BLACK, FinnedBody, SILVER, WHITE, add_fins};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Model, Sprite};

const MOTOR_LIGHT: Vec3 = Vec3::new(0.45, 0.65, 1.1);

pub const LOOK: Look = Look {
    model: Some(model),
    model_radius_m: 2.4,
    smoke_trail: Some(1.0),
    flame: Some(flame),
    halo: Some(|missile| Halo { radius_m: missile.size_m(4.0, 11.0), light: MOTOR_LIGHT }),
    burst: Some(|particles, at| explosions::explode(particles, at, Vec3::ZERO, 0.7)),
    burst_on_water: Some(|particles, at| explosions::splash(particles, at, 0.9)),
    launch_sound: Some(LaunchSound::Positional(Cue::Launch)),
    flight_sound: Some(Source::Missile),
    end_sound: Cue::Blast,
    ..Look::DEFAULT
};

fn model() -> Model {
    let mut model = FinnedBody { length_m: 4.8, radius_m: 0.23, body: SILVER, nose: BLACK }.model();
    add_fins(&mut model, [[0.0, -1.1], [0.65, 0.1], [0.65, 0.4], [0.0, 0.4]], WHITE);
    model
}

fn flame(missile: &LightSource) -> Sprite {
    let tip = missile.behind(8.0 + 3.0 * missile.flicker);
    Sprite::streak(AtlasCell::Spark, missile.behind(2.5), tip, missile.size_m(0.65, 2.8))
}
