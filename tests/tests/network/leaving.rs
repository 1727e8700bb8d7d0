//! Leaving a fight, in whatever way, is no way to escape it.

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::Plan;
use tallyho_protocol::Request;
use tallyho_tests::{Conditions, Flyer, SERVER, Scene, pass, within};

const LINK: Conditions = Conditions::PERFECT;

/// The hunter has hit the quarry a second ago, and has broken off.
struct Duel {
    scene: Scene,
    hunter: Flyer,
    target: Flyer,
}

fn health(flyer: &Flyer) -> f32 {
    flyer.view().own().map_or(0.0, |own| own.health)
}

/// Kills and deaths, if the pilot is in the match.
fn score(scene: &Scene, name: &str) -> Option<[u32; 2]> {
    let pilot = scene.people().into_iter().find(|pilot| pilot.name == name)?;
    Some([pilot.kills, pilot.deaths])
}

async fn duel(target: impl FnOnce(&Scene) -> Flyer) -> Duel {
    let scene = Scene::new("--fill 0 --arena-km 2 --ruggedness 0");
    let hunter = scene.join("Hunter", LINK).await;
    let target = target(&scene);
    target.in_the_air().await;
    target.handle.set_input_source(InputSource::Level);
    within(120.0, "a hit", || health(&target) < 1.0).await;
    hunter.handle.set_input_source(InputSource::Level);
    pass(1.0).await;
    assert!(health(&target) > 0.0 && score(&scene, "Hunter") == Some([0, 0]));
    Duel { scene, hunter, target }
}

fn with_a_key(scene: &Scene) -> Flyer {
    Flyer::named("Quarry", scene.network.line(LINK))
}

fn as_a_guest(scene: &Scene) -> Flyer {
    Flyer::new(Plan::new(vec![SERVER], "Quarry"), scene.network.line(LINK))
}

#[tokio::test(start_paused = true)]
async fn quitting_under_fire_is_the_hunters_kill_and_the_death_follows_the_key() {
    let Duel { scene, hunter: _hunter, target } = duel(with_a_key).await;
    let plan = Plan { name: "Alias".to_owned(), ..target.plan.clone() };
    drop(target);
    pass(0.3).await;
    assert_eq!(score(&scene, "Hunter"), Some([1, 0]));

    let back = Flyer::new(plan, scene.network.line(LINK));
    pass(2.0).await;
    assert_eq!(score(&scene, "Alias"), Some([0, 1]));
    assert!(back.view().own().is_none(), "rejoining was quicker than a respawn");
    back.in_the_air().await;
}

#[tokio::test(start_paused = true)]
async fn spectating_under_fire_is_the_hunters_kill_and_wipes_no_score() {
    for target in [with_a_key, as_a_guest] {
        let Duel { scene, hunter, target } = duel(target).await;
        target.handle.ask(Request::Spectate(true));
        pass(0.3).await;
        assert_eq!(score(&scene, "Hunter"), Some([1, 0]));

        hunter.handle.ask(Request::Spectate(true));
        for flyer in [&hunter, &target] {
            flyer.handle.ask(Request::Spectate(false));
        }
        pass(4.0).await;
        assert_eq!(score(&scene, "Quarry"), Some([0, 1]));
        assert_eq!(score(&scene, "Hunter"), Some([1, 1]));
    }
}

#[tokio::test(start_paused = true)]
async fn pulling_the_cable_under_fire_is_the_hunters_kill() {
    for target in [with_a_key, as_a_guest] {
        let Duel { scene, hunter: _hunter, target } = duel(target).await;
        target.kill();
        within(35.0, "the kill", || score(&scene, "Hunter") == Some([1, 0])).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_short_loss_of_the_link_returns_the_same_damaged_aircraft() {
    let Duel { scene, hunter, target } = duel(with_a_key).await;
    let before = *target.view().own().unwrap();
    target.line.cut();
    for _ in 0..15 {
        pass(1.0).await;
        assert!(hunter.view().in_seat(before.id.seat).is_some(), "the aircraft left the sky");
    }
    target.line.mend();
    within(10.0, "the return", || target.is_flying() && target.view().own().is_some()).await;

    let after = *target.view().own().unwrap();
    assert_eq!(target.handle.drops(), 1);
    assert_eq!((after.id, after.health, after.protected), (before.id, before.health, false));
    pass(30.0).await;
    assert_eq!(score(&scene, "Quarry"), Some([0, 0]));
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_leaves_before_their_protection_ends_was_in_no_fight() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", LINK).await;
    flyer.handle.set_input_source(InputSource::Level);
    flyer.handle.ask(Request::Spectate(true));
    flyer.handle.ask(Request::Spectate(false));
    pass(4.0).await;
    assert_eq!(score(&scene, "Moth"), Some([0, 0]));
}
