//! The autopilot that points the nose in a direction. Bots, mouse aim and the arena's edge all
//! steer with it.
//!
//! Elevator and rudder together swing the nose along the shortest arc, whatever the bank, so it
//! cannot overshoot sideways. The ailerons only decide how much of that work falls to the elevator.
//!
//! Every 2D vector here is in the pilot's view: x is to the right, and y is up.

use glam::{DVec2, DVec3};

use super::{Airflow, Flight};
use crate::aircraft::AircraftType;
use crate::controls::{Axis, Controls};
use crate::maths::{atan2, flat, smoothstep};

/// The share of the error to correct in one response time. Any more, and the airframe's lag would
/// make the nose oscillate.
const GAIN_PER_RESPONSE_TIME: f64 = 1.15;
/// The gain in roll, as a share of the gain in pitch and yaw.
const ROLL_GAIN_SHARE: f64 = 0.7;
/// The share of its current rate that each axis is asked to give up, to offset the airframe's lag.
const DAMPING: f64 = 0.6;
/// How steeply to bank for an error: 5 degrees off to one side asks for about 30 of bank.
const BANK_PER_RADIAN: f64 = 7.0;
/// The share of that bank which is dropped with the gear down, so that a small correction does not
/// put a wing into the runway.
const BANK_REDUCTION_WITH_GEAR: f64 = 0.7;
/// The bank anticipates where a moving direction will be after this long.
const BANK_LOOKAHEAD_SECONDS: f64 = 0.5;

/// Stick and rudder for a fixed direction. The other controls are those of [`Controls::CRUISE`].
pub fn steer(flight: &Flight, aircraft: &AircraftType, direction: DVec3) -> Controls {
    track(flight, aircraft, direction, DVec3::ZERO)
}

/// Stick and rudder for a direction that moves by `drift` each second.
pub fn track(flight: &Flight, aircraft: &AircraftType, direction: DVec3, drift: DVec3) -> Controls {
    let handling = &aircraft.handling;
    let air = Airflow::over(flight, aircraft);
    let max_rate = |dps: f64| dps.to_radians() * air.authority(aircraft);
    let gain = GAIN_PER_RESPONSE_TIME / handling.response_seconds;

    let to_local = flight.attitude.conjugate();
    let error = aim_error(to_local * direction);
    let drift = (to_local * drift).truncate();

    // Pitch and yaw: a PD controller, with the drift fed forward and the fin's own yaw taken out.
    let current_rate = DVec2::new(-flight.spin.y, flight.spin.x);
    let rate =
        error * gain + drift + (drift - current_rate) * DAMPING - DVec2::X * air.weathervane();
    let pitch_dps = if rate.y > 0.0 { handling.pitch_up_dps } else { handling.pitch_down_dps };
    let stick = rate / DVec2::new(max_rate(handling.yaw_dps), max_rate(pitch_dps));
    // Scaling both axes alike keeps the nose on its arc when either is at full deflection.
    let stick = stick / stick.abs().max_element().max(1.0);

    // Roll: a second PD controller, on the angle between the canopy and where lift is wanted.
    let turn =
        (error + drift * BANK_LOOKAHEAD_SECONDS) * (1.0 - BANK_REDUCTION_WITH_GEAR * flight.gear);
    let lift = wanted_lift(turn, (to_local * DVec3::Y).truncate());
    let bank_error = atan2(lift.x, lift.y) * lift.length().min(1.0);
    let roll_rate = bank_error * gain * ROLL_GAIN_SHARE + flight.spin.z * DAMPING;

    Controls {
        pitch: Axis::new(stick.y),
        yaw: Axis::new(stick.x),
        roll: Axis::new(roll_rate / max_rate(handling.roll_dps)),
        ..Controls::CRUISE
    }
}

/// Rolls the wings level and brings the nose to the horizon.
pub fn level_off(flight: &Flight, aircraft: &AircraftType) -> Controls {
    steer(flight, aircraft, flat(flight.nose()).normalize_or(flight.up()))
}

/// The controls for an aircraft that nobody is flying: level flight, or brakes on the ground.
pub fn hands_off(flight: &Flight, aircraft: &AircraftType) -> Controls {
    if flight.landed {
        return Controls { brake: true, ..Controls::CRUISE.with_power(0.0) };
    }
    level_off(flight, aircraft)
}

/// The level direction on the way to `heading` that is at most a quarter turn from the nose.
/// Steering for it turns an aircraft round on the level, where the shortest arc might be a dive.
pub(crate) fn level_turn(flight: &Flight, heading: DVec3) -> DVec3 {
    let ahead = flat(flight.nose()).normalize_or(heading);
    if ahead.dot(heading) >= 0.0 {
        return heading;
    }
    let right = ahead.cross(DVec3::Y);
    // With the heading dead astern, the current bank picks the side.
    right * (right.dot(heading) + 0.3 * right.dot(flight.up())).signum()
}

/// Points the way that the nose must move. Its length is the angle to go.
fn aim_error(local_direction: DVec3) -> DVec2 {
    let sideways = local_direction.truncate();
    let angle = atan2(sideways.length(), -local_direction.z);
    // Dead astern, every way round is equally short. Pulling up needs no change of bank.
    let tie_break = DVec2::Y * 0.05 * smoothstep(3.05, 3.12, angle);
    (sideways + tie_break).normalize_or_zero() * angle
}

/// Where the canopy should point: into the turn, and back to the sky as the turn ends.
fn wanted_lift(turn: DVec2, sky: DVec2) -> DVec2 {
    // A short way down is flown by pushing the stick, with no roll. A long way down is worth rolling
    // over for, and so is down and well to one side, which would otherwise be left to the weak rudder.
    let skyward = sky.normalize_or_zero();
    let sideways = turn.perp_dot(skyward).abs();
    let push_share = smoothstep(0.9, 0.4, turn.length()) * smoothstep(0.3, 0.05, sideways);
    let pushed = turn.dot(skyward).min(0.0) * push_share;
    sky + (turn - skyward * pushed) * BANK_PER_RADIAN
}
