//! Reconciles with a server that runs the real flight step, ten ticks behind the client.

use glam::DVec3;
use tallyho_sim::controls::Axis;
use tallyho_sim::flight::{Flight, fly};

use super::*;

const ME: AircraftId = AircraftId { seat: Seat(0), life: 1 };
const SERVER_TICK: u32 = 10;
const CLIENT_TICK: u32 = 20;

/// They differ every tick, so that replaying the wrong tick's controls would show.
fn controls(tick: u32) -> Controls {
    Controls { pitch: Axis::new(f64::from(tick) / 20.0), ..Controls::CRUISE }
}

fn server_state(tick: u32, level: &Level) -> OwnAircraft {
    let aircraft_type = &level.aircraft[0];
    let mut flight = Flight::cruising(DVec3::Y * 1000.0, DVec3::NEG_Z, aircraft_type);
    for tick in 1..=tick {
        fly(&mut flight, controls(tick), aircraft_type, &level.airspace, Tick(tick));
    }
    let controls = controls(tick);
    let state = AircraftState { id: ME, kind: 0, health: 1.0, protected: false, flight, controls };
    OwnAircraft::new(&state, WeaponStatus::default(), None)
}

/// A client that has predicted up to `CLIENT_TICK` from the state at tick 0.
fn client(level: &Level) -> Reconciliation {
    let mut client = Reconciliation::new(ME.seat);
    client.receive(Tick(0), server_state(0, level));
    client.reconcile(Tick(0), false, level);
    for tick in 1..=CLIENT_TICK {
        client.step(Tick(tick), controls(tick), level);
    }
    client
}

#[test]
fn a_snapshot_that_agrees_with_the_prediction_corrects_nothing() {
    let level = Level::flat();
    let mut client = client(&level);
    client.receive(Tick(SERVER_TICK), server_state(SERVER_TICK, &level));
    client.reconcile(Tick(CLIENT_TICK), false, &level);
    assert_eq!(client.correction_m(), 0.0);
    assert_eq!(Some(client.unsmoothed().unwrap().flight), server_state(CLIENT_TICK, &level).flight);
}

#[test]
fn a_correction_moves_the_prediction_at_once_and_the_picture_within_a_few_ticks() {
    let level = Level::flat();
    let mut client = client(&level);
    let drawn_before = client.view().unwrap().flight.position;

    let mut displaced = server_state(SERVER_TICK, &level);
    displaced.flight.as_mut().unwrap().position.x += 7.0;
    client.receive(Tick(SERVER_TICK), displaced);
    client.reconcile(Tick(CLIENT_TICK), false, &level);
    assert!((client.correction_m() - 7.0).abs() < 1e-6);
    assert!(client.view().unwrap().flight.position.distance(drawn_before) < 1e-6);

    for tick in CLIENT_TICK + 1..=CLIENT_TICK + 6 {
        client.step(Tick(tick), Controls::CRUISE, &level);
    }
    let predicted = client.unsmoothed().unwrap().flight.position;
    assert!(client.view().unwrap().flight.position.distance(predicted) < 1.0);
}

#[test]
fn a_snapshot_from_before_a_death_does_not_bring_the_aircraft_back() {
    let level = Level::flat();
    let mut client = client(&level);
    client.record_death(ME, Tick(SERVER_TICK + 1));
    client.receive(Tick(SERVER_TICK), server_state(SERVER_TICK, &level));
    client.reconcile(Tick(CLIENT_TICK), false, &level);
    assert!(client.view().is_none());
}

#[test]
fn a_snapshot_without_the_flight_leaves_the_prediction_alone_and_still_gives_the_health() {
    let level = Level::flat();
    let mut client = client(&level);
    let checksum = client.checksum();
    let hit = OwnAircraft { flight: None, health: 0.5, ..server_state(SERVER_TICK, &level) };
    client.receive(Tick(SERVER_TICK), hit);
    client.reconcile(Tick(CLIENT_TICK), false, &level);
    assert_eq!((client.checksum(), client.view().unwrap().health), (checksum, 0.5));

    client.receive(Tick(SERVER_TICK + 2), OwnAircraft { health: 0.0, ..hit });
    client.reconcile(Tick(CLIENT_TICK), false, &level);
    assert!(client.view().is_none() && client.checksum().is_none());
}
