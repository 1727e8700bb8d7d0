//! The end of an aircraft: the parts that are shot off it, the explosion, the debris that tumbles
//! out of that, and the wreck that burns on the ground.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_sim::flight::Damage;
use tallyho_sim::ids::AircraftId;
use tallyho_sim::motion::GRAVITY_MPS2;
use tallyho_sim::terrain::Terrain;

use super::particles::{self, Particles};
use super::{SURFACE_HEIGHT_M, explosions, is_on_water, world_position};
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
/// Parts are seen to come off within this range.
const SHEDDING_RANGE_M: f32 = 400.0;
/// This share of the aircraft that are shot down lose a wing and spin in. The rest are blown apart.
const ONE_WING_SHARE: f32 = 0.6;
const SPIN_RPS: f32 = 7.0;
/// The largest piece falls for this long at most, and then burns on the ground for this long.
const FALL_SECONDS: f32 = 20.0;
const BURNING_SECONDS: f32 = 35.0;
const WRECK_PUFFS_PER_SECOND: f32 = 3.5;

pub fn plugin(app: &mut App) {
    let systems = (shed_parts, explode_aircraft, update_and_draw_debris).chain();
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
    /// It is the fuselage, which stays where it falls.
    is_wreck: bool,
    is_on_ground: bool,
}

/// Throws off each part that new damage has cost an aircraft.
fn shed_parts(
    view: Res<MatchView>,
    eye: Res<Eye>,
    models: Res<AircraftModels>,
    mut particles: ResMut<Particles>,
    mut debris: ResMut<Debris>,
    mut last_damage: Local<HashMap<AircraftId, Damage>>,
) {
    let is_near =
        |aircraft: &&AircraftView| eye.offset(aircraft.flight.position).length() < SHEDDING_RANGE_M;
    let before = std::mem::take(&mut *last_damage);
    for aircraft in view.aircraft.iter().filter(is_near) {
        let damage = aircraft.flight.damage;
        last_damage.insert(aircraft.id, damage);
        let Some(&old) = before.get(&aircraft.id).filter(|&&old| old != damage) else { continue };
        let parts = models.airframe(aircraft).parts.iter();
        for part in parts.filter(|part| part.is_lost(damage) && !part.is_lost(old)) {
            let velocity = aircraft.flight.velocity.as_vec3() * 0.85 + particles.scatter(8.0);
            let piece =
                Piece::of(aircraft, &part.model, part.pivot, velocity, particles.scatter(14.0));
            debris.0.push(piece);
        }
    }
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
            let airframe = models.airframe(aircraft);
            let pieces = if !is_crash && particles.between(0.0, 1.0) < ONE_WING_SHARE {
                lose_wing(aircraft, airframe, &mut particles)
            } else {
                break_up(aircraft, airframe, velocity, &mut particles)
            };
            let room = MAX_PIECES.saturating_sub(debris.0.len());
            debris.0.extend(pieces.into_iter().take(room));
        }
    }
}

fn break_up(
    aircraft: &AircraftView,
    airframe: &Airframe,
    velocity: Vec3,
    particles: &mut Particles,
) -> Vec<Piece> {
    let attitude = aircraft.flight.attitude.as_quat();
    let pieces = airframe.fragments.iter().enumerate().map(|(index, fragment)| {
        let velocity = velocity * particles.between(0.45, 0.7)
            + attitude * fragment.centre * 5.0
            + particles.scatter(20.0);
        let piece =
            Piece::of(aircraft, &fragment.model, fragment.centre, velocity, particles.scatter(9.0));
        let position = piece.position + DVec3::Y * 2.0;
        Piece { position, is_burning: index < BURNING_PIECES, is_wreck: index == 0, ..piece }
    });
    pieces.collect()
}

/// The wing flutters down, and the rest flies on, rolling towards the stump.
fn lose_wing(
    aircraft: &AircraftView,
    airframe: &Airframe,
    particles: &mut Particles,
) -> Vec<Piece> {
    let velocity = aircraft.flight.velocity.as_vec3();
    let roll = aircraft.flight.nose().as_vec3() * SPIN_RPS + particles.scatter(0.6);
    let hulk =
        Piece::of(aircraft, &airframe.hulk.model, airframe.hulk.centre, velocity * 0.9, roll);
    let wing = airframe.fragments.get(1).map(|wing| {
        Piece::of(
            aircraft,
            &wing.model,
            wing.centre,
            velocity * 0.5 + particles.scatter(18.0),
            particles.scatter(11.0),
        )
    });
    [Piece { is_burning: true, is_wreck: true, ..hulk }].into_iter().chain(wing).collect()
}

fn update_and_draw_debris(
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut particles: ResMut<Particles>,
    mut debris: ResMut<Debris>,
    mut scene: ResMut<Scene>,
) {
    debris.0.retain_mut(|piece| {
        piece.age_seconds += view.delta_seconds;
        let offset = eye.offset(piece.position);
        piece.draw(offset, &mut scene);
        if piece.is_on_ground {
            piece.burn(offset.length(), view.delta_seconds, &mut particles);
            return piece.age_seconds < BURNING_SECONDS;
        }
        piece.step(view.delta_seconds);
        piece.emit_smoke(offset.length(), view.delta_seconds, &mut particles);
        if piece.has_landed(view.terrain()) {
            piece.emit_impact(view.terrain(), &mut particles);
            piece.come_to_rest(view.terrain());
            return piece.is_wreck && !is_on_water(view.terrain(), piece.position);
        }
        piece.age_seconds < if piece.is_wreck { FALL_SECONDS } else { PIECE_LIFETIME_SECONDS }
    });
}

impl Piece {
    /// A piece that leaves an aircraft from this place on its model.
    fn of(
        aircraft: &AircraftView,
        model: &Arc<Model>,
        place: Vec3,
        velocity: Vec3,
        angular_velocity: Vec3,
    ) -> Piece {
        Piece {
            model: model.clone(),
            position: world_position(aircraft, place),
            velocity,
            attitude: aircraft.flight.attitude.as_quat(),
            angular_velocity,
            accent: accent(aircraft),
            age_seconds: 0.0,
            is_burning: false,
            is_wreck: false,
            is_on_ground: false,
        }
    }

    fn come_to_rest(&mut self, terrain: &Terrain) {
        let at = self.position.xz();
        let slope = Quat::from_rotation_arc(Vec3::Y, terrain.normal(at).as_vec3());
        self.position.y = terrain.ground_m(at) + 0.5;
        self.attitude =
            slope * Quat::from_rotation_y(self.angular_velocity.x) * Quat::from_rotation_z(0.3);
        self.age_seconds = 0.0;
        self.is_on_ground = true;
    }

    fn burn(&self, range_m: f32, seconds: f32, particles: &mut Particles) {
        if particles.has_room(range_m) {
            for _ in particles.spawn_ages(WRECK_PUFFS_PER_SECOND, seconds) {
                let at = self.position + particles.scatter(2.0).as_dvec3();
                explosions::plume_puff(
                    particles,
                    at,
                    1.0 - self.age_seconds / BURNING_SECONDS,
                    3.2,
                );
            }
        }
    }

    fn step(&mut self, seconds: f32) {
        let fall = Vec3::Y * 2.0 * GRAVITY_MPS2 as f32 * seconds;
        self.velocity = (self.velocity - fall) * (-DRAG_PER_SECOND * seconds).exp();
        self.position += (self.velocity * seconds).as_dvec3();
        let rotation = Quat::from_scaled_axis(self.angular_velocity * seconds);
        self.attitude = (rotation * self.attitude).normalize();
    }

    fn emit_smoke(&self, range_m: f32, seconds: f32, particles: &mut Particles) {
        // An old piece counts as farther away, so it stops smoking first when the pool fills.
        if !self.is_burning || !particles.has_room(range_m * (1.0 + self.age_seconds / 2.0)) {
            return;
        }
        let burning = (1.0 - self.age_seconds / 12.0).max(0.4);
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
