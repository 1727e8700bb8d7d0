//! How the air meets an aircraft: airspeed, angle of attack, sideslip and stall.

use super::Flight;
use crate::aircraft::AircraftType;
use crate::maths::{atan2, lerp, smoothstep};

/// As multiples of the stall speed: where a slowing aircraft starts to stall, and has fully stalled.
const STALL_START_SPEED_RATIO: f64 = 1.1;
const STALL_FULL_SPEED_RATIO: f64 = 0.85;
/// The same for a rising angle of attack, as multiples of the stall angle.
const STALL_START_ANGLE_RATIO: f64 = 1.0;
const STALL_FULL_ANGLE_RATIO: f64 = 1.6;
/// As multiples of the stall speed: where thrusters start to take over from the wing, and finish.
const HOVER_START_SPEED_RATIO: f64 = 1.9;
const HOVER_FULL_SPEED_RATIO: f64 = 1.2;

/// The control authority that is left however slow the aircraft is.
const MIN_AUTHORITY: f64 = 0.35;
const MIN_AUTHORITY_HOVERING: f64 = 0.6;
const AUTHORITY_LOST_IN_STALL: f64 = 0.6;
/// How fast the fin swings the nose into a sideslip, in radians a second for each radian of slip.
const WEATHERVANE_PER_SECOND: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Airflow {
    pub speed: f64,
    /// The angle of attack. Positive when the nose is above the flight path.
    pub angle_of_attack: f64,
    /// The angle of sideslip. Positive when sliding to the right.
    pub slip: f64,
    /// From 0 in clean flight to 1 in a full stall.
    pub stall: f64,
    /// The stall speed with the flaps at their current position.
    pub stall_speed: f64,
    /// From 0 when the wing carries the aircraft to 1 when thrusters do.
    pub hover: f64,
}

impl Airflow {
    pub fn over(flight: &Flight, aircraft: &AircraftType) -> Airflow {
        let wing = &aircraft.wing;
        let local_velocity = flight.attitude.conjugate() * flight.air_velocity();
        let speed = local_velocity.length();
        let angle_of_attack = atan2(-local_velocity.y, -local_velocity.z);
        let slip = atan2(local_velocity.x, local_velocity.with_x(0.0).length());

        let hover = if aircraft.hover.is_some() {
            let speed_ratio = speed / wing.stall_speed_mps;
            smoothstep(HOVER_START_SPEED_RATIO, HOVER_FULL_SPEED_RATIO, speed_ratio)
        } else {
            0.0
        };

        let stall_speed = lerp(wing.stall_speed_mps, aircraft.flaps.stall_speed_mps, flight.flaps);
        let speed_ratio = speed / stall_speed;
        let angle_ratio = angle_of_attack.abs().to_degrees() / wing.stall_angle_deg;
        let too_slow = smoothstep(STALL_START_SPEED_RATIO, STALL_FULL_SPEED_RATIO, speed_ratio);
        let too_steep = smoothstep(STALL_START_ANGLE_RATIO, STALL_FULL_ANGLE_RATIO, angle_ratio);
        let stall = if flight.landed { 0.0 } else { too_slow.max(too_steep) * (1.0 - hover) };

        Airflow { speed, angle_of_attack, slip, stall, stall_speed, hover }
    }

    /// Control authority: the share of its full rates of turn that the aircraft can reach. It falls
    /// below cruising speed, and in a stall.
    pub(super) fn authority(&self, aircraft: &AircraftType) -> f64 {
        let from_speed = self.speed / aircraft.handling.cruise_speed_mps;
        let minimum = lerp(MIN_AUTHORITY, MIN_AUTHORITY_HOVERING, self.hover);
        from_speed.clamp(minimum, 1.0) * (1.0 - AUTHORITY_LOST_IN_STALL * self.stall)
    }

    /// The rate at which the fin swings the nose to the right, in radians a second.
    pub(super) fn weathervane(&self) -> f64 {
        self.slip * WEATHERVANE_PER_SECOND * (1.0 - self.hover)
    }
}
