//! The holding pattern: a tight, level circle that keeps clear of the ground.
//!
//! The server flies it for a pilot who is loading or whose link is lost. It depends on nothing but
//! the flight and the terrain, so a loading client predicts it exactly.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};

use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::flight::Flight;
use crate::maths::{direction, flat};
use crate::steering::{hands_off, steer};
use crate::terrain::Terrain;

/// How far to the right the aim is kept, for each metre ahead.
const TURN: f64 = 0.5;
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
    let heading = (ahead + ahead.cross(DVec3::Y) * TURN).normalize();
    let climb = climb_to_clear(flight.position, terrain);
    // A banked wing sinks a little, which the nose makes up for.
    let sink = (-flight.velocity.y / flight.speed().max(1.0)).max(0.0);
    let aim = heading.with_y((climb + 2.0 * sink).min(STEEPEST_CLIMB)).normalize();
    let controls = steer(flight, aircraft, aim);
    if climb > 0.1 { controls.with_power(1.0) } else { controls }
}

/// The slope that clears the ground all around, or 0 if level flight does.
fn climb_to_clear(position: DVec3, terrain: &Terrain) -> f64 {
    let ways =
        (0..DIRECTIONS).map(|at| direction(TAU * f64::from(at) / f64::from(DIRECTIONS), 0.0));
    let slopes = ways.flat_map(|way| {
        LOOK_M.map(|run_m| {
            let ground_m = terrain.roughly_m((position + way * run_m).xz());
            (ground_m + CLEARANCE_M - position.y) / run_m
        })
    });
    slopes.fold(0.0, f64::max)
}
