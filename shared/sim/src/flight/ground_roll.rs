//! An aircraft on its wheels: taxiing, braking and taking off.

use glam::{DQuat, DVec3};

use super::{Airflow, Flight, landing};
use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::maths::{bearing, direction, elevation, facing, smoothstep};
use crate::terrain::{Surface, Terrain};
use crate::tick::TICK_SECONDS;

/// The wheels leave the ground above this rate of climb, with the nose above this pitch in radians.
const LIFT_OFF_CLIMB_MPS: f64 = 0.02;
const LIFT_OFF_PITCH: f64 = 0.03;

const ROLLING_FRICTION_MPS2: f64 = 0.5;
const BRAKING_MPS2: f64 = 14.0;
/// The brakes drag a little below this throttle, so that an aircraft left alone comes to rest.
const IDLE_POWER: f64 = 0.1;
const IDLE_BRAKING_MPS2: f64 = 4.0;

/// The rate of turn at a standstill, in radians a second.
const STEERING_RPS: f64 = 0.9;
/// The nose can be raised this far, in radians, before the tail would strike.
const MAX_PITCH: f64 = 0.21;
/// The rates at which the stick moves the nose, and at which the nose moves with no input.
const STICK_PITCH_RPS: f64 = 0.4;
const AUTO_PITCH_RPS: f64 = 0.12;
/// The share of a touchdown's bank, or of its dive, that is left after each tick on the wheels.
const TILT_LEFT_PER_TICK: f64 = 0.85;
/// The same for a touchdown with the nose above [`MAX_PITCH`].
const FLARE_LEFT_PER_TICK: f64 = 0.95;

/// Moves a landed aircraft by one tick, and returns what it crashed into. The engine and the air
/// have already changed its velocity.
pub(super) fn step(
    flight: &mut Flight,
    controls: Controls,
    aircraft: &AircraftType,
    air: Airflow,
    terrain: &Terrain,
) -> Option<Surface> {
    let pitch = elevation(flight.nose());
    let wants_to_fly = pitch > LIFT_OFF_PITCH || (air.hover > 0.0 && controls.rise);
    if flight.velocity.y > LIFT_OFF_CLIMB_MPS && wants_to_fly {
        flight.landed = false;
        flight.position += flight.velocity * TICK_SECONDS;
        return None;
    }

    let speed_ratio = air.speed / air.stall_speed;
    let pitch = next_pitch(pitch, controls, speed_ratio);
    let turn_rps = turn_rps(controls, speed_ratio);
    let heading = bearing(flight.nose()) + turn_rps * TICK_SECONDS;
    let bank = DQuat::from_rotation_z(flight.right().y * TILT_LEFT_PER_TICK);
    flight.attitude = facing(direction(heading, pitch)) * bank;
    flight.spin = DVec3::NEG_Y * turn_rps;

    // The wheels neither skid sideways nor roll backwards.
    let ahead = direction(heading, 0.0);
    let speed = flight.velocity.dot(ahead) - deceleration_mps2(controls) * TICK_SECONDS;
    flight.velocity = ahead * speed.max(0.0);

    roll_forward(flight, aircraft, terrain)
}

/// `speed_ratio` is the airspeed as a multiple of the stall speed.
fn next_pitch(pitch: f64, controls: Controls, speed_ratio: f64) -> f64 {
    let from_stick = controls.pitch.get() * STICK_PITCH_RPS * smoothstep(0.6, 1.1, speed_ratio);
    // Left alone, the nose sinks. At speed and full power it rises instead, so that a pilot who does
    // not pull back still takes off before the end of the runway.
    let taking_off = smoothstep(0.85, 1.0, controls.power()) * smoothstep(1.3, 1.8, speed_ratio);
    let automatic = AUTO_PITCH_RPS * (2.0 * taking_off - 1.0);

    let lowest = pitch.min(0.0) * TILT_LEFT_PER_TICK;
    let highest = MAX_PITCH.max(pitch * FLARE_LEFT_PER_TICK);
    (pitch + (from_stick + automatic) * TICK_SECONDS).clamp(lowest, highest)
}

/// The rudder steers, and so does the stick at half strength. Both weaken with speed.
fn turn_rps(controls: Controls, speed_ratio: f64) -> f64 {
    let input = (controls.yaw.get() + 0.5 * controls.roll.get()).clamp(-1.0, 1.0);
    input * STEERING_RPS / (1.0 + 2.5 * speed_ratio)
}

fn deceleration_mps2(controls: Controls) -> f64 {
    if controls.brake {
        BRAKING_MPS2
    } else if controls.power() < IDLE_POWER {
        IDLE_BRAKING_MPS2
    } else {
        ROLLING_FRICTION_MPS2
    }
}

/// A slope or a shore stops a slow aircraft, and wrecks a fast one.
fn roll_forward(
    flight: &mut Flight,
    aircraft: &AircraftType,
    terrain: &Terrain,
) -> Option<Surface> {
    let start = flight.position;
    flight.position += flight.velocity * TICK_SECONDS;
    landing::place_on_wheels(flight, aircraft, terrain);
    match landing::check_ground(flight, aircraft, terrain) {
        Ok(()) => None,
        Err(_) if landing::is_slow(flight) => {
            flight.position = start;
            flight.velocity = DVec3::ZERO;
            None
        }
        Err(surface) => Some(surface),
    }
}
