//! What makes a server cheap when it is empty, and pilots cheap in a crowd. The benchmark times them.

use std::sync::Arc;

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::Plan;
use tallyho_tests::{Conditions, Flyer, SERVER, Scene, measure, pass, within};

#[tokio::test(start_paused = true)]
async fn an_empty_match_sleeps_with_a_heartbeat_and_wakes_for_a_pilot() {
    let scene = Scene::new("--fill 8");
    for _ in 0..2 {
        within(5.0, "it sleeps", || scene.server.status().asleep).await;
        let before = scene.server.status();
        pass(600.0).await;
        let after = scene.server.status();
        assert!(after.tick == before.tick && after.taken > before.taken);

        let flyers = scene.squadron(1, Conditions::GOOD).await;
        let figures = measure(&flyers, 10.0).await;
        assert!(figures.snapshots_per_second() > 29.0 && figures.late_inputs_percent() < 1.0);
        let flown = scene.server.status().tick - after.tick;
        assert!((600..1000).contains(&flown), "{flown} ticks");
        flyers[0].handle.leave();
    }
}

#[tokio::test(start_paused = true)]
async fn a_held_seat_keeps_the_match_awake_until_it_lapses() {
    let scene = Scene::new("--fill 2");
    scene.join("Moth", Conditions::GOOD).await.kill();
    pass(60.0).await;
    assert!(!scene.server.status().asleep);
    within(20.0, "it sleeps", || scene.server.status().asleep).await;
}

#[tokio::test(start_paused = true)]
async fn pilots_who_heed_only_what_is_near_still_find_and_shoot_each_other() {
    let scene = Scene::new("--fill 0 --round-seconds 0 --score-limit 0");
    let light = |name| {
        let plan = Plan { measure: false, ..Plan::new(vec![SERVER], name) };
        let flyer = Flyer::new(plan, scene.network.line(Conditions::GOOD));
        flyer.handle.set_input_source(InputSource::Autopilot);
        flyer
    };
    let _flyers = ["Moth", "Wren", "Pike", "Lark", "Newt", "Vole", "Hare", "Crow"].map(light);
    pass(180.0).await;
    let kills: u32 = scene.people().iter().map(|pilot| pilot.kills).sum();
    let deaths: u32 = scene.people().iter().map(|pilot| pilot.deaths).sum();
    assert!(kills >= 15 && deaths < 2 * kills, "{kills} kills and {deaths} deaths");
}

#[tokio::test(start_paused = true)]
async fn pilots_of_one_program_share_each_rounds_ground() {
    let scene = Scene::new("--fill 0 --round-seconds 5");
    let first = Plan::new(vec![SERVER], "Moth");
    let second = Plan { levels: first.levels.clone(), ..Plan::new(vec![SERVER], "Wren") };
    let flyers = [first, second].map(|plan| Flyer::new(plan, scene.network.line(Conditions::POOR)));
    for flyer in &flyers {
        flyer.in_the_air().await;
    }
    for round in [1, 2] {
        let levels = || flyers.each_ref().map(|flyer| flyer.view().level.clone());
        within(30.0, "the round", || levels().iter().all(|one| one.round.number == round)).await;
        let [one, other] = levels();
        assert!(Arc::ptr_eq(&one, &other));
    }
}
