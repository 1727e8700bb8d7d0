//! Clock synchronisation: a client's inputs arrive just in time, and do again after any disruption.

use tallyho_client_core::prediction::NetStats;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_tests::{Conditions, Scene, TestClient, measure, run_for, settings, within};

/// For the next three seconds, inputs arrive in time and are sent no earlier than the link needs.
async fn assert_synchronised(client: &TestClient, conditions: Conditions) {
    let stats = measure(std::slice::from_ref(client), 3.0).await;
    let spare_ms = client.handle.link_stats().lead_seconds * 1e3 - conditions.round_trip_ms;
    assert!(stats.snapshots_per_second() > 29.0 && stats.late_inputs <= 1, "{stats:?}");
    assert!(stats.corrections_m.max() <= 0.01, "{stats:?}");
    assert!(spare_ms < 100.0, "inputs leave {spare_ms} ms early");
}

async fn lone_client(conditions: Conditions) -> (Scene, TestClient) {
    let scene = Scene::new("--fill 0");
    let client = scene.join_many(1, conditions).await.remove(0);
    (scene, client)
}

#[tokio::test(start_paused = true)]
async fn with_no_delay_no_input_is_late_from_the_first() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::PERFECT).await;
    run_for(30.0).await;
    assert_eq!(client.handle.take_stats().late_inputs, 0);
    assert_synchronised(&client, Conditions::PERFECT).await;
}

#[tokio::test(start_paused = true)]
async fn the_clock_resynchronises_within_two_seconds_of_a_client_stall() {
    let (_scene, client) = lone_client(Conditions::GOOD).await;
    for seconds in [0.05, 0.12, 0.5, 3.0, 8.0] {
        client.freeze(seconds).await;
        run_for(2.0).await;
        assert_synchronised(&client, Conditions::GOOD).await;
    }
    assert_eq!(client.handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn the_clock_resynchronises_within_two_seconds_of_a_server_stall() {
    let (scene, client) = lone_client(Conditions::GOOD).await;
    for seconds in [0.05, 0.13, 0.5, 3.0, 20.0] {
        scene.server.stall(std::time::Duration::from_secs_f64(seconds));
        run_for(seconds + 2.0).await;
        assert_synchronised(&client, Conditions::GOOD).await;
    }
    assert_eq!(client.handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_runs_only_five_times_a_second_builds_up_no_latency() {
    let (_scene, client) = lone_client(Conditions::GOOD).await;
    for _ in 0..300 {
        client.freeze(0.2).await;
        run_for(0.005).await;
        assert!(client.handle.link_stats().lead_seconds < 0.6, "{:?}", client.handle.link_stats());
    }
    run_for(5.0).await;
    assert_synchronised(&client, Conditions::GOOD).await;
}

#[tokio::test(start_paused = true)]
async fn a_laptop_that_slept_for_ten_minutes_flies_again_within_seconds() {
    let (scene, client) = lone_client(Conditions::GOOD).await;
    client.link.cut();
    client.freeze(600.0).await;
    assert!(scene.people().is_empty());
    // A laptop's network takes longer to wake than its programs do.
    run_for(3.0).await;
    client.link.restore();
    within(5.0, "the pilot is back", || client.is_connected() && client.view().own().is_some())
        .await;
    run_for(2.0).await;
    assert_synchronised(&client, Conditions::GOOD).await;
}

#[tokio::test(start_paused = true)]
async fn the_clock_follows_a_route_that_grows_longer_or_shorter() {
    let (_scene, client) = lone_client(Conditions::GOOD).await;
    for round_trip_ms in [140.0, 700.0, 620.0, 20.0] {
        let conditions = Conditions { round_trip_ms, ..Conditions::GOOD };
        client.link.set_conditions(conditions);
        // A longer route looks like a queue at first, so snapshots dip before they recover.
        run_for(10.0).await;
        assert_synchronised(&client, conditions).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_fight_goes_on_undisturbed_while_the_tick_counter_wraps() {
    // Once where an unsigned count wraps, and once where a signed one would.
    for wrap in [Tick(0), Tick(1 << 31)] {
        let mut settings = settings("--fill 16");
        settings.rules.first_tick = wrap.before(ticks(20.0));
        let scene = Scene::with(settings);
        let clients = scene.join_many(12, Conditions::PERFECT).await;
        run_for(12.0).await;
        // The statistics lag by up to a second, so hits are collected from a little earlier.
        clients.iter().for_each(|client| drop(client.handle.take_events()));
        run_for(2.0).await;
        assert!(wrap.is_after(clients[0].view().tick));
        for client in &clients {
            client.handle.take_stats();
        }
        run_for(6.0).await;
        assert!(clients[0].view().tick.is_after(wrap));
        let mut stats = NetStats::default();
        let mut exact = 0;
        for client in &clients {
            let own_stats = client.handle.take_stats();
            // Damage changes how an aircraft flies, and is never predicted.
            let is_hit = |event: &ViewEvent| matches!(event, ViewEvent::HitTaken { .. });
            if !client.handle.take_events().iter().any(is_hit) {
                assert_eq!(own_stats.own_error_m.max(), 0.0);
                exact += 1;
            }
            stats.merge(&own_stats);
        }
        assert!(exact >= 3 && stats.late_inputs == 0, "{exact} were not hit");
        assert!(stats.snapshots_per_second() > 29.0 && stats.near_error_m.count() > 100);
        assert!(stats.near_error_m.max() < 1.0);
    }
}
