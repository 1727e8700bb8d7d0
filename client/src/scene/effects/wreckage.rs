//! The end of an aircraft: the explosion, and the burning debris that tumbles out of it.

use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_sim::motion::GRAVITY_MPS2;
use tallyho_sim::terrain::Terrain;

use super::particles::{self, Particles};
use super::{SURFACE_HEIGHT_M, explosions, is_on_water};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::aircraft::{AircraftModels, Airframe};
use crate::scene::colours::accent;
use crate::scene::{Appearance, Model, Scene};
use crate::session::{InitResettingResource, MatchView};

const EXPLOSION_RANGE_M: f32 = 5000.0;
const DEBRIS_RANGE_M: f32 = 1200.0;
const MAX_PIECES: usize = 60;
const PIECE_LIFETIME_SECONDS: f32 = 7.0;
/// A new piece ignores the ground for this long, so that the debris of a crash can fly clear.
const NO_COLLISION_SECONDS: f32 = 0.3;
const DRAG_PER_SECOND: f32 = 0.35;
const PUFFS_PER_SECOND: f32 = 20.0;
/// An airframe's first pieces, which are the fuselage and the wings, burn.
const BURNING_PIECES: usize = 3;

pub fn plugin(app: &mut App) {
    let systems = (explode_aircraft, update_and_draw_debris).chain();
    app.init_resource_per_cut::<Debris>()
        .add_systems(Update, systems.after(particles::draw).in_set(FrameStep::BuildScene));
}

#[derive(Resource, Default)]
struct Debris(Vec<Piece>);

struct Piece {
    model: Arc<Model>,
    position: DVec3,
    velocity: Vec3,
    attitude: Quat,
    angular_velocity: Vec3,
    accent: Vec3,
    age_seconds: f32,
    is_burning: bool,
}

fn explode_aircraft(
    view: Res<MatchView>,
    eye: Res<Eye>,
    models: Res<AircraftModels>,
    mut particles: ResMut<Particles>,
    mut debris: ResMut<Debris>,
) {
    for event in &view.events {
        let ViewEvent::Destroyed(aircraft) = event else { continue };
        let at = aircraft.flight.position;
        let range = eye.offset(at).length();
        if range > EXPLOSION_RANGE_M {
            continue;
        }
        if is_on_water(view.terrain(), at) {
            explosions::splash(&mut particles, at, 1.0);
        }
        // A crash throws its fireball and its debris upwards, clear of the ground.
        let is_crash = view.terrain().clearance_m(at) < SURFACE_HEIGHT_M;
        let velocity = if is_crash { Vec3::Y * 55.0 } else { aircraft.flight.velocity.as_vec3() };
        let height_m = if is_crash { 5.0 } else { 0.0 };
        explosions::explode(&mut particles, at + DVec3::Y * height_m, velocity, 1.0);
        if range < DEBRIS_RANGE_M {
            let room = MAX_PIECES - debris.0.len();
            let pieces = break_up(aircraft, models.airframe(aircraft), velocity, &mut particles);
            debris.0.extend(pieces.take(room));
        }
    }
}

fn break_up(
    aircraft: &AircraftView,
    airframe: &Airframe,
    velocity: Vec3,
    particles: &mut Particles,
) -> impl Iterator<Item = Piece> {
    let attitude = aircraft.flight.attitude.as_quat();
    airframe.fragments.iter().enumerate().map(move |(index, fragment)| {
        let outwards = attitude * fragment.centre;
        Piece {
            model: fragment.model.clone(),
            position: aircraft.flight.position + outwards.as_dvec3() + DVec3::Y * 2.0,
            velocity: velocity * particles.between(0.45, 0.7)
                + outwards * 5.0
                + particles.scatter(20.0),
            attitude,
            angular_velocity: particles.scatter(9.0),
            accent: accent(aircraft),
            age_seconds: 0.0,
            is_burning: index < BURNING_PIECES,
        }
    })
}

fn update_and_draw_debris(
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut particles: ResMut<Particles>,
    mut debris: ResMut<Debris>,
    mut scene: ResMut<Scene>,
) {
    debris.0.retain_mut(|piece| {
        piece.step(view.delta_seconds);
        let offset = eye.offset(piece.position);
        piece.emit_smoke(offset.length(), view.delta_seconds, &mut particles);
        piece.draw(offset, &mut scene);
        if piece.has_landed(view.terrain()) {
            piece.emit_impact(view.terrain(), &mut particles);
            return false;
        }
        piece.age_seconds < PIECE_LIFETIME_SECONDS
    });
}

impl Piece {
    fn step(&mut self, seconds: f32) {
        let fall = Vec3::Y * 2.0 * GRAVITY_MPS2 as f32 * seconds;
        self.velocity = (self.velocity - fall) * (-DRAG_PER_SECOND * seconds).exp();
        self.position += (self.velocity * seconds).as_dvec3();
        let rotation = Quat::from_scaled_axis(self.angular_velocity * seconds);
        self.attitude = (rotation * self.attitude).normalize();
        self.age_seconds += seconds;
    }

    fn emit_smoke(&self, range_m: f32, seconds: f32, particles: &mut Particles) {
        // An old piece counts as farther away, so it stops smoking first when the pool fills.
        if !self.is_burning || !particles.has_room(range_m * (1.0 + self.age_seconds / 2.0)) {
            return;
        }
        let burning = 1.0 - self.age_seconds / 12.0;
        for age in particles.spawn_ages(PUFFS_PER_SECOND, seconds) {
            let at = self.position - (self.velocity * age).as_dvec3();
            explosions::trail_puff(particles, at, self.velocity * 0.3, burning, 1.0);
        }
    }

    fn draw(&self, offset: Vec3, scene: &mut Scene) {
        let transform = Affine3A::from_rotation_translation(self.attitude, offset);
        let appearance = Appearance { accent: self.accent, soot: 0.75, sun: 1.0, flash: 0.0 };
        scene.add_model(&self.model, transform, appearance);
    }

    fn has_landed(&self, terrain: &Terrain) -> bool {
        terrain.clearance_m(self.position) < 0.0 && self.age_seconds > NO_COLLISION_SECONDS
    }

    fn emit_impact(&self, terrain: &Terrain, particles: &mut Particles) {
        if is_on_water(terrain, self.position) {
            explosions::splash(particles, self.position, 0.3);
        } else if self.is_burning {
            explosions::explode(particles, self.position + DVec3::Y * 3.0, Vec3::ZERO, 0.35);
        }
    }
}
