//! Spectators who see the match late.

use tallyho_protocol::Request;
use tallyho_tests::{Conditions, Scene, TestClient, measure, run_for, within};

/// Longer than both a timestamp and an input's tick take to wrap.
const DELAY_SECONDS: f64 = 90.0;

fn seconds_behind(scene: &Scene, client: &TestClient) -> f64 {
    scene.server.status().tick.seconds_since(client.view().tick)
}

#[tokio::test(start_paused = true)]
async fn a_spectator_sees_and_hears_everything_late_and_well_and_catches_up_on_taking_a_seat() {
    let scene = Scene::new("--mode teams --fill 12 --spectator-delay 90 --visibility all");
    let pilot = scene.join("Ann", Conditions::GOOD).await;
    let watchers = [scene.spectate("Eye", Conditions::GOOD).await];
    let [watcher] = &watchers;
    run_for(5.0).await;
    pilot.say("now");
    watcher.say("/help");
    run_for(DELAY_SECONDS - 8.0).await;
    let view = watcher.view();
    assert!(view.paused && view.aircraft.is_empty() && view.roster.standing.delay_seconds == 90);
    let chat = watcher.take_chat();
    assert!(chat.len() == 1 && chat[0].starts_with("* Commands"), "{chat:?}");

    within(10.0, "the line", || watcher.take_chat() == ["Ann: now"]).await;
    let stats = measure(&watchers, 60.0).await;
    let behind = seconds_behind(&scene, watcher);
    assert!((behind - DELAY_SECONDS).abs() < 0.5, "{behind} s behind");
    assert!(watcher.view().aircraft.len() >= 8 && stats.snapshots_per_second() > 29.0);
    assert!(watcher.link.take_traffic().down_kbps < 150.0);

    watcher.handle.send_request(Request::Spectate(false));
    watcher.await_airborne().await;
    run_for(3.0).await;
    assert!(seconds_behind(&scene, watcher).abs() < 0.5);
    let deaths = |client: &TestClient| {
        client.view().roster.pilots().map(|each| each.score.deaths).sum::<u32>()
    };
    within(2.0, "the same scores", || deaths(watcher) == deaths(&pilot)).await;

    // A pilot who gives up their seat does not get to look around the present.
    pilot.handle.send_request(Request::Spectate(true));
    run_for(30.0).await;
    assert!(seconds_behind(&scene, &pilot) > 29.0 && pilot.view().paused);
    assert_eq!([watcher.handle.drops(), pilot.handle.drops()], [0, 0]);
}
