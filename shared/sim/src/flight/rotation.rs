//! Pitch, yaw and roll: how an airborne aircraft's attitude changes in one tick.

use glam::{DQuat, DVec3};

use super::{Airflow, Flight};
use crate::aircraft::{AircraftType, Handling};
use crate::controls::Controls;
use crate::tick::TICK_SECONDS;

/// The fastest that a stall drops the nose, in radians a second.
const STALL_NOSE_DROP_RPS: f64 = 1.1;

pub(super) fn step(flight: &mut Flight, controls: Controls, aircraft: &AircraftType, air: Airflow) {
    let target = target_spin(flight, controls, aircraft, air);
    // A first-order lag gets 95% of the way to its target in three time constants.
    let time_constant = aircraft.handling.response_seconds / 3.0;
    flight.spin = flight.spin.lerp(target, TICK_SECONDS / (time_constant + TICK_SECONDS));

    let rotation = DQuat::from_scaled_axis(flight.spin * TICK_SECONDS);
    flight.attitude = (flight.attitude * rotation).normalize();
}

/// The angular velocity at which the aircraft would settle if nothing changed.
fn target_spin(
    flight: &Flight,
    controls: Controls,
    aircraft: &AircraftType,
    air: Airflow,
) -> DVec3 {
    let damage = flight.damage;
    let commanded = commanded_spin(controls, &aircraft.handling);
    let with_damage = commanded * damage.spin_factors() - DVec3::Z * damage.wing_drop_rps();
    with_damage * air.authority(aircraft) - DVec3::Y * air.weathervane()
        + nose_drop(flight, aircraft) * air.stall
}

/// What the stick and rudder ask for. About the aircraft's own axes, +X pitches up, +Y yaws left
/// and +Z rolls left.
fn commanded_spin(controls: Controls, handling: &Handling) -> DVec3 {
    let pitch = controls.pitch.get();
    let pitch_dps = if pitch > 0.0 { handling.pitch_up_dps } else { handling.pitch_down_dps };
    DVec3::new(
        (pitch * pitch_dps).to_radians(),
        (-controls.yaw.get() * handling.yaw_dps).to_radians(),
        (-controls.roll.get() * handling.roll_dps).to_radians(),
    )
}

/// The angular velocity that swings a fully stalled aircraft's nose towards its flight path and
/// the ground.
fn nose_drop(flight: &Flight, aircraft: &AircraftType) -> DVec3 {
    let fall = flight.air_velocity() - DVec3::Y * aircraft.wing.stall_speed_mps;
    let local_fall = flight.attitude.conjugate() * fall.normalize_or(DVec3::NEG_Y);
    let axis = DVec3::NEG_Z.cross(local_fall);
    // In a tail slide the cross product vanishes, but the nose must still go over.
    let is_tail_slide = local_fall.z > 0.0;
    let axis = if is_tail_slide { axis.normalize_or(DVec3::NEG_X) } else { axis };
    axis * STALL_NOSE_DROP_RPS
}
