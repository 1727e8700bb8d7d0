//! A pilot's choice of aircraft and side, and the aircraft that a host adds.

use glam::DVec3;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_pilot::net::Plan;
use tallyho_protocol::Request;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::ids::Team;
use tallyho_tests::{Conditions, Flyer, SERVER, Scene, measure, pass, within};

/// The name of the aircraft in which `watcher` sees `flyer`.
fn seen_in(watcher: &Flyer, flyer: &Flyer) -> Option<String> {
    let view = watcher.view();
    Some(view.level.aircraft[view.in_seat(flyer.view().seat)?.kind].name.clone())
}

fn asking_for(aircraft: &str, scene: &Scene) -> Flyer {
    let plan = Plan { aircraft: Some(aircraft.to_owned()), ..Plan::new(vec![SERVER], "Moth") };
    Flyer::new(plan, scene.network.line(Conditions::POOR))
}

async fn crash_and_respawn(flyer: &Flyer) {
    flyer.handle.set_input_source(InputSource::Person(Intent {
        aim: Some(DVec3::NEG_Y),
        ..Intent::default()
    }));
    within(30.0, "the crash", || flyer.view().own().is_none()).await;
    flyer.handle.set_input_source(InputSource::Level);
    flyer.in_the_air().await;
    pass(1.0).await;
}

#[tokio::test(start_paused = true)]
async fn a_hosts_own_aircraft_reaches_pilots_who_then_predict_it_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let kestrel = include_str!("../../../assets/aircraft/kestrel.toml");
    let heavier =
        |line: &str| if line.starts_with("mass_kg") { "mass_kg = 2345" } else { line }.to_owned();
    let gannet = Vec::from_iter(kestrel.replace("\"kestrel\"", "\"gannet\"").lines().map(heavier));
    std::fs::write(folder.path().join("gannet.toml"), gannet.join("\n")).unwrap();
    let scene =
        Scene::new(&format!("--fill 0 --mode free --aircraft-dir {}", folder.path().display()));

    let (flyer, watcher) =
        (asking_for("Gannet", &scene), scene.join("Wren", Conditions::GOOD).await);
    flyer.in_the_air().await;
    pass(3.0).await;
    assert_eq!(seen_in(&watcher, &flyer).unwrap(), "gannet");
    let told = watcher.view().level.aircraft.clone();
    assert_eq!(told.len(), AircraftType::built_in().len() + 1);
    assert_eq!(told.last().unwrap().airframe.mass_kg, 2345.0);
    let error = measure(&[flyer], 10.0).await.own_error_m;
    assert!(error.count() > 200 && error.percentile(95.0) < 0.001);
}

#[tokio::test(start_paused = true)]
async fn asking_for_an_aircraft_that_the_server_lacks_lists_those_that_it_has() {
    let scene = Scene::new("--fill 0");
    let words = asking_for("zeppelin", &scene).failure(5.0).await.to_string();
    assert!(words.contains("zeppelin") && words.contains("kestrel, wasp"), "{words}");
}

#[tokio::test(start_paused = true)]
async fn an_aircraft_chosen_in_flight_comes_with_the_next_spawn() {
    let scene = Scene::new("--fill 0 --mode free");
    let flyers = scene.squadron(2, Conditions::POOR).await;
    let (flyer, watcher) = (&flyers[0], &flyers[1]);
    let lance = flyer.view().level.aircraft.iter().position(|one| one.name == "lance").unwrap();
    flyer.handle.ask(Request::Aircraft(lance as u8));
    pass(2.0).await;
    assert_eq!(seen_in(watcher, flyer).unwrap(), "kestrel");
    crash_and_respawn(flyer).await;
    assert_eq!([flyer, watcher].map(|eye| seen_in(eye, flyer).unwrap()), ["lance"; 2]);

    // No aircraft has this number.
    flyer.handle.ask(Request::Aircraft(200));
    crash_and_respawn(flyer).await;
    assert!(flyer.is_flying() && seen_in(watcher, flyer).is_some());
}

#[tokio::test(start_paused = true)]
async fn friends_can_all_join_one_side_and_the_bots_make_up_the_other() {
    let scene = Scene::new("--fill 6 --mode teams");
    let mut friends = Vec::new();
    for name in ["Moth", "Wren", "Kite"] {
        friends.push(scene.join_on(Team::Orange, name).await);
    }
    pass(1.0).await;
    let view = friends[0].view();
    assert!(view.roster.pilots().all(|pilot| pilot.bot == (pilot.team == Some(Team::Blue))));
    assert_eq!(view.roster.pilots().len(), 6);
}

#[tokio::test(start_paused = true)]
async fn a_pilot_changes_sides_at_the_next_spawn_and_everyone_is_told() {
    let scene = Scene::new("--fill 0 --mode teams");
    let (flyer, watcher) =
        (scene.join_on(Team::Blue, "Moth").await, scene.join_on(Team::Blue, "Wren").await);
    watcher.handle.set_input_source(InputSource::Level);
    let side = || watcher.view().in_seat(flyer.view().seat).unwrap().team;
    pass(3.0).await;
    flyer.handle.ask(Request::Team(Team::Orange));
    pass(1.0).await;
    assert_eq!(side(), Some(Team::Blue));
    crash_and_respawn(&flyer).await;
    assert_eq!([side(), flyer.view().own().unwrap().team], [Some(Team::Orange); 2]);
}

#[tokio::test(start_paused = true)]
async fn no_number_of_swaps_hides_a_pilot_from_others_or_from_themselves() {
    let scene = Scene::new("--fill 0 --mode free");
    let watcher = scene.join("Wren", Conditions::PERFECT).await;
    let flyer = scene.join("Moth", Conditions::PERFECT).await;
    watcher.handle.set_input_source(InputSource::Level);
    flyer.handle.set_input_source(InputSource::Person(Intent {
        aim: Some(DVec3::NEG_Y),
        ..Intent::default()
    }));
    let lost = flyer.view().own().unwrap().id;
    within(30.0, "the crash", || flyer.view().own().is_none()).await;
    flyer.handle.set_input_source(InputSource::Loading);
    flyer.in_the_air().await;

    // Loading keeps the pilot protected, and so free to swap, until the life's number comes round.
    for swap in 1..u8::MAX {
        flyer.handle.ask(Request::Aircraft(swap % 2));
        pass(0.3).await;
        let [own, seen] = [&flyer, &watcher].map(|eye| Some(eye.view().in_seat(lost.seat)?.id));
        assert!(own.is_some() && own == seen, "hidden after {swap} swaps");
        if own == Some(lost) {
            return;
        }
    }
    panic!("the number never came round");
}
