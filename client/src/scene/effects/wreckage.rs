//! The end of an aircraft: the explosion, and the pieces that tumble burning out of it.

use std::sync::Arc;

use bevy::prelude::*;
use glam::{Affine3A, DVec3};
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_sim::motion::GRAVITY_MPS2;
use tallyho_sim::terrain::Terrain;

use super::particles::{self, Particles};
use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::aircraft::{AircraftModels, Airframe};
use crate::scene::colours::accent;
use crate::scene::{Appearance, Model, Scene};
use crate::session::{InitResettingResource, MatchView};

const MAX_PIECES: usize = 60;
const PIECE_SECONDS: f32 = 7.0;
/// Beyond the first, an explosion leaves no pieces. Beyond the second, it is not shown.
const PIECES_RANGE_M: f32 = 1200.0;
const EXPLOSION_RANGE_M: f32 = 5000.0;
/// The first pieces are the fuselage and the wings.
const BURNING_PIECES: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource_per_cut::<Pieces>().add_systems(
        Update,
        (destroy, tumble).chain().after(particles::draw).in_set(FrameStep::BuildScene),
    );
}

#[derive(Resource, Default)]
struct Pieces(Vec<Piece>);

struct Piece {
    model: Arc<Model>,
    position: DVec3,
    velocity: Vec3,
    attitude: Quat,
    spin: Vec3,
    accent: Vec3,
    age: f32,
    burning: bool,
}

/// Whether a place is at the surface of water.
pub fn is_on_water(terrain: &Terrain, at: DVec3) -> bool {
    terrain.world().sea.is_some() && at.y < 8.0 && terrain.land_m(at.xz()) < 0.0
}

fn destroy(
    (view, eye, models): (Res<MatchView>, Res<Eye>, Res<AircraftModels>),
    mut particles: ResMut<Particles>,
    mut pieces: ResMut<Pieces>,
) {
    for event in &view.events {
        let ViewEvent::Destroyed(drawn) = event else { continue };
        let (at, range) = (drawn.flight.position, eye.offset(drawn.flight.position).length());
        let grounded = view.terrain().clearance_m(at) < 8.0;
        let velocity = if grounded { Vec3::Y * 55.0 } else { drawn.flight.velocity.as_vec3() };
        if range > EXPLOSION_RANGE_M {
            continue;
        }
        if is_on_water(view.terrain(), at) {
            particles.splash(at, 1.0);
        }
        particles.explode(at + DVec3::Y * if grounded { 5.0 } else { 0.0 }, velocity, 1.0);
        if range < PIECES_RANGE_M {
            let (airframe, room) = (models.airframe(drawn), MAX_PIECES - pieces.0.len());
            pieces.0.extend(break_up(drawn, airframe, velocity, &mut particles).take(room));
        }
    }
}

fn break_up(
    drawn: &AircraftView,
    airframe: &Airframe,
    velocity: Vec3,
    particles: &mut Particles,
) -> impl Iterator<Item = Piece> {
    let attitude = drawn.flight.attitude.as_quat();
    airframe.pieces.iter().enumerate().map(move |(index, (model, middle))| Piece {
        model: model.clone(),
        position: drawn.flight.position + (attitude * *middle).as_dvec3() + DVec3::Y * 2.0,
        velocity: velocity * particles.between(0.45, 0.7)
            + attitude * *middle * 5.0
            + particles.scatter(20.0),
        attitude,
        spin: particles.scatter(9.0),
        accent: accent(drawn),
        age: 0.0,
        burning: index < BURNING_PIECES,
    })
}

fn tumble(
    view: Res<MatchView>,
    eye: Res<Eye>,
    mut particles: ResMut<Particles>,
    mut pieces: ResMut<Pieces>,
    mut scene: ResMut<Scene>,
) {
    let (seconds, terrain) = (view.delta_seconds, view.terrain());
    pieces.0.retain_mut(|piece| {
        piece.velocity = (piece.velocity - Vec3::Y * 2.0 * GRAVITY_MPS2 as f32 * seconds)
            * (-0.35 * seconds).exp();
        piece.position += (piece.velocity * seconds).as_dvec3();
        piece.attitude =
            (Quat::from_scaled_axis(piece.spin * seconds) * piece.attitude).normalize();
        piece.age += seconds;
        let at = eye.offset(piece.position);
        if piece.burning && particles.has_room(at.length() * (1.0 + piece.age / 2.0)) {
            for ago in particles.births(20.0, seconds) {
                particles.smoke(
                    piece.position - (piece.velocity * ago).as_dvec3(),
                    piece.velocity * 0.3,
                    1.0 - piece.age / 12.0,
                    1.0,
                );
            }
        }
        let appearance = Appearance { accent: piece.accent, soot: 0.75, sun: 1.0, flash: 0.0 };
        scene.add_model(
            &piece.model,
            Affine3A::from_rotation_translation(piece.attitude, at),
            appearance,
        );

        let landed = terrain.clearance_m(piece.position) < 0.0 && piece.age > 0.3;
        match (landed, is_on_water(terrain, piece.position)) {
            (true, true) => particles.splash(piece.position, 0.3),
            (true, false) if piece.burning => {
                particles.explode(piece.position + DVec3::Y * 3.0, Vec3::ZERO, 0.35)
            }
            _ => {}
        }
        !landed && piece.age < PIECE_SECONDS
    });
}
