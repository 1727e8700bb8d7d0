//! The homing missile: white with a red nose, with a flame and a thick trail of smoke.

use glam::Vec3;
use tallyho_synth::{Cue, Source};

use super::{Halo, LaunchSound, LightSource, Look};
use crate::scene::effects::explosions::{self, FIRELIGHT};
use crate::scene::model::Paint;
use crate::scene::objects::model_parts::{FinnedBody, WHITE};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Model, Sprite};

pub const LOOK: Look = Look {
    model: Some(model),
    smoke_trail: Some(1.0),
    flame: Some(flame),
    halo: Some(|missile| Halo { radius_m: missile.size_m(3.0, 9.0), light: FIRELIGHT }),
    burst: Some(|particles, at| explosions::explode(particles, at, Vec3::ZERO, 0.55)),
    burst_on_water: Some(|particles, at| explosions::splash(particles, at, 0.9)),
    launch_sound: Some(LaunchSound::Positional(Cue::Launch)),
    flight_sound: Some(Source::Missile),
    end_sound: Cue::Blast,
    ..Look::DEFAULT
};

fn model() -> Model {
    let red = Paint::new(Vec3::new(0.7, 0.04, 0.02), 0.5);
    FinnedBody { length_m: 3.4, radius_m: 0.16, body: WHITE, nose: red }.model()
}

fn flame(missile: &LightSource) -> Sprite {
    let nozzle = missile.behind(1.8);
    let tip = missile.behind(5.0 + 2.0 * missile.flicker);
    Sprite::streak(AtlasCell::Spark, nozzle, tip, missile.size_m(0.5, 2.5))
}
