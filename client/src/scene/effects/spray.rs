//! The spray that a low aircraft raises from water, and the dust that it raises from sand.

use bevy::prelude::*;
use glam::DVec3;

use super::particles::{Particle, ParticleShape, Particles};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;
use crate::session::MatchView;

/// Spray begins below the first of these heights, and is at its thickest at the second.
const HEIGHTS_M: [f32; 2] = [24.0, 5.0];
const RANGE_M: f32 = 900.0;
const PUFFS_PER_SECOND: f32 = 34.0;
const SPRAY: Vec3 = Vec3::new(0.9, 0.95, 1.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, emit.in_set(FrameStep::React));
}

fn emit(view: Res<MatchView>, eye: Res<Eye>, mut particles: ResMut<Particles>) {
    let terrain = view.terrain();
    for flight in view.aircraft.iter().map(|aircraft| &aircraft.flight) {
        let range = eye.offset(flight.position).length();
        if flight.landed || range > RANGE_M || !particles.has_room(range) {
            continue;
        }
        let strength =
            smoothstep(HEIGHTS_M[0], HEIGHTS_M[1], terrain.clearance_m(flight.position) as f32);
        if strength == 0.0 {
            continue;
        }
        let below = flight.position.with_y(terrain.ground_m(flight.position.xz()));
        let is_water = terrain.land_m(below.xz()) < below.y;
        if !is_water && terrain.world().ground.forest > 0.2 && terrain.cover(below, 1.0).sand < 0.5
        {
            continue;
        }
        let colour = if is_water { SPRAY } else { terrain.world().palette.sand.linear() };
        let velocity = flight.velocity.with_y(0.0);
        let aside = velocity.cross(DVec3::Y).normalize_or_zero().as_vec3();
        for age in particles.spawn_ages(PUFFS_PER_SECOND, view.delta_seconds) {
            let at = below - velocity * f64::from(age) + DVec3::Y * 0.6;
            let outwards = aside * particles.between(-9.0, 9.0);
            // It is dragged along at first, so that a camera behind the aircraft sees it rise.
            let puff = Particle {
                velocity: velocity.as_vec3() * 0.8 + (outwards + Vec3::Y * 11.0) * strength,
                drag: 1.6,
                lift_mps2: -7.0,
                radius_m: [0.8, 2.0 + 3.0 * strength],
                colour,
                opacity: 0.55 * strength,
                ..particles.blank(AtlasCell::Smoke, at, 1.1)
            };
            particles.add(puff);
            if is_water {
                let shape = ParticleShape::Horizontal;
                particles.add(Particle {
                    shape,
                    velocity: Vec3::ZERO,
                    lift_mps2: 0.0,
                    radius_m: [3.0, 7.0],
                    ..puff
                });
            }
        }
    }
}
