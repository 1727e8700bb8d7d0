//! What keeps an empty server and a crowd of headless clients cheap. The benchmark times both.

use std::sync::Arc;

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::JoinPlan;
use tallyho_tests::{Conditions, SERVER, Scene, TestClient, measure, run_for, within};

#[tokio::test(start_paused = true)]
async fn an_empty_match_sleeps_with_a_heartbeat_and_wakes_for_a_pilot() {
    let scene = Scene::new("--fill 8");
    for _ in 0..2 {
        within(5.0, "the match sleeps", || scene.server.status().asleep).await;
        let before = scene.server.status();
        run_for(600.0).await;
        let after = scene.server.status();
        assert!(after.tick == before.tick && after.taken > before.taken);

        let clients = scene.join_many(1, Conditions::GOOD).await;
        let stats = measure(&clients, 10.0).await;
        assert!(stats.snapshots_per_second() > 29.0 && stats.late_inputs_percent() < 1.0);
        let flown = scene.server.status().tick - after.tick;
        assert!((600..1000).contains(&flown), "{flown} ticks");
        clients[0].handle.leave();
    }
}

#[tokio::test(start_paused = true)]
async fn a_held_seat_keeps_the_match_awake_until_it_lapses() {
    let scene = Scene::new("--fill 2");
    scene.join("Moth", Conditions::GOOD).await.kill();
    run_for(60.0).await;
    assert!(!scene.server.status().asleep);
    within(20.0, "the match sleeps", || scene.server.status().asleep).await;
}

#[tokio::test(start_paused = true)]
async fn lightweight_clients_that_predict_only_nearby_aircraft_still_fight() {
    let scene = Scene::new("--fill 0 --round-seconds 0 --score-limit 0");
    let lightweight = |name| {
        let plan = JoinPlan { measure: false, ..JoinPlan::new(vec![SERVER], name) };
        let client = TestClient::new(plan, scene.network.new_link(Conditions::GOOD));
        client.handle.set_input_source(InputSource::Autopilot);
        client
    };
    let _clients =
        ["Moth", "Wren", "Pike", "Lark", "Newt", "Vole", "Hare", "Crow"].map(lightweight);
    run_for(180.0).await;
    let kills: u32 = scene.people().iter().map(|pilot| pilot.kills).sum();
    let deaths: u32 = scene.people().iter().map(|pilot| pilot.deaths).sum();
    assert!(kills >= 15 && deaths < 2 * kills, "{kills} kills and {deaths} deaths");
}

#[tokio::test(start_paused = true)]
async fn clients_in_one_process_share_each_rounds_terrain() {
    let scene = Scene::new("--fill 0 --round-seconds 5");
    let first = JoinPlan::new(vec![SERVER], "Moth");
    let second = JoinPlan { levels: first.levels.clone(), ..JoinPlan::new(vec![SERVER], "Wren") };
    let clients =
        [first, second].map(|plan| TestClient::new(plan, scene.network.new_link(Conditions::POOR)));
    for client in &clients {
        client.await_airborne().await;
    }
    for round in [1, 2] {
        let levels = || clients.each_ref().map(|client| client.view().level.clone());
        within(30.0, "the round", || levels().iter().all(|level| level.round.number == round))
            .await;
        let [one, other] = levels();
        assert!(Arc::ptr_eq(&one, &other));
    }
}
