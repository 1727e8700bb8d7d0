//! Wind is felt in flight, and is no nuisance near the ground.

use glam::{DVec2, DVec3};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::controls::Controls;
use tallyho_sim::maths::{angle_between, flat};
use tallyho_sim::terrain::airfield::RUNWAY_M;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::weather::{Forecast, Weather};

use crate::scene::{BOUNDLESS, NORTH, Scene, skiff, terrain, winged_aircraft};

/// Flat land. Each seed has another direction of wind.
fn airspace(weather: Weather, seed: u64) -> Airspace {
    Airspace::new(terrain("archipelago", seed, 0.0), BOUNDLESS, Forecast::settled(weather))
}

#[test]
fn a_storm_carries_an_aircraft_downwind_and_hardly_disturbs_its_aim() {
    for (seed, aircraft) in (1..).zip(AircraftType::built_in()) {
        let [calm, storm] = [Weather::Clear, Weather::Storm].map(|weather| {
            let start = DVec3::Y * 500.0;
            let mut scene = Scene::new(airspace(weather, seed), start, NORTH).flying(&aircraft);
            for tick in 0..ticks(20.0) {
                scene.aim(NORTH, Controls::CRUISE);
                let off_deg = angle_between(scene.flight.nose(), NORTH).to_degrees();
                assert!(tick < ticks(2.0) || off_deg < 0.3, "{}: {off_deg}°", aircraft.name);
            }
            scene
        });
        let carried = storm.flight.position - calm.flight.position;
        let wind = storm.airspace.atmosphere.wind(DVec3::ZERO, Tick(0));
        // A slow aircraft in a headwind feels only part of it.
        assert!((100.0..300.0).contains(&carried.length()), "{}: {carried}", aircraft.name);
        assert!(angle_between(carried, wind) < 0.6, "{}: {carried} in {wind}", aircraft.name);
    }
}

#[test]
fn in_a_storm_a_parked_aircraft_stays_put_and_a_hovering_one_nearly_does() {
    let idle = Controls::CRUISE.with_power(0.0);
    for (height_m, most_drift_m) in [(0.0, 0.0), (60.0, 3.0)] {
        let airspace = airspace(Weather::Storm, 1);
        let standing = DVec3::Y * (height_m + skiff().airframe.standing_height_m);
        let start = airspace.terrain.airfields()[0].centre + standing;
        let mut scene = Scene::new(airspace, start, NORTH).flying(&skiff()).at_speed(0.0);
        if height_m == 0.0 {
            scene.park();
        }
        scene.hold(idle, 20.0);
        let drift_m = flat(scene.flight.position - start).length();
        assert!(drift_m <= most_drift_m, "{drift_m} m at a height of {height_m} m");
    }
}

#[test]
fn every_aircraft_takes_off_in_a_storm_from_any_quarter_without_stalling() {
    for aircraft in winged_aircraft() {
        for seed in 1..=8 {
            let airspace = airspace(Weather::Storm, seed);
            let airfield = airspace.terrain.airfields()[0];
            let start = airfield.place(DVec2::NEG_Y * RUNWAY_M.y)
                + DVec3::Y * aircraft.airframe.standing_height_m;
            let mut scene = Scene::new(airspace, start, airfield.heading).flying(&aircraft);
            scene.park();
            let climb = airfield.heading + DVec3::Y * 0.2;
            for _ in 0..ticks(25.0) {
                let outcome = scene.aim(climb.normalize(), Controls::CRUISE.with_power(1.0));
                let is_stalling = scene.height_m() > 10.0 && scene.air().stall > 0.0;
                assert!(outcome.crashed.is_none() && !is_stalling, "{} {seed}", aircraft.name);
            }
            assert!(scene.height_m() > 100.0, "{} {seed}", aircraft.name);
        }
    }
}

#[test]
fn an_approach_in_a_storm_drifts_by_less_than_half_the_runway() {
    let approach = Controls { gear: true, flaps: true, ..Controls::CRUISE.with_power(0.3) };
    for (seed, aircraft) in (1..).zip(winged_aircraft()) {
        let [calm, storm] = [Weather::Clear, Weather::Storm].map(|weather| {
            let scene = Scene::new(airspace(weather, seed), DVec3::Y * 500.0, NORTH);
            let mut scene = scene.flying(&aircraft).at_speed(1.4 * aircraft.wing.stall_speed_mps);
            scene.flight.gear = 1.0;
            for _ in 0..ticks(10.0) {
                scene.aim(NORTH, approach);
            }
            scene.flight.position
        });
        assert!((storm.x - calm.x).abs() < RUNWAY_M.x, "{}: {storm} {calm}", aircraft.name);
    }
}
