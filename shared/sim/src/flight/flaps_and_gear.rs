//! Extends and retracts the flaps and the landing gear.

use super::{Airflow, Flight};
use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::maths::smoothstep;
use crate::tick::TICK_SECONDS;

/// Flaps and gear take this long to extend or retract.
const TRAVEL_SECONDS: f64 = 1.0;
/// The air pushes the flaps back in between these multiples of the stall speed, so that they are no
/// help in a fight.
const BLOWBACK_START_SPEED_RATIO: f64 = 1.7;
const BLOWBACK_FULL_SPEED_RATIO: f64 = 2.3;
/// A hovering aircraft lowers its gear by itself below this multiple of the stall speed.
const AUTO_GEAR_SPEED_RATIO: f64 = 0.7;

pub(super) fn step(flight: &mut Flight, controls: Controls, aircraft: &AircraftType, air: Airflow) {
    let stall_speed = aircraft.wing.stall_speed_mps;
    let blowback =
        smoothstep(BLOWBACK_START_SPEED_RATIO, BLOWBACK_FULL_SPEED_RATIO, air.speed / stall_speed);
    flight.flaps = move_towards(flight.flaps, f64::from(controls.flaps) * (1.0 - blowback));

    let is_hovering = air.hover > 0.0 && air.speed < AUTO_GEAR_SPEED_RATIO * stall_speed;
    let needs_gear = controls.gear || flight.landed || is_hovering;
    flight.gear = move_towards(flight.gear, f64::from(needs_gear));
}

fn move_towards(current: f64, target: f64) -> f64 {
    let step = TICK_SECONDS / TRAVEL_SECONDS;
    target.clamp(current - step, current + step)
}
