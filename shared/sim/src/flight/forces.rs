//! Lift, drag, thrust and gravity: how an aircraft's velocity changes in one tick.

use glam::DVec3;

use super::{Airflow, Flight, SPEED_LIMIT_MPS};
use crate::aircraft::{AircraftType, Engine};
use crate::controls::Controls;
use crate::maths::{lerp, smoothstep};
use crate::motion::GRAVITY_MPS2;
use crate::tick::TICK_SECONDS;

/// The same at every height.
const AIR_DENSITY_KGPM3: f64 = 1.225;
/// What the lowered gear adds to the drag coefficient.
const GEAR_DRAG: f64 = 0.035;
/// The side force stops growing at this sideslip, in radians.
const MAX_EFFECTIVE_SLIP: f64 = 0.4;
/// Lift fades in between these multiples of the stall speed. A wing that turns as hard as an arcade
/// game needs would otherwise hold the aircraft up at a crawl, and it would never stall.
const NO_LIFT_SPEED_RATIO: f64 = 0.5;
const FULL_LIFT_SPEED_RATIO: f64 = 1.5;

pub(super) fn accelerate(
    flight: &mut Flight,
    controls: Controls,
    aircraft: &AircraftType,
    air: Airflow,
) {
    let mass_kg = aircraft.airframe.mass_kg;
    // An aerodynamic force is ½ρv² × area × a coefficient. This is the change of speed that a
    // coefficient of 1 makes in one tick.
    let force_n = 0.5 * AIR_DENSITY_KGPM3 * air.speed * air.speed * aircraft.wing.area_m2;
    let mps_per_coefficient = force_n / mass_kg * TICK_SECONDS;

    // Lift changes only the direction. Added as a plain force over a whole tick, it would add speed.
    let path = flight.air_velocity().normalize_or(flight.nose());
    let lift = lift_coefficients(flight, aircraft, air, path) * mps_per_coefficient;
    let new_path = (flight.air_velocity() + lift).normalize_or(path);

    let drag = drag_coefficient(flight, controls, aircraft, air) * mps_per_coefficient;
    let new_speed = (air.speed - drag).max(0.0);

    let thrust = flight.nose() * thrust_n(flight, controls, &aircraft.engine);
    let acceleration = thrust * flight.damage.thrust_factor() / mass_kg - DVec3::Y * GRAVITY_MPS2;

    let mut velocity = new_path * new_speed + acceleration * TICK_SECONDS;
    // Even adding zero can change a bit: the sign of a zero.
    if flight.wind != DVec3::ZERO {
        velocity += flight.wind;
    }
    flight.velocity = velocity.clamp_length_max(SPEED_LIMIT_MPS);
}

/// The wing's lift and the side force of a slip, as one vector at right angles to the flight `path`.
fn lift_coefficients(flight: &Flight, aircraft: &AircraftType, air: Airflow, path: DVec3) -> DVec3 {
    let AircraftType { wing, flaps, .. } = aircraft;
    let lift_axis = flight.right().cross(path);
    let lift =
        lift_axis * (wing.lift.at(air.angle_of_attack.to_degrees()) + flaps.lift * flight.flaps);

    let side_axis = path.cross(flight.up());
    let slip = air.slip.clamp(-MAX_EFFECTIVE_SLIP, MAX_EFFECTIVE_SLIP);
    let side_force = side_axis * -wing.side_force * slip;

    let fade = smoothstep(NO_LIFT_SPEED_RATIO, FULL_LIFT_SPEED_RATIO, air.speed / air.stall_speed);
    (lift + side_force) * (fade * (1.0 - air.hover))
}

fn drag_coefficient(
    flight: &Flight,
    controls: Controls,
    aircraft: &AircraftType,
    air: Airflow,
) -> f64 {
    // A hovering aircraft pays no extra drag for moving at an angle to its nose.
    let from_wing = aircraft.wing.drag.at(lerp(air.angle_of_attack.to_degrees(), 0.0, air.hover));
    let from_slip = air.slip * air.slip * (1.0 - air.hover);
    from_wing
        + from_slip
        + aircraft.flaps.drag * flight.flaps
        + GEAR_DRAG * flight.gear
        + aircraft.airframe.airbrake_drag * f64::from(controls.brake)
}

/// The thrust of an undamaged engine. The wheel brakes cut the throttle, but not boost.
fn thrust_n(flight: &Flight, controls: Controls, engine: &Engine) -> f64 {
    if flight.boosting {
        engine.thrust_n + engine.boost_thrust_n
    } else if controls.brake && flight.landed {
        0.0
    } else {
        engine.thrust_n * controls.power()
    }
}
