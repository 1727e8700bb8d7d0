//! How to get a shot at a person who hides, when flying straight at them would give none: a faster
//! aircraft has to be cut off, and one that is parked in a hollow has to be dived on.

use glam::{DQuat, DVec3};

use super::{Aim, Situation, Talent};
use crate::maths::flat;

/// The target's path is traced in this many steps of this length, which is a lap of a small arena.
const STEPS: usize = 40;
const STEP_SECONDS: f64 = 2.0;
/// The bot counts on this share of its cruising speed, so as to arrive first, and on this climb.
const PACE: f64 = 0.85;
const CLIMB_MPS: f64 = 40.0;
/// It turns on the target this long before that comes within range.
const LINING_UP_SECONDS: f64 = 3.0;
/// A target is parked if it is slower than this, and lower than that.
const PARKED_MPS: f64 = 20.0;
const PARKED_HEIGHT_M: f64 = 60.0;
/// Until the way down to one is this steep, as a slope, the bot makes for a point that high above it.
const DIVE: f64 = 0.6;
const PERCH_M: f64 = 800.0;

/// Where to fly first. `None` once it is time to turn on the target.
pub(super) fn approach(aim: &Aim, talent: &Talent, now: &Situation) -> Option<DVec3> {
    if is_parked(aim, now) {
        let way = aim.position - now.me.position;
        let is_shallow = -way.y < DIVE * flat(way).length();
        return is_shallow.then_some(aim.position + DVec3::Y * PERCH_M);
    }
    let lining_up_m = now.aircraft.guns.range_m + LINING_UP_SECONDS * aim.closing_mps.max(0.0);
    (aim.range_m > lining_up_m).then(|| cut_off(aim, talent, now))
}

pub(super) fn is_parked(aim: &Aim, now: &Situation) -> bool {
    aim.velocity.length() < PARKED_MPS
        && now.airspace.terrain.clearance_m(aim.position) < PARKED_HEIGHT_M
}

/// The first place on the target's path that the bot can reach in time, if the target keeps its
/// height and its turn. Failing that, it is where the target is now.
fn cut_off(aim: &Aim, talent: &Talent, now: &Situation) -> DVec3 {
    let mut velocity = flat(aim.velocity);
    // A poor shot allows for only part of a turn, but anyone can see where a wide circle leads.
    let acceleration = aim.acceleration / talent.foresight;
    let turn_rate = velocity.cross(acceleration).y / velocity.length_squared().max(1.0);
    let half_turn = DQuat::from_rotation_y(0.5 * turn_rate * STEP_SECONDS);
    let speed = PACE * now.aircraft.handling.cruise_speed_mps;
    let mut place = aim.position;
    for step in 1..=STEPS {
        velocity = half_turn * velocity;
        place += velocity * STEP_SECONDS;
        velocity = half_turn * velocity;
        let way = place - now.me.position;
        let needed_seconds = (way.length() / speed).max(way.y / CLIMB_MPS);
        if needed_seconds <= step as f64 * STEP_SECONDS {
            return place;
        }
    }
    aim.position
}
