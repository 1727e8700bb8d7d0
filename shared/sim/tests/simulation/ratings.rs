//! The hangar's bars, against independent measurements from flying each aircraft.

use std::f64::consts::TAU;

use glam::DVec3;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::maths::{angle_between, bearing, direction, flat};
use tallyho_sim::performance::ratings;
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use crate::scene::{NORTH, Scene, kestrel};

/// A bar may be out by this share of its full length.
const TOLERANCE: f64 = 0.02;

fn full_throttle() -> Controls {
    Controls::CRUISE.with_power(1.0)
}

/// Over the second minute of flying with the aim at this elevation.
fn mean_velocity(aircraft: &AircraftType, degrees: f64) -> DVec3 {
    let mut scene = Scene::high_up().flying(aircraft);
    let aim = direction(0.0, degrees.to_radians());
    scene.hold_aim(aim, full_throttle(), 60.0);
    let from = scene.flight.position;
    scene.hold_aim(aim, full_throttle(), 60.0);
    (scene.flight.position - from) / 60.0
}

/// In a level turn with the aim kept far round to the right, as a mouse would.
fn circles_per_second(aircraft: &AircraftType) -> f64 {
    let mut scene = Scene::high_up().flying(aircraft);
    let mut turned = 0.0;
    for tick in 0..ticks(60.0) {
        let before = scene.flight.velocity;
        let rise = -2.0 * before.normalize().y;
        scene.aim(direction(bearing(scene.flight.nose()) + 1.2, rise), full_throttle());
        if tick >= ticks(30.0) {
            turned += angle_between(flat(before), flat(scene.flight.velocity));
        }
    }
    turned / TAU / 30.0
}

/// From the time between two passes through upside down.
fn rolls_per_second(aircraft: &AircraftType) -> f64 {
    let mut scene = Scene::high_up().flying(aircraft);
    let mut passes = Vec::new();
    for tick in 0..ticks(10.0) {
        let before = scene.flight.right().y;
        scene.step(Controls { roll: Axis::new(1.0), ..full_throttle() });
        if before < 0.0 && scene.flight.right().y >= 0.0 {
            passes.push(tick);
        }
    }
    1.0 / (f64::from(passes[1] - passes[0]) * TICK_SECONDS)
}

fn boosted_ticks(aircraft: &AircraftType) -> f64 {
    let mut scene = Scene::high_up().flying(aircraft);
    let boosts = |_: &i32| {
        scene.aim(NORTH, Controls { boost: true, ..full_throttle() });
        scene.flight.boosting
    };
    (0..ticks(60.0)).take_while(boosts).count() as f64
}

fn damage_in_two_seconds(aircraft: &AircraftType) -> f64 {
    let mut scene = Scene::high_up().flying(aircraft);
    let fires = |_: &i32| scene.aim(NORTH, Controls { fire: true, ..full_throttle() }).fired;
    (0..ticks(2.0)).filter(fires).count() as f64 * aircraft.guns.damage
}

fn measured(bar: &str, aircraft: &AircraftType) -> f64 {
    match bar {
        "Speed" => flat(mean_velocity(aircraft, 0.0)).length(),
        "Turn" => circles_per_second(aircraft),
        "Roll" => rolls_per_second(aircraft),
        "Climb" => (6..=30)
            .map(|step| mean_velocity(aircraft, 3.0 * f64::from(step)).y)
            .fold(0.0, f64::max),
        "Boost" => boosted_ticks(aircraft),
        "Guns" => damage_in_two_seconds(aircraft),
        "Armour" => aircraft.airframe.hit_points,
        _ => panic!("no trial for the bar {bar}"),
    }
}

/// A host's aircraft whose file promises more than it does: the engine cannot hold its cruising
/// speed, and guns fire only on a tick, so 23 rounds a second are 20.
fn overstated_aircraft() -> AircraftType {
    let mut aircraft = AircraftType { name: "overstated".to_owned(), ..kestrel() };
    aircraft.engine.thrust_n *= 0.7;
    aircraft.guns.rounds_per_second = 23.0;
    aircraft
}

#[test]
fn each_bar_is_as_long_as_flying_the_aircraft_shows() {
    let types = [AircraftType::built_in(), vec![overstated_aircraft()]].concat();
    let bars = ratings(&types);
    let mut wrong = Vec::new();
    assert_eq!(bars[0].len(), 7);
    for (row, bar) in bars[0].iter().map(|rating| rating.name).enumerate() {
        let figures = Vec::from_iter(types.iter().map(|aircraft| measured(bar, aircraft)));
        let best = figures.iter().copied().fold(0.0, f64::max);
        for (kind, aircraft) in types.iter().enumerate() {
            let shown = bars[kind][row].share;
            let flown = figures[kind] / best;
            if !(-TOLERANCE..=TOLERANCE).contains(&(shown - flown)) {
                wrong.push(format!("{} {bar}: shown {shown:.2}, flown {flown:.2}", aircraft.name));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_aircraft_without_an_engine_has_bars_that_can_be_drawn_and_no_climb() {
    let mut glider = kestrel();
    glider.engine.thrust_n = 0.0;
    for rating in &ratings(&[glider])[0] {
        assert!((0.0..=1.0).contains(&rating.share), "{rating:?}");
        assert!(rating.name != "Climb" || rating.share == 0.0, "{rating:?}");
    }
}
