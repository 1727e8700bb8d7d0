//! Draws flocks of birds, which wheel over the land and the shore. Nothing collides with them.

use std::f64::consts::TAU;

use bevy::prelude::*;
use glam::{DVec2, DVec3};
use tallyho_sim::maths::direction;
use tallyho_sim::random::hash;
use tallyho_sim::terrain::noise::lattice;

use super::maths::{random_fractions, smoothstep};
use super::sky::lighting::Environment;
use super::sprite_atlas::AtlasCell;
use super::{Scene, Sprite};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::session::MatchView;

/// Each square of this side has this chance of a flock.
const CELL_M: f64 = 600.0;
const FLOCK_CHANCE: f32 = 0.55;
const BIRDS: u64 = 9;
const RANGE_M: f64 = 600.0;
/// A flock circles at about this radius and height.
const CIRCLE_M: f64 = 55.0;
const HEIGHT_M: f64 = 55.0;
const LAP_SECONDS: f64 = 26.0;
const WING_M: f32 = 1.5;
const FLAPS_PER_SECOND: f64 = 2.2;
/// Birds keep to water that is shallower than this.
const OFFSHORE_DEPTH_M: f64 = 25.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(FrameStep::BuildScene));
}

fn draw(
    environment: Res<Environment>,
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut scene: ResMut<Scene>,
) {
    let terrain = environment.terrain();
    // They stay down at night and in the rain, and none live in a world without water.
    let presence = smoothstep(0.5, 0.0, environment.air.conditions.precipitation as f32);
    if presence == 0.0 || environment.darkness() == 1.0 || terrain.world().sea.is_none() {
        return;
    }
    let [first, last] =
        [-RANGE_M, RANGE_M].map(|m| ((eye.position.xz() + m) / CELL_M).floor().as_i64vec2());
    for (x, z) in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| (x, z))) {
        let seed = lattice(terrain.key() ^ 0xB12D, x, z);
        let [east, south, luck, ..] = random_fractions(seed);
        let at = DVec2::new(x as f64 + f64::from(east), z as f64 + f64::from(south)) * CELL_M;
        if luck > FLOCK_CHANCE || terrain.land_m(at) < -OFFSHORE_DEPTH_M {
            continue;
        }
        let centre = DVec3::new(at.x, terrain.ground_m(at) + HEIGHT_M, at.y);
        let offset = eye.offset(centre);
        let opacity = presence * smoothstep(1.0, 0.7, offset.length() / RANGE_M as f32);
        if opacity > 0.0 && eye.sees_sphere(offset, 2.0 * CIRCLE_M as f32) {
            // Gulls by the sea, and crows inland.
            let plumage = Vec3::splat(if terrain.land_m(at) < 15.0 { 0.95 } else { 0.03 });
            let wings =
                (0..BIRDS).flat_map(|bird| wings(hash(seed, bird), centre, view.seconds, &eye));
            scene.sprites.extend(wings.map(|wing| wing.lit(plumage, opacity)));
        }
    }
}

fn wings(seed: u64, centre: DVec3, seconds: f64, eye: &Eye) -> [Sprite; 2] {
    let [lag, out, up, beat, ..] = random_fractions(seed).map(f64::from);
    let outwards = direction(TAU * (seconds / LAP_SECONDS + 0.25 * lag), 0.0);
    let body = eye.offset(centre + outwards * CIRCLE_M * (0.6 + 0.7 * out) + DVec3::Y * 22.0 * up);
    let lift = (TAU * (seconds * FLAPS_PER_SECOND + beat)).sin() as f32 * 0.45 + 0.15;
    let radius = (1.2 * eye.reference_pixel_m(body.length())).max(0.26);
    [-1.0, 1.0].map(|side| {
        let tip = body + (outwards.as_vec3() * side + Vec3::Y * lift) * WING_M;
        Sprite::streak(AtlasCell::Spark, body, tip, radius)
    })
}
