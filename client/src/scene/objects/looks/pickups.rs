//! The pickups: a glowing hoop around a green cross (repair) or three amber rockets (rearm).

use glam::{DVec3, Quat, Vec3};
use tallyho_sim::objects::Object;

use super::{Halo, LightSource, Look};
use crate::scene::effects::particles::{Particle, Particles};
use crate::scene::model::{Model, Paint, ring};
use crate::scene::objects::orientation;
use crate::scene::sprite_atlas::AtlasCell;
use crate::session::MatchView;

pub const REPAIR: Look = Look {
    model: Some(repair_model),
    halo: Some(|pickup| halo(pickup, GREEN)),
    burst: Some(|particles, at| expanding_ring(particles, at, GREEN)),
    ..PICKUP
};

pub const REARM: Look = Look {
    model: Some(rearm_model),
    halo: Some(|pickup| halo(pickup, AMBER)),
    burst: Some(|particles, at| expanding_ring(particles, at, AMBER)),
    ..PICKUP
};

const PICKUP: Look =
    Look { model_radius_m: HOOP_RADIUS_M, orientation: face_the_eye, ..Look::DEFAULT };

const GREEN: Vec3 = Vec3::new(0.15, 1.0, 0.3);
const AMBER: Vec3 = Vec3::new(1.0, 0.62, 0.06);
const HOOP_RADIUS_M: f32 = 15.0;
/// The halo fades out as the eye comes nearer than this.
const HALO_FADE_M: f32 = 300.0;

fn repair_model() -> Model {
    let mut model = hoop(GREEN);
    model.block(Vec3::ZERO, Vec3::new(7.5, 2.2, 1.2), pale(GREEN));
    model.block(Vec3::ZERO, Vec3::new(2.2, 7.5, 1.2), pale(GREEN));
    model
}

fn rearm_model() -> Model {
    let mut model = hoop(AMBER);
    let rocket = [[-7.0, 0.0], [-7.0, 1.8], [3.0, 1.8], [6.0, 1.1], [8.0, 0.0]];
    for across in [-5.5, 0.0, 5.5] {
        model.lathe(Vec3::X * across, Vec3::Y, &rocket, 8, |at| {
            if at.y > 3.0 { Paint::luminous(AMBER) } else { pale(AMBER) }
        });
    }
    model
}

fn hoop(colour: Vec3) -> Model {
    let mut model = Model::default();
    let circle = ring(Vec3::ZERO, [Vec3::X * HOOP_RADIUS_M, Vec3::Y * HOOP_RADIUS_M], 24);
    model.closed_tube(&circle, 0.9, Paint::luminous(colour));
    model
}

fn pale(colour: Vec3) -> Paint {
    Paint::luminous(colour.lerp(Vec3::ONE, 0.5))
}

/// The hoop sways about the line of sight, so that it always looks ready to be flown through.
fn face_the_eye(_: &Object, view: &MatchView, offset: Vec3) -> Quat {
    let sway = 0.5 * (view.seconds * 2.0).sin() as f32;
    orientation::pointing(offset.as_dvec3()) * Quat::from_rotation_y(sway)
}

fn halo(pickup: &LightSource, colour: Vec3) -> Halo {
    let fade = (pickup.offset.length() / HALO_FADE_M).min(1.0);
    Halo { radius_m: pickup.size_m(26.0, 8.0), light: colour * 0.3 * fade }
}

fn expanding_ring(particles: &mut Particles, at: DVec3, colour: Vec3) {
    let ring = particles.blank(AtlasCell::Ring, at, 0.6);
    particles.add(Particle { radius_m: [14.0, 40.0], emission: colour, ..ring });
}
