//! Admission: the handshake's timeout, the version check, passwords, and limits for each address.

use std::time::Duration;

use tallyho_protocol::{CloseReason, VERSION};
use tallyho_tests::{Conditions, Link, RawClient, Scene, TestClient, hello_bytes, run_for};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

const CONDITIONS: Conditions = Conditions::GOOD;

#[tokio::test(start_paused = true)]
async fn a_client_has_five_seconds_to_finish_its_hello() {
    let scene = Scene::new("--fill 0");
    for bytes in [&[][..], &hello_bytes("Moth", "")[..10]] {
        let began = Instant::now();
        let raw = RawClient::connect_and_send(&scene.network.new_link(CONDITIONS), bytes).await;
        raw.expect_close(5.5, CloseReason::NoHello).await;
        assert!(began.elapsed() >= Duration::from_secs(5));
    }
}

#[tokio::test(start_paused = true)]
async fn a_client_of_another_protocol_version_is_told_which_side_must_update() {
    let scene = Scene::new("--fill 0");
    for (version, remedy) in [(VERSION - 1, "update Tallyho"), (VERSION + 1, "ask its host")] {
        let link = scene.network.new_link(CONDITIONS);
        let raw = RawClient::connect_and_send(&link, &version.to_le_bytes()).await;
        let message = raw.expect_close(1.0, CloseReason::OtherVersion).await;
        assert!(
            message.contains(&format!("version {version}")) && message.contains(remedy),
            "{message}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn hundreds_of_half_open_connections_keep_nobody_waiting() {
    let scene = Scene::new("--fill 0");
    let mut spoofed = JoinSet::new();
    let links: Vec<_> = (0..600).map(|_| scene.network.new_link(CONDITIONS)).collect();
    for link in links.clone() {
        spoofed.spawn(async move { RawClient::connect(&link).await });
    }
    // As with a spoofed address, each sends its first packet and never hears the answer.
    run_for(0.005).await;
    links.iter().for_each(Link::cut);
    run_for(0.1).await;
    timeout(Duration::from_secs(1), scene.join("Moth", CONDITIONS)).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn one_address_can_hold_only_eight_handshakes_open() {
    let scene = Scene::new("--fill 0");
    let link = scene.network.new_link(CONDITIONS);
    let mut silent = JoinSet::new();
    for link in vec![link; 20] {
        silent.spawn(async move { RawClient::connect(&link).await.unwrap() });
    }
    run_for(3.0).await;
    assert_eq!(Vec::from_iter(std::iter::from_fn(|| silent.try_join_next())).len(), 8);
}

#[tokio::test(start_paused = true)]
async fn an_address_that_keeps_reconnecting_is_rate_limited() {
    let scene = Scene::new("--fill 0");
    let link = scene.network.new_link(Conditions::PERFECT);
    let mut tries = 0;
    let refusal = loop {
        match TestClient::with_new_key("Moth", link.clone()).handle.joined().await {
            Ok(_) => tries += 1,
            Err(refusal) => break refusal.to_string(),
        }
        assert!(tries < 100);
        run_for(0.02).await;
    };
    assert!(tries >= 48 && refusal.contains("too many tries"), "{tries}: {refusal}");
    scene.join("Other", CONDITIONS).await;
    run_for(1.0).await;
    TestClient::with_new_key("Moth", link).await_airborne().await;
}

#[tokio::test(start_paused = true)]
async fn one_address_gets_no_more_seats_than_max_per_ip() {
    let scene = Scene::new("--fill 0 --max-per-ip 2");
    let link = scene.network.new_link(CONDITIONS);
    let _seated = [RawClient::join(&link, "One").await, RawClient::join(&link, "Two").await];
    let refusal = TestClient::with_new_key("Three", link).expect_failure(1.0).await;
    assert!(refusal.to_string().contains("--max-per-ip"), "{refusal}");
    scene.join("Other", CONDITIONS).await;
}

#[tokio::test(start_paused = true)]
async fn after_five_wrong_passwords_an_address_must_wait_even_with_the_right_one() {
    let scene = Scene::new("--fill 0 --password bandit");
    let guesser = scene.network.new_link(CONDITIONS);
    let other = scene.network.new_link(CONDITIONS);
    let try_password = async |link, password| {
        RawClient::connect_and_send(link, &hello_bytes("Moth", password)).await
    };
    for guess in ["", "bandi", "bandits", "Bandit", "bogey"] {
        try_password(&guesser, guess).await.expect_close(1.0, CloseReason::WrongPassword).await;
    }
    try_password(&guesser, "bandit").await.expect_close(1.0, CloseReason::Throttled).await;
    let _other = try_password(&other, "bandit").await;
    run_for(12.0).await;
    let _patient = try_password(&guesser, "bandit").await;
    run_for(1.0).await;
    assert_eq!(scene.people().len(), 2);
}
