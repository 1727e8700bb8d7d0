//! Conquest: how many zones there are, how one changes hands, and how they win the round.

use tallyho_sim::terms::{Task, Zone};

use super::*;

/// A little more than a capture takes.
const CAPTURE_SECONDS: f64 = 6.5;
/// Above every zone, and out of the reach of their guns.
const ALOOF: DVec3 = DVec3::new(0.0, 1800.0, 0.0);

fn conquest() -> Rules {
    Rules { mode: Mode::Conquest, ..rules() }
}

impl Game {
    fn zones(&self) -> Vec<(DVec3, Zone)> {
        let zone = |objective: &Objective| match objective.task {
            Some(Task::Hold(zone)) => Some((objective.place?, zone)),
            _ => None,
        };
        self.objectives().iter().filter_map(zone).collect()
    }

    /// Runs with these pilots kept in the first zone of a kind, in good repair, and the others away
    /// from every zone. Returns how the zone then stands.
    fn occupy(&mut self, is_on_ground: bool, inside: &[Seat], seconds: f64) -> Zone {
        let index =
            self.zones().iter().position(|(_, zone)| zone.is_on_ground == is_on_ground).unwrap();
        let centre = self.zones()[index].0 + DVec3::Y * 100.0;
        for _ in 0..ticks(seconds) {
            for seat in self.state.seats.matching(Pilot::is_flying) {
                let place = if inside.contains(&seat) { centre } else { ALOOF };
                self.place(seat, place + DVec3::X * 50.0 * f64::from(seat.0), NORTH);
                self.pilot_mut(seat).aircraft.health = 1.0;
            }
            self.step();
        }
        self.zones()[index].1
    }
}

#[test]
fn a_larger_crowd_gets_more_zones_and_all_lie_apart_inside_the_arena() {
    for (aircraft, count) in [(2, 3), (12, 3), (13, 5), (25, 7), (64, 13), (256, 25)] {
        for world in ["archipelago", "alpine"] {
            let rules =
                Rules { landscape: landscape(world, 2, 1.0), score_limit: None, ..conquest() };
            let game = Game::new(rules, aircraft);
            let zones = game.zones();
            assert_eq!(zones.len(), count, "{aircraft} aircraft");
            assert_eq!(game.round().score_limit, Some(60 * count as u32));
            assert!(
                [true, false]
                    .iter()
                    .all(|&kind| zones.iter().any(|(_, zone)| zone.is_on_ground == kind))
            );
            for (index, (centre, zone)) in zones.iter().enumerate() {
                let scene = format!("zone {index} for {aircraft} aircraft in {world}");
                assert!(
                    centre.with_y(0.0).length() + zone.radius_m < game.round().arena.radius_m,
                    "{scene}"
                );
                let gap_m = zones[..index]
                    .iter()
                    .map(|(other, _)| other.distance(*centre))
                    .fold(f64::MAX, f64::min);
                assert!(gap_m > 2.0 * zone.radius_m, "{scene} is {gap_m:.0} m from another");
            }
        }
    }
}

#[test]
fn a_pilot_takes_a_zone_by_staying_in_it_and_starts_again_after_leaving() {
    let (mut game, [blue, _]) = match_with_people(conquest());
    let zone = game.occupy(false, &[blue], 5.0);
    assert_eq!((zone.owner, zone.capture.unwrap().team), (None, Team::Blue));
    assert_eq!(game.occupy(false, &[], 0.5).capture, None);
    assert_eq!(game.occupy(false, &[blue], 5.0).owner, None);
    assert_eq!(game.occupy(false, &[blue], 1.5).owner, Some(Team::Blue));
    assert_eq!(game.pilot(blue).unwrap().info.score.points, 200);
    assert_eq!(game.occupy(false, &[], 10.0).owner, Some(Team::Blue));
}

#[test]
fn a_zone_changes_hands_only_to_the_team_that_outnumbers_the_other_in_it() {
    let (mut game, [blue, orange, _, second_orange]) = match_with_people(conquest());
    let zone = game.occupy(false, &[blue, orange], CAPTURE_SECONDS);
    assert_eq!((zone.owner, zone.capture), (None, None));
    assert_eq!(game.occupy(false, &[blue], CAPTURE_SECONDS).owner, Some(Team::Blue));
    assert_eq!(game.occupy(false, &[blue, orange], CAPTURE_SECONDS).owner, Some(Team::Blue));
    assert_eq!(
        game.occupy(false, &[blue, orange, second_orange], CAPTURE_SECONDS).owner,
        Some(Team::Orange)
    );
}

#[test]
fn a_zone_on_the_ground_is_taken_back_only_once_its_guns_are_destroyed() {
    let (mut game, [blue, orange]) = match_with_people(conquest());
    assert!(game.occupy(true, &[blue], CAPTURE_SECONDS).is_guarded);
    let guns = game.objects_of(Kind::Flak);
    assert_eq!(guns.len(), 2);
    for gun in guns {
        assert_eq!(game.occupy(true, &[orange], CAPTURE_SECONDS).owner, Some(Team::Blue));
        game.destroy_object(orange, gun.id);
    }
    assert_eq!(game.occupy(true, &[orange], CAPTURE_SECONDS).owner, Some(Team::Orange));
    let teams = Vec::from_iter(game.objects_of(Kind::Flak).iter().map(|gun| gun.team));
    assert_eq!(teams, [Some(Team::Orange); 2]);
}

#[test]
fn zones_alone_score_for_a_team_and_win_the_round_and_the_next_starts_with_none_held() {
    let (mut game, [blue, orange]) =
        match_with_people(Rules { score_limit: Some(5), ..conquest() });
    game.shoot_down(blue, orange);
    game.occupy(false, &[], 5.0);
    assert_eq!(game.state.round.team_scores(), [0, 0]);

    game.occupy(false, &[orange], CAPTURE_SECONDS);
    game.occupy(false, &[], 12.0);
    assert_eq!(game.winner(), None);
    game.occupy(false, &[], 12.0);
    assert_eq!(game.winner(), Some(Winner::Team(Team::Orange)));
    assert_eq!(game.state.round.team_scores(), [0, 5]);

    game.run_until(|game| game.outcome().is_none());
    assert_eq!(Vec::from_iter(game.zones().iter().map(|(_, zone)| zone.owner)), [None; 3]);
}

#[test]
fn bots_take_zones_and_finish_a_round() {
    let mut game = Game::new(Rules { fill: Some(6), score_limit: Some(30), ..conquest() }, 0);
    let has_ended = (0..ticks(300.0)).any(|_| {
        game.step();
        game.outcome().is_some()
    });
    assert!(has_ended, "{:?}", game.state.round.team_scores());
}
