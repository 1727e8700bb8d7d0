//! What stands between a stranger and a seat.

use std::time::Duration;

use tallyho_protocol::{CloseReason, VERSION};
use tallyho_tests::{Conditions, Flyer, Line, RoguePilot, Scene, hello, pass};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

const LINK: Conditions = Conditions::GOOD;

#[tokio::test(start_paused = true)]
async fn a_pilot_has_five_seconds_to_finish_their_hello() {
    let scene = Scene::new("--fill 0");
    for said in [&[][..], &hello("Moth", "")[..10]] {
        let began = Instant::now();
        let rogue = RoguePilot::saying(&scene.network.line(LINK), said).await;
        rogue.dismissed(5.5, CloseReason::NoHello).await;
        assert!(began.elapsed() >= Duration::from_secs(5));
    }
}

#[tokio::test(start_paused = true)]
async fn another_protocol_version_is_told_in_words_which_side_is_behind() {
    let scene = Scene::new("--fill 0");
    for (version, remedy) in [(VERSION - 1, "update Tallyho"), (VERSION + 1, "ask its host")] {
        let rogue = RoguePilot::saying(&scene.network.line(LINK), &version.to_le_bytes()).await;
        let words = rogue.dismissed(1.0, CloseReason::OtherVersion).await;
        assert!(words.contains(&format!("version {version}")) && words.contains(remedy), "{words}");
    }
}

#[tokio::test(start_paused = true)]
async fn hundreds_of_half_open_connections_keep_nobody_waiting() {
    let scene = Scene::new("--fill 0");
    let mut forgers = JoinSet::new();
    let lines: Vec<_> = (0..600).map(|_| scene.network.line(LINK)).collect();
    for line in lines.clone() {
        forgers.spawn(async move { RoguePilot::connect(&line).await });
    }
    // Like a forged address, each sends its first packet and never hears the answer.
    pass(0.005).await;
    lines.iter().for_each(Line::cut);
    pass(0.1).await;
    timeout(Duration::from_secs(1), scene.join("Moth", LINK)).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn one_address_can_hold_only_eight_handshakes_open() {
    let scene = Scene::new("--fill 0");
    let (line, mut silent) = (scene.network.line(LINK), JoinSet::new());
    for line in vec![line; 20] {
        silent.spawn(async move { RoguePilot::connect(&line).await.unwrap() });
    }
    pass(3.0).await;
    assert_eq!(Vec::from_iter(std::iter::from_fn(|| silent.try_join_next())).len(), 8);
}

#[tokio::test(start_paused = true)]
async fn an_address_that_keeps_coming_and_going_is_told_to_wait() {
    let scene = Scene::new("--fill 0");
    let (line, mut tries) = (scene.network.line(Conditions::PERFECT), 0);
    let refusal = loop {
        match Flyer::named("Moth", line.clone()).handle.joined().await {
            Ok(_) => tries += 1,
            Err(refusal) => break refusal.to_string(),
        }
        assert!(tries < 100);
        pass(0.02).await;
    };
    assert!(tries >= 48 && refusal.contains("too many tries"), "{tries}: {refusal}");
    scene.join("Other", LINK).await;
    pass(1.0).await;
    Flyer::named("Moth", line).in_the_air().await;
}

#[tokio::test(start_paused = true)]
async fn one_address_gets_only_its_share_of_the_seats() {
    let scene = Scene::new("--fill 0 --max-per-ip 2");
    let line = scene.network.line(LINK);
    let _seated = [RoguePilot::seated(&line, "One").await, RoguePilot::seated(&line, "Two").await];
    let refusal = Flyer::named("Three", line).failure(1.0).await;
    assert!(refusal.to_string().contains("--max-per-ip"), "{refusal}");
    scene.join("Other", LINK).await;
}

#[tokio::test(start_paused = true)]
async fn after_five_wrong_passwords_an_address_must_wait_even_with_the_right_one() {
    let scene = Scene::new("--fill 0 --password bandit");
    let (guesser, other) = (scene.network.line(LINK), scene.network.line(LINK));
    let offer = async |line, password| RoguePilot::saying(line, &hello("Moth", password)).await;
    for guess in ["", "bandi", "bandits", "Bandit", "bogey"] {
        offer(&guesser, guess).await.dismissed(1.0, CloseReason::WrongPassword).await;
    }
    offer(&guesser, "bandit").await.dismissed(1.0, CloseReason::Throttled).await;
    let _other = offer(&other, "bandit").await;
    pass(12.0).await;
    let _patient = offer(&guesser, "bandit").await;
    pass(1.0).await;
    assert_eq!(scene.people().len(), 2);
}
