//! Reconciliation and late packets cause no glitch in what a pilot sees and hears.

use std::collections::{BTreeMap, BTreeSet};

use tallyho_client_core::view::ViewEvent;
use tallyho_sim::tick::TICK_SECONDS;
use tallyho_tests::{Conditions, FIRING, Scene, level_flight_with, run_for, within};

#[tokio::test(start_paused = true)]
async fn no_shot_is_fired_and_no_explosion_is_heard_twice() {
    let scene = Scene::new("--fill 16");
    let client = scene.join("Moth", Conditions::BAD).await;
    let min_reload_ticks =
        client.view().level.aircraft.iter().map(|kind| kind.guns.reload_ticks()).min();
    let mut last_shots = BTreeMap::new();
    let mut explosions = BTreeSet::new();
    let mut own_shots = 0;
    for _ in 0..90 {
        run_for(1.0).await;
        for event in client.handle.take_events() {
            match event {
                ViewEvent::Fired(bullet) => {
                    let last = last_shots.insert(bullet.shooter, bullet.fired);
                    // A correction of the guns may bring the next round forward, but not back.
                    let is_own = bullet.shooter.seat == client.view().seat;
                    let least = if is_own { 1 } else { min_reload_ticks.unwrap() };
                    assert!(last.is_none_or(|last| bullet.fired - last >= least), "{bullet:?}");
                    own_shots += usize::from(is_own);
                }
                ViewEvent::Destroyed(aircraft) => assert!(explosions.insert(aircraft.id)),
                _ => {}
            }
        }
    }
    assert!(own_shots > 20 && last_shots.len() > 16 && explosions.len() > 8);
}

#[tokio::test(start_paused = true)]
async fn a_held_trigger_fires_at_the_guns_own_rate_however_often_inputs_are_replayed() {
    let scene = Scene::new("--fill 0 --ruggedness 0");
    let client =
        scene.join_many(1, Conditions { loss_percent: 0.0, ..Conditions::BAD }).await.remove(0);
    client.handle.set_input_source(level_flight_with(FIRING));
    run_for(2.0).await;
    let events = client.handle.take_events();
    let shots = events.iter().filter(|event| matches!(event, ViewEvent::Fired(_))).count();
    let rate = client.view().level.aircraft[0].guns.rounds_per_second;
    assert!((shots as f64 - 2.0 * rate).abs() <= 1.0, "{shots}");
}

#[tokio::test(start_paused = true)]
async fn a_respawned_aircraft_neither_flashes_where_it_died_nor_slides_across_the_map() {
    let scene = Scene::new("--fill 16 --bot-skill ace --visibility all");
    let client = scene.join("Moth", Conditions::BAD).await;
    let mut before = client.view();
    let mut gone = BTreeSet::new();
    let mut own_deaths = 0;
    while own_deaths < 3 {
        run_for(0.008).await;
        let now = client.view();
        for old in &before.aircraft {
            match now.in_seat(old.id.seat).filter(|new| new.id == old.id) {
                Some(new) => {
                    let expected = old.after(f64::from(now.tick - before.tick) * TICK_SECONDS);
                    let leap = new.flight.position.distance(expected.flight.position);
                    assert!(leap < 25.0, "{:?} leapt {leap} m", new.id);
                }
                None => {
                    gone.insert(old.id);
                    own_deaths += usize::from(old.id.seat == now.seat);
                }
            }
        }
        assert!(now.aircraft.iter().all(|aircraft| !gone.contains(&aircraft.id)));
        assert!(now.tick.0 < 40_000, "the aces hardly shoot");
        before = now;
    }
}

#[tokio::test(start_paused = true)]
async fn an_aircraft_whose_pilot_left_during_an_outage_does_not_fly_on_for_ever() {
    let scene = Scene::new("--fill 0 --visibility all");
    let clients = scene.join_many(2, Conditions::POOR).await;
    assert_eq!(clients[0].view().aircraft.len(), 2);
    clients[0].link.cut();
    clients[1].handle.leave();
    run_for(3.0).await;
    clients[0].link.restore();
    within(3.0, "the other aircraft is gone", || clients[0].view().aircraft.len() == 1).await;
}

#[tokio::test(start_paused = true)]
async fn a_game_whose_frames_have_stopped_does_not_hold_the_trigger_for_ever() {
    let scene = Scene::new("--fill 0");
    let client = scene.join("Moth", Conditions::GOOD).await;
    let firing = level_flight_with(FIRING);
    client.handle.set_input_source_for(std::time::Duration::from_secs(1), firing);
    for expected in [true, false] {
        run_for(0.7).await;
        assert_eq!(client.view().own().unwrap().controls.fire, expected);
    }
}
