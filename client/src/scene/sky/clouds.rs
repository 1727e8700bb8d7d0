//! Draws cumulus clouds as clusters of billboards. They do not move, so that their shadows can be
//! baked into the terrain.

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

/// Clouds lie on a jittered grid, with at most one in each cell of this side.
const GRID_CELL_M: f64 = 1500.0;
/// In radians. A spiral with this step spreads a cloud's puffs evenly.
const GOLDEN_ANGLE: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

pub struct Cloud {
    /// The middle of its base.
    pub centre: DVec3,
    pub radius_m: f64,
    seed: u64,
}

/// The clouds within a horizontal distance. They depend only on the terrain, so none is stored.
pub fn near(terrain: &Terrain, centre: DVec2, range_m: f64) -> impl Iterator<Item = Cloud> {
    let [first, last] =
        [-range_m, range_m].map(|range| ((centre + range) / GRID_CELL_M).floor().as_i64vec2());
    let sky = terrain.world().sky;
    let key = terrain.key() ^ 0xC10D;
    let cloud = move |(x, z): (i64, i64)| {
        let bits = lattice(key, x, z);
        let [east, south, chance, size, height, ..] = random_fractions(bits).map(f64::from);
        let at = DVec2::new(x as f64 + east, z as f64 + south) * GRID_CELL_M;
        let cloud = Cloud {
            centre: DVec3::new(at.x, sky.cloud_height_m * (0.9 + 0.35 * height), at.y),
            radius_m: 170.0 + 270.0 * size * size,
            seed: bits,
        };
        (chance < sky.clouds && at.distance(centre) < range_m).then_some(cloud)
    };
    (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |z| (x, z))).filter_map(cloud)
}

/// Splits a hash into eight random numbers from 0 to 1.
fn random_fractions(bits: u64) -> [f32; 8] {
    bits.to_le_bytes().map(|byte| f32::from(byte) / 256.0)
}

fn draw(
    environment: Res<Environment>,
    eye: Res<Eye>,
    preset: Res<QualityPreset>,
    mut scene: ResMut<Scene>,
) {
    for cloud in near(environment.terrain(), eye.position.xz(), preset.clouds_m) {
        draw_cloud(&cloud, &eye, &preset, &mut scene);
    }
}

fn draw_cloud(cloud: &Cloud, eye: &Eye, preset: &QualityPreset, scene: &mut Scene) {
    let base = eye.offset(cloud.centre);
    let size = cloud.radius_m as f32;
    if !eye.sees_sphere(base, 1.6 * size) {
        return;
    }
    let far_fade = smoothstep(1.0, 0.75, base.xz().length() / preset.clouds_m as f32);
    for puff in 0..preset.cloud_puffs {
        let [angle, spread, lift, tilt, ..] = random_fractions(hash(cloud.seed, puff));
        // The cloud is tall in the middle, and low at the edges.
        let out = (puff as f32 / preset.cloud_puffs as f32).sqrt() * (0.7 + 0.3 * spread);
        let radius = size * (0.66 - 0.34 * out);
        let around = Vec2::from_angle(puff as f32 * GOLDEN_ANGLE + angle) * out * size;
        let height = radius * (0.3 + 0.7 * lift * (1.0 - out));
        let centre = base + Vec3::new(around.x, height, around.y);
        // A puff fades out as the eye enters it.
        let opacity = 0.92 * far_fade * smoothstep(1.0, 2.4, centre.length() / radius);
        if opacity > 0.02 && eye.sees_sphere(centre, radius) {
            let sprite = Sprite::billboard(AtlasCell::Cloud, centre, radius, 6.0 * tilt);
            scene.sprites.push(sprite.lit(Vec3::splat(0.92), opacity));
        }
    }
}
