//! Camera shake, from gunfire, hits and nearby explosions.

use glam::{DQuat, DVec2, DVec3};
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::ids::Seat;
use tallyho_sim::maths::smoothstep;
use tallyho_sim::terrain::noise::noise;

pub(super) const DECAY_PER_SECOND: f64 = 5.0;
const FULL_SHAKE_RADIANS: f64 = 0.022;
const FREQUENCY_HZ: f64 = 23.0;

/// How hard an event shakes a camera at `eye` that follows this seat, from 0 to 1.
pub(super) fn strength(event: &ViewEvent, followed: Seat, eye: DVec3) -> f64 {
    match event {
        ViewEvent::HitTaken { .. } => 0.55,
        ViewEvent::Fired(bullet) if bullet.shooter.seat == followed => 0.06,
        ViewEvent::Destroyed(aircraft) => {
            smoothstep(260.0, 20.0, aircraft.flight.position.distance(eye))
        }
        ViewEvent::ObjectEnded(ending) if !ending.kind.is_pickup() => {
            0.7 * smoothstep(200.0, 20.0, ending.position.distance(eye))
        }
        _ => 0.0,
    }
}

/// The small rotation that a shake of this strength adds at this time.
pub(super) fn rotation(strength: f64, seconds: f64) -> DQuat {
    let wobble = [1, 2, 3].map(|seed| noise(seed, DVec2::splat(seconds * FREQUENCY_HZ)));
    DQuat::from_scaled_axis(DVec3::from_array(wobble) * (strength * FULL_SHAKE_RADIANS))
}
