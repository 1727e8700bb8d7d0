//! Tests target selection in staged views. The pilot is at the origin, on blue, facing north.

use std::sync::Arc;

use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{AircraftId, ObjectId, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::tick::Tick;

use super::*;
use crate::view::Level;

const NORTH: DVec3 = DVec3::NEG_Z;
const EAST: DVec3 = DVec3::X;

fn id(seat: u16) -> AircraftId {
    AircraftId { seat: Seat(seat), life: 1 }
}

fn seat(number: u16) -> Option<Target> {
    Some(Target::Aircraft(id(number)))
}

/// The enemies take the seats from 1 on, and all fly north.
fn sky(enemies: &[DVec3]) -> View {
    let level = Arc::new(Level::flat());
    let aircraft =
        (0..).zip([DVec3::ZERO].iter().chain(enemies)).map(|(seat, &position)| AircraftView {
            state: AircraftState {
                id: id(seat),
                kind: 0,
                flight: Flight::cruising(position, NORTH, &level.aircraft[0]),
                controls: Controls::CRUISE,
                health: 1.0,
                protected: false,
            },
            team: Some(if seat == 0 { Team::Blue } else { Team::Orange }),
            acceleration: DVec3::ZERO,
        });
    View { seat: Seat(0), aircraft: aircraft.collect(), ..View::empty(level, Tick(0)) }
}

#[test]
fn an_enemy_ahead_is_picked_before_a_nearer_one_behind_and_a_friend_never() {
    let mut view = sky(&[NORTH * -300.0, NORTH * 900.0, NORTH * 200.0]);
    view.aircraft[3].team = Some(Team::Blue);
    assert_eq!([keep(&view, None), keep(&view, seat(3))], [seat(2); 2]);
}

#[test]
fn an_enemy_who_is_drawn_but_not_perceived_is_never_picked() {
    let mut view = sky(&[NORTH * 300.0, NORTH * 900.0]);
    view.contacts.unperceived = vec![Seat(1)];
    let picks = [keep(&view, None), keep(&view, seat(1)), next(&view, seat(2))];
    assert_eq!((picks, attacker(&view, Some(Seat(1)))), ([seat(2); 3], None));
}

#[test]
fn a_target_stays_picked_until_that_life_is_over() {
    let mut view = sky(&[NORTH * -3000.0, NORTH * 300.0]);
    assert_eq!(keep(&view, seat(1)), seat(1));
    view.aircraft[1].id.life += 1;
    assert_eq!(keep(&view, seat(1)), seat(2));
    view.aircraft.remove(0);
    assert_eq!(keep(&view, seat(2)), None);
}

#[test]
fn next_cycles_through_the_enemies_from_the_easiest() {
    let view = sky(&[EAST * 500.0, NORTH * 600.0, EAST * -900.0, NORTH * -800.0]);
    let picks = std::iter::successors(seat(2), |&picked| next(&view, Some(picked)));
    assert_eq!(Vec::from_iter(picks.take(5).map(Some)), [2, 1, 3, 4, 2].map(seat));
    assert_eq!([next(&view, None), next(&sky(&[]), None)], [seat(2), None]);

    let crowd = sky(&Vec::from_iter((1..100).map(|place| NORTH * 100.0 * f64::from(place))));
    assert_eq!(next(&crowd, seat(50)), seat(1));
}

#[test]
fn with_no_aircraft_about_an_enemy_building_is_picked_but_no_pickup() {
    let mut view = sky(&[]);
    let objects =
        [(Kind::Repair, None), (Kind::Tower, Some(Team::Blue)), (Kind::Tower, Some(Team::Orange))];
    view.objects = Vec::from_iter((1..).zip(objects).map(|(number, (kind, team))| Object {
        id: ObjectId(number),
        team,
        ..Object::new(kind, NORTH * 300.0 * f64::from(number))
    }));
    let picked = keep(&view, None).unwrap();
    assert_eq!(locate(&view, picked).unwrap().position, NORTH * 900.0);
}

#[test]
fn the_attacker_is_a_missiles_owner_or_else_who_hit_or_else_who_is_on_the_tail() {
    let mut view = sky(&[NORTH * 300.0, NORTH * -500.0, EAST * 2000.0]);
    assert_eq!([attacker(&view, None), attacker(&view, Some(Seat(1)))], [seat(2), seat(1)]);
    let missile = Object::new(Kind::Missile, EAST * 400.0);
    view.objects.push(Object { owner: Some(Seat(3)), target: seat(0), ..missile });
    assert_eq!(attacker(&view, Some(Seat(1))), seat(3));
    assert_eq!(attacker(&sky(&[NORTH * 300.0]), None), None);
}
