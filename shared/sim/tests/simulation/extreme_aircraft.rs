//! Whatever numbers a host writes in an aircraft file, the file is refused or the flight stays finite.

use glam::DVec3;
use proptest::prelude::*;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::{Airspace, Arena};
use tallyho_sim::data_file::{DataFile, parse};
use tallyho_sim::flight::{Flight, SPEED_LIMIT_MPS};
use tallyho_sim::guns::{Bullet, lead};
use tallyho_sim::objects::bomb_impact;
use tallyho_sim::random::Random;
use tallyho_sim::tick::Tick;
use toml::Value;

use crate::scene::{NORTH, Scene, any_controls, cases, id, skiff, terrain};

/// Every number in a TOML value, at any depth.
fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Table(table) => table.iter_mut().flat_map(|(_, value)| numbers(value)).collect(),
        Value::Array(list) => list.iter_mut().flat_map(numbers).collect(),
        Value::Float(_) | Value::Integer(_) => vec![value],
        _ => Vec::new(),
    }
}

#[test]
fn no_number_in_a_file_may_be_infinite_enormous_or_not_a_number() {
    for (file, text) in tallyho_assets::AIRCRAFT {
        let mut original = Value::Table(toml::from_str(text).unwrap());
        let absurd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e30, -1e30];
        // The offset by the file's length gives the same key different values in different files.
        for index in 0..numbers(&mut original).len() {
            let mut edited = original.clone();
            *numbers(&mut edited)[index] = absurd[(index + text.len()) % absurd.len()].into();
            let text = toml::to_string(&edited).unwrap();
            assert!(parse::<AircraftType>(file, &text).is_err(), "{text}");
        }
    }
}

/// The skiff, with each number outside its shape scaled up or down as far as validation allows.
fn extreme_aircraft(seed: u64) -> AircraftType {
    let mut random = Random::new(seed);
    let mut aircraft = skiff();
    aircraft.hover = aircraft.hover.filter(|_| random.chance(0.5));
    let mut file = Value::try_from(&aircraft).unwrap();
    let shape = file.as_table_mut().unwrap().remove("shape").unwrap();
    for index in 0..numbers(&mut file).len() {
        let Value::Float(old) = *numbers(&mut file)[index] else { continue };
        let exponent = [-1.0, 1.0][random.index(2)];
        for factor in [0.0, 1000.0, 50.0, 7.0, 2.0f64].into_iter().skip(random.index(2)) {
            let mut scaled = file.clone();
            *numbers(&mut scaled)[index] = (old * factor.powf(exponent)).into();
            let mut with_shape = scaled.clone();
            with_shape.as_table_mut().unwrap().insert("shape".to_owned(), shape.clone());
            let parsed: Option<AircraftType> = with_shape.try_into().ok();
            if let Some(parsed) = parsed.filter(|parsed| parsed.check().is_ok()) {
                file = scaled;
                aircraft = parsed;
                break;
            }
        }
    }
    aircraft
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn the_most_extreme_aircraft_that_a_file_may_describe_stays_finite(
        seed in any::<u64>(),
        inputs in prop::collection::vec((any_controls(), 1..200u32), 60),
    ) {
        let aircraft = extreme_aircraft(seed);
        let terrain = terrain("alpine", 1, 1.0);
        let airfield = terrain.airfields()[0].centre;
        let arena = Arena::for_aircraft(8, &terrain);
        let airspace = Airspace::calm(terrain, arena);
        let mut scene = Scene::new(airspace, DVec3::Y * 2000.0, NORTH).flying(&aircraft);
        let aloft = scene.flight;
        let parked = Flight {
            position: airfield + DVec3::Y * aircraft.airframe.standing_height_m,
            velocity: DVec3::ZERO,
            gear: 1.0,
            landed: true,
            ..aloft
        };

        for (controls, held_ticks) in inputs {
            for tick in 0..held_ticks {
                let crashed = scene.step(controls).crashed.is_some();
                let flight = scene.flight;
                prop_assert!(flight.position.is_finite() && flight.spin.length() < 20.0);
                prop_assert!(flight.speed() <= SPEED_LIMIT_MPS + 0.001);
                prop_assert!((flight.attitude.length() - 1.0).abs() < 1e-6);
                prop_assert!((0.0..=1.0).contains(&flight.boost));
                prop_assert!((0.0..=1.0).contains(&flight.guns.heat));
                let bullet = Bullet::fire(id(0), Tick(tick), &flight, &aircraft.guns);
                prop_assert!(bullet.velocity.is_finite());
                if crashed {
                    scene.flight = if held_ticks % 2 == 0 { aloft } else { parked };
                }
            }
            let flight = &scene.flight;
            prop_assert!(lead(flight, &aircraft.guns, airfield, NORTH, NORTH).point.is_finite());
            prop_assert!(bomb_impact(flight, &scene.airspace.terrain).is_none_or(DVec3::is_finite));
        }
    }
}
