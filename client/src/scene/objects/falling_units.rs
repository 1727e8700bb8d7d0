//! The end of a unit that flies: explosions run along it as it falls, until it strikes the surface.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::units::{Travel, Vehicle};

use super::EFFECTS_RANGE_M;
use super::units::vehicles;
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::effects::particles::Particles;
use crate::scene::effects::{explosions, is_on_water};
use crate::session::MatchView;

const EXPLOSIONS_PER_SECOND: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, emit.in_set(FrameStep::React));
}

fn emit(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    for wreck in vehicles(&view) {
        if wreck.wrecked_seconds.is_some()
            && wreck.unit.kind.spec().travel == Travel::Air
            && eye.offset(wreck.pose.position).length() < EFFECTS_RANGE_M
        {
            emit_explosions(&wreck, view.delta_seconds, view.terrain(), &mut particles);
            emit_impacts(&wreck, view.delta_seconds, view.terrain(), &mut particles);
        }
    }
}

fn emit_explosions(wreck: &Vehicle, seconds: f32, terrain: &Terrain, particles: &mut Particles) {
    for block in &wreck.spec.blocks {
        let per_second = EXPLOSIONS_PER_SECOND / wreck.spec.blocks.len() as f32;
        for _ in particles.spawn_ages(per_second, seconds) {
            let shares = Vec3::from_array([(); 3].map(|()| particles.between(0.0, 1.0)));
            let at = wreck.pose.to_world(block.from + (block.to - block.from) * shares.as_dvec3());
            if terrain.clearance_m(at) > 0.0 {
                explosions::explode(particles, at, wreck.velocity().as_vec3(), 1.3);
            }
        }
    }
}

/// Its middle, its nose and its wingtips each strike in the frame in which they reach the surface.
fn emit_impacts(wreck: &Vehicle, seconds: f32, terrain: &Terrain, particles: &mut Particles) {
    let before = wreck.after(-f64::from(seconds));
    let reach_m = wreck.spec.bounds.reach_m() * 0.8;
    for direction in [DVec3::ZERO, DVec3::NEG_Z, DVec3::NEG_X, DVec3::X] {
        let [from, to] = [before.pose, wreck.pose].map(|pose| pose.to_world(direction * reach_m));
        if terrain.clearance_m(from) > 0.0 && terrain.clearance_m(to) <= 0.0 {
            if is_on_water(terrain, to) {
                explosions::splash(particles, to, 2.4);
            } else {
                explosions::demolish(particles, from);
            }
        }
    }
}
