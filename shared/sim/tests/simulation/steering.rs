//! The step response of steering. When the aim jumps, the nose must follow: quickly, without
//! overshoot, and without rocking.
//!
//! With `--nocapture`, each step prints its figures.

use glam::{DQuat, DVec3};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::steering::{level_off, track};
use tallyho_sim::maths::{angle_between, atan2, direction, elevation};
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use crate::scene::{NORTH, Scene, assert_near};

/// Clockwise from straight up, in the pilot's view.
const STEP_DIRECTIONS_DEG: [f64; 8] = [0.0, 45.0, 90.0, 135.0, 180.0, 225.0, 270.0, 315.0];
/// A roll smaller than this cannot be seen.
const VISIBLE_ROLL_DEG: f64 = 2.0;

#[derive(Debug)]
struct Response {
    /// After this long, the nose stayed within a degree of the aim.
    settled_seconds: f64,
    overshoot_deg: f64,
    /// The number of separate rolls. Rolling into a turn and out of it again is two.
    rolls: usize,
    /// How far the right wing ended up below the horizon.
    bank_deg: f64,
}

fn step_response(mut scene: Scene, aim: DVec3) -> Response {
    let mut noses = Vec::new();
    let mut rolled = vec![0.0];
    for tick in 0..ticks(9.0) as usize {
        scene.aim(aim, Controls::CRUISE);
        noses.push(scene.flight.nose());
        rolled.push(rolled[tick] + scene.flight.spin.z.to_degrees() * TICK_SECONDS);
    }
    let error_deg = |nose: &DVec3| angle_between(*nose, aim).to_degrees();
    let unsettled =
        noses.iter().rposition(|nose| error_deg(nose) >= 1.0).map_or(0, |tick| tick + 1);

    // Overshoot is how far the nose goes beyond the aim, seen from the side that it came from.
    let close = noses.iter().position(|nose| error_deg(nose) < 3.0).expect("the nose arrives");
    let onward = -noses[close].reject_from(aim).normalize();
    let beyond = noses[close..].iter().map(|nose| nose.dot(onward)).fold(0.0, f64::max);
    Response {
        settled_seconds: unsettled as f64 * TICK_SECONDS,
        overshoot_deg: beyond.asin().to_degrees(),
        rolls: count_rolls(&rolled),
        bank_deg: (-scene.flight.right().y).asin().to_degrees(),
    }
}

/// Counts the visible runs in one direction, in a history of the total angle rolled.
fn count_rolls(rolled: &[f64]) -> usize {
    let mut rolls = 0;
    let mut sign = 0.0;
    let mut furthest = 0.0;
    for &angle in rolled {
        let change = angle - furthest;
        if change * sign > 0.0 {
            furthest = angle;
        } else if change.abs() > VISIBLE_ROLL_DEG {
            rolls += 1;
            sign = change.signum();
            furthest = angle;
        }
    }
    rolls
}

fn aim_after_step(step_deg: f64, direction_deg: f64) -> DVec3 {
    let sideways = DQuat::from_rotation_z(-direction_deg.to_radians()) * DVec3::Y;
    NORTH * step_deg.to_radians().cos() + sideways * step_deg.to_radians().sin()
}

fn assert_steps_settle(step_deg: f64, speed: f64, within_seconds: f64) {
    let responses = STEP_DIRECTIONS_DEG.map(|direction_deg| {
        let response = step_response(
            Scene::high_up().at_speed(speed),
            aim_after_step(step_deg, direction_deg),
        );
        println!("{step_deg}° towards {direction_deg}° at {speed} m/s: {response:.2?}");
        response
    });
    for response in responses {
        assert!(response.settled_seconds < within_seconds, "slow: {response:?}");
        assert!(response.overshoot_deg < 1.0, "overshot: {response:?}");
        assert!(response.rolls <= 2, "rocked: {response:?}");
        assert!(response.bank_deg.abs() < 1.0, "left banked: {response:?}");
    }
}

#[test]
fn a_five_degree_step_settles_at_once() {
    assert_steps_settle(5.0, 130.0, 0.5);
}

#[test]
fn a_quarter_turn_settles_without_overshoot_or_rocking() {
    assert_steps_settle(90.0, 130.0, 2.6);
}

#[test]
fn a_reversal_settles_without_overshoot_or_rocking() {
    assert_steps_settle(180.0, 130.0, 4.2);
    // Just short of dead astern, the side that the aim lies on matters.
    assert_steps_settle(175.0, 130.0, 4.2);
}

#[test]
fn steps_of_the_sizes_between_settle_too() {
    for step_deg in [15.0, 30.0, 45.0, 60.0, 120.0, 150.0] {
        assert_steps_settle(step_deg, 130.0, 1.0 + step_deg / 50.0);
    }
}

#[test]
fn steps_settle_when_slow_and_when_boosted() {
    for speed in [100.0, 200.0] {
        for step_deg in [5.0, 90.0, 180.0] {
            assert_steps_settle(step_deg, speed, 1.0 + step_deg / 35.0);
        }
    }
}

#[test]
fn the_nose_keeps_up_with_an_aim_that_sweeps_along_the_horizon() {
    let mut scene = Scene::high_up();
    let rate = 30f64.to_radians();
    for tick in 0..ticks(8.0) {
        let aim = direction(rate * f64::from(tick) * TICK_SECONDS, 0.0);
        if tick > ticks(2.0) {
            assert_near(angle_between(scene.flight.nose(), aim).to_degrees(), 0.0, 1.0);
            assert!(scene.flight.right().y < -0.7, "a turn is flown banked");
        }
        scene.step(track(&scene.flight, &scene.aircraft, aim, aim.cross(DVec3::Y) * rate));
    }
}

#[test]
fn an_aircraft_levels_off_from_an_inverted_dive() {
    let mut scene = Scene::high_up();
    scene.flight.attitude = DQuat::from_rotation_x(-0.8) * DQuat::from_rotation_z(3.1);
    scene = scene.at_speed(150.0);
    for _ in 0..ticks(4.0) {
        scene.step(level_off(&scene.flight, &scene.aircraft));
    }
    let flight = scene.flight;
    assert_near(elevation(flight.nose()).to_degrees(), 0.0, 1.0);
    assert_near(atan2(flight.right().y, flight.up().y).to_degrees(), 0.0, 1.0);
}
