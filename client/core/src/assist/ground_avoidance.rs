//! Raises the assist's aim when it would fly into the ground or a landmark. All angles are in radians.

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::flight::Flight;
use tallyho_sim::maths::{atan2, bearing, direction, elevation, flat, smoothstep};
use tallyho_sim::terrain::Terrain;

const CLEARANCE_M: f64 = 40.0;
/// A dive is checked against the ground at these times ahead. They are short, which leaves time to
/// strafe.
const DIVE_LOOKAHEAD_SECONDS: [f64; 4] = [0.5, 1.0, 1.5, 2.1];
/// The time to roll upright and start to pull.
const RECOVERY_SECONDS: f64 = 0.7;
/// Danger rises from 0 to 1 as the flight path falls between these angles below a safe one.
const DANGER_ANGLES: [f64; 2] = [0.05, 0.35];
/// How much higher than a safe path the aim is at full danger, and the highest that it ever is.
const EXTRA_CLIMB: f64 = 0.25;
const MAX_CLIMB: f64 = 1.3;

/// A higher aim, if `aim` would not clear the ground ahead or on the inside of the turn.
pub(super) fn safer_aim(aim: DVec3, flight: &Flight, terrain: &Terrain) -> Option<DVec3> {
    let slope = safe_slope(flight.velocity, flight, terrain).max(safe_slope(aim, flight, terrain));
    let safe_climb = atan2(slope, 1.0);
    let shortfall = safe_climb - elevation(flight.velocity);
    let danger = smoothstep(DANGER_ANGLES[0], DANGER_ANGLES[1], shortfall);
    if elevation(aim) >= safe_climb && danger == 0.0 {
        return None;
    }
    // The greater the danger, the less of the pull is spent on turning.
    let ahead = flat(flight.velocity).normalize_or(DVec3::X);
    let heading = flat(aim).normalize_or(ahead).lerp(ahead, danger);
    let climb = (safe_climb + EXTRA_CLIMB * danger).max(elevation(aim)).min(MAX_CLIMB);
    Some(direction(bearing(heading), climb))
}

/// The lowest slope that clears the ground on a heading. It is negative if there is room to dive.
fn safe_slope(heading: DVec3, flight: &Flight, terrain: &Terrain) -> f64 {
    let from = flight.position + DVec3::Y * flight.velocity.y.min(0.0) * RECOVERY_SECONDS;
    let velocity = flat(heading).normalize_or(DVec3::X) * flight.speed().max(1.0);
    let climb = terrain.climb_needed(from, velocity, CLEARANCE_M);
    let slope_until = |seconds: f64| {
        let run = velocity * seconds;
        let ahead = (from + run).xz();
        let top_m = terrain.skyline_m(ahead);
        // A climb already allows for the ground, but not for what stands on it.
        let is_allowed_for = climb > 0.0 && top_m == terrain.ground_m(ahead);
        if is_allowed_for { climb } else { (CLEARANCE_M + top_m - from.y) / run.length() }
    };
    let least = if climb > 0.0 { climb } else { f64::MIN };
    DIVE_LOOKAHEAD_SECONDS.map(slope_until).into_iter().fold(least, f64::max)
}
