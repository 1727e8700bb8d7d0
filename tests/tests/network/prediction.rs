//! Replays and late news never show in what a pilot sees and hears.

use std::collections::{BTreeMap, BTreeSet};

use tallyho_client_core::view::ViewEvent;
use tallyho_sim::tick::TICK_SECONDS;
use tallyho_tests::{Conditions, Scene, TRIGGER, holding, pass, within};

#[tokio::test(start_paused = true)]
async fn no_shot_is_fired_and_no_explosion_is_heard_twice() {
    let scene = Scene::new("--fill 16");
    let flyer = scene.join("Moth", Conditions::BAD).await;
    let reloads = flyer.view().level.aircraft.iter().map(|one| one.guns.reload_ticks()).min();
    let (mut last_shots, mut explosions, mut own_shots) = (BTreeMap::new(), BTreeSet::new(), 0);
    for _ in 0..90 {
        pass(1.0).await;
        for event in flyer.handle.take_events() {
            match event {
                ViewEvent::Fired(bullet) => {
                    let last = last_shots.insert(bullet.shooter, bullet.fired);
                    // A correction of the guns may bring the next round forward, but not back.
                    let is_own = bullet.shooter.seat == flyer.view().seat;
                    let least = if is_own { 1 } else { reloads.unwrap() };
                    assert!(last.is_none_or(|last| bullet.fired - last >= least), "{bullet:?}");
                    own_shots += usize::from(is_own);
                }
                ViewEvent::Destroyed(drawn) => assert!(explosions.insert(drawn.id)),
                _ => {}
            }
        }
    }
    assert!(own_shots > 20 && last_shots.len() > 16 && explosions.len() > 8);
}

#[tokio::test(start_paused = true)]
async fn a_held_trigger_fires_at_the_guns_own_rate_however_often_inputs_are_replayed() {
    let scene = Scene::new("--fill 0 --ruggedness 0");
    let flyer =
        scene.squadron(1, Conditions { loss_percent: 0.0, ..Conditions::BAD }).await.remove(0);
    flyer.handle.set_input_source(holding(TRIGGER));
    pass(2.0).await;
    let events = flyer.handle.take_events();
    let shots = events.iter().filter(|one| matches!(one, ViewEvent::Fired(_))).count();
    let rate = flyer.view().level.aircraft[0].guns.rounds_per_second;
    assert!((shots as f64 - 2.0 * rate).abs() <= 1.0, "{shots}");
}

#[tokio::test(start_paused = true)]
async fn a_respawned_aircraft_neither_flashes_where_it_died_nor_slides_across_the_map() {
    let scene = Scene::new("--fill 16 --bot-skill ace");
    let flyer = scene.join("Moth", Conditions::BAD).await;
    let (mut before, mut gone) = (flyer.view(), BTreeSet::new());
    let mut own_deaths = 0;
    while own_deaths < 3 {
        pass(0.008).await;
        let now = flyer.view();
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
        assert!(now.aircraft.iter().all(|drawn| !gone.contains(&drawn.id)));
        assert!(now.tick.0 < 40_000, "the aces hardly shoot");
        before = now;
    }
}

#[tokio::test(start_paused = true)]
async fn an_aircraft_whose_pilot_left_during_an_outage_does_not_fly_on_for_ever() {
    let scene = Scene::new("--fill 0");
    let flyers = scene.squadron(2, Conditions::POOR).await;
    assert_eq!(flyers[0].view().aircraft.len(), 2);
    flyers[0].line.cut();
    flyers[1].handle.leave();
    pass(3.0).await;
    flyers[0].line.mend();
    within(3.0, "it is gone", || flyers[0].view().aircraft.len() == 1).await;
}

#[tokio::test(start_paused = true)]
async fn a_game_whose_frames_have_stopped_does_not_hold_the_trigger_for_ever() {
    let scene = Scene::new("--fill 0");
    let flyer = scene.join("Moth", Conditions::GOOD).await;
    let firing = holding(TRIGGER);
    flyer.handle.set_helm_for(std::time::Duration::from_secs(1), firing);
    for expected in [true, false] {
        pass(0.7).await;
        assert_eq!(flyer.view().own().unwrap().controls.fire, expected);
    }
}
