//! Takes over the controls of an aircraft that has left the arena, and flies it back.

use glam::{DVec3, Vec3Swizzles};

use super::Flight;
use super::steering::{level_turn, steer};
use crate::aircraft::AircraftType;
use crate::airspace::Airspace;
use crate::controls::Controls;
use crate::maths::{flat, smoothstep};
use crate::terrain::Terrain;

/// The way back aims to clear the ground ahead by this much.
const CLEARANCE_M: f64 = 120.0;
/// It looks for landmarks this far ahead, and clears them by this much.
const LANDMARK_PROBES_M: [f64; 5] = [60.0, 120.0, 180.0, 240.0, 300.0];
const LANDMARK_CLEARANCE_M: f64 = 30.0;
/// Slopes are rise over run.
const MAX_CLIMB_SLOPE: f64 = 3.0;
const SLOPE_ABOVE_CEILING: f64 = -0.6;
/// Near the ground, the way back climbs at this slope. It levels off between these heights above
/// the ground.
const CLIMB_SLOPE_WHEN_LOW: f64 = 0.1;
const LOW_M: [f64; 2] = [150.0, 250.0];
/// High up, the way back descends at this slope, which fades in between these heights above the
/// highest peak.
const SINK_SLOPE_WHEN_HIGH: f64 = 0.15;
const HIGH_M: [f64; 2] = [250.0, 450.0];

/// The controls to apply, which inside the arena are the pilot's own.
pub(super) fn override_controls(
    flight: &Flight,
    controls: Controls,
    aircraft: &AircraftType,
    airspace: &Airspace,
) -> Controls {
    if airspace.arena.margin_m(flight.position) >= 0.0 {
        return controls;
    }
    if flight.landed {
        // Brake rather than steer, because a hard turn at the moment of lift-off would be a crash.
        let is_leaving = flat(flight.position).dot(flight.nose()) > 0.0;
        return Controls {
            brake: controls.brake || is_leaving,
            boost: controls.boost && !is_leaving,
            ..controls
        };
    }
    let stick = steer(flight, aircraft, direction_back(flight, airspace));
    Controls { brake: false, rise: false, sink: false, ..controls }
        .with_stick_of(stick)
        .with_power(1.0)
}

/// The pilot cannot steer meanwhile, so this direction must also clear the ground.
fn direction_back(flight: &Flight, airspace: &Airspace) -> DVec3 {
    let inward = flat(-flight.position).normalize_or(DVec3::X);
    let slope = if flight.position.y > airspace.arena.ceiling_m {
        SLOPE_ABOVE_CEILING
    } else {
        let needed = airspace.terrain.climb_needed(flight.position, flight.velocity, CLEARANCE_M);
        let needed = needed.max(slope_over_landmarks(flight, inward, &airspace.terrain));
        needed.clamp(min_slope(flight, &airspace.terrain), MAX_CLIMB_SLOPE)
    };
    level_turn(flight, inward).with_y(slope).normalize()
}

/// The slope that clears whatever is built ahead, or on the inside of the turn.
fn slope_over_landmarks(flight: &Flight, inward: DVec3, terrain: &Terrain) -> f64 {
    let ahead = flat(flight.velocity).normalize_or(inward);
    let turn = level_turn(flight, inward);
    let headings = [ahead, (ahead + turn).normalize_or(ahead), turn];
    let slope = |heading: DVec3, run_m: f64| {
        let top_m = terrain.built_top_m((flight.position + heading * run_m).xz());
        (top_m + LANDMARK_CLEARANCE_M - flight.position.y) / run_m
    };
    let slopes = headings
        .into_iter()
        .flat_map(|heading| LANDMARK_PROBES_M.map(|run_m| slope(heading, run_m)));
    slopes.fold(f64::MIN, f64::max)
}

/// The slope to fly when no ground is in the way. If it were always upward, a pilot who keeps
/// leaving the arena would be lifted a little each time, up to the ceiling.
fn min_slope(flight: &Flight, terrain: &Terrain) -> f64 {
    let low = smoothstep(LOW_M[1], LOW_M[0], terrain.clearance_m(flight.position));
    let high = smoothstep(HIGH_M[0], HIGH_M[1], flight.position.y - terrain.highest_m());
    CLIMB_SLOPE_WHEN_LOW * low - SINK_SLOPE_WHEN_HIGH * high
}
