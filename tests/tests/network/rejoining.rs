//! Reconnection: who gets their seat and score back, and who stays out.

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::JoinPlan;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::ids::Seat;
use tallyho_tests::{Conditions, SERVER, Scene, TestClient, aiming, run_for, within};

const CONDITIONS: Conditions = Conditions::GOOD;

/// A pilot with one death, and their seat. A lower seat is free, so a newcomer would get another.
async fn pilot_with_one_death(scene: &Scene) -> (TestClient, Seat) {
    let first = scene.join("First", CONDITIONS).await;
    let client = scene.join("Moth", CONDITIONS).await;
    drop(first);
    client.handle.set_input_source(aiming(-glam::DVec3::Y));
    within(20.0, "the pilot crashes", || client.view().own().is_none()).await;
    client.handle.set_input_source(InputSource::Autopilot);
    client.await_airborne().await;
    let seat = client.view().seat;
    (client, seat)
}

async fn assert_back(scene: &Scene, client: &TestClient, seat: Seat, seconds: f64) {
    within(seconds, "the pilot is back", || client.is_connected() && client.view().own().is_some())
        .await;
    run_for(0.2).await;
    let view = client.view();
    assert_eq!((view.seat, scene.names()), (seat, vec!["Moth".to_owned()]));
    assert!(view.roster.pilot(seat).unwrap().score.deaths >= 1);
}

#[tokio::test(start_paused = true)]
async fn after_a_long_outage_a_pilot_gets_their_seat_and_score_back() {
    for seconds in [12.0, 59.0] {
        let scene = Scene::new("--fill 0");
        let (client, seat) = pilot_with_one_death(&scene).await;
        client.link.cut();
        run_for(seconds).await;
        // The aircraft waits in the sky for half a minute.
        assert_eq!(scene.people().is_empty(), seconds > 30.0);
        client.link.restore();
        assert_back(&scene, &client, seat, 5.0).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_pilot_whose_address_changes_flies_on_without_rejoining() {
    let scene = Scene::new("--fill 0");
    let (client, seat) = pilot_with_one_death(&scene).await;
    client.link.change_address();
    run_for(15.0).await;
    assert_back(&scene, &client, seat, 0.0).await;
    assert_eq!(client.handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_crashed_gets_its_seat_back_from_any_address_even_in_a_full_server() {
    // After no wait the server still has the old connection. After 59 s it has only the held seat.
    for seconds in [0.0, 59.0] {
        let scene = Scene::new("--fill 0 --max-pilots 2");
        let (client, seat) = pilot_with_one_death(&scene).await;
        let other = scene.join("Other", CONDITIONS).await;
        let identity = client.kill();
        run_for(seconds).await;
        let client = TestClient::new(identity, scene.network.new_link(CONDITIONS));
        client.await_airborne().await;
        drop(other);
        assert_back(&scene, &client, seat, 1.0).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_held_seat_counts_towards_the_limit_until_it_is_given_up() {
    let scene = Scene::new("--fill 0 --max-pilots 1");
    let identity = scene.join("Moth", CONDITIONS).await.kill();
    run_for(60.0).await;
    assert!(scene.people().is_empty());
    let refused = TestClient::with_new_key("Other", scene.network.new_link(CONDITIONS))
        .expect_failure(1.0)
        .await;
    assert!(refused.to_string().contains("full"), "{refused}");

    run_for(15.0).await;
    let _other = scene.join("Other", CONDITIONS).await;
    let refused =
        TestClient::new(identity, scene.network.new_link(CONDITIONS)).expect_failure(1.0).await;
    assert!(refused.to_string().contains("full"), "{refused}");
}

#[tokio::test(start_paused = true)]
async fn no_seat_is_held_for_a_pilot_who_leaves_or_a_guest_who_vanishes() {
    let scene = Scene::new("--fill 0 --max-pilots 1");
    drop(scene.join("Moth", CONDITIONS).await);
    run_for(1.0).await;
    let guest =
        TestClient::new(JoinPlan::new(vec![SERVER], "Guest"), scene.network.new_link(CONDITIONS));
    guest.await_airborne().await;
    guest.kill();
    run_for(12.0).await;
    let _other = scene.join("Other", CONDITIONS).await;
    run_for(0.2).await;
    assert_eq!(scene.names(), ["Other"]);
}

#[tokio::test(start_paused = true)]
async fn clients_reconnect_to_a_restarted_server_by_themselves() {
    let mut scene = Scene::new("--fill 0");
    let clients = scene.join_many(3, CONDITIONS).await;
    let all_back =
        |scene: &Scene| scene.people().len() == 3 && clients.iter().all(TestClient::is_connected);
    scene.server.stop();
    run_for(20.0).await;
    scene.restart_server();
    within(5.0, "all are back after a clean stop", || all_back(&scene)).await;

    // The new server tells them that their connections are gone, so they need no timeout.
    scene.crash_server();
    run_for(1.0).await;
    scene.restart_server();
    within(4.0, "all are back after a crash", || all_back(&scene)).await;
}

#[tokio::test(start_paused = true)]
async fn a_pilot_gives_up_on_a_server_that_stays_away() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", CONDITIONS).await;
    scene.crash_server();
    assert!(client.expect_failure(80.0).await.to_string().contains("no answer"));
}

#[tokio::test(start_paused = true)]
async fn a_kicked_pilot_stays_out_even_if_they_never_heard_the_kick() {
    for outage_seconds in [0.0, 15.0] {
        let scene = Scene::new("--fill 0");
        let client = scene.join("Moth", CONDITIONS).await;
        client.link.cut();
        scene.command(HostCommand::Kick(client.view().seat));
        run_for(outage_seconds).await;
        client.link.restore();
        assert!(client.expect_failure(10.0).await.to_string().contains("removed you"));
        run_for(0.2).await;
        assert!(scene.people().is_empty());

        // A kick is not a ban.
        TestClient::new(client.kill(), scene.network.new_link(CONDITIONS)).await_airborne().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_displaced_by_another_with_its_key_does_not_take_the_seat_back() {
    for is_cut_off in [false, true] {
        let scene = Scene::new("--fill 0");
        let old = scene.join("Moth", CONDITIONS).await;
        if is_cut_off {
            old.link.cut();
        }
        let new = TestClient::new(old.plan.clone(), scene.network.new_link(CONDITIONS));
        run_for(15.0).await;
        old.link.restore();
        assert!(old.expect_failure(10.0).await.to_string().contains("somewhere else"));
        assert!(new.is_connected() && new.handle.drops() == 0);
        assert_eq!(scene.names(), ["Moth"]);
    }
}

#[tokio::test(start_paused = true)]
async fn pilots_of_one_name_get_numbers_and_a_held_seat_keeps_its_name() {
    let scene = Scene::new("--fill 0");
    scene.join("Moth", CONDITIONS).await.kill();
    run_for(35.0).await;
    let _clients = [scene.join("Moth", CONDITIONS).await, scene.join("moth", CONDITIONS).await];
    run_for(0.2).await;
    assert_eq!(scene.names(), ["Moth 2", "moth 3"]);
}
