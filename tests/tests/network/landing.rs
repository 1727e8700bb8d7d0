//! Landing and taking off, with nothing but the assisted keys and the levers.

use glam::{DVec2, DVec3, Vec3Swizzles};
use tallyho_client_core::assist::Assist;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::view::AircraftView;
use tallyho_pilot::net::JoinPlan;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::Flight;
use tallyho_sim::maths::{atan2, flat};
use tallyho_sim::motion::Motion;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::terrain::Airfield;
use tallyho_sim::units::Deck;
use tallyho_tests::{
    Conditions, SERVER, Scene, TestClient, level_flight_with, measure, run_for, within,
};

const APPROACH_MPS: f64 = 70.0;
const GLIDE_SLOPE: f64 = 0.05;
/// Positions along the runway's axis, from its middle.
const TOUCHDOWN_M: f64 = -300.0;
const APPROACH_START_M: f64 = -3000.0;

fn own(client: &TestClient) -> AircraftView {
    *client.view().own().expect("the pilot has not crashed")
}

fn press(client: &TestClient, keys: Assist, levers: Controls) {
    client.handle.set_input_source(InputSource::Person(Intent {
        assist: Some(keys),
        levers,
        ..Intent::default()
    }));
}

/// A proportional controller, with one gain for turning and one for climbing.
fn keys_towards(flight: &Flight, point: DVec3, [turning, climbing]: [f64; 2]) -> Assist {
    let offset = point - flight.position;
    let ahead = flat(flight.velocity);
    let off = atan2(offset.cross(ahead).y, offset.dot(ahead));
    let slope = offset.y / flat(offset).length();
    Assist { right: (off * turning).clamp(-1.0, 1.0), up: (slope * climbing).clamp(-1.0, 1.0) }
}

/// The point of the glide path that lies this far along the runway.
fn glide_path(airfield: &Airfield, along_m: f64) -> DVec3 {
    airfield.place(DVec2::Y * along_m) + DVec3::Y * (TOUCHDOWN_M - along_m) * GLIDE_SLOPE
}

/// Steers for a point of a glide path. On the final stretch, gear and flaps are down.
fn fly_approach(client: &TestClient, point: DVec3, is_final: bool) {
    let flight = own(client).flight;
    let gains = if is_final { [12.0, 8.2] } else { [2.0, 1.0] };
    let wanted_mps = if is_final { APPROACH_MPS } else { 1.4 * APPROACH_MPS };
    let power = (0.4 + (wanted_mps - flight.speed()) / 10.0).clamp(0.0, 0.9);
    let levers = Controls { gear: is_final, flaps: is_final, ..Controls::CRUISE.with_power(power) };
    press(client, keys_towards(&flight, point, gains), levers);
}

async fn land(client: &TestClient, airfield: &Airfield) {
    let approach_start = glide_path(airfield, APPROACH_START_M);
    within(120.0, "the pilot reaches the start of the approach", || {
        let flight = own(client).flight;
        press(client, keys_towards(&flight, approach_start, [2.0, 1.0]), Controls::CRUISE);
        flat(approach_start - flight.position).length() < 250.0
    })
    .await;
    within(90.0, "the pilot touches down", || {
        let flight = own(client).flight;
        let along_m = airfield.local(flight.position.xz()).y;
        fly_approach(
            client,
            glide_path(airfield, along_m + 300.0),
            along_m > 0.6 * APPROACH_START_M,
        );
        flight.landed
    })
    .await;
}

async fn spend_flares(client: &TestClient) {
    client.handle.set_input_source(level_flight_with(Controls {
        launch: Weapon::Flare.into(),
        ..Controls::CRUISE
    }));
    within(15.0, "the flares are spent", || client.view().weapons.stores[Weapon::Flare] == 0).await;
}

/// The carrier's deck, as a client has it in the tick that it predicts.
fn deck(client: &TestClient) -> Deck {
    let view = client.view();
    let mut vehicles = view.level.airspace.fleet.vehicles_after(view.tick, 0.0);
    vehicles.find_map(|vehicle| Deck::of(&vehicle)).expect("the round has a carrier")
}

/// Where the HUD's gates lead.
fn deck_on_arrival(client: &TestClient) -> Deck {
    let view = client.view();
    let Flight { position, velocity, .. } = own(client).flight;
    let mut vehicles = view.level.airspace.fleet.vehicles_after(view.tick, 0.0);
    vehicles.find_map(|ship| Deck::on_arrival(&ship, Motion { position, velocity })).unwrap()
}

async fn land_on_deck(client: &TestClient) {
    within(240.0, "the pilot reaches the start of the approach", || {
        let flight = own(client).flight;
        let start = deck_on_arrival(client).glide_path(-APPROACH_START_M);
        press(client, keys_towards(&flight, start, [2.0, 1.0]), Controls::CRUISE);
        flat(start - flight.position).length() < 250.0
    })
    .await;
    within(90.0, "the pilot touches down", || {
        let (flight, deck) = (own(client).flight, deck_on_arrival(client));
        let astern_m = deck.now.to_local(flight.position).z - deck.spec.aim_aft_m;
        fly_approach(client, deck.glide_path(astern_m - 300.0), -astern_m > 0.6 * APPROACH_START_M);
        flight.landed
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn at_150_ms_a_pilot_lands_on_a_moving_carrier_is_rearmed_and_is_launched() {
    let scene = Scene::new("--mode free --ruggedness 0.2 --seed 3 --weather rain");
    let client = scene.join("Moth", Conditions::POOR).await;
    let observer = scene.join("Wren", Conditions::POOR).await;
    let full = client.view().weapons.stores;
    spend_flares(&client).await;
    land_on_deck(&client).await;
    let touchdown = own(&client).flight.position;

    client.handle.set_input_source(InputSource::FlyLevel);
    run_for(15.0).await;
    let on_deck = |client: &TestClient, aircraft: AircraftView| {
        deck(client).now.to_local(aircraft.flight.position)
    };
    let parked = on_deck(&client, own(&client));
    // The deck is predicted, so riding on it needs no correction.
    assert!(measure(std::slice::from_ref(&client), 30.0).await.own_error_m.max() < 0.001);
    assert!(on_deck(&client, own(&client)).distance(parked) < 0.5);
    assert!(own(&client).flight.position.distance(touchdown) > 250.0);
    assert_eq!(client.view().weapons.stores, full);
    let watched = *observer.view().in_seat(client.view().seat).unwrap();
    assert!(watched.flight.landed && on_deck(&observer, watched).distance(parked) < 5.0);

    press(&client, Assist { right: 0.0, up: 0.3 }, Controls { boost: true, ..Controls::CRUISE });
    within(30.0, "the aircraft climbs away", || own(&client).flight.position.y > 150.0).await;
    assert_eq!(scene.people()[0].deaths, 0);
}

#[tokio::test(start_paused = true)]
async fn a_damaged_aircraft_lands_is_repaired_and_rearmed_and_takes_off() {
    // A missile could destroy the aircraft with the first hit.
    let scene = Scene::new("--fill 0 --ruggedness 0.2 --arena-km 6 --weapons flares,bombs");
    let client = scene.join("Moth", Conditions::POOR).await;
    let full = client.view().weapons.stores;
    spend_flares(&client).await;
    client.handle.set_input_source(InputSource::Loading);
    let hunter = scene.join("Hunter", Conditions::PERFECT).await;
    within(300.0, "the pilot is hit", || own(&client).health < 1.0).await;
    hunter.handle.leave();

    let airfield = client.view().level.airspace.terrain.airfields()[0];
    land(&client, &airfield).await;
    assert!(own(&client).health < 1.0 && client.view().weapons.stores != full);
    client.handle.set_input_source(InputSource::FlyLevel);
    within(15.0, "the aircraft has stopped", || own(&client).flight.speed() == 0.0).await;
    assert_eq!((own(&client).health, client.view().weapons.stores), (1.0, full));

    press(
        &client,
        Assist { right: 0.0, up: 0.3 },
        Controls { flaps: true, boost: true, ..Controls::CRUISE.with_power(1.0) },
    );
    within(30.0, "the aircraft climbs away", || {
        own(&client).flight.position.y > airfield.centre.y + 150.0
    })
    .await;
    assert_eq!(scene.people()[0].deaths, 0);
}

#[tokio::test(start_paused = true)]
async fn a_skiff_hovers_lands_off_the_airfield_and_rises_while_another_pilot_watches() {
    let scene = Scene::new("--fill 0 --mode free --ruggedness 0");
    let plan =
        JoinPlan { aircraft: Some("skiff".to_owned()), ..JoinPlan::new(vec![SERVER], "Moth") };
    let client = TestClient::new(plan, scene.network.new_link(Conditions::POOR));
    let observer = scene.join("Wren", Conditions::POOR).await;
    client.await_airborne().await;
    let idle = Controls::CRUISE.with_power(0.0);
    press(&client, Assist::default(), Controls { brake: true, ..idle });
    within(40.0, "the skiff has stopped", || own(&client).flight.speed() < 0.5).await;
    client.handle.set_input_source(InputSource::FlyLevel);
    let hovering = own(&client).flight.position;
    run_for(10.0).await;
    assert!(own(&client).flight.position.distance(hovering) < 3.0);

    let watched =
        || observer.view().in_seat(client.view().seat).expect("the skiff has not crashed").flight;
    press(&client, Assist::default(), Controls { sink: true, ..idle });
    within(40.0, "both see it land", || own(&client).flight.landed && watched().landed).await;
    let ground = own(&client).flight.position;
    assert_eq!(client.view().level.airspace.terrain.airfield_at(ground.xz()), None);
    press(&client, Assist::default(), Controls { rise: true, ..idle });
    within(20.0, "both see it rise", || {
        own(&client).flight.position.y.min(watched().position.y) > ground.y + 50.0
    })
    .await;
}
