//! A pilot's choice of aircraft and side, and the aircraft that a host adds.

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::JoinPlan;
use tallyho_protocol::Request;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::ids::Team;
use tallyho_tests::{Conditions, SERVER, Scene, TestClient, diving, measure, run_for, within};

/// The name of the aircraft in which `observer` sees `client`.
fn aircraft_name_seen_by(observer: &TestClient, client: &TestClient) -> Option<String> {
    let view = observer.view();
    Some(view.level.aircraft[view.in_seat(client.view().seat)?.kind].name.clone())
}

fn request_aircraft(aircraft: &str, scene: &Scene) -> TestClient {
    let plan =
        JoinPlan { aircraft: Some(aircraft.to_owned()), ..JoinPlan::new(vec![SERVER], "Moth") };
    TestClient::new(plan, scene.network.new_link(Conditions::POOR))
}

async fn crash_and_respawn(client: &TestClient) {
    client.handle.set_input_source(diving());
    within(30.0, "the crash", || client.view().own().is_none()).await;
    client.handle.set_input_source(InputSource::FlyLevel);
    client.await_airborne().await;
    run_for(1.0).await;
}

#[tokio::test(start_paused = true)]
async fn a_custom_aircraft_is_sent_to_clients_which_predict_it_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let kestrel = include_str!("../../../assets/aircraft/kestrel.toml");
    let heavier =
        |line: &str| if line.starts_with("mass_kg") { "mass_kg = 2345" } else { line }.to_owned();
    let gannet = Vec::from_iter(kestrel.replace("\"kestrel\"", "\"gannet\"").lines().map(heavier));
    std::fs::write(folder.path().join("gannet.toml"), gannet.join("\n")).unwrap();
    let scene =
        Scene::new(&format!("--fill 0 --mode free --aircraft-dir {}", folder.path().display()));

    let client = request_aircraft("Gannet", &scene);
    let observer = scene.join("Wren", Conditions::GOOD).await;
    client.await_airborne().await;
    run_for(3.0).await;
    assert_eq!(aircraft_name_seen_by(&observer, &client).unwrap(), "gannet");
    let types = observer.view().level.aircraft.clone();
    assert_eq!(types.len(), AircraftType::built_in().len() + 1);
    assert_eq!(types.last().unwrap().airframe.mass_kg, 2345.0);
    let error = measure(&[client], 10.0).await.own_error_m;
    assert!(error.count() > 200 && error.percentile(95.0) < 0.001);
}

#[tokio::test(start_paused = true)]
async fn requesting_an_unknown_aircraft_fails_with_a_list_of_the_known_ones() {
    let scene = Scene::new("--fill 0");
    let message = request_aircraft("zeppelin", &scene).expect_failure(5.0).await.to_string();
    assert!(message.contains("zeppelin") && message.contains("kestrel, wasp"), "{message}");
}

#[tokio::test(start_paused = true)]
async fn an_aircraft_chosen_in_flight_comes_with_the_next_spawn() {
    let scene = Scene::new("--fill 0 --mode free");
    let clients = scene.join_many(2, Conditions::POOR).await;
    let client = &clients[0];
    let observer = &clients[1];
    let lance = client.view().level.aircraft.iter().position(|kind| kind.name == "lance").unwrap();
    client.handle.send_request(Request::Aircraft(lance as u8));
    run_for(2.0).await;
    assert_eq!(aircraft_name_seen_by(observer, client).unwrap(), "kestrel");
    crash_and_respawn(client).await;
    assert_eq!(
        [client, observer].map(|viewer| aircraft_name_seen_by(viewer, client).unwrap()),
        ["lance"; 2]
    );

    // No aircraft has this number.
    client.handle.send_request(Request::Aircraft(200));
    crash_and_respawn(client).await;
    assert!(client.is_connected() && aircraft_name_seen_by(observer, client).is_some());
}

#[tokio::test(start_paused = true)]
async fn friends_can_all_join_one_side_and_the_bots_make_up_the_other() {
    let scene = Scene::new("--fill 6 --mode teams");
    let mut friends = Vec::new();
    for name in ["Moth", "Wren", "Kite"] {
        friends.push(scene.join_team(Team::Orange, name).await);
    }
    run_for(1.0).await;
    let view = friends[0].view();
    assert!(view.roster.pilots().all(|pilot| pilot.bot == (pilot.team == Some(Team::Blue))));
    assert_eq!(view.roster.pilots().len(), 6);
}

#[tokio::test(start_paused = true)]
async fn a_pilot_changes_sides_at_the_next_spawn_and_everyone_is_told() {
    let scene = Scene::new("--fill 0 --mode teams");
    let client = scene.join_team(Team::Blue, "Moth").await;
    let observer = scene.join_team(Team::Blue, "Wren").await;
    observer.handle.set_input_source(InputSource::FlyLevel);
    let side = || observer.view().in_seat(client.view().seat).unwrap().team;
    run_for(3.0).await;
    client.handle.send_request(Request::Team(Team::Orange));
    run_for(1.0).await;
    assert_eq!(side(), Some(Team::Blue));
    crash_and_respawn(&client).await;
    assert_eq!([side(), client.view().own().unwrap().team], [Some(Team::Orange); 2]);
}

#[tokio::test(start_paused = true)]
async fn no_number_of_swaps_hides_a_pilot_from_others_or_from_themselves() {
    let scene = Scene::new("--fill 0 --mode free");
    let observer = scene.join("Wren", Conditions::PERFECT).await;
    let client = scene.join("Moth", Conditions::PERFECT).await;
    observer.handle.set_input_source(InputSource::FlyLevel);
    client.handle.set_input_source(diving());
    let crashed_id = client.view().own().unwrap().id;
    within(30.0, "the crash", || client.view().own().is_none()).await;
    client.handle.set_input_source(InputSource::Loading);
    client.await_airborne().await;

    // Loading keeps the pilot protected, and so free to swap, until the life counter wraps.
    for swap in 1..u8::MAX {
        client.handle.send_request(Request::Aircraft(swap % 2));
        run_for(0.3).await;
        let [own, seen] =
            [&client, &observer].map(|viewer| Some(viewer.view().in_seat(crashed_id.seat)?.id));
        assert!(own.is_some() && own == seen, "hidden after {swap} swaps");
        if own == Some(crashed_id) {
            return;
        }
    }
    panic!("the life counter never wrapped");
}
