//! Hiding over a real link: hidden enemies are withheld, and yet nobody pops into view late.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec3;
use tallyho_client_core::contacts::LAST_SEEN_TICKS;
use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::view::{AircraftView, View, ViewEvent};
use tallyho_sim::ids::AircraftId;
use tallyho_sim::maths::flat;
use tallyho_sim::sight::ALWAYS_PERCEIVED_M;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_tests::{Conditions, Scene, TestClient, aiming, run_for, within};

const NEAR_M: f64 = 900.0;
/// Shorter than a tick, so that no view is missed.
const POLL_SECONDS: f64 = 0.008;

/// What happened in front of the pilots' chase cameras.
#[derive(Debug, Default)]
struct Tally {
    /// Times that an enemy within `NEAR_M` came out from behind something.
    emerged: u32,
    already_drawn: u32,
    /// Ticks for which an enemy had been hidden for 3 s, had not fired in that time, and was not
    /// revealed.
    long_hidden: u32,
    withheld: u32,
}

/// How one pilot has seen one enemy.
struct History {
    last_compared: Tick,
    was_in_view: bool,
    last_perceptible: Tick,
}

/// By the exact land that collides, and from a camera behind and above the aircraft.
fn is_in_plain_view(view: &View, own: &AircraftView, enemy: DVec3) -> bool {
    let camera = own.flight.position - own.flight.nose() * 22.0 + DVec3::Y * 5.4;
    let airspace = &view.level.airspace;
    airspace.terrain.sweep(camera, enemy).is_none()
        && !airspace.atmosphere.at(view.tick).hides(camera, enemy)
}

/// `views` are all of one tick. A pilot's prediction of their own aircraft is exact, so each view
/// gives the truth about one aircraft.
fn compare(views: &[Arc<View>], seen: &mut BTreeMap<[AircraftId; 2], History>, tally: &mut Tally) {
    let flying = views.iter().filter_map(|view| Some((view, view.own()?)));
    for (view, own) in flying.clone() {
        for (their_view, enemy) in flying.clone().filter(|(_, enemy)| enemy.id != own.id) {
            let now = view.tick;
            let range_m = own.flight.position.distance(enemy.flight.position);
            let is_in_view = is_in_plain_view(view, own, enemy.flight.position);
            let is_drawn = view.in_seat(enemy.id.seat).is_some_and(|drawn| drawn.id == enemy.id);
            let first = History { last_compared: now, was_in_view: true, last_perceptible: now };
            let history = seen.entry([own.id, enemy.id]).or_insert(first);
            let is_continuous = now - history.last_compared <= 2;
            if is_in_view && !history.was_in_view && is_continuous && range_m < NEAR_M {
                tally.emerged += 1;
                tally.already_drawn += u32::from(is_drawn);
            }
            let is_given_away = enemy.controls.is_attacking() || their_view.contacts.is_revealed;
            if is_in_view || is_given_away || range_m < ALWAYS_PERCEIVED_M {
                history.last_perceptible = now;
            } else if now - history.last_perceptible > ticks(3.0) {
                tally.long_hidden += 1;
                tally.withheld += u32::from(!is_drawn);
            }
            history.last_compared = now;
            history.was_in_view = is_in_view;
        }
    }
}

async fn watch(flags: &str, seconds: f64, tally: &mut Tally) {
    let scene = Scene::new(&format!("--fill 0 {flags}"));
    let clients = scene.join_many(8, Conditions::BAD).await;
    // The clients' clocks differ a little, so each tick's views are collected until all have passed.
    let mut pending: BTreeMap<u32, Vec<Arc<View>>> = BTreeMap::new();
    let mut seen = BTreeMap::new();
    for _ in 0..(seconds / POLL_SECONDS) as u32 {
        run_for(POLL_SECONDS).await;
        for view in clients.iter().map(TestClient::view) {
            let views = pending.entry(view.tick.0).or_default();
            if views.iter().all(|other| other.seat != view.seat) {
                views.push(view);
            }
        }
        while pending.len() > 30 {
            compare(&pending.pop_first().unwrap().1, &mut seen, tally);
        }
    }
    clients.iter().for_each(|client| client.handle.leave());
}

#[tokio::test(start_paused = true)]
async fn on_a_bad_link_enemies_are_drawn_before_they_come_into_view_and_withheld_while_hidden() {
    let mut tally = Tally::default();
    for flags in [
        "--world canyon --ruggedness 2",
        "--world alpine --ruggedness 2 --weather storm",
        "--world fractal --weather fog",
        "--world canyon --ruggedness 1.5 --weather fog --seed 3",
        "--world canyon --ruggedness 1.5 --weather fog --seed 4",
    ] {
        watch(flags, 180.0, &mut tally).await;
        println!("after {flags}: {tally:?}");
    }
    assert!(tally.emerged >= 300 && tally.long_hidden > 10_000);
    assert!(f64::from(tally.already_drawn) >= 0.99 * f64::from(tally.emerged));
    // The rest are the margin: about to come out, or only just out of view.
    assert!(f64::from(tally.withheld) >= 0.8 * f64::from(tally.long_hidden));
}

#[tokio::test(start_paused = true)]
async fn a_lost_enemy_lingers_as_last_seen_and_a_destroyed_one_does_not() {
    let scene = Scene::new("--fill 8 --world canyon --ruggedness 2");
    let client = scene.join("Moth", Conditions::POOR).await;
    let is_marked = |view: &View, id: AircraftId| {
        view.in_seat(id.seat).is_some_and(|one| one.id == id) && view.contacts.is_perceived(id.seat)
    };
    let mut before = client.view();
    let mut destroyed = Vec::new();
    let mut lost = 0;
    while lost < 30 || destroyed.len() < 5 {
        run_for(POLL_SECONDS).await;
        let now = client.view();
        assert!(now.tick.0 < 20_000, "{lost} were lost, and {} destroyed", destroyed.len());
        if now.tick == before.tick {
            continue;
        }
        destroyed.extend(client.handle.take_events().iter().filter_map(|event| match event {
            ViewEvent::Destroyed(aircraft) => Some(aircraft.id),
            _ => None,
        }));
        let last_seen = &now.contacts.last_seen;
        for old in before.aircraft.iter().filter(|old| old.id.seat != now.seat) {
            if is_marked(&before, old.id)
                && !is_marked(&now, old.id)
                && !destroyed.contains(&old.id)
            {
                let seen = last_seen.iter().find(|seen| seen.state.id == old.id).unwrap();
                assert!(seen.state.flight.position.distance(old.flight.position) < 10.0);
                lost += 1;
            }
        }
        for seen in last_seen {
            assert!(!is_marked(&now, seen.state.id) && !destroyed.contains(&seen.state.id));
            assert!(now.tick - seen.tick < LAST_SEEN_TICKS);
        }
        before = now;
    }
}

#[tokio::test(start_paused = true)]
async fn two_pilots_who_cannot_see_each_other_are_pointed_to_one_place_and_their_autopilots_meet() {
    let scene = Scene::new("--fill 0 --ruggedness 0 --weather storm");
    let clients = scene.join_many(2, Conditions::GOOD).await;
    let positions = [0, 1].map(|index| clients[index].view().own().unwrap().flight.position);
    let apart = flat(positions[0] - positions[1]).normalize();
    clients[0].handle.set_input_source(aiming(apart));
    clients[1].handle.set_input_source(aiming(-apart));
    let action = |index: usize| clients[index].view().contacts.action;
    within(20.0, "both are pointed the way", || action(0).is_some() && action(1).is_some()).await;
    assert_eq!(action(0), action(1));
    for client in &clients {
        client.handle.set_input_source(InputSource::Autopilot);
    }
    within(20.0, "they meet", || clients[0].view().target.is_some()).await;
    assert!(action(0).is_none() && !clients[1].view().contacts.is_revealed);
}
