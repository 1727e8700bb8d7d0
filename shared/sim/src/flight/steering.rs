//! Puts the nose on a direction. Bots, mouse aim and the arena's edge all steer with this.
//!
//! Elevator and rudder together swing the nose along the shortest arc, whatever the bank, so it
//! cannot overshoot sideways. The ailerons only decide how much of that the elevator gets to do.

use glam::{DVec2, DVec3};

use super::{Airflow, Flight};
use crate::aircraft::AircraftType;
use crate::controls::{Axis, Controls};
use crate::maths::{atan2, flat, smoothstep};

/// How hard the bank answers the error: 5 degrees off to one side asks for about 30 of bank.
const BANK_PER_RADIAN: f64 = 7.0;
/// With the gear down it answers this much less, so that a small correction drops no wing on the runway.
const CALM_WITH_GEAR: f64 = 0.7;
/// The share of its present rate that each axis is asked to give up, against the airframe's lag.
const DAMPING: f64 = 0.6;

/// Stick and rudder for a direction that stands still. The rest is [`Controls::CRUISE`].
pub fn steer(flight: &Flight, aircraft: &AircraftType, direction: DVec3) -> Controls {
    track(flight, aircraft, direction, DVec3::ZERO)
}

/// Stick and rudder for a direction that moves by `drift` each second.
pub fn track(flight: &Flight, aircraft: &AircraftType, direction: DVec3, drift: DVec3) -> Controls {
    let handling = &aircraft.handling;
    let air = Airflow::over(flight, aircraft);
    let rate = |degrees: f64| degrees.to_radians() * air.authority(aircraft);
    // Just short of the gain at which the lagging airframe would ring.
    let gain = 1.15 / handling.response_seconds;

    // Everything below is in the pilot's view: x to the right, y up.
    let to_local = flight.attitude.conjugate();
    let error = error_in_view(to_local * direction);
    let drift = (to_local * drift).truncate();
    let turning = DVec2::new(-flight.spin.y, flight.spin.x);
    let wanted = error * gain + drift + (drift - turning) * DAMPING - DVec2::X * air.weathervane();
    let pitch_dps = if wanted.y > 0.0 { handling.pitch_up_dps } else { handling.pitch_down_dps };
    let stick = wanted / DVec2::new(rate(handling.yaw_dps), rate(pitch_dps));
    // Scaling both axes alike keeps the nose on its arc when one of them is at its stop.
    let stick = stick / stick.abs().max_element().max(1.0);

    let turn = (error + drift * 0.5) * (1.0 - CALM_WITH_GEAR * flight.gear);
    let lift = wanted_lift(turn, (to_local * DVec3::Y).truncate());
    let bank_error = atan2(lift.x, lift.y) * lift.length().min(1.0);
    let roll = (bank_error * gain * 0.7 + flight.spin.z * DAMPING) / rate(handling.roll_dps);

    Controls {
        pitch: Axis::new(stick.y),
        yaw: Axis::new(stick.x),
        roll: Axis::new(roll),
        ..Controls::CRUISE
    }
}

/// Rolls the wings level and brings the nose to the horizon.
pub fn level_off(flight: &Flight, aircraft: &AircraftType) -> Controls {
    steer(flight, aircraft, flat(flight.nose()).normalize_or(flight.up()))
}

/// For an aircraft that nobody is flying: it flies level, or stays on the ground.
pub fn hands_off(flight: &Flight, aircraft: &AircraftType) -> Controls {
    if flight.landed {
        return Controls { brake: true, ..Controls::CRUISE.with_power(0.0) };
    }
    level_off(flight, aircraft)
}

/// Which way the nose must go, with the angle to go as its length.
fn error_in_view(local: DVec3) -> DVec2 {
    let angle = atan2(local.truncate().length(), -local.z);
    // Dead astern, every way round is as short. Keep pulling the way the aircraft already lies.
    let astern = DVec2::Y * 0.05 * smoothstep(3.05, 3.12, angle);
    (local.truncate() + astern).normalize_or_zero() * angle
}

/// Where the canopy should point: into the turn, and back to the sky as the turn ends.
fn wanted_lift(turn: DVec2, sky: DVec2) -> DVec2 {
    // A little way down is a push on the stick. A long way down is worth rolling over for, and so
    // is down and well to one side, which would otherwise be left to the weak rudder.
    let skyward = sky.normalize_or_zero();
    let sideways = turn.perp_dot(skyward).abs();
    let push = smoothstep(0.9, 0.4, turn.length()) * smoothstep(0.3, 0.05, sideways);
    let pushed = turn.dot(skyward).min(0.0) * push;
    sky + (turn - skyward * pushed) * BANK_PER_RADIAN
}
