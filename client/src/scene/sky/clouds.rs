//! Draws cumulus clouds as clusters of billboards, and the billows on top of the deck of cloud.

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_sim::random::hash;
use tallyho_sim::terrain::noise::lattice;
use tallyho_sim::weather::Cloud;

use super::lighting::{Environment, gloom};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::{random_fractions, smoothstep};
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::settings::QualityPreset;

/// In radians. A spiral with this step spreads a cloud's puffs evenly.
const GOLDEN_ANGLE: f32 = 2.4;
/// How bright a cloud is at its base and at its top: in the sun, and beneath the deck.
const SUNLIT_SHADES: [f32; 2] = [0.6, 1.0];
const SCUD_SHADES: [f32; 2] = [0.3, 0.42];
/// The deck has one billow in each square of this side, within this share of the clouds' range.
const BILLOW_CELL_M: f64 = 330.0;
const BILLOW_RANGE_SHARE: f64 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

/// One billboard.
struct Puff {
    centre: DVec3,
    radius_m: f32,
    /// Its height over its width.
    squash: f32,
    angle: f32,
    /// From 0 at the base of its cloud to 1 at the top.
    height_share: f32,
}

fn draw(
    environment: Res<Environment>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
    mut scene: ResMut<Scene>,
) {
    let air = &environment.air;
    let is_above_deck = eye.position.y > air.deck.base_m.midpoint(air.deck.top_m);
    let scud = if is_above_deck { 0.0 } else { gloom(air) };
    let [base, top] = [0, 1].map(|end| SUNLIT_SHADES[end].lerp(SCUD_SHADES[end], scud));
    let tint = environment.terrain().world().climate().cloud.linear();
    let mut add = |puff: Puff, range_m: f64, opacity: f32| {
        let offset = eye.offset(puff.centre);
        let half_height_m = f64::from(puff.radius_m * puff.squash);
        let is_beyond_deck = if is_above_deck {
            puff.centre.y + half_height_m < air.deck.top_m
        } else {
            puff.centre.y - 0.5 * half_height_m > air.deck.base_m
        };
        // A puff fades out as the eye enters it, and the veil in `frame.wgsl` takes over.
        let opacity = opacity
            * smoothstep(1.0, 0.75, offset.xz().length() / range_m as f32)
            * smoothstep(1.0, 2.2, offset.length() / puff.radius_m)
            * if is_beyond_deck { 1.0 - gloom(air) } else { 1.0 };
        if opacity > 0.02 && eye.sees_sphere(offset, puff.radius_m) {
            let sprite = Sprite::billboard(AtlasCell::Cloud, offset, puff.radius_m, puff.angle);
            let colour = tint * base.lerp(top, puff.height_share);
            scene.sprites.push(sprite.squashed(puff.squash).lit(colour, opacity));
        }
    };

    let range_m = preset.clouds_m.min(0.6 * environment.sight_m);
    for cloud in air.clouds_near(eye.position.xz(), range_m) {
        if eye.sees_sphere(eye.offset(cloud.centre), 1.4 * cloud.radii_m().max_element() as f32) {
            puffs(cloud, preset.cloud_puffs).for_each(|puff| add(puff, range_m, 0.95));
        }
    }
    if is_above_deck && gloom(air) > 0.0 {
        let range_m = BILLOW_RANGE_SHARE * preset.clouds_m;
        billows(&environment, eye.position.xz(), range_m)
            .for_each(|puff| add(puff, range_m, 0.85 * gloom(air)));
    }
}

/// Puffs that together fill a cloud's ellipsoid. They wind upwards, and are crowded at its base.
fn puffs(cloud: Cloud, count_when_flat: u64) -> impl Iterator<Item = Puff> {
    let tallness = (cloud.half_height_m / cloud.radius_m) as f32;
    let count = (count_when_flat as f32 * (0.6 + tallness)) as u64;
    (0..count).map(move |index| {
        let [angle, spread, size, tilt, ..] = random_fractions(hash(cloud.seed, index));
        let height_share = (index as f32 / (count - 1) as f32).powf(1.6);
        let out = 0.62 * (1.0 - height_share * height_share) * (0.75 + 0.25 * spread);
        let around = Vec2::from_angle(index as f32 * GOLDEN_ANGLE + angle) * out;
        let within = Vec3::new(around.x, 0.85 * height_share - 0.4, around.y);
        Puff {
            centre: cloud.centre + within.as_dvec3() * cloud.radii_m(),
            radius_m: cloud.radius_m as f32 * (0.62 + 0.14 * size),
            squash: (0.3 + tallness).min(1.0),
            angle: 6.0 * tilt,
            height_share,
        }
    })
}

fn billows(environment: &Environment, around: DVec2, range_m: f64) -> impl Iterator<Item = Puff> {
    let air = &environment.air;
    let [first, last] = [-range_m, range_m]
        .map(|reach_m| ((around - air.drift_m() + reach_m) / BILLOW_CELL_M).floor().as_i64vec2());
    let cells = (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |z| (x, z)));
    cells.map(|(x, z)| {
        let [east, south, size, tilt, ..] = random_fractions(lattice(0xB111, x, z));
        let cell = DVec2::new(x as f64 + f64::from(east), z as f64 + f64::from(south));
        let at = cell * BILLOW_CELL_M + air.drift_m();
        let radius_m = 110.0 + 120.0 * size * size;
        Puff {
            centre: DVec3::new(at.x, air.deck.top_m - 45.0 + 0.3 * f64::from(radius_m), at.y),
            radius_m,
            squash: 0.5,
            angle: 6.0 * tilt,
            height_share: 0.9,
        }
    })
}
