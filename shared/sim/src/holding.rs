//! The holding pattern: a tight, level circle that keeps clear of the ground.
//!
//! The server flies it for a pilot who is loading or whose link is lost. It depends on nothing but
//! the flight and the terrain, so a loading client predicts it exactly.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};

use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::flight::Flight;
use crate::flight::steering::{hands_off, steer};
use crate::maths::{direction, flat};
use crate::terrain::Terrain;

/// How far to the right the aim is kept, for each metre ahead.
const TURN: f64 = 0.5;
/// How far the aim moves away from a slope, for each unit of its rise over run.
const SHYNESS: f64 = 2.0;
/// The ground is looked at in this many directions, at each of these distances.
const DIRECTIONS: u8 = 12;
const LOOK_M: [f64; 3] = [120.0, 300.0, 550.0];
const CLEARANCE_M: f64 = 150.0;
/// Rise over run. Anything steeper would stall a heavy aircraft in the turn.
const STEEPEST_CLIMB: f64 = 0.45;

/// An aircraft that has landed stays where it is.
pub fn holding_pattern(flight: &Flight, aircraft: &AircraftType, terrain: &Terrain) -> Controls {
    if flight.landed {
        return hands_off(flight, aircraft);
    }
    let ahead = flat(flight.nose()).normalize_or(DVec3::X);
    let (climb, towards_slope) = steepest_slope(flight.position, terrain);
    let turn = ahead.cross(DVec3::Y) * TURN - towards_slope * SHYNESS * climb;
    let heading = (ahead + turn).normalize_or(ahead);
    // A banked wing sinks a little, which the nose makes up for.
    let sink = (-flight.velocity.y / flight.speed().max(1.0)).max(0.0);
    let aim = heading.with_y((climb + 2.0 * sink).min(STEEPEST_CLIMB)).normalize();
    let controls = steer(flight, aircraft, aim);
    if climb > 0.1 { controls.with_power(1.0) } else { controls }
}

/// The climb that clears the ground all around, or 0 if level flight does, and the way in which
/// the ground asks for it.
fn steepest_slope(position: DVec3, terrain: &Terrain) -> (f64, DVec3) {
    let mut steepest = (0.0, DVec3::ZERO);
    for index in 0..DIRECTIONS {
        let way = direction(TAU * f64::from(index) / f64::from(DIRECTIONS), 0.0);
        for run_m in LOOK_M {
            let ground_m = terrain.roughly_m((position + way * run_m).xz());
            let climb = (ground_m + CLEARANCE_M - position.y) / run_m;
            if climb > steepest.0 {
                steepest = (climb, way);
            }
        }
    }
    steepest
}
