//! What the server does with a pilot who leaves the controls alone.

use tallyho_client_core::input_source::InputSource;
use tallyho_server_options::ServerOptions;
use tallyho_tests::{Conditions, Scene, run_for};

#[tokio::test(start_paused = true)]
async fn a_server_inside_the_game_never_disconnects_its_idle_host() {
    let flags =
        ServerOptions::from_flags(["--idle-seconds", "5", "--max-spectators", "0"]).unwrap();
    let scene = Scene::with(ServerOptions { is_in_game: true, ..flags }.settings().unwrap());
    let host = scene.join("Moth", Conditions::GOOD).await;
    host.handle.set_input_source(InputSource::FlyLevel);
    run_for(20.0).await;
    assert!(host.is_connected() && scene.names() == ["Moth"]);
}

#[tokio::test(start_paused = true)]
async fn an_idle_pilot_becomes_a_spectator_and_is_seated_again_on_taking_the_controls() {
    let scene = Scene::new("--fill 4 --idle-seconds 20");
    let clients = scene.join_many(2, Conditions::POOR).await;
    clients[0].handle.set_input_source(InputSource::FlyLevel);
    run_for(19.0).await;
    assert_eq!(scene.names().len(), 2);
    run_for(3.0).await;
    let status = scene.server.status();
    assert_eq!(
        (scene.names(), status.spectators),
        (vec!["Red 2".to_owned()], vec!["Red 1".to_owned()])
    );
    assert_eq!((status.pilots.len(), clients[0].view().me), (4, None));
    assert_eq!(clients[0].take_chat(), ["* You were idle, so you are watching now."]);

    run_for(60.0).await;
    assert_eq!(scene.names(), ["Red 2"]);
    clients[0].handle.set_input_source(InputSource::Autopilot);
    clients[0].await_airborne().await;
    assert_eq!(clients[0].handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn with_no_room_to_spectate_an_idle_pilot_is_disconnected_and_told_why() {
    let scene = Scene::new("--fill 0 --idle-seconds 5 --max-spectators 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    client.handle.set_input_source(InputSource::FlyLevel);
    assert!(client.expect_failure(10.0).await.to_string().contains("idle for too long"));
}
