//! Who gets their seat and score back, and who stays out.

use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_pilot::net::Plan;
use tallyho_server_core::session::HostCommand;
use tallyho_sim::ids::Seat;
use tallyho_tests::{Conditions, Flyer, SERVER, Scene, pass, within};

const LINK: Conditions = Conditions::GOOD;

/// A pilot whose score is one death, and their seat, which is not the first that is free.
async fn pilot_with_a_past(scene: &Scene) -> (Flyer, Seat) {
    let first = scene.join("First", LINK).await;
    let flyer = scene.join("Moth", LINK).await;
    drop(first);
    flyer.handle.set_input_source(InputSource::Person(Intent {
        aim: Some(-glam::DVec3::Y),
        ..Intent::default()
    }));
    within(20.0, "the pilot crashes", || flyer.view().own().is_none()).await;
    flyer.handle.set_input_source(InputSource::Autopilot);
    flyer.in_the_air().await;
    let seat = flyer.view().seat;
    (flyer, seat)
}

async fn assert_back(scene: &Scene, flyer: &Flyer, seat: Seat, seconds: f64) {
    within(seconds, "the pilot is back", || flyer.is_flying() && flyer.view().own().is_some())
        .await;
    pass(0.2).await;
    let view = flyer.view();
    assert_eq!((view.seat, scene.names()), (seat, vec!["Moth".to_owned()]));
    assert!(view.roster.pilot(seat).unwrap().score.deaths >= 1);
}

#[tokio::test(start_paused = true)]
async fn after_a_long_outage_a_pilot_gets_their_seat_and_score_back() {
    for seconds in [12.0, 59.0] {
        let scene = Scene::new("--fill 0");
        let (flyer, seat) = pilot_with_a_past(&scene).await;
        flyer.line.cut();
        pass(seconds).await;
        // The aircraft waits in the sky for half a minute.
        assert_eq!(scene.people().is_empty(), seconds > 30.0);
        flyer.line.mend();
        assert_back(&scene, &flyer, seat, 5.0).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_pilot_whose_address_changes_flies_on_without_rejoining() {
    let scene = Scene::new("--fill 0");
    let (flyer, seat) = pilot_with_a_past(&scene).await;
    flyer.line.change_address();
    pass(15.0).await;
    assert_back(&scene, &flyer, seat, 0.0).await;
    assert_eq!(flyer.handle.drops(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_killed_pilot_gets_their_seat_back_from_anywhere_even_in_a_full_server() {
    // At once the old connection still stands, and later only the held seat does.
    for seconds in [0.0, 59.0] {
        let scene = Scene::new("--fill 0 --max-pilots 2");
        let (flyer, seat) = pilot_with_a_past(&scene).await;
        let other = scene.join("Other", LINK).await;
        let identity = flyer.kill();
        pass(seconds).await;
        let flyer = Flyer::new(identity, scene.network.line(LINK));
        flyer.in_the_air().await;
        drop(other);
        assert_back(&scene, &flyer, seat, 1.0).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_held_seat_counts_towards_the_limit_until_it_is_given_up() {
    let scene = Scene::new("--fill 0 --max-pilots 1");
    let identity = scene.join("Moth", LINK).await.kill();
    pass(60.0).await;
    assert!(scene.people().is_empty());
    let refused = Flyer::named("Other", scene.network.line(LINK)).failure(1.0).await;
    assert!(refused.to_string().contains("full"), "{refused}");

    pass(15.0).await;
    let _other = scene.join("Other", LINK).await;
    let refused = Flyer::new(identity, scene.network.line(LINK)).failure(1.0).await;
    assert!(refused.to_string().contains("full"), "{refused}");
}

#[tokio::test(start_paused = true)]
async fn no_seat_is_held_for_a_pilot_who_leaves_or_a_guest_who_vanishes() {
    let scene = Scene::new("--fill 0 --max-pilots 1");
    drop(scene.join("Moth", LINK).await);
    pass(1.0).await;
    let guest = Flyer::new(Plan::new(vec![SERVER], "Guest"), scene.network.line(LINK));
    guest.in_the_air().await;
    guest.kill();
    pass(12.0).await;
    let _other = scene.join("Other", LINK).await;
    pass(0.2).await;
    assert_eq!(scene.names(), ["Other"]);
}

#[tokio::test(start_paused = true)]
async fn pilots_find_a_restarted_server_by_themselves() {
    let mut scene = Scene::new("--fill 0");
    let flyers = scene.squadron(3, LINK).await;
    let all_back = |scene: &Scene| scene.people().len() == 3 && flyers.iter().all(Flyer::is_flying);
    scene.server.stop();
    pass(20.0).await;
    scene.restart_server();
    within(5.0, "all are back after a clean stop", || all_back(&scene)).await;

    // The new server tells them that their connections are gone, so they need no timeout.
    scene.crash_server();
    pass(1.0).await;
    scene.restart_server();
    within(4.0, "all are back after a crash", || all_back(&scene)).await;
}

#[tokio::test(start_paused = true)]
async fn a_pilot_gives_up_on_a_server_that_stays_away() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", LINK).await;
    scene.crash_server();
    assert!(flyer.failure(80.0).await.to_string().contains("no answer"));
}

#[tokio::test(start_paused = true)]
async fn a_kicked_pilot_stays_out_even_if_they_never_heard_the_kick() {
    for outage_seconds in [0.0, 15.0] {
        let scene = Scene::new("--fill 0");
        let flyer = scene.join("Moth", LINK).await;
        flyer.line.cut();
        scene.order(HostCommand::Kick(flyer.view().seat));
        tokio::time::sleep(std::time::Duration::from_secs_f64(outage_seconds)).await;
        flyer.line.mend();
        assert!(flyer.failure(10.0).await.to_string().contains("removed you"));
        pass(0.2).await;
        assert!(scene.people().is_empty());

        // A kick is no ban.
        Flyer::new(flyer.kill(), scene.network.line(LINK)).in_the_air().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_displaced_pilot_does_not_take_the_seat_back() {
    for is_cut_off in [false, true] {
        let scene = Scene::new("--fill 0");
        let old = scene.join("Moth", LINK).await;
        if is_cut_off {
            old.line.cut();
        }
        let new = Flyer::new(old.plan.clone(), scene.network.line(LINK));
        pass(15.0).await;
        old.line.mend();
        assert!(old.failure(10.0).await.to_string().contains("somewhere else"));
        assert!(new.is_flying() && new.handle.drops() == 0);
        assert_eq!(scene.names(), ["Moth"]);
    }
}

#[tokio::test(start_paused = true)]
async fn pilots_of_one_name_get_numbers_and_a_held_seat_keeps_its_name() {
    let scene = Scene::new("--fill 0");
    scene.join("Moth", LINK).await.kill();
    pass(35.0).await;
    let _flyers = [scene.join("Moth", LINK).await, scene.join("moth", LINK).await];
    pass(0.2).await;
    assert_eq!(scene.names(), ["Moth 2", "moth 3"]);
}
