//! A match with one person in it can be paused, and resumes with no glitch.

use tallyho_client_core::input_source::InputSource;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::tick::TICK_SECONDS;
use tallyho_tests::{Conditions, Scene, TestClient, measure, run_for, within};

async fn pause(scene: &Scene, client: &TestClient) {
    scene.command(HostCommand::Pause(true));
    within(1.0, "the view is paused", || client.view().paused).await;
}

#[tokio::test(start_paused = true)]
async fn in_a_long_pause_nothing_moves_and_the_pilot_stays_connected() {
    let scene = Scene::new("--fill 8 --round-seconds 30");
    let client = scene.join_many(1, Conditions::PERFECT).await.remove(0);
    pause(&scene, &client).await;
    let state = || {
        let (view, age) = client.handle.view().unwrap();
        let aircraft = Vec::from_iter(view.aircraft.iter().map(|aircraft| aircraft.flight));
        (scene.server.status().tick, view.tick, age, aircraft, view.objects.clone())
    };
    let before = state();
    run_for(90.003).await;
    assert_eq!(state(), before);
    assert!(scene.server.status().paused && client.view().roster.outcome.is_none());
    assert!(client.is_connected() && client.handle.drops() == 0);
}

#[tokio::test(start_paused = true)]
async fn a_match_resumes_with_no_jump_no_late_input_and_no_fewer_snapshots() {
    for conditions in [Conditions::PERFECT, Conditions::new(200.0, 0.0, 0.0)] {
        let scene = Scene::new("--fill 0");
        let client = scene.join_many(1, conditions).await.remove(0);
        let pausing = async {
            for seconds in [0.03, 0.11, 1.0, 7.77, 0.5] {
                scene.command(HostCommand::Pause(true));
                run_for(seconds).await;
                scene.command(HostCommand::Pause(false));
                run_for(1.009).await;
            }
        };
        let watching = async {
            let mut before = client.view();
            loop {
                run_for(0.005).await;
                let now = client.view();
                let flown = now.tick - before.tick;
                let expected = before.own().unwrap().after(f64::from(flown) * TICK_SECONDS);
                let leap = expected.flight.position.distance(now.own().unwrap().flight.position);
                assert!((0..=1).contains(&flown) && leap < 0.1, "{flown} ticks, {leap} m");
                before = now;
            }
        };
        client.handle.take_stats();
        tokio::select! { () = pausing => {}, () = watching => {} }
        let during = client.handle.take_stats();
        assert_eq!((during.late_inputs, during.own_error_m.max()), (0, 0.0));
        let after = measure(std::slice::from_ref(&client), 10.0).await;
        assert!(after.snapshots_per_second() > 29.0 && after.late_inputs == 0, "{after:?}");
        assert!(client.handle.link_stats().lead_seconds * 1e3 < conditions.round_trip_ms + 100.0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_pause_begins_and_ends_on_a_link_that_loses_and_reorders() {
    let scene = Scene::new("--fill 0");
    let client = scene.join_many(1, Conditions::BAD).await.remove(0);
    for _ in 0..10 {
        pause(&scene, &client).await;
        let tick = client.view().tick;
        run_for(1.0).await;
        assert_eq!(client.view().tick, tick);
        scene.command(HostCommand::Pause(false));
        within(1.0, "the match resumes", || client.view().tick - tick > 20).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_guest_ends_a_pause_and_prevents_another_until_they_leave() {
    let scene = Scene::new("--fill 0");
    let host = scene.join("Moth", Conditions::PERFECT).await;
    host.handle.set_input_source(InputSource::FlyLevel);
    pause(&scene, &host).await;
    let guest = scene.join("Wren", Conditions::GOOD).await;
    assert!(!host.view().paused && !guest.view().paused);

    scene.command(HostCommand::Pause(true));
    run_for(0.5).await;
    assert!(!host.view().paused);
    guest.handle.leave();
    run_for(1.0).await;
    assert!(scene.people().len() == 1 && !host.view().paused);
    pause(&scene, &host).await;
}

#[tokio::test(start_paused = true)]
async fn a_pause_ends_with_its_pilot_or_with_a_new_round() {
    let scene = Scene::new("--fill 2");
    let client = scene.join("Moth", Conditions::PERFECT).await;
    pause(&scene, &client).await;
    scene.command(HostCommand::Fill(5));
    within(1.0, "commands work during a pause", || client.view().roster.pilots().len() == 5).await;
    scene.command(HostCommand::NewRound { mode: None, world: None, seed: None, ruggedness: None });
    within(1.0, "the new round is flown", || {
        let view = client.view();
        view.level.round.number == 2 && view.aircraft.len() == 5 && !view.paused
    })
    .await;

    pause(&scene, &client).await;
    let tick = scene.server.status().tick;
    client.handle.leave();
    run_for(2.0).await;
    let _next = scene.join("Wren", Conditions::PERFECT).await;
    within(1.0, "the match goes on", || scene.server.status().tick - tick > 10).await;
}
