//! Leaving, losing the link and loading: what becomes of the aircraft, and of the score.

use tallyho_shared::maths::flat;

use super::seating::census;
use super::*;

#[test]
fn a_pilot_whose_link_stays_lost_bails_out_is_stood_in_for_and_keeps_their_score() {
    let (mut game, [ace, victim]) = match_of(Rules { fill: Some(2), ..rules() });
    game.shoot_down(ace, victim);
    game.go_away(ace);
    assert_eq!(census(&game), [1, 1]);
    game.resume(ace);
    assert_eq!((census(&game), game.marks(ace)), ([2, 0], [1, 0, 1]));
    assert!(!game.at(ace).is_flying());
    game.run(3.0);
    assert!(game.at(ace).is_flying());
}

#[test]
fn a_bail_out_is_credited_as_a_crash_is_to_the_team_and_the_helper_too() {
    let (mut game, [hunter, quarry, helper]) = match_of(teams());
    game.wound(helper, quarry);
    game.wound(hunter, quarry);
    game.leave(quarry);
    let kill = kills(&game.run(0.0))[0];
    assert_eq!((kill.cause, kill.killer), (Cause::BailedOut, Some(hunter)));
    assert_eq!([game.marks(hunter), game.marks(helper)], [[1, 0, 0], [0, 1, 0]]);
    assert_eq!(game.team_scores, [1, 0]);
}

#[test]
fn a_bot_that_is_under_fire_keeps_its_seat_until_the_fight_is_over() {
    let (mut game, [hunter]) = match_of(Rules { fill: Some(2), ..rules() });
    let bot = game.pilots().find(|pilot| pilot.info.bot).unwrap().info.seat;
    game.hurt(Some(hunter), game.target(bot), 1.0);
    game.arrive("Amy");
    game.run(2.0);
    assert_eq!(census(&game), [2, 1]);
    game.wreck(hunter, game.target(bot));
    game.run(1.0);
    assert_eq!((census(&game), game.marks(hunter)), ([2, 0], [1, 0, 0]));
}

#[test]
fn a_pilot_who_fights_counts_for_their_side_whatever_their_client_says() {
    let (mut game, [blue]) = match_of(Rules { arena_radius_m: Some(9000.0), ..teams() });
    game.place(blue, ALOFT, NORTH);
    game.run(31.0);
    assert_eq!(game.strength(Team::Blue, |_| true), 0);
    game.shoot(blue);
    assert_eq!(game.strength(Team::Blue, |_| true), 1);
}

#[test]
fn every_aircraft_holds_near_its_spawn_and_clear_of_the_wildest_land() {
    for (seed, world) in (1..).zip(World::built_in()) {
        let landscape = Landscape::new(world, Seed(seed), 2.0);
        let (mut game, seats) = match_of::<40>(Rules { landscape, ..rules() });
        for (number, seat) in seats.into_iter().enumerate() {
            let kind = number % game.rules.aircraft.len();
            game.wish(seat, |wishes| wishes.kind = Some(kind));
            assert!(game.begin_holding(seat));
        }
        for _ in 0..29 {
            assert_eq!(kills(&game.run(1.0)), []);
            for Pilot { aircraft, .. } in game.pilots() {
                let strayed_m = flat(aircraft.flight.position - aircraft.spawn.position).length();
                assert!(strayed_m < 1200.0, "type {} strayed {strayed_m} m", aircraft.kind);
            }
        }
    }
}

#[test]
fn a_pilot_who_finishes_loading_behind_an_enemy_starts_afresh_out_of_range() {
    let (mut game, [lurker, passer]) = match_of(rules());
    game.begin_holding(lurker);
    game.line_up(lurker, passer);
    game.end_holding(lurker);
    let [here, there] = [lurker, passer].map(|seat| game.at(seat).aircraft.flight.position);
    assert!(here.distance(there) > 900.0);
}

#[test]
fn a_swap_starts_where_the_spawn_did_and_the_last_of_many_wishes_is_granted() {
    let (mut game, [seat]) = match_of(rules());
    let first = game.at(seat).aircraft.id;
    let spawn = game.at(seat).aircraft.flight.position;
    game.run(1.0);
    for kind in [1, 0].repeat(40).into_iter().chain([2]) {
        game.wish(seat, |wishes| wishes.kind = Some(kind));
    }
    assert_eq!(game.at(seat).aircraft.flight.position, spawn);
    game.run(0.25);
    let Aircraft { id, kind, .. } = game.at(seat).aircraft;
    assert_eq!((id.life, kind), (first.life + 2, 2));
}
