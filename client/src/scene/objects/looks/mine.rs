//! The aerial mine: a horned black ball under a small parachute, with a blinking red light.

use glam::Vec3;
use tallyho_synth::Cue;

use super::{LaunchSound, LightSource, Look};
use crate::scene::effects::explosions;
use crate::scene::model::{Paint, ring};
use crate::scene::objects::model_parts::{BLACK, BRASS, DARK, TEAM_PAINT, WHITE};
use crate::scene::objects::orientation;
use crate::scene::objects::ship_parts::RED_LIGHT;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Model, Sprite};

const BLINKS_PER_SECOND: f64 = 2.0;
/// Between blinks the light keeps this share of its strength, so that a mine never vanishes.
const DIM_SHARE: f32 = 0.3;

pub const LOOK: Look = Look {
    model: Some(model),
    model_radius_m: 4.0,
    orientation: |_, view, _| orientation::spinning(0.7, view),
    beacon: Some(beacon),
    burst: Some(|particles, at| explosions::explode(particles, at, Vec3::ZERO, 1.1)),
    burst_on_water: Some(|particles, at| explosions::splash(particles, at, 1.0)),
    launch_sound: Some(LaunchSound::Positional(Cue::Shackle)),
    ..Look::DEFAULT
};

fn model() -> Model {
    let mut model = Model::default();
    let red = Paint::luminous(Vec3::new(0.9, 0.04, 0.02));
    model.ball(Vec3::ZERO, Vec3::splat(1.1), 7, |at| if at.y.abs() < 0.15 { red } else { BLACK });
    for height in [-0.6, 0.6] {
        for horn in ring(Vec3::Y * height, [Vec3::X * 0.8, Vec3::Z * 0.8], 4) {
            model.tube(&[horn, horn * 1.75], 0.11, BRASS);
        }
    }
    for hem in ring(Vec3::Y * 4.2, [Vec3::X * 2.2, Vec3::Z * 2.2], 4) {
        model.tube(&[Vec3::Y, hem], 0.03, DARK);
    }
    let canopy = [[4.6, 0.0], [4.2, 2.3], [4.2, 2.3], [5.1, 1.9], [5.7, 1.1], [5.9, 0.0]];
    model.lathe(Vec3::ZERO, Vec3::Y, &canopy, 8, |at| {
        if at.x * at.z > 0.0 { TEAM_PAINT } else { WHITE }
    });
    model
}

fn beacon(mine: &LightSource) -> Sprite {
    let is_on = (mine.seconds * BLINKS_PER_SECOND).fract() < 0.45;
    let strength = if is_on { 1.0 } else { DIM_SHARE };
    let radius_m = mine.size_m(2.6, 6.0) * (0.5 + 0.5 * strength);
    // It covers the sky as well as adding light, or else it would be pink by day.
    Sprite::billboard(AtlasCell::Spark, mine.offset, radius_m, 0.0)
        .lit(Vec3::ZERO, 0.85 * strength)
        .emissive(RED_LIGHT * 0.8 * strength)
}
