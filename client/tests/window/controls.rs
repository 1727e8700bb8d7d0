//! Mouse and keys, from the window to the server and on to another pilot.

use std::f64::consts::TAU;

use glam::DVec3;
use tallyho_client_core::view::AircraftView;
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Aircraft, Pilot};
use tallyho_sim::tick::{Tick, ticks};

use crate::desktop::{Desktop, wait_for, wait_until};

/// Waits until the game's aircraft, as another pilot sees it, meets a condition.
fn await_aircraft(observer: &Pilot, what: &str, condition: impl Fn(&Aircraft) -> bool) -> Aircraft {
    wait_for(what, || {
        observer
            .sky()
            .unwrap()
            .others()
            .find(|other| other.pilot() == "Ace" && condition(other))
            .cloned()
    })
}

fn distance(one: [f64; 3], other: [f64; 3]) -> f64 {
    DVec3::from(one).distance(other.into())
}

#[test]
fn the_mouse_turns_the_aircraft_and_keys_boost_and_quit() {
    let mut desktop = Desktop::new("--ruggedness 0 --seed 1 --mode free");
    desktop.join_match("--quality low");
    desktop.await_mouse_aim();
    let observer = desktop.join_observer();
    let [east, _, south] = await_aircraft(&observer, "the aircraft", |_| true).nose();

    desktop.xdotool("mousemove_relative -- 600 -200");
    await_aircraft(&observer, "a climbing turn to the right", |ace| {
        let [x, y, z] = ace.nose();
        z * east - x * south > 0.5 && y > 0.18
    });
    desktop.xdotool("keydown Shift_L mousemove_relative 0 200");
    await_aircraft(&observer, "boost", |ace| {
        distance(ace.velocity(), [0.0; 3]) > 165.0 && ace.nose()[1].abs() < 0.1
    });

    desktop.xdotool("keyup Shift_L key F10");
    assert!(wait_for("the game to end", || desktop.exit_status()).success());
    wait_until("the seat to empty", || observer.sky().unwrap().others().count() == 0);
}

/// Calls `is_done` with the game's aircraft at each new tick that the observer has, until it is
/// true.
fn follow(observer: &Pilot, what: &str, mut is_done: impl FnMut(Tick, &AircraftView) -> bool) {
    let mut last = None;
    wait_for(what, || {
        let (view, _) = handle_of(observer).view()?;
        let seat = view.roster.pilots().find(|pilot| pilot.name == "Ace")?.seat;
        let ace = view.in_seat(seat)?;
        if last.replace(view.tick) == Some(view.tick) {
            return None;
        }
        is_done(view.tick, ace).then_some(())
    });
}

#[test]
fn a_held_key_flies_a_loop_with_direct_steering() {
    // With no boundary, nothing turns the aircraft but its pilot, however slowly the frames come.
    let mut desktop = Desktop::new("--ruggedness 0 --seed 1 --mode free");
    desktop.join_match("--quality low");
    let observer = desktop.join_observer();
    desktop.xdotool("key m");
    assert_eq!(desktop.await_log("steering: "), "assisted");
    await_level_flight(&observer);
    desktop.xdotool("key m");
    assert_eq!(desktop.await_log("steering: "), "direct");

    desktop.xdotool("keydown Down keydown Shift_L");
    let mut before = None;
    let mut pitched = 0.0;
    let mut highest: f64 = 0.0;
    follow(&observer, "a whole loop", |_, ace| {
        let nose = ace.flight.nose();
        let earlier: DVec3 = before.replace(nose).unwrap_or(nose);
        pitched += earlier.cross(nose).dot(ace.flight.right()).atan2(earlier.dot(nose));
        highest = highest.max(nose.y);
        pitched > 0.8 * TAU
    });
    assert!(highest > 0.9, "the aircraft turned, but not over the top");
}

/// Assisted steering levels the wings, which direct steering would leave as it found them.
fn await_level_flight(observer: &Pilot) {
    let mut level_since = None;
    follow(observer, "a second of level flight", |tick, ace| {
        let is_level = !ace.protected && ace.flight.up().y > 0.995;
        level_since = is_level.then(|| level_since.unwrap_or(tick));
        level_since.is_some_and(|since| tick - since >= ticks(1.0))
    });
}
