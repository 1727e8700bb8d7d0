//! What a server does by itself: its welcome, its rotation, and minding the idle.

use tallyho_client_core::input_source::InputSource;
use tallyho_protocol::Request;
use tallyho_server::options::ServerOptions;
use tallyho_tests::{Conditions, Flyer, Scene, pass, settings, within};

#[tokio::test(start_paused = true)]
async fn a_newcomer_alone_is_told_the_welcome_and_not_again_after_an_outage() {
    let mut settings = settings("--fill 0");
    settings.greeting = vec!["Welcome!".to_owned(), "No ramming.".to_owned()];
    let scene = Scene::with(settings);
    let first = scene.join("Moth", Conditions::POOR).await;
    let second = scene.watch("Owl", Conditions::GOOD).await;
    first.line.cut();
    pass(15.0).await;
    first.line.mend();
    within(20.0, "the return", || first.is_flying()).await;
    pass(2.0).await;
    assert_eq!([first.heard(), second.heard()], [["* Welcome!", "* No ramming."]; 2]);
}

async fn next_round(flyer: &Flyer, vote: Option<u8>) -> String {
    let number = flyer.view().level.round.number;
    within(10.0, "the vote", || flyer.view().roster.ballot.is_some()).await;
    vote.into_iter().for_each(|vote| flyer.handle.ask(Request::Vote(vote)));
    within(20.0, "the next round", || flyer.view().level.round.number > number).await;
    let round = &flyer.view().level.round;
    format!("{}/{}/{}", round.terms.mode, round.landscape.world.name, round.time_of_day)
}

#[tokio::test(start_paused = true)]
async fn rounds_go_through_the_rotation_and_a_vote_can_skip_ahead_in_it() {
    let scene = Scene::new(
        "--round-seconds 5 --rotation Teams/Alpine,ffa/moon/night,canyon,bases/fractal/dawn",
    );
    let (flyer, status) = (scene.join("Moth", Conditions::GOOD).await, scene.server.status());
    assert_eq!(format!("{}/{}", status.mode, status.world), "teams/alpine");
    for (vote, expected) in [
        (None, "ffa/moon/night"),
        (None, "ffa/canyon/night"),
        (Some(0), "bases/fractal/dawn"),
        (Some(2), "bases/canyon/dawn"),
        (None, "bases/fractal/dawn"),
        (None, "teams/alpine/dawn"),
    ] {
        assert_eq!(next_round(&flyer, vote).await, expected);
    }
}

#[tokio::test(start_paused = true)]
async fn a_rotations_fill_is_for_all_of_its_rounds() {
    let scene = Scene::new("--round-seconds 5 --fill 3 --rotation free/moon,ffa/moon");
    next_round(&scene.join("Moth", Conditions::GOOD).await, None).await;
    pass(0.5).await;
    assert_eq!((scene.server.status().mode.name(), scene.server.status().fill), ("ffa", 3));
}

#[tokio::test(start_paused = true)]
async fn inside_the_game_an_idle_host_is_never_sent_away() {
    let flags =
        ServerOptions::from_flags(["--idle-seconds", "5", "--max-spectators", "0"]).unwrap();
    let scene = Scene::with(ServerOptions { is_in_game: true, ..flags }.settings().unwrap());
    let host = scene.join("Moth", Conditions::GOOD).await;
    host.handle.set_input_source(InputSource::Level);
    pass(20.0).await;
    assert!(host.is_flying() && scene.names() == ["Moth"]);
}

#[tokio::test(start_paused = true)]
async fn an_idle_pilot_becomes_a_spectator_and_is_seated_again_on_taking_the_controls() {
    let scene = Scene::new("--fill 4 --idle-seconds 20");
    let flyers = scene.squadron(2, Conditions::POOR).await;
    flyers[0].handle.set_input_source(InputSource::Level);
    pass(19.0).await;
    assert_eq!(scene.names().len(), 2);
    pass(3.0).await;
    let status = scene.server.status();
    assert_eq!(
        (scene.names(), status.spectators),
        (vec!["Red 2".to_owned()], vec!["Red 1".to_owned()])
    );
    assert_eq!((status.pilots.len(), flyers[0].view().me), (4, None));
    assert_eq!(flyers[0].heard(), ["* You were idle, so you are watching now."]);

    pass(60.0).await;
    assert_eq!(scene.names(), ["Red 2"]);
    flyers[0].handle.set_input_source(InputSource::Autopilot);
    flyers[0].in_the_air().await;
    assert_eq!(flyers[0].handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn with_no_room_to_watch_an_idle_pilot_is_told_why_they_are_out() {
    let scene = Scene::new("--fill 0 --idle-seconds 5 --max-spectators 0");
    let flyer = scene.join("Moth", Conditions::GOOD).await;
    flyer.handle.set_input_source(InputSource::Level);
    assert!(flyer.failure(10.0).await.to_string().contains("idle for too long"));
}
