//! Heaps of cloud to fly through. They stand still, so their shadows are part of the ground.

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_sim::random::hash;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::terrain::noise::lattice;

use super::lighting::Environment;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::settings::QualityPreset;

/// At most one cloud stands in each square of this side.
const PLOT_M: f64 = 1500.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

pub struct Cloud {
    /// The middle of its base.
    pub centre: DVec3,
    pub radius_m: f64,
    bits: u64,
}

pub fn near(terrain: &Terrain, centre: DVec2, reach_m: f64) -> impl Iterator<Item = Cloud> {
    let [first, last] =
        [-reach_m, reach_m].map(|reach| ((centre + reach) / PLOT_M).floor().as_i64vec2());
    let (sky, key) = (terrain.world().sky, terrain.key() ^ 0xC10D);
    let cloud = move |(x, z): (i64, i64)| {
        let bits = lattice(key, x, z);
        let [east, south, luck, size, height, ..] = shares(bits).map(f64::from);
        let at = DVec2::new(x as f64 + east, z as f64 + south) * PLOT_M;
        let cloud = Cloud {
            centre: DVec3::new(at.x, sky.cloud_height_m * (0.9 + 0.35 * height), at.y),
            radius_m: 170.0 + 270.0 * size * size,
            bits,
        };
        (luck < sky.clouds && at.distance(centre) < reach_m).then_some(cloud)
    };
    (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |z| (x, z))).filter_map(cloud)
}

fn shares(bits: u64) -> [f32; 8] {
    bits.to_le_bytes().map(|byte| f32::from(byte) / 256.0)
}

fn draw(
    environment: Res<Environment>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
    mut scene: ResMut<Scene>,
) {
    for cloud in near(environment.terrain(), eye.position.xz(), preset.clouds_m) {
        let (base, size) = (eye.offset(cloud.centre), cloud.radius_m as f32);
        if !eye.sees_sphere(base, 1.6 * size) {
            continue;
        }
        let distant = smoothstep(1.0, 0.75, base.xz().length() / preset.clouds_m as f32);
        for puff in 0..preset.cloud_puffs {
            let [angle, spread, lift, tilt, ..] = shares(hash(cloud.bits, puff));
            // Tall in the middle, and low at the edges.
            let out = (puff as f32 / preset.cloud_puffs as f32).sqrt() * (0.7 + 0.3 * spread);
            let radius = size * (0.66 - 0.34 * out);
            let around = Vec2::from_angle(puff as f32 * 2.4 + angle) * out * size;
            let centre =
                base + Vec3::new(around.x, radius * (0.3 + 0.7 * lift * (1.0 - out)), around.y);
            // A puff thins to nothing as the eye enters it.
            let cover = 0.92 * distant * smoothstep(1.0, 2.4, centre.length() / radius);
            if cover > 0.02 && eye.sees_sphere(centre, radius) {
                let sprite = Sprite::facing(AtlasCell::Cloud, centre, radius, 6.0 * tilt);
                scene.sprites.push(sprite.body(Vec3::splat(0.92), cover));
            }
        }
    }
}
