//! Each mode that has an ending is played to it, and everyone is told the same result.

use std::cell::Cell;

use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::view::{RespawnWait, View, ViewEvent};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::Team;
use tallyho_sim::maths::flat;
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::objects::bomb_impact;
use tallyho_sim::round::Winner;
use tallyho_sim::weapons::WeaponSet;
use tallyho_tests::{Conditions, Scene, TestClient, diving, run_for, within};

fn is_over(clients: &[TestClient]) -> bool {
    clients.iter().all(|client| client.view().roster.outcome.is_some())
}

/// The round's winner, on which all clients must agree.
fn winner(clients: &[TestClient]) -> Winner {
    let winner_seen_by = |client: &TestClient| client.view().roster.outcome.clone().unwrap().winner;
    assert!(clients.iter().all(|client| winner_seen_by(client) == winner_seen_by(&clients[0])));
    winner_seen_by(&clients[0])
}

async fn assert_next_round_resets(clients: &[TestClient]) {
    let next = clients[0].view().level.round.number + 1;
    within(17.0, "all fly the next round", || {
        clients
            .iter()
            .map(TestClient::view)
            .all(|view| view.level.round.number == next && view.own().is_some())
    })
    .await;
    let roster = clients[0].view().roster.clone();
    assert!(roster.team_scores == [0; 2] && roster.pilots().all(|pilot| pilot.score.kills == 0));
}

#[tokio::test(start_paused = true)]
async fn ffa_is_won_by_the_first_pilot_to_reach_the_limit() {
    let scene = Scene::new("--fill 6 --score-limit 3");
    let clients = scene.join_many(2, Conditions::POOR).await;
    within(900.0, "the round ends", || is_over(&clients)).await;
    let best = scene.server.status().pilots.into_iter().max_by_key(|pilot| pilot.kills).unwrap();
    assert_eq!((winner(&clients), best.kills), (Winner::Pilot(best.name), 3));
    assert_next_round_resets(&clients).await;
}

#[tokio::test(start_paused = true)]
async fn teams_is_won_by_the_first_side_to_reach_the_limit() {
    let scene = Scene::new("--fill 6 --mode teams --score-limit 4");
    let clients = scene.join_many(2, Conditions::POOR).await;
    within(900.0, "the round ends", || is_over(&clients)).await;
    let Winner::Team(team) = winner(&clients) else { panic!("no side has won") };
    let scores = clients[0].view().roster.team_scores;
    assert!(scores[team.index()] >= 4 && scores[team.other().index()] < 4, "{scores:?}");
    assert_next_round_resets(&clients).await;
}

#[tokio::test(start_paused = true)]
async fn survival_respawns_the_dead_with_the_next_wave_and_ends_when_all_are_down() {
    let scene = Scene::new("--mode survival");
    let clients = scene.join_many(3, Conditions::POOR).await;
    // A client drops events that go unread, so each look at the wave also adds up the points.
    let earned = Cell::new(0);
    let wave = || {
        for event in clients.iter().flat_map(|client| client.handle.take_events()) {
            match event {
                ViewEvent::Points { points, .. } => earned.set(earned.get() + points),
                ViewEvent::Wave(wave) if wave.number == 1 => earned.set(0),
                _ => {}
            }
        }
        clients[0].view().roster.wave.as_ref().map_or(0, |wave| wave.number)
    };
    // The two who fly on can lose to the first wave, and then the run is tried again.
    while wave() < 2 {
        within(30.0, "the first wave", || wave() == 1 && !is_over(&clients[..1])).await;
        clients[0].handle.set_input_source(diving());
        within(30.0, "the first pilot waits for the next wave", || {
            clients[0].view().waiting == Some(RespawnWait::ForTheNextWave)
        })
        .await;
        clients[0].handle.set_input_source(InputSource::Autopilot);
        within(600.0, "the wave is settled", || wave() == 2 || is_over(&clients)).await;
        assert!(clients[0].view().level.round.number < 10, "they never beat the first wave");
    }
    clients[0].await_airborne().await;

    clients.iter().for_each(|client| client.handle.set_input_source(diving()));
    within(60.0, "the run ends", || is_over(&clients)).await;
    let points = scene.people().iter().map(|pilot| pilot.score).sum();
    assert!(points > 0 && winner(&clients) == Winner::Defeat { wave: 2, points });
    assert_eq!((wave(), earned.get()), (2, points));
    clients.iter().for_each(|client| client.handle.set_input_source(InputSource::FlyLevel));
    assert_next_round_resets(&clients).await;
}

/// Makes level bombing runs at an orange fuel tank or tower, and releases when the predicted impact
/// is on it. Out of bombs, it crashes to respawn with more.
fn bombing_run(view: &View, is_running_in: &mut bool) -> Option<InputSource> {
    let flight = &view.own()?.flight;
    let terrain = &view.level.airspace.terrain;
    if view.weapons.stores[Weapon::Bomb] == 0 {
        return Some(diving());
    }
    let building = view.objects.iter().find(|object| {
        matches!(object.kind, Kind::FuelTank | Kind::Tower) && object.team == Some(Team::Orange)
    })?;
    let offset = flat(building.position - flight.position);
    *is_running_in = offset.length() > if *is_running_in { 150.0 } else { 1000.0 };
    let heading = if *is_running_in { offset } else { flat(flight.nose()) }.normalize();
    let aim = heading
        .with_y(((building.position.y + 200.0 - flight.position.y) / 400.0).clamp(-0.2, 0.5));
    let is_on_target =
        bomb_impact(flight, terrain).is_some_and(|at| flat(at - building.position).length() < 15.0);
    let levers =
        Controls { launch: WeaponSet::NONE.with(Weapon::Bomb, is_on_target), ..Controls::CRUISE };
    Some(InputSource::Person(Intent { aim: Some(aim), levers, ..Intent::default() }))
}

#[tokio::test(start_paused = true)]
async fn bases_is_won_by_bombing_the_other_sides_buildings() {
    let scene = Scene::new("--fill 0 --mode bases --score-limit 3 --ruggedness 0 --arena-km 4");
    let clients =
        [scene.join_team(Team::Blue, "Moth").await, scene.join_team(Team::Blue, "Wren").await];
    let mut runs = [true; 2];
    within(600.0, "the round ends", || {
        for (client, run) in clients.iter().zip(&mut runs) {
            let input = bombing_run(&client.view(), run).unwrap_or(InputSource::FlyLevel);
            client.handle.set_input_source(input);
        }
        is_over(&clients)
    })
    .await;
    assert_eq!(winner(&clients), Winner::Team(Team::Blue));
    let standing =
        || clients[0].view().objects.iter().filter(|object| object.kind.is_structure()).count();
    run_for(0.1).await;
    assert_eq!(standing(), 18 - clients[0].view().roster.team_scores[0] as usize);

    clients.iter().for_each(|client| client.handle.set_input_source(InputSource::FlyLevel));
    assert_next_round_resets(&clients).await;
    within(3.0, "both bases stand again", || standing() == 18).await;
}
