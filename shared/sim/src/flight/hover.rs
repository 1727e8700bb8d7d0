//! Hover thrusters, which take over from the wing as an aircraft slows, and hold it in place.

use glam::DVec3;

use super::{Airflow, Flight, SPEED_LIMIT_MPS, landing};
use crate::aircraft::{AircraftType, Hover};
use crate::controls::Controls;
use crate::maths::{lerp, smoothstep};
use crate::motion::GRAVITY_MPS2;
use crate::terrain::Terrain;
use crate::tick::TICK_SECONDS;
use crate::units::Deck;

/// The rate at which the thrusters damp motion across the nose.
const DRIFT_DAMPING_PER_SECOND: f64 = 1.6;
/// The rate at which they damp motion along the nose at idle. It fades to nothing at this throttle.
const FORWARD_DAMPING_PER_SECOND: f64 = 0.9;
const UNDAMPED_POWER: f64 = 0.6;
/// A descent slows to this speed between these heights, so that holding the key down lands gently.
const TOUCHDOWN_SINK_MPS: f64 = 4.0;
const SLOW_DESCENT_M: [f64; 2] = [6.0, 60.0];
/// Over ground that cannot be landed on, the thrusters keep the aircraft this high. They close the
/// gap at the quickest rate that does not overshoot (critical damping).
const HOLD_OFF_M: f64 = 10.0;
const HOLD_OFF_PER_SECOND: f64 = DRIFT_DAMPING_PER_SECOND / 4.0;

/// Does nothing for an aircraft that has no thrusters, or is too fast to use them.
pub(super) fn accelerate(
    flight: &mut Flight,
    controls: Controls,
    aircraft: &AircraftType,
    air: Airflow,
    terrain: &Terrain,
    deck: Option<&Deck>,
) {
    if let Some(hover) = &aircraft.hover
        && air.hover > 0.0
    {
        let below = deck.and_then(|deck| Below::deck(flight, deck));
        let below = below.unwrap_or_else(|| Below::ground(flight, aircraft, terrain));
        let climb_mps = target_climb_mps(controls, hover, below.height_m, below.can_land);
        let acceleration =
            full_acceleration(flight, controls, climb_mps, below.velocity) * air.hover;
        let velocity = flight.velocity + acceleration * TICK_SECONDS;
        flight.velocity = velocity.clamp_length_max(SPEED_LIMIT_MPS);
    }
}

/// What an aircraft hovers over, and keeps its place above.
struct Below {
    height_m: f64,
    can_land: bool,
    velocity: DVec3,
}

impl Below {
    fn ground(flight: &Flight, aircraft: &AircraftType, terrain: &Terrain) -> Below {
        Below {
            height_m: terrain.clearance_m(flight.position),
            can_land: landing::check_ground(flight, aircraft, terrain).is_ok(),
            velocity: DVec3::ZERO,
        }
    }

    /// `None` if the aircraft is not over the deck.
    fn deck(flight: &Flight, deck: &Deck) -> Option<Below> {
        let local = deck.before.to_local(flight.position);
        let height_m = deck.height_over_m(local)?;
        Some(Below { height_m, can_land: !deck.is_sinking, velocity: deck.velocity_at(local) })
    }
}

fn target_climb_mps(controls: Controls, hover: &Hover, height_m: f64, can_land: bool) -> f64 {
    let aloft = smoothstep(SLOW_DESCENT_M[0], SLOW_DESCENT_M[1], height_m);
    let sink_mps = lerp(TOUCHDOWN_SINK_MPS.min(hover.climb_mps), hover.climb_mps, aloft);
    let commanded =
        f64::from(controls.rise) * hover.climb_mps - f64::from(controls.sink) * sink_mps;
    if can_land {
        return commanded;
    }
    let hold_off = ((HOLD_OFF_M - height_m) * HOLD_OFF_PER_SECOND).min(hover.climb_mps);
    commanded.max(hold_off)
}

/// The thrusters' acceleration when they carry the whole aircraft, over a place that moves at
/// the velocity `station`.
fn full_acceleration(flight: &Flight, controls: Controls, climb_mps: f64, station: DVec3) -> DVec3 {
    // The velocity already holds this tick's gravity, which the result cancels, so that is no error.
    let error = flight.velocity - station - DVec3::Y * (climb_mps - GRAVITY_MPS2 * TICK_SECONDS);
    let forward = error.project_onto_normalized(flight.nose());
    let drift = error - forward;
    let idle =
        if flight.boosting { 0.0 } else { smoothstep(UNDAMPED_POWER, 0.0, controls.power()) };
    DVec3::Y * GRAVITY_MPS2
        - drift * DRIFT_DAMPING_PER_SECOND
        - forward * FORWARD_DAMPING_PER_SECOND * idle
}
