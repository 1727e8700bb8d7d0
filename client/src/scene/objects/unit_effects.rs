//! What surface units leave around them: wakes, smoke from funnels, and the fires of wrecks.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_sim::units::{Travel, Vehicle};

use super::looks::Look;
use super::units::vehicles;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::effects::explosions;
use crate::scene::effects::particles::{Particle, Particles};
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::scene::{Scene, Sprite};
use crate::session::MatchView;

const WAKE_RANGE_M: f32 = 4000.0;
/// A wake is drawn from where the ship was at this many moments, this far apart.
const WAKE_PIECES: u8 = 16;
const WAKE_PIECE_SECONDS: f64 = 2.0;
/// The bow waves have this many pieces, and spread outwards at this share of the ship's speed.
const BOW_WAVE_PIECES: u8 = 9;
const BOW_WAVE_SPREAD: f64 = 0.2;
/// Foam lies this far above the sea, to avoid z-fighting.
const FOAM_HEIGHT_M: f64 = 0.5;
const FOAM: Vec3 = Vec3::new(0.9, 0.97, 1.0);

const FUNNEL_RANGE_M: f32 = 1400.0;
/// A funnel puffs this often, and more for each metre a second that it moves.
const FUNNEL_PUFFS_PER_SECOND: [f32; 2] = [2.0, 0.25];
const FIRE_PUFFS_PER_SECOND: f32 = 3.5;
/// A fire in the air is drawn out into a trail, so its puffs are larger and come more often.
const AIRBORNE_FIRE_SCALE: f32 = 1.7;
/// A wreck's fire dies down over this time.
const FIRE_SECONDS: [f32; 2] = [25.0, 70.0];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (emit_smoke.in_set(FrameStep::React), draw_wakes.in_set(FrameStep::BuildScene)),
    );
}

fn emit_smoke(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for vehicle in vehicles(&view) {
        let range_m = eye.offset(vehicle.pose.position).length();
        if !particles.has_room(range_m) {
            continue;
        }
        emit_fires(&vehicle, &view, &mut particles);
        if range_m < FUNNEL_RANGE_M && vehicle.wrecked_seconds.is_none() {
            emit_funnel_smoke(&vehicle, view.delta_seconds, &mut particles);
        }
    }
}

fn emit_funnel_smoke(vehicle: &Vehicle, seconds: f32, particles: &mut Particles) {
    for &(at, radius_m) in Look::of(vehicle.spec.kind).funnels {
        let [at_rest, per_mps] = FUNNEL_PUFFS_PER_SECOND;
        let per_second = at_rest + per_mps * vehicle.velocity().length() as f32;
        for age_seconds in particles.spawn_ages(per_second, seconds) {
            let position = vehicle.after(-f64::from(age_seconds)).pose.to_world(at.as_dvec3());
            let puff = Particle {
                velocity: Vec3::Y * 6.0 + particles.scatter(1.0),
                drag: 0.5,
                radius_m: [radius_m, 3.5 * radius_m + 1.5],
                colour: Vec3::splat(particles.between(0.5, 0.7)),
                opacity: 0.5,
                ..particles.blank(AtlasCell::Smoke, position, 3.2)
            };
            particles.add(puff);
        }
    }
}

/// Each destroyed part burns, until its fire dies down or the sea closes over it.
fn emit_fires(vehicle: &Vehicle, view: &MatchView, particles: &mut Particles) {
    let reach_m = vehicle.spec.bounds.reach_m().as_vec3();
    let travel = vehicle.unit.kind.spec().travel;
    let scale = if travel == Travel::Air { AIRBORNE_FIRE_SCALE } else { 1.0 };
    for (index, part) in vehicle.spec.parts() {
        let Some(destroyed) = vehicle.unit.destroyed(index) else { continue };
        let seconds = view.tick().seconds_since(destroyed) as f32;
        let burning = smoothstep(FIRE_SECONDS[1], FIRE_SECONDS[0], seconds);
        let is_body = index == vehicle.spec.first_part;
        // A ship burns along its length, and with a larger fire.
        let half_length_m = if is_body { 0.6 * reach_m.z } else { 0.0 };
        let radius_m = (2.4 + 0.09 * half_length_m) * scale;
        let per_second = FIRE_PUFFS_PER_SECOND * (1.0 + half_length_m / 40.0) * scale * burning;
        for _ in particles.spawn_ages(per_second, view.delta_seconds) {
            let along =
                Vec3::new(0.0, 0.5 * radius_m, particles.between(-1.0, 1.0) * half_length_m);
            let at = vehicle.pose.to_world(part.centre() + along.as_dvec3());
            if !matches!(travel, Travel::Sea | Travel::Air) || at.y > 0.0 {
                explosions::plume_puff(particles, at, burning, radius_m);
            }
        }
    }
}

fn draw_wakes(view: Res<MatchView>, eye: Res<Eye>, mut scene: ResMut<Scene>) {
    for ship in vehicles(&view).filter(|vehicle| vehicle.unit.kind.spec().travel == Travel::Sea) {
        let offset = eye.offset(ship.pose.position);
        let radius_m = ship.spec.bounds.reach_m().z + 400.0;
        if offset.length() < WAKE_RANGE_M && eye.sees_sphere(offset, radius_m as f32) {
            add_wake(&ship, &eye, &mut scene);
        }
    }
}

/// A band of foam astern, and a wave that spreads from each side of the bow.
fn add_wake(ship: &Vehicle, eye: &Eye, scene: &mut Scene) {
    // The first block is the hull at the waterline.
    let hull = ship.spec.blocks[0];
    let speed_mps = ship.velocity().length();
    let strength = smoothstep(0.5, 6.0, speed_mps as f32);
    let mut add_band =
        |pieces: u8, point: &dyn Fn(f64) -> DVec3, half_width_m: f64, opacity: f32| {
            let ends = Vec::from_iter((0..=pieces).map(|piece| {
                let seconds = f64::from(piece) * WAKE_PIECE_SECONDS;
                eye.offset(ship.after(-seconds).pose.to_world(point(seconds)).with_y(FOAM_HEIGHT_M))
            }));
            for (piece, pair) in (0u8..).zip(ends.windows(2)) {
                let age = f32::from(piece) / f32::from(pieces);
                let along = (pair[1] - pair[0]) / 2.0;
                let across = along.cross(Vec3::Y).normalize_or_zero()
                    * half_width_m as f32
                    * (1.0 + 0.7 * age);
                let foam = Sprite::quad(AtlasCell::Trail, pair[0] + along, across, along);
                scene.sprites.push(foam.lit(FOAM, opacity * strength * (1.0 - age) * (1.0 - age)));
            }
        };
    add_band(WAKE_PIECES, &|_| DVec3::Z * (hull.to.z - 12.0), 1.2 * hull.to.x, 0.85);
    for side in [-1.0, 1.0] {
        let crest = |seconds: f64| {
            let out_m =
                0.45 * hull.to.x + (BOW_WAVE_SPREAD * speed_mps + 0.02 * hull.to.x) * seconds;
            DVec3::new(side * out_m, 0.0, ship.spec.bounds.from.z * 0.84)
        };
        add_band(BOW_WAVE_PIECES, &crest, 2.0 + 0.2 * hull.to.x, 0.8);
    }
}
