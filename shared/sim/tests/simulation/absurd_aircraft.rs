//! Whatever numbers a host writes in an aircraft file, it is refused or it flies without harm.

use glam::DVec3;
use proptest::prelude::*;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::{Airspace, Arena};
use tallyho_sim::data_file::{DataFile, parse};
use tallyho_sim::flight::SPEED_LIMIT_MPS;
use tallyho_sim::guns::{Bullet, lead};
use tallyho_sim::objects::bomb_impact;
use tallyho_sim::random::Random;
use tallyho_sim::tick::Tick;
use toml::Value;

use crate::scene::{NORTH, Prediction, any_controls, cases, id, skiff, terrain};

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
        // Each place gets another of them in each file.
        for index in 0..numbers(&mut original).len() {
            let mut spoilt = original.clone();
            *numbers(&mut spoilt)[index] = absurd[(index + text.len()) % absurd.len()].into();
            let text = toml::to_string(&spoilt).unwrap();
            assert!(parse::<AircraftType>(file, &text).is_err(), "{text}");
        }
    }
}

/// The skiff, with each number of its flight pushed up or down as far as a file may push it.
fn monster(seed: u64) -> AircraftType {
    let (mut random, mut aircraft) = (Random::new(seed), skiff());
    aircraft.hover = aircraft.hover.filter(|_| random.chance(0.5));
    let mut file = Value::try_from(&aircraft).unwrap();
    let shape = file.as_table_mut().unwrap().remove("shape").unwrap();
    for index in 0..numbers(&mut file).len() {
        let Value::Float(old) = *numbers(&mut file)[index] else { continue };
        let way = [-1.0, 1.0][random.index(2)];
        for factor in [0.0, 1000.0, 50.0, 7.0, 2.0f64].into_iter().skip(random.index(2)) {
            let mut pushed = file.clone();
            *numbers(&mut pushed)[index] = (old * factor.powf(way)).into();
            let mut whole = pushed.clone();
            whole.as_table_mut().unwrap().insert("shape".to_owned(), shape.clone());
            let read: Option<AircraftType> = whole.try_into().ok();
            if let Some(read) = read.filter(|read| read.check().is_ok()) {
                (file, aircraft) = (pushed, read);
                break;
            }
        }
    }
    aircraft
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn the_strangest_aircraft_that_a_file_may_give_stays_finite(
        seed in any::<u64>(),
        moves in prop::collection::vec((any_controls(), 1..200u32), 60),
    ) {
        let (aircraft, terrain) = (monster(seed), terrain("alpine", 1, 1.0));
        let airfield = terrain.airfields()[0].centre;
        let airspace = Airspace { arena: Arena::for_aircraft(8, &terrain), terrain };
        let mut prediction = Prediction::new(airspace, DVec3::Y * 2000.0, NORTH).flying(&aircraft);
        let (aloft, mut parked) = (prediction.flight, prediction.flight);
        parked.position = airfield + DVec3::Y * aircraft.airframe.standing_height_m;
        (parked.velocity, parked.gear, parked.landed) = (DVec3::ZERO, 1.0, true);

        for (controls, held) in moves {
            for tick in 0..held {
                let crashed = prediction.step(controls).crashed.is_some();
                let flight = prediction.flight;
                prop_assert!(flight.position.is_finite() && flight.spin.length() < 20.0);
                prop_assert!(flight.speed() <= SPEED_LIMIT_MPS + 0.001);
                prop_assert!((flight.attitude.length() - 1.0).abs() < 1e-6);
                prop_assert!([flight.boost, flight.guns.heat].iter().all(|x| (0.0..=1.0).contains(x)));
                prop_assert!(Bullet::fire(id(0), Tick(tick), &flight, &aircraft.guns).velocity.is_finite());
                if crashed {
                    prediction.flight = if held % 2 == 0 { aloft } else { parked };
                }
            }
            let flight = &prediction.flight;
            prop_assert!(lead(flight, &aircraft.guns, airfield, NORTH, NORTH).point.is_finite());
            prop_assert!(bomb_impact(flight, &prediction.airspace.terrain).is_none_or(DVec3::is_finite));
        }
    }
}
