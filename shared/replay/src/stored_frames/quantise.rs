//! The steps in which aircraft and objects both store position, velocity and health.

use glam::{DVec3, I64Vec3};

const STEPS_PER_M: f64 = 64.0;
const STEPS_PER_MPS: f64 = 8.0;
const HEALTH_STEPS: f64 = 255.0;
/// A position or a speed beyond these limits counts as damage.
const MAX_DISTANCE_M: f64 = 2e9;
const MAX_SPEED_MPS: f64 = 1000.0;

pub(super) fn position_to_steps(position: DVec3) -> [i64; 3] {
    vector_to_steps(position, STEPS_PER_M)
}

pub(super) fn position_from_steps(steps: [i64; 3]) -> Option<DVec3> {
    vector_from_steps(steps, STEPS_PER_M, MAX_DISTANCE_M)
}

pub(super) fn velocity_to_steps(velocity: DVec3) -> [i64; 3] {
    vector_to_steps(velocity, STEPS_PER_MPS)
}

pub(super) fn velocity_from_steps(steps: [i64; 3]) -> Option<DVec3> {
    vector_from_steps(steps, STEPS_PER_MPS, MAX_SPEED_MPS)
}

/// Rounded up, so that only something destroyed has zero health.
pub(super) fn health_to_steps(health: f32) -> i64 {
    (f64::from(health) * HEALTH_STEPS).ceil() as i64
}

pub(super) fn health_from_steps(steps: i64) -> f32 {
    (steps as f64 / HEALTH_STEPS).clamp(0.0, 1.0) as f32
}

fn vector_to_steps(vector: DVec3, steps_per_unit: f64) -> [i64; 3] {
    (vector * steps_per_unit).round().as_i64vec3().into()
}

fn vector_from_steps(steps: [i64; 3], steps_per_unit: f64, max_length: f64) -> Option<DVec3> {
    let vector = I64Vec3::from(steps).as_dvec3() / steps_per_unit;
    (vector.length() <= max_length).then_some(vector)
}
