//! Contact with the ground: whether it is a landing or a crash, and which ground can be landed on.

use std::ops::Range;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Flight;
use crate::aircraft::AircraftType;
use crate::maths::flat;
use crate::terrain::{Impact, Surface, Terrain};

/// A touchdown that sinks into the ground faster than this is a crash.
pub const GENTLE_SINK_MPS: f64 = 13.0;
/// The limits on the attitude at touchdown, as the sines of the angles.
const MAX_BANK_SINE: f64 = 0.55;
const PITCH_SINES: Range<f64> = -0.3..0.45;
/// Flat ground this near to an airfield can be landed on, which forgives a pilot who falls short.
const UNDERSHOOT_M: f64 = 120.0;
/// Below this ground speed, an aircraft that hovers can land away from an airfield, and an aircraft
/// on its wheels is stopped by a slope or a shore rather than wrecked.
const SLOW_MPS: f64 = 25.0;
/// Ground counts as flat up to a slope of 13 degrees.
const MAX_SLOPE_COSINE: f64 = 0.975;

/// Ends a tick in the air, in which the aircraft moved from `before` to `flight`. Lands the
/// aircraft, or returns what it crashed into and leaves it at the point of impact.
pub(super) fn resolve_ground_contact(
    before: &Flight,
    flight: &mut Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Option<Surface> {
    if is_ready_to_land(flight) && check_ground(flight, aircraft, terrain).is_ok() {
        return touch_down(flight, aircraft, terrain);
    }
    let impact = first_impact(before, flight, aircraft, terrain)?;
    flight.position = before.position.lerp(flight.position, impact.fraction);
    Some(impact.surface)
}

/// An aircraft whose deck has gone from under it is in the air again.
pub(super) fn fall_if_unsupported(flight: &mut Flight, aircraft: &AircraftType, terrain: &Terrain) {
    if flight.landed && is_under_water(flight.position.xz(), terrain) {
        let height_m = terrain.clearance_m(flight.position);
        flight.landed = height_m < 2.0 * aircraft.airframe.standing_height_m;
    }
}

fn is_under_water(at: DVec2, terrain: &Terrain) -> bool {
    terrain.land_m(at) < terrain.ground_m(at)
}

/// Whether the gear is down, and the aircraft is upright and nearly level.
pub(super) fn is_ready_to_land(flight: &Flight) -> bool {
    flight.gear == 1.0
        && flight.right().y.abs() < MAX_BANK_SINE
        && flight.up().y > 0.0
        && PITCH_SINES.contains(&flight.nose().y)
}

/// Tests only the wheels against the ground, so that scraping a wingtip or the tail is forgiven.
fn touch_down(flight: &mut Flight, aircraft: &AircraftType, terrain: &Terrain) -> Option<Surface> {
    if terrain.clearance_m(flight.position) > aircraft.airframe.standing_height_m {
        return None;
    }
    let sink_mps = -flight.velocity.dot(terrain.normal(flight.position.xz()));
    flight.landed = sink_mps < GENTLE_SINK_MPS;
    place_on_wheels(flight, aircraft, terrain);
    if flight.landed { None } else { Some(Surface::Land) }
}

/// Sweeps each of the aircraft's contact points over the tick, and returns the earliest impact.
fn first_impact(
    before: &Flight,
    after: &Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Option<Impact> {
    let points = &aircraft.airframe.contact_points_m;
    let radius_m = points.iter().map(|point| point.length_squared()).fold(0.0, f64::max).sqrt();
    if terrain.is_clear(before.position, after.position, radius_m) {
        return None;
    }
    let sweep = |&point: &DVec3| {
        let from = before.position + before.attitude * point;
        let to = after.position + after.attitude * point;
        terrain.sweep(from, to)
    };
    points.iter().filter_map(sweep).min_by(|a, b| a.fraction.total_cmp(&b.fraction))
}

/// Checks that the aircraft can stand on the ground below it. The error is the surface that it
/// would crash on.
pub(super) fn check_ground(
    flight: &Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Result<(), Surface> {
    let at = flight.position.xz();
    if is_under_water(at, terrain) {
        return Err(Surface::Water);
    }
    let is_allowed_here = flight.landed
        || (aircraft.hover.is_some() && is_slow(flight))
        || terrain.airfields().iter().any(|airfield| airfield.distance_m(at) < UNDERSHOOT_M);
    if is_allowed_here && terrain.normal(at).y > MAX_SLOPE_COSINE {
        Ok(())
    } else {
        Err(Surface::Land)
    }
}

pub(super) fn place_on_wheels(flight: &mut Flight, aircraft: &AircraftType, terrain: &Terrain) {
    flight.position.y =
        terrain.ground_m(flight.position.xz()) + aircraft.airframe.standing_height_m;
    flight.velocity.y = 0.0;
}

pub(super) fn is_slow(flight: &Flight) -> bool {
    flat(flight.velocity).length() < SLOW_MPS
}
