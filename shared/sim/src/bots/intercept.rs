//! How to reach a hiding person when pursuit would never give a shot. A faster aircraft has to be
//! cut off, and an aircraft that is parked in a hollow has to be dived on.

use glam::{DQuat, DVec3};

use super::Situation;
use super::aim::Aim;
use super::skill::Proficiency;
use crate::maths::flat;

/// The target's path is extrapolated in this many steps, which cover a lap of a small arena.
const STEPS: usize = 40;
const STEP_SECONDS: f64 = 2.0;
/// The bot plans on only this share of its cruising speed, so that it arrives first.
const PLANNED_SPEED_RATIO: f64 = 0.85;
const PLANNED_CLIMB_MPS: f64 = 40.0;
/// The bot turns to face the target this long before the target comes within gun range.
const LINE_UP_SECONDS: f64 = 3.0;

/// A target that is both slower and lower than these is parked.
const PARKED_MPS: f64 = 20.0;
const PARKED_HEIGHT_M: f64 = 60.0;
/// The bot dives on a parked target once the line down to it has this slope.
const DIVE_SLOPE: f64 = 0.6;
/// Until then, it flies to a point this high above the target.
const PERCH_HEIGHT_M: f64 = 800.0;

/// Where to fly before attacking. `None` once it is time to attack.
pub(super) fn waypoint(
    aim: &Aim,
    proficiency: &Proficiency,
    situation: &Situation,
) -> Option<DVec3> {
    if is_target_parked(aim, situation) {
        let offset = aim.target_position - situation.me.position;
        let is_too_shallow = -offset.y < DIVE_SLOPE * flat(offset).length();
        return is_too_shallow.then_some(aim.target_position + DVec3::Y * PERCH_HEIGHT_M);
    }
    let line_up_m = situation.aircraft.guns.range_m + LINE_UP_SECONDS * aim.closing_mps.max(0.0);
    (aim.range_m > line_up_m).then(|| intercept_point(aim, proficiency, situation))
}

pub(super) fn is_target_parked(aim: &Aim, situation: &Situation) -> bool {
    aim.target_speed_mps() < PARKED_MPS
        && situation.airspace.terrain.clearance_m(aim.target_position) < PARKED_HEIGHT_M
}

/// The first point on the target's path that the bot can reach in time, if the target holds its
/// height and rate of turn. If there is no such point, the target's present position.
fn intercept_point(aim: &Aim, proficiency: &Proficiency, situation: &Situation) -> DVec3 {
    let mut velocity = flat(aim.target_velocity);
    // A weak bot's track underestimates the target's turn. That handicap is undone here, because
    // anyone can see where a wide circle leads.
    let acceleration = aim.target_acceleration / proficiency.turn_anticipation;
    let turn_rate = velocity.cross(acceleration).y / velocity.length_squared().max(1.0);
    let half_step_turn = DQuat::from_rotation_y(0.5 * turn_rate * STEP_SECONDS);
    let own_speed = PLANNED_SPEED_RATIO * situation.aircraft.handling.cruise_speed_mps;
    let mut position = aim.target_position;
    for step in 1..=STEPS {
        velocity = half_step_turn * velocity;
        position += velocity * STEP_SECONDS;
        velocity = half_step_turn * velocity;
        let offset = position - situation.me.position;
        let needed_seconds = (offset.length() / own_speed).max(offset.y / PLANNED_CLIMB_MPS);
        if needed_seconds <= step as f64 * STEP_SECONDS {
            return position;
        }
    }
    aim.target_position
}
