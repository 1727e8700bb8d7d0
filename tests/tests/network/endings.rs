//! Each mode that has an ending is played to it, and everyone is told the same result.

use std::cell::Cell;

use glam::DVec3;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::view::{View, ViewEvent, Waiting};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::Team;
use tallyho_sim::maths::flat;
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::objects::bomb_impact;
use tallyho_sim::round::Winner;
use tallyho_sim::weapons::WeaponSet;
use tallyho_tests::{Conditions, Flyer, Scene, pass, within};

fn dive() -> InputSource {
    InputSource::Person(Intent { aim: Some(DVec3::NEG_Y), ..Intent::default() })
}

fn is_over(flyers: &[Flyer]) -> bool {
    flyers.iter().all(|flyer| flyer.view().roster.outcome.is_some())
}

fn winner(flyers: &[Flyer]) -> Winner {
    let told = |flyer: &Flyer| flyer.view().roster.outcome.clone().unwrap().winner;
    assert!(flyers.iter().all(|flyer| told(flyer) == told(&flyers[0])));
    told(&flyers[0])
}

async fn assert_starts_afresh(flyers: &[Flyer]) {
    let next = flyers[0].view().level.round.number + 1;
    within(17.0, "all fly the next round", || {
        flyers
            .iter()
            .map(Flyer::view)
            .all(|view| view.level.round.number == next && view.own().is_some())
    })
    .await;
    let roster = flyers[0].view().roster.clone();
    assert!(roster.team_scores == [0; 2] && roster.pilots().all(|pilot| pilot.score.kills == 0));
}

#[tokio::test(start_paused = true)]
async fn ffa_is_won_by_the_first_pilot_to_reach_the_limit() {
    let scene = Scene::new("--fill 6 --score-limit 3");
    let flyers = scene.squadron(2, Conditions::POOR).await;
    within(900.0, "the round ends", || is_over(&flyers)).await;
    let best = scene.server.status().pilots.into_iter().max_by_key(|pilot| pilot.kills).unwrap();
    assert_eq!((winner(&flyers), best.kills), (Winner::Pilot(best.name), 3));
    assert_starts_afresh(&flyers).await;
}

#[tokio::test(start_paused = true)]
async fn teams_is_won_by_the_first_side_to_reach_the_limit() {
    let scene = Scene::new("--fill 6 --mode teams --score-limit 4");
    let flyers = scene.squadron(2, Conditions::POOR).await;
    within(900.0, "the round ends", || is_over(&flyers)).await;
    let Winner::Team(team) = winner(&flyers) else { panic!("no side has won") };
    let scores = flyers[0].view().roster.team_scores;
    assert!(scores[team.index()] >= 4 && scores[team.other().index()] < 4, "{scores:?}");
    assert_starts_afresh(&flyers).await;
}

#[tokio::test(start_paused = true)]
async fn survival_brings_the_fallen_back_with_a_wave_and_ends_when_all_are_down() {
    let scene = Scene::new("--mode survival");
    let flyers = scene.squadron(3, Conditions::POOR).await;
    // Happenings that are left unread are dropped, so they are counted along the way.
    let earned = Cell::new(0);
    let wave = || {
        for event in flyers.iter().flat_map(|flyer| flyer.handle.take_events()) {
            match event {
                ViewEvent::Points { points, .. } => earned.set(earned.get() + points),
                ViewEvent::Wave(wave) if wave.number == 1 => earned.set(0),
                _ => {}
            }
        }
        flyers[0].view().roster.wave.as_ref().map_or(0, |wave| wave.number)
    };
    // The two who fly on can lose to the first wave, and then the run is tried again.
    while wave() < 2 {
        within(30.0, "the first wave", || wave() == 1 && !is_over(&flyers[..1])).await;
        flyers[0].handle.set_input_source(dive());
        within(30.0, "one waits", || flyers[0].view().waiting == Some(Waiting::ForTheNextWave))
            .await;
        flyers[0].handle.set_input_source(InputSource::Autopilot);
        within(600.0, "the wave is settled", || wave() == 2 || is_over(&flyers)).await;
        assert!(flyers[0].view().level.round.number < 10, "they never beat the first wave");
    }
    flyers[0].in_the_air().await;

    flyers.iter().for_each(|flyer| flyer.handle.set_input_source(dive()));
    within(60.0, "the run ends", || is_over(&flyers)).await;
    let points = scene.people().iter().map(|pilot| pilot.score).sum();
    assert!(points > 0 && winner(&flyers) == Winner::Fell { wave: 2, points });
    assert_eq!((wave(), earned.get()), (2, points));
    flyers.iter().for_each(|flyer| flyer.handle.set_input_source(InputSource::Level));
    assert_starts_afresh(&flyers).await;
}

/// Makes level runs at one of orange's fuel tanks or its tower, and lets go by the bomb's marker.
fn bomb(view: &View, is_running_in: &mut bool) -> Option<InputSource> {
    let (flight, terrain) = (&view.own()?.flight, &view.level.airspace.terrain);
    if view.weapons.stores[Weapon::Bomb] == 0 {
        return Some(dive());
    }
    let building = view.objects.iter().find(|object| {
        matches!(object.kind, Kind::FuelTank | Kind::Tower) && object.team == Some(Team::Orange)
    })?;
    let way = flat(building.position - flight.position);
    *is_running_in = way.length() > if *is_running_in { 150.0 } else { 1000.0 };
    let heading = if *is_running_in { way } else { flat(flight.nose()) }.normalize();
    let aim = heading
        .with_y(((building.position.y + 200.0 - flight.position.y) / 400.0).clamp(-0.2, 0.5));
    let bomb =
        bomb_impact(flight, terrain).is_some_and(|at| flat(at - building.position).length() < 15.0);
    let levers = Controls { launch: WeaponSet::NONE.with(Weapon::Bomb, bomb), ..Controls::CRUISE };
    Some(InputSource::Person(Intent { aim: Some(aim), levers, ..Intent::default() }))
}

#[tokio::test(start_paused = true)]
async fn bases_is_won_by_bombing_the_other_sides_buildings() {
    let scene = Scene::new("--fill 0 --mode bases --score-limit 3 --ruggedness 0 --arena-km 4");
    let flyers = [scene.join_on(Team::Blue, "Moth").await, scene.join_on(Team::Blue, "Wren").await];
    let mut runs = [true; 2];
    within(600.0, "the round ends", || {
        for (flyer, run) in flyers.iter().zip(&mut runs) {
            flyer.handle.set_input_source(bomb(&flyer.view(), run).unwrap_or(InputSource::Level));
        }
        is_over(&flyers)
    })
    .await;
    assert_eq!(winner(&flyers), Winner::Team(Team::Blue));
    let standing = || flyers[0].view().objects.iter().filter(|one| one.kind.is_structure()).count();
    pass(0.1).await;
    assert_eq!(standing(), 18 - flyers[0].view().roster.team_scores[0] as usize);

    flyers.iter().for_each(|flyer| flyer.handle.set_input_source(InputSource::Level));
    assert_starts_afresh(&flyers).await;
    within(3.0, "both bases stand again", || standing() == 18).await;
}
