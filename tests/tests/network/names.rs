//! Pilots' names: no look-alikes of another name, and no invisible names.

use tallyho_protocol::Request;
use tallyho_server_core::session::HostCommand;
use tallyho_tests::{Conditions, RawClient, Scene, hello_bytes, run_for};

/// The name that the server gives to a client who asks for `wanted`, when Moth is already there.
async fn name_given(wanted: &str) -> String {
    let scene = Scene::new("--fill 0 --name Duxford");
    let _moth = scene.join("Moth", Conditions::GOOD).await;
    let (_raw, welcome) = RawClient::join(&scene.network.new_link(Conditions::GOOD), wanted).await;
    welcome.pilots.into_iter().find(|pilot| Some(pilot.seat) == welcome.seat).unwrap().name
}

#[tokio::test(start_paused = true)]
async fn a_name_that_looks_like_another_gets_a_number() {
    let alike = [
        "M\u{43e}th",
        "Moth\u{fe0f}",
        "Mo\u{34f}th",
        "Moth\u{3164}",
        "\u{2800}Moth",
        "\u{41c}\u{41e}\u{422}\u{41d}",
        "M0th",
        "Ｍｏｔｈ",
        "Server",
        "S\u{435}rver",
        "duxford",
    ];
    for wanted in alike {
        let given = name_given(wanted).await;
        assert!(given.ends_with(" 2"), "{wanted:?} became {given:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_name_that_looks_different_stays_as_it_is() {
    for wanted in ["Mothy", "Möth", "Мотыль", "零戦", "나방", "فراشة", "ผีเสื้อ", "❤\u{fe0f}"]
    {
        assert_eq!(name_given(wanted).await, wanted);
    }
}

#[tokio::test(start_paused = true)]
async fn a_name_with_nothing_visible_is_refused_with_a_reason() {
    let scene = Scene::new("--fill 0");
    for blank in ["\u{3164}", "\u{2800}", "\u{ffa0}\u{115f}", " ", "\u{200b}", "\u{fe0f}\u{301}"] {
        let link = scene.network.new_link(Conditions::GOOD);
        let raw = RawClient::connect_and_send(&link, &hello_bytes(blank, "")).await;
        run_for(1.0).await;
        let message = raw.connection.close_reason().map(|reason| reason.to_string());
        assert!(message.is_some_and(|message| message.contains("nothing visible")), "{blank:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn no_bot_takes_a_spectators_name() {
    // There are forty call signs, so only "Comet" is left for the bot that takes the pilot's seat.
    let scene = Scene::new("--fill 0");
    let client = scene.join("Comet", Conditions::GOOD).await;
    scene.command(HostCommand::Fill(40));
    client.handle.send_request(Request::Spectate(true));
    run_for(1.0).await;
    let status = scene.server.status();
    assert_eq!((status.spectators, status.pilots.len()), (vec!["Comet".to_owned()], 40));
    assert!(status.pilots.iter().all(|pilot| pilot.name != "Comet"));
}
