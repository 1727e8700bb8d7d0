//! Landing on a runway or a deck: out along the approach, a turn in, and a straight glide.
//!
//! Which of the three it is follows from where the aircraft is, so a bot that is pushed off its
//! glide path goes round again by itself.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Situation;
use super::steering::Steering;
use crate::controls::Controls;
use crate::maths::flat;
use crate::terms::Task;
use crate::units::Deck;

/// Steep enough to clear the land off a runway's end, in rise over run.
const GLIDE_SLOPE: f64 = 0.1;
/// The touchdown is this far short of a runway's middle.
const TOUCHDOWN_M: f64 = 200.0;
/// The bot turns in once it is this far out, and lowers its gear within the second distance.
const TURN_IN_M: f64 = 1900.0;
const FINAL_M: f64 = 1300.0;
/// It flies out this far to the side, which leaves room for the turn.
const DOWNWIND_OFFSET_M: f64 = 260.0;
/// It steers for the point of the glide path that is this far ahead.
const LOOKAHEAD_M: f64 = 260.0;
/// The speeds, as multiples of the stall speed with flaps up.
const FINAL_STALL_RATIO: f64 = 1.4;
const CIRCUIT_STALL_RATIO: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strip {
    pub near: DVec3,
    pub on_deck: bool,
}

/// Where the wheels are to touch, and the level unit vector along the landing.
struct Approach {
    touchdown: DVec3,
    ahead: DVec3,
}

/// The controls that keep a landed aircraft on the ground, while an objective asks for that.
pub(super) fn stay_down(situation: &Situation) -> Option<Controls> {
    let mut tasks = situation.objectives.iter().filter_map(|objective| objective.open_task());
    let is_wanted = tasks.any(|task| matches!(task, Task::Land { .. }));
    is_wanted.then(|| Controls { brake: true, gear: true, ..Controls::CRUISE.with_power(0.0) })
}

pub(super) fn steer(strip: Strip, situation: &Situation) -> Steering {
    let Some(Approach { touchdown, ahead }) = approach(strip, situation) else {
        return Steering::towards(situation.direction_to(strip.near + DVec3::Y * 200.0));
    };
    let right = ahead.cross(DVec3::Y);
    let offset = situation.me.position - touchdown;
    let out_m = -offset.dot(ahead);
    let aside_m = offset.dot(right);
    let too_high_m = offset.y - out_m * GLIDE_SLOPE;
    let alignment = situation.heading().dot(ahead);
    let on_path = |out_m: f64| touchdown - ahead * out_m + DVec3::Y * out_m * GLIDE_SLOPE;

    let is_on_final = (-120.0..FINAL_M).contains(&out_m)
        && alignment > 0.85
        && aside_m.abs() < 24.0 + 0.12 * out_m.max(0.0)
        && too_high_m < 25.0 + 0.12 * out_m.max(0.0);
    let is_inbound = out_m > TURN_IN_M
        || (out_m > 0.6 * FINAL_M && alignment > -0.5 && aside_m.abs() < 0.5 * out_m);
    let point = if is_on_final {
        on_path(out_m - LOOKAHEAD_M)
    } else if is_inbound {
        on_path((out_m - 1.6 * LOOKAHEAD_M).min(TURN_IN_M))
    } else {
        on_path(TURN_IN_M + 600.0) + right * DOWNWIND_OFFSET_M.copysign(aside_m)
    };

    let ratio = if is_on_final { FINAL_STALL_RATIO } else { CIRCUIT_STALL_RATIO };
    let too_fast_mps = situation.flight.speed() - ratio * situation.aircraft.wing.stall_speed_mps;
    // The wing needs an angle of attack, and a crosswind a crab, so the nose is held off the course.
    let course = situation.flight.velocity.normalize_or(situation.me.nose);
    let nose_offset = if is_on_final { situation.me.nose - course } else { DVec3::ZERO };
    Steering {
        power: (0.45 - too_fast_mps / 12.0).clamp(0.0, 0.9),
        brake: too_fast_mps > 8.0,
        is_on_final,
        ..Steering::towards((situation.direction_to(point) + nose_offset * 0.8).normalize())
    }
}

fn approach(strip: Strip, situation: &Situation) -> Option<Approach> {
    let range_m = |point: DVec3| point.distance(strip.near);
    if strip.on_deck {
        let ships = situation.airspace.fleet.vehicles_after(situation.tick, 0.0);
        let carrier = ships
            .filter(|ship| ship.spec.deck.is_some())
            .min_by(|a, b| range_m(a.pose.position).total_cmp(&range_m(b.pose.position)))?;
        let deck = Deck::on_arrival(&carrier, situation.flight.motion())?;
        let touchdown = deck.glide_path(-30.0).with_y(deck.spec.height_m);
        return Some(Approach { touchdown, ahead: flat(deck.now.ahead()).normalize() });
    }
    let terrain = &situation.airspace.terrain;
    let airfields = terrain.airfields().iter();
    let airfield = airfields.min_by(|a, b| range_m(a.centre).total_cmp(&range_m(b.centre)))?;
    // It lands from the end that has the lower land beyond it.
    let land_off = |side: f64| {
        let out = [FINAL_M, TURN_IN_M].map(|out_m| airfield.place(DVec2::Y * side * out_m));
        terrain.approximate_ground_m(out[0].xz()) + terrain.approximate_ground_m(out[1].xz())
    };
    let ahead = airfield.heading * if land_off(-1.0) <= land_off(1.0) { 1.0 } else { -1.0 };
    Some(Approach { touchdown: airfield.centre - ahead * TOUCHDOWN_M, ahead })
}
