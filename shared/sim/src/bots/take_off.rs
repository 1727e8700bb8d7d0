//! Taxiing and taking off, for an autopilot that is given an aircraft on the ground.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Situation;
use crate::controls::{Axis, Controls};
use crate::maths::atan2;
use crate::terrain::airfield::{Airfield, RUNWAY_M};

/// With less runway than this ahead, the bot turns round first.
const TAKE_OFF_RUN_M: f64 = 280.0;
const TAXI_MPS: f64 = 10.0;
const TAXI_POWER: f64 = 0.3;
/// Above this speed it is too late to turn round.
const COMMITTED_MPS: f64 = 2.0 * TAXI_MPS;
/// The take-off run begins once the heading is within this angle of the runway's.
const LINED_UP_RAD: f64 = 0.15;
const RUDDER_PER_RAD: f64 = 4.0;
/// The bot pulls the nose up at this multiple of the stall speed.
const ROTATION_STALL_RATIO: f64 = 1.15;

pub(super) fn controls(situation: &Situation) -> Controls {
    if situation.aircraft.hover.is_some() {
        return Controls { rise: true, ..Controls::CRUISE.with_power(0.0) };
    }
    let speed = situation.flight.speed();
    let airfields = situation.airspace.terrain.airfields();
    let distances_m = airfields.map(|airfield| airfield.distance_m(situation.me.position.xz()));
    let nearest = usize::from(distances_m[1] < distances_m[0]);
    let is_on_airfield = distances_m[nearest] == 0.0;

    let heading_error = heading_error_rad(&airfields[nearest], situation);
    let yaw = Axis::new(RUDDER_PER_RAD * heading_error);
    if heading_error.abs() > LINED_UP_RAD && is_on_airfield {
        return Controls {
            yaw,
            brake: speed > TAXI_MPS,
            ..Controls::CRUISE.with_power(TAXI_POWER)
        };
    }
    let rotates = speed > ROTATION_STALL_RATIO * situation.aircraft.wing.stall_speed_mps;
    Controls {
        yaw,
        pitch: Axis::new(rotates.into()),
        boost: true,
        ..Controls::CRUISE.with_power(1.0)
    }
}

/// The angle, positive to the right, to a point on the centreline in the direction of take-off.
fn heading_error_rad(airfield: &Airfield, situation: &Situation) -> f64 {
    let position = situation.me.position;
    let along_m = airfield.local(position.xz()).y;
    // Each of these is 1 along the airfield's heading, and -1 against it.
    let facing = airfield.heading.dot(situation.me.nose).signum();
    let keeps_direction =
        RUNWAY_M.y - along_m * facing > TAKE_OFF_RUN_M || situation.flight.speed() > COMMITTED_MPS;
    let departure = if keeps_direction { facing } else { -facing };
    let offset = airfield.place(DVec2::Y * (along_m + departure * RUNWAY_M.y)) - position;
    let heading = situation.heading();
    atan2(offset.dot(heading.cross(DVec3::Y)), offset.dot(heading))
}
