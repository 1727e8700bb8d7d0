//! An aircraft and a ship's deck: the touchdown, the arresting gear and the catapult.
//!
//! On deck, the ship's gear moves the aircraft, and its engine and the air do not. The throttle alone
//! chooses between stopping and launching, so a [`Flight`] needs no state for either, and a pilot who
//! touches down at full power flies off again.

use glam::{DQuat, DVec3};

use super::{Flight, GENTLE_SINK_MPS, landing};
use crate::aircraft::AircraftType;
use crate::controls::Controls;
use crate::maths::flat;
use crate::terrain::Surface;
use crate::tick::TICK_SECONDS;
use crate::units::Deck;

/// The catapult fires at this throttle or more, or with boost.
const LAUNCH_POWER: f64 = 0.95;
/// The wires catch an aircraft whose course is within 40 degrees of the ship's, or that is slow.
const MIN_ALIGNMENT_COSINE: f64 = 0.766;
const SLOW_MPS: f64 = 25.0;
/// An aircraft that has landed is on the deck if it is no higher than this above its wheels.
const ON_DECK_M: f64 = 2.0;

/// The wires pull harder, between these limits, the less deck is left.
const ARRESTING_MPS2: [f64; 2] = [42.0, 110.0];
/// They aim to stop an aircraft this far short of the bow.
const STOP_SHORT_M: f64 = 8.0;
/// The same limits for the catapult, which aims to reach this multiple of the stall speed at the bow.
const CATAPULT_MPS2: [f64; 2] = [22.0, 110.0];
const LAUNCH_STALL_RATIO: f64 = 1.6;
/// An aircraft leaves the catapult with its nose at this pitch in radians, climbing at this slope.
const LAUNCH_PITCH: f64 = 0.2;
const LAUNCH_SLOPE: f64 = 0.13;
/// A hovering aircraft leaves the deck at this rate of climb.
const LIFT_OFF_MPS: f64 = 2.0;

/// The crew tows a stopped aircraft aft until it has this much deck ahead, and into the lane.
const CATAPULT_RUN_M: f64 = 90.0;
const TOW_MPS: f64 = 10.0;
/// The tow slows as it arrives, by this many metres a second for each metre that is left.
const TOW_PER_SECOND: f64 = 2.0;
const SIDEWAYS_MPS2: f64 = 60.0;
/// The share of the way to standing level and facing the bow that an aircraft turns in each tick.
const SETTLING_PER_TICK: f64 = 0.08;

/// Whether these controls fire the catapult.
pub fn asks_for_launch(controls: Controls) -> bool {
    !controls.brake && (controls.boost || controls.power() >= LAUNCH_POWER)
}

/// Whether an aircraft stood on the deck at the start of the tick.
pub(super) fn is_aboard(flight: &Flight, aircraft: &AircraftType, deck: &Deck) -> bool {
    let height_m = deck.height_over_m(deck.before.to_local(flight.position));
    flight.landed && height_m.is_some_and(|m| m < aircraft.airframe.standing_height_m + ON_DECK_M)
}

/// Whether an aircraft in the air is over the deck, and would land if its wheels met it gently.
pub(super) fn is_lined_up(flight: &Flight, deck: &Deck) -> bool {
    let local = deck.now.to_local(flight.position);
    let course = flat(flight.velocity - deck.velocity_at(local));
    let is_aligned = course.dot(deck.now.ahead()) > MIN_ALIGNMENT_COSINE * course.length();
    !deck.is_sinking
        && deck.height_over_m(local).is_some()
        && landing::is_ready_to_land(flight)
        && (is_aligned || course.length() < SLOW_MPS)
}

/// Ends a tick in the air for an aircraft that [`is_lined_up`]. Returns false if it hit the deck too
/// hard.
pub(super) fn touch_down(flight: &mut Flight, aircraft: &AircraftType, deck: &Deck) -> bool {
    let local = deck.now.to_local(flight.position);
    let standing_m = deck.spec.height_m + aircraft.airframe.standing_height_m;
    if local.y > standing_m || flight.velocity.y > 0.0 {
        return true;
    }
    flight.landed = -flight.velocity.y < GENTLE_SINK_MPS;
    flight.position = deck.now.to_world(local.with_y(standing_m));
    flight.velocity.y = 0.0;
    flight.landed
}

/// Moves an aircraft that [`is_aboard`] by one tick, in the ship's frame. It crashes only by going
/// down with the ship.
pub(super) fn step(
    before: &Flight,
    flight: &mut Flight,
    controls: Controls,
    aircraft: &AircraftType,
    deck: &Deck,
) -> Option<Surface> {
    let to_ship = deck.before.rotation.conjugate();
    let standing_m = deck.spec.height_m + aircraft.airframe.standing_height_m;
    let start = deck.before.to_local(before.position).with_y(standing_m);
    let rolling = to_ship * (before.velocity - deck.velocity_at(start));
    let room_m = start.z + deck.spec.half_length_m;
    let launch_mps = LAUNCH_STALL_RATIO * aircraft.wing.stall_speed_mps;

    let is_launching = asks_for_launch(controls);
    let ahead_mps = if is_launching {
        catapult(-rolling.z, launch_mps, room_m)
    } else {
        arrest(-rolling.z, room_m)
    };
    let outside_lane_m = start.x - start.x.clamp(-deck.spec.lane_m, deck.spec.lane_m);
    let right_mps = approach(rolling.x, tow_mps(-outside_lane_m), SIDEWAYS_MPS2);

    let has_launched = is_launching && ahead_mps >= launch_mps;
    let climb_mps = if has_launched {
        LAUNCH_SLOPE * ahead_mps
    } else if controls.rise && aircraft.hover.is_some() {
        LIFT_OFF_MPS
    } else {
        0.0
    };
    let rolling = DVec3::new(right_mps, climb_mps, -ahead_mps);
    let end = start + rolling * TICK_SECONDS;

    let pitch = if is_launching { LAUNCH_PITCH * (ahead_mps / launch_mps).min(1.0) } else { 0.0 };
    let attitude =
        (to_ship * before.attitude).lerp(DQuat::from_rotation_x(pitch), SETTLING_PER_TICK);
    flight.position = deck.now.to_world(end);
    flight.velocity = deck.velocity_at(end) + deck.now.rotation * rolling;
    flight.attitude = deck.now.rotation * attitude;
    flight.spin = DVec3::ZERO;
    flight.landed = climb_mps == 0.0 && deck.height_over_m(end).is_some();
    (flight.position.y < 0.0).then_some(Surface::Water)
}

/// The speed along the deck after a tick of the catapult, with `room_m` left to the bow.
fn catapult(ahead_mps: f64, launch_mps: f64, room_m: f64) -> f64 {
    let room_m = (room_m - STOP_SHORT_M).max(1.0);
    let needed_mps2 = (launch_mps * launch_mps - ahead_mps * ahead_mps) / (2.0 * room_m);
    ahead_mps + needed_mps2.clamp(CATAPULT_MPS2[0], CATAPULT_MPS2[1]) * TICK_SECONDS
}

/// The same for a tick of the wires, and then of the tow.
fn arrest(ahead_mps: f64, room_m: f64) -> f64 {
    let needed_mps2 = ahead_mps * ahead_mps / (2.0 * (room_m - STOP_SHORT_M).max(1.0));
    let wanted_mps = tow_mps((room_m - CATAPULT_RUN_M).min(0.0));
    approach(ahead_mps, wanted_mps, needed_mps2.clamp(ARRESTING_MPS2[0], ARRESTING_MPS2[1]))
}

fn tow_mps(to_go_m: f64) -> f64 {
    (to_go_m * TOW_PER_SECOND).clamp(-TOW_MPS, TOW_MPS)
}

fn approach(speed_mps: f64, wanted_mps: f64, rate_mps2: f64) -> f64 {
    let step_mps = rate_mps2 * TICK_SECONDS;
    speed_mps + (wanted_mps - speed_mps).clamp(-step_mps, step_mps)
}
