//! Combat logging: quitting, spectating or disconnecting under fire does not escape the kill.

use tallyho_client_core::input_source::InputSource;
use tallyho_pilot::net::JoinPlan;
use tallyho_protocol::Request;
use tallyho_tests::{Conditions, SERVER, Scene, TestClient, run_for, within};

const CONDITIONS: Conditions = Conditions::PERFECT;

/// The hunter hit the prey a second ago, and has broken off.
struct Duel {
    scene: Scene,
    hunter: TestClient,
    prey: TestClient,
}

fn health(client: &TestClient) -> f32 {
    client.view().own().map_or(0.0, |own| own.health)
}

/// Kills and deaths, if the pilot is in the match.
fn score(scene: &Scene, name: &str) -> Option<[u32; 2]> {
    let pilot = scene.people().into_iter().find(|pilot| pilot.name == name)?;
    Some([pilot.kills, pilot.deaths])
}

async fn duel(connect_prey: impl FnOnce(&Scene) -> TestClient) -> Duel {
    let scene = Scene::new("--fill 0 --arena-km 2 --ruggedness 0");
    let hunter = scene.join("Hunter", CONDITIONS).await;
    let prey = connect_prey(&scene);
    prey.await_airborne().await;
    prey.handle.set_input_source(InputSource::FlyLevel);
    within(120.0, "a hit", || health(&prey) < 1.0).await;
    hunter.handle.set_input_source(InputSource::FlyLevel);
    run_for(1.0).await;
    assert!(health(&prey) > 0.0 && score(&scene, "Hunter") == Some([0, 0]));
    Duel { scene, hunter, prey }
}

fn with_a_key(scene: &Scene) -> TestClient {
    TestClient::with_new_key("Prey", scene.network.new_link(CONDITIONS))
}

fn as_a_guest(scene: &Scene) -> TestClient {
    TestClient::new(JoinPlan::new(vec![SERVER], "Prey"), scene.network.new_link(CONDITIONS))
}

#[tokio::test(start_paused = true)]
async fn quitting_under_fire_is_the_hunters_kill_and_a_new_name_does_not_shed_the_death() {
    let Duel { scene, hunter: _hunter, prey } = duel(with_a_key).await;
    let plan = JoinPlan { name: "Alias".to_owned(), ..prey.plan.clone() };
    drop(prey);
    run_for(0.3).await;
    assert_eq!(score(&scene, "Hunter"), Some([1, 0]));

    let back = TestClient::new(plan, scene.network.new_link(CONDITIONS));
    run_for(2.0).await;
    assert_eq!(score(&scene, "Alias"), Some([0, 1]));
    assert!(back.view().own().is_none(), "rejoining was quicker than a respawn");
    back.await_airborne().await;
}

#[tokio::test(start_paused = true)]
async fn spectating_under_fire_is_the_hunters_kill_and_wipes_no_score() {
    for connect_prey in [with_a_key, as_a_guest] {
        let Duel { scene, hunter, prey } = duel(connect_prey).await;
        prey.handle.send_request(Request::Spectate(true));
        run_for(0.3).await;
        assert_eq!(score(&scene, "Hunter"), Some([1, 0]));

        hunter.handle.send_request(Request::Spectate(true));
        for client in [&hunter, &prey] {
            client.handle.send_request(Request::Spectate(false));
        }
        run_for(4.0).await;
        assert_eq!(score(&scene, "Prey"), Some([0, 1]));
        assert_eq!(score(&scene, "Hunter"), Some([1, 1]));
    }
}

#[tokio::test(start_paused = true)]
async fn pulling_the_cable_under_fire_is_the_hunters_kill() {
    for connect_prey in [with_a_key, as_a_guest] {
        let Duel { scene, hunter: _hunter, prey } = duel(connect_prey).await;
        prey.kill();
        within(35.0, "the kill", || score(&scene, "Hunter") == Some([1, 0])).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_short_loss_of_the_link_returns_the_same_damaged_aircraft() {
    let Duel { scene, hunter, prey } = duel(with_a_key).await;
    let before = *prey.view().own().unwrap();
    prey.link.cut();
    for _ in 0..15 {
        run_for(1.0).await;
        assert!(hunter.view().in_seat(before.id.seat).is_some(), "the aircraft left the sky");
    }
    prey.link.restore();
    within(10.0, "the return", || prey.is_connected() && prey.view().own().is_some()).await;

    let after = *prey.view().own().unwrap();
    assert_eq!(prey.handle.drops(), 1);
    assert_eq!((after.id, after.health, after.protected), (before.id, before.health, false));
    run_for(30.0).await;
    assert_eq!(score(&scene, "Prey"), Some([0, 0]));
}

#[tokio::test(start_paused = true)]
async fn a_pilot_who_leaves_before_their_protection_ends_was_in_no_fight() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", CONDITIONS).await;
    client.handle.set_input_source(InputSource::FlyLevel);
    client.handle.send_request(Request::Spectate(true));
    client.handle.send_request(Request::Spectate(false));
    run_for(4.0).await;
    assert_eq!(score(&scene, "Moth"), Some([0, 0]));
}
