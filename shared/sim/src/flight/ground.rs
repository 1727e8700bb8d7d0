//! Meeting the ground: a touchdown or a crash, and rolling on the wheels.

use glam::{DQuat, DVec3, Vec3Swizzles};

use super::{Airflow, Flight};
use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::maths::{bearing, direction, elevation, facing, flat, smoothstep};
use crate::terrain::{Impact, Surface, Terrain};
use crate::tick::TICK_SECONDS;

/// A touchdown is gentle within all of these. Bank and pitch are sines.
pub const GENTLE_SINK_MPS: f64 = 13.0;
const GENTLE_BANK: f64 = 0.55;
const GENTLE_PITCH: [f64; 2] = [-0.3, 0.45];
/// Flat ground this near to an airfield forgives a pilot who falls short of it.
const APRON_M: f64 = 120.0;
/// Below this speed, an aircraft that hovers can land off an airfield, and one on its wheels is
/// stopped by a slope or a shore rather than wrecked.
const SLOW_MPS: f64 = 25.0;
/// The cosine of the steepest slope that is flat: 13 degrees.
const FLAT_ENOUGH: f64 = 0.975;

const ROLLING_MPS2: f64 = 0.5;
/// The brakes drag a little at idle, so that an aircraft that is left alone comes to rest.
const IDLE_MPS2: f64 = 4.0;
const BRAKING_MPS2: f64 = 14.0;
const STEERING_RPS: f64 = 0.9;
/// The nose can be raised this far before the tail would strike.
const ROTATION: f64 = 0.21;
const ROTATING_RPS: f64 = 0.4;
const NOSE_SETTLES_RPS: f64 = 0.12;
/// The share of a touchdown's bank, or of its dive, that is left after each tick on the wheels.
const RIGHTING: f64 = 0.85;

fn is_slow(flight: &Flight) -> bool {
    flat(flight.velocity).length() < SLOW_MPS
}

/// Whether the ground below an aircraft will bear it.
pub(super) fn bears(
    flight: &Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Result<(), Surface> {
    let at = flight.position.xz();
    if terrain.land_m(at) < terrain.ground_m(at) {
        return Err(Surface::Water);
    }
    let is_allowed = flight.landed
        || aircraft.hover.is_some() && is_slow(flight)
        || terrain.airfields().iter().any(|airfield| airfield.distance_m(at) < APRON_M);
    if is_allowed && terrain.normal(at).y > FLAT_ENOUGH { Ok(()) } else { Err(Surface::Land) }
}

/// Ends a tick in the air. The aircraft may land; if it crashes, it is left where it did.
pub(super) fn meet(
    before: &Flight,
    flight: &mut Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Option<Surface> {
    let is_poised = flight.gear == 1.0
        && flight.right().y.abs() < GENTLE_BANK
        && flight.up().y > 0.0
        && (GENTLE_PITCH[0]..GENTLE_PITCH[1]).contains(&flight.nose().y);
    // Only the wheels count then, so that scraping a wingtip or the tail is forgiven.
    if is_poised && bears(flight, aircraft, terrain).is_ok() {
        if terrain.clearance_m(flight.position) > aircraft.airframe.standing_height_m {
            return None;
        }
        let sink = -flight.velocity.dot(terrain.normal(flight.position.xz()));
        flight.landed = sink < GENTLE_SINK_MPS;
        stand(flight, aircraft, terrain);
        return (!flight.landed).then_some(Surface::Land);
    }
    let impact = impact(before, flight, aircraft, terrain)?;
    flight.position = before.position.lerp(flight.position, impact.fraction);
    Some(impact.surface)
}

fn stand(flight: &mut Flight, aircraft: &AircraftType, terrain: &Terrain) {
    flight.position.y =
        terrain.ground_m(flight.position.xz()) + aircraft.airframe.standing_height_m;
    flight.velocity.y = 0.0;
}

/// The first touch of any of the aircraft's contact points during the tick.
fn impact(
    before: &Flight,
    after: &Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Option<Impact> {
    let points = &aircraft.airframe.contact_points_m;
    let reach = points.iter().map(|point| point.length_squared()).fold(0.0, f64::max).sqrt();
    if terrain.is_clear(before.position, after.position, reach) {
        return None;
    }
    let sweep = |&point: &DVec3| {
        let from = before.position + before.attitude * point;
        terrain.sweep(from, after.position + after.attitude * point)
    };
    points.iter().filter_map(sweep).min_by(|one, other| one.fraction.total_cmp(&other.fraction))
}

/// A tick on the wheels, for an aircraft that engine and air have already pushed.
pub(super) fn roll(
    flight: &mut Flight,
    controls: Controls,
    aircraft: &AircraftType,
    air: Airflow,
    terrain: &Terrain,
) -> Option<Surface> {
    let pitch = elevation(flight.nose());
    if flight.velocity.y > 0.02 && (pitch > 0.03 || air.hover > 0.0 && controls.rise) {
        flight.landed = false;
        flight.position += flight.velocity * TICK_SECONDS;
        return None;
    }

    let pace = air.speed / air.stall_speed;
    // Fast and at full power it rises by itself, so that nobody runs off the end for want of a pull.
    let eager = smoothstep(0.85, 1.0, controls.power()) * smoothstep(1.3, 1.8, pace);
    let raising = controls.pitch.get() * ROTATING_RPS * smoothstep(0.6, 1.1, pace)
        + NOSE_SETTLES_RPS * (2.0 * eager - 1.0);
    let pitch = (pitch + raising * TICK_SECONDS)
        .clamp(pitch.min(0.0) * RIGHTING, ROTATION.max(pitch * 0.95));
    let steering = (controls.yaw.get() + 0.5 * controls.roll.get()).clamp(-1.0, 1.0) * STEERING_RPS
        / (1.0 + 2.5 * pace);
    let heading = bearing(flight.nose()) + steering * TICK_SECONDS;
    let bank = DQuat::from_rotation_z(flight.right().y * RIGHTING);
    flight.attitude = facing(direction(heading, pitch)) * bank;
    flight.spin = DVec3::NEG_Y * steering;

    let braking = match () {
        () if controls.brake => BRAKING_MPS2,
        () if controls.power() < 0.1 => IDLE_MPS2,
        () => ROLLING_MPS2,
    };
    let ahead = direction(heading, 0.0);
    flight.velocity = ahead * (flight.velocity.dot(ahead) - braking * TICK_SECONDS).max(0.0);
    let from = flight.position;
    flight.position += flight.velocity * TICK_SECONDS;
    stand(flight, aircraft, terrain);
    let surface = bears(flight, aircraft, terrain).err()?;
    if is_slow(flight) {
        (flight.position, flight.velocity) = (from, DVec3::ZERO);
        return None;
    }
    Some(surface)
}
