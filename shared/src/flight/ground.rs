//! Meeting the ground: a touchdown or a crash, and rolling on the wheels.

use glam::{DQuat, DVec3, Vec3Swizzles};

use super::{Airflow, Flight};
use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::maths::{bearing, direction, elevation, facing, flat, smoothstep};
use crate::terrain::{Impact, Surface, Terrain};
use crate::tick::TICK_SECONDS;

/// A touchdown is gentle within all of these.
pub const GENTLE_SINK_MPS: f64 = 10.0;
const GENTLE_BANK: f64 = 0.4;
const GENTLE_PITCH: [f64; 2] = [-0.2, 0.4];
/// Off an airfield, only an aircraft that hovers can land: this slowly, on ground this level.
const ROUGH_SPEED_MPS: f64 = 25.0;
const FLAT_ENOUGH: f64 = 0.975;

const ROLLING_MPS2: f64 = 0.5;
/// The brakes drag a little at idle, so that an aircraft that is left alone comes to rest.
const IDLE_MPS2: f64 = 4.0;
const BRAKING_MPS2: f64 = 14.0;
const STEERING_RPS: f64 = 0.9;
/// The nose can be raised this far before the tail would strike.
const ROTATION: f64 = 0.21;
const NOSE_SETTLES_RPS: f64 = 0.12;

/// Whether the ground at a place will bear an aircraft.
fn bears(flight: &Flight, aircraft: &AircraftType, terrain: &Terrain) -> Result<(), Surface> {
    let at = flight.position.xz();
    if terrain.land_m(at) < terrain.ground_m(at) {
        return Err(Surface::Water);
    }
    let is_slow = flat(flight.velocity).length() < ROUGH_SPEED_MPS;
    let is_flat = || terrain.normal(at).y > FLAT_ENOUGH;
    let fine = terrain.airfield_at(at).is_some()
        || ((aircraft.hover.is_some() || flight.landed) && is_slow && is_flat());
    if fine { Ok(()) } else { Err(Surface::Land) }
}

/// Ends a tick in the air. The aircraft may land; if it crashes, it is left where it did.
pub(super) fn meet(
    before: &Flight,
    flight: &mut Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Option<Surface> {
    let wheels_m = || terrain.clearance_m(flight.position) - aircraft.airframe.standing_height_m;
    if flight.gear == 1.0 && flight.velocity.y <= 0.0 && wheels_m() <= 0.0 {
        if let Err(surface) = bears(flight, aircraft, terrain) {
            return Some(surface);
        }
        let is_gentle = -flight.velocity.y < GENTLE_SINK_MPS
            && flight.right().y.abs() < GENTLE_BANK
            && flight.up().y > 0.0
            && (GENTLE_PITCH[0]..GENTLE_PITCH[1]).contains(&flight.nose().y);
        flight.landed = is_gentle;
        stand(flight, aircraft, terrain);
        return (!is_gentle).then_some(Surface::Land);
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
    let raising = controls.pitch.get() * 0.4 * smoothstep(0.6, 1.1, pace) - NOSE_SETTLES_RPS;
    let pitch =
        (pitch + raising * TICK_SECONDS).clamp(pitch.min(0.0) * 0.85, ROTATION.max(pitch * 0.95));
    let steering = (controls.yaw.get() + 0.5 * controls.roll.get()).clamp(-1.0, 1.0) * STEERING_RPS
        / (1.0 + 2.5 * pace);
    let heading = bearing(flight.nose()) + steering * TICK_SECONDS;
    let bank = DQuat::from_rotation_z(flight.right().y * 0.85);
    flight.attitude = facing(direction(heading, pitch)) * bank;
    flight.spin = DVec3::NEG_Y * steering;

    let braking = match () {
        () if controls.brake => BRAKING_MPS2,
        () if controls.power() < 0.1 => IDLE_MPS2,
        () => ROLLING_MPS2,
    };
    let ahead = direction(heading, 0.0);
    flight.velocity = ahead * (flight.velocity.dot(ahead) - braking * TICK_SECONDS).max(0.0);
    flight.position += flight.velocity * TICK_SECONDS;
    stand(flight, aircraft, terrain);
    bears(flight, aircraft, terrain).err()
}
