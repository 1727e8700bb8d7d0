//! The flat stand-ins for an aircraft's model: its impostor at long range, and its shadow.

use glam::{DVec2, Vec3, Vec3Swizzles};
use tallyho_client_core::view::AircraftView;
use tallyho_sim::terrain::Terrain;

use super::Airframe;
use crate::camera::Eye;
use crate::scene::Sprite;
use crate::scene::colours::accent;
use crate::scene::maths::smoothstep;
use crate::scene::sprite_atlas::AtlasCell;

/// The shadow has faded out when the aircraft is this far above the ground.
const SHADOW_HEIGHT_M: f32 = 260.0;
/// Scaling the shadow towards the eye lifts it off the ground without moving it on the screen.
const SHADOW_DEPTH_SCALE: f32 = 0.9;

/// A silhouette from above, which faces the eye and points the way that the aircraft does.
pub fn impostor(aircraft: &AircraftView, offset: Vec3, half_span: f32) -> Sprite {
    let ray = offset.normalize();
    let nose = aircraft.flight.attitude.as_quat() * Vec3::NEG_Z;
    let along = nose.reject_from_normalized(ray).normalize_or(Vec3::Y);
    let [across, along] = [along.cross(ray), along].map(|axis| axis * half_span * 1.3);
    Sprite::quad(AtlasCell::Silhouette, offset, across, along).lit(accent(aircraft) * 0.12, 1.0)
}

/// The shadow lies straight below, wherever the sun is, because that shows the height best.
pub fn blob_shadow(
    aircraft: &AircraftView,
    airframe: &Airframe,
    terrain: &Terrain,
    eye: &Eye,
) -> Option<Sprite> {
    let flight = &aircraft.flight;
    let height = terrain.clearance_m(flight.position) as f32;
    if height > SHADOW_HEIGHT_M {
        return None;
    }
    let normal = ground_normal(terrain, flight.position.xz());
    let size = airframe.half_span_m() * (1.3 + height / 150.0);
    let onto_ground = |axis: Vec3| axis - Vec3::Y * axis.dot(normal) / normal.y;
    let along = flight.nose().as_vec3().with_y(0.0).normalize_or(Vec3::X);
    // Banked wings cast a narrower shadow.
    let across = along.cross(Vec3::Y) * flight.up().y.abs().max(0.35) as f32;
    let [across, along] = [across, along].map(|axis| onto_ground(axis) * size * SHADOW_DEPTH_SCALE);
    let centre = (eye.offset(flight.position) - Vec3::Y * height) * SHADOW_DEPTH_SCALE;
    let opacity = 0.5 * smoothstep(SHADOW_HEIGHT_M, 0.0, height);
    Some(Sprite::quad(AtlasCell::Silhouette, centre, across, along).lit(Vec3::ZERO, opacity))
}

fn ground_normal(terrain: &Terrain, at: DVec2) -> Vec3 {
    let fall = |axis: DVec2| {
        (terrain.ground_m(at - axis * 6.0) - terrain.ground_m(at + axis * 6.0)) as f32
    };
    Vec3::new(fall(DVec2::X), 12.0, fall(DVec2::Y)).normalize()
}
