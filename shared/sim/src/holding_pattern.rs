//! The holding pattern: a tight, level circle that keeps clear of the ground.
//!
//! The server flies it for a pilot who is loading or whose connection is lost. It depends only on
//! the flight state and the terrain, so a loading client predicts it exactly.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};

use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::flight::Flight;
use crate::flight::steering::{hands_off, steer};
use crate::maths::{direction, flat};
use crate::terrain::Terrain;

/// How far to the right the aim is kept, for each metre ahead.
const RIGHT_TURN: f64 = 0.5;
/// How far the aim moves away from high ground, for each unit of the slope that would clear it.
const GROUND_AVOIDANCE: f64 = 2.0;
/// The ground is sampled in this many directions, at each of these distances.
const PROBE_DIRECTIONS: u8 = 12;
const PROBE_DISTANCES_M: [f64; 3] = [120.0, 300.0, 550.0];
const CLEARANCE_M: f64 = 150.0;
/// Slopes are rise over run. A steeper climb would stall a heavy aircraft in the turn.
const MAX_CLIMB_SLOPE: f64 = 0.45;
/// A climb steeper than this is flown at full throttle.
const FULL_POWER_SLOPE: f64 = 0.1;

/// The controls for the next tick of the pattern. An aircraft that has landed stays where it is.
pub fn holding_pattern(flight: &Flight, aircraft: &AircraftType, terrain: &Terrain) -> Controls {
    if flight.landed {
        return hands_off(flight, aircraft);
    }
    let ahead = flat(flight.nose()).normalize_or(DVec3::X);
    let climb = steepest_climb(flight.position, terrain);
    let turn =
        ahead.cross(DVec3::Y) * RIGHT_TURN - climb.direction * GROUND_AVOIDANCE * climb.slope;
    let heading = (ahead + turn).normalize_or(ahead);
    // A banked aircraft sinks a little, so the nose is raised to make up for that.
    let sink = (-flight.velocity.y / flight.speed().max(1.0)).max(0.0);
    let aim = heading.with_y((climb.slope + 2.0 * sink).min(MAX_CLIMB_SLOPE)).normalize();
    let controls = steer(flight, aircraft, aim);
    if climb.slope > FULL_POWER_SLOPE { controls.with_power(1.0) } else { controls }
}

/// The slope that clears the ground in one level direction.
struct Climb {
    slope: f64,
    direction: DVec3,
}

/// The steepest climb that any ground nearby calls for. It is zero if level flight clears it all.
fn steepest_climb(position: DVec3, terrain: &Terrain) -> Climb {
    let mut steepest = Climb { slope: 0.0, direction: DVec3::ZERO };
    for index in 0..PROBE_DIRECTIONS {
        let outward = direction(TAU * f64::from(index) / f64::from(PROBE_DIRECTIONS), 0.0);
        for distance_m in PROBE_DISTANCES_M {
            let ground_m = terrain.approximate_ground_m((position + outward * distance_m).xz());
            let slope = (ground_m + CLEARANCE_M - position.y) / distance_m;
            if slope > steepest.slope {
                steepest = Climb { slope, direction: outward };
            }
        }
    }
    steepest
}
