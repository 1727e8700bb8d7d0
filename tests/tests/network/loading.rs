//! Spawn protection while a client loads: it keeps a pilot safe, and cannot be abused.

use tallyho_client_core::input_source::InputSource;
use tallyho_protocol::Attention;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::maths::flat;
use tallyho_sim::object_kinds::Weapon;
use tallyho_tests::{
    Conditions, FIRING, RawClient, Scene, TestClient, level_flight_with, run_for, within,
};

fn is_protected(client: &TestClient) -> bool {
    client.view().own().unwrap().protected
}

#[tokio::test(start_paused = true)]
async fn a_loading_pilot_is_protected_for_half_a_minute_of_each_round() {
    let scene = Scene::new("--fill 0 --round-seconds 40");
    let client = scene.join("Moth", Conditions::GOOD).await;
    client.handle.set_input_source(InputSource::Loading);
    for round in 1..=2 {
        within(35.0, "the round", || client.view().level.round.number == round).await;
        run_for(27.0).await;
        assert!(is_protected(&client));
        run_for(7.0).await;
        assert!(!is_protected(&client));
    }
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_has_fired_gains_nothing_by_claiming_to_load() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    client.handle.set_input_source(level_flight_with(FIRING));
    run_for(0.5).await;
    client.handle.set_input_source(InputSource::Loading);
    run_for(0.5).await;
    assert!(!is_protected(&client));
}

#[tokio::test(start_paused = true)]
async fn a_loading_pilot_circles_well_inside_the_arena() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    client.handle.set_input_source(InputSource::Loading);
    run_for(5.0).await;
    for _ in 0..60 {
        run_for(1.0).await;
        let view = client.view();
        assert!(view.level.airspace.arena.margin_m(view.own().unwrap().flight.position) > 700.0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_that_claims_to_load_can_neither_travel_nor_use_a_weapon() {
    let scene = Scene::new("--fill 0 --mode free --ruggedness 0");
    let (raw, _) = RawClient::join(&scene.network.new_link(Conditions::PERFECT), "Moth").await;
    let spawn = raw.next_snapshot().await.own.unwrap();
    let dash = Controls {
        launch: Weapon::Flare.into(),
        boost: true,
        pitch: Axis::new(0.02),
        ..Controls::CRUISE
    };
    for _ in 0..25 * 30 {
        let snapshot = raw.next_snapshot().await;
        raw.send_inputs_as(Attention::Loading, &snapshot, snapshot.tick + 6, dash);
        let own = snapshot.own.unwrap();
        let strayed_m =
            flat(own.flight.unwrap().position - spawn.flight.unwrap().position).length();
        assert!(own.protected && strayed_m < 800.0, "{strayed_m} m from the spawn");
        assert_eq!(own.weapons.stores, spawn.weapons.stores);
    }
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_has_loaded_cannot_ask_for_the_protection_again() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    for (input_source, seconds) in
        [(InputSource::Loading, 3.0), (InputSource::FlyLevel, 1.0), (InputSource::Loading, 2.0)]
    {
        client.handle.set_input_source(input_source);
        run_for(seconds).await;
    }
    assert!(!is_protected(&client));
}
