//! The host's rotation of modes and worlds.

use tallyho_protocol::Request;
use tallyho_tests::{Conditions, Scene, TestClient, run_for, within};

/// Casts the vote, if any, and returns the next round as `mode/world/time`.
async fn next_round(client: &TestClient, vote: Option<u8>) -> String {
    let number = client.view().level.round.number;
    within(10.0, "the vote", || client.view().roster.ballot.is_some()).await;
    if let Some(vote) = vote {
        client.handle.send_request(Request::Vote(vote));
    }
    within(20.0, "the next round", || client.view().level.round.number > number).await;
    let round = &client.view().level.round;
    format!("{}/{}/{}", round.terms.mode, round.landscape.world.name, round.time_of_day)
}

#[tokio::test(start_paused = true)]
async fn rounds_go_through_the_rotation_and_a_vote_can_skip_ahead_in_it() {
    let scene = Scene::new(
        "--round-seconds 5 --rotation Teams/Alpine,ffa/moon/night,canyon,bases/fractal/dawn",
    );
    let client = scene.join("Moth", Conditions::GOOD).await;
    let status = scene.server.status();
    assert_eq!(format!("{}/{}", status.mode, status.world), "teams/alpine");
    for (vote, expected) in [
        (None, "ffa/moon/night"),
        (None, "ffa/canyon/night"),
        (Some(0), "bases/fractal/dawn"),
        (Some(2), "bases/canyon/dawn"),
        (None, "bases/fractal/dawn"),
        (None, "teams/alpine/dawn"),
    ] {
        assert_eq!(next_round(&client, vote).await, expected);
    }
}

#[tokio::test(start_paused = true)]
async fn the_fill_applies_to_every_round_of_a_rotation() {
    let scene = Scene::new("--round-seconds 5 --fill 3 --rotation free/moon,ffa/moon");
    next_round(&scene.join("Moth", Conditions::GOOD).await, None).await;
    run_for(0.5).await;
    assert_eq!((scene.server.status().mode.name(), scene.server.status().fill), ("ffa", 3));
}
