//! Leaving, losing the link and loading: what becomes of the aircraft, and of the score.

use tallyho_sim::maths::flat;

use super::*;

#[test]
fn a_pilot_who_stays_disconnected_bails_out_is_replaced_by_a_bot_and_keeps_their_score() {
    let (mut game, [ace, victim]) = match_with_people(Rules { fill: Some(2), ..rules() });
    game.shoot_down(ace, victim);
    game.disconnect_until_away(ace);
    assert_eq!(people_and_bots(&game), [1, 1]);
    game.resume(ace);
    assert_eq!((people_and_bots(&game), game.kills_assists_deaths(ace)), ([2, 0], [1, 0, 1]));
    assert!(!game.pilot_mut(ace).is_flying());
    game.run(3.0);
    assert!(game.pilot_mut(ace).is_flying());
}

#[test]
fn a_bail_out_credits_the_killer_the_assist_and_the_team_as_a_crash_does() {
    let (mut game, [hunter, target, helper]) = match_with_people(teams());
    game.hit_once(helper, target);
    game.hit_once(hunter, target);
    game.leave(target);
    let kill = kills(&game.run(0.0))[0];
    assert_eq!((kill.cause, kill.killer), (Cause::BailedOut, Some(hunter)));
    assert_eq!(
        [game.kills_assists_deaths(hunter), game.kills_assists_deaths(helper)],
        [[1, 0, 0], [0, 1, 0]]
    );
    assert_eq!(game.state.round.team_scores(), [1, 0]);
}

#[test]
fn a_bot_that_is_under_fire_keeps_its_seat_until_the_fight_is_over() {
    let (mut game, [hunter]) = match_with_people(Rules { fill: Some(2), ..rules() });
    let bot = game.pilots().find(|pilot| pilot.info.bot).unwrap().info.seat;
    game.apply_hit(Some(hunter), game.as_target(bot), 1.0);
    game.join_as("Amy");
    game.run(2.0);
    assert_eq!(people_and_bots(&game), [2, 1]);
    game.destroy(hunter, game.as_target(bot));
    game.run(1.0);
    assert_eq!((people_and_bots(&game), game.kills_assists_deaths(hunter)), ([2, 0], [1, 0, 0]));
}

#[test]
fn a_pilot_who_fights_counts_for_their_side_whatever_their_client_says() {
    let (mut game, [blue]) = match_with_people(Rules { arena_radius_m: Some(9000.0), ..teams() });
    game.place(blue, MID_AIR, NORTH);
    game.run(31.0);
    assert_eq!(crate::game::teams::strength(&game.state, Team::Blue, |_| true), 0);
    game.shoot(blue);
    assert_eq!(crate::game::teams::strength(&game.state, Team::Blue, |_| true), 1);
}

#[test]
fn every_aircraft_holds_near_its_spawn_and_clear_of_the_wildest_land() {
    for (seed, world) in (1..).zip(World::built_in()) {
        let landscape = Landscape::new(world, Seed(seed), 2.0);
        let (mut game, seats) = match_with_people::<40>(Rules { landscape, ..rules() });
        for (number, seat) in seats.into_iter().enumerate() {
            let kind = number % game.rules().aircraft.len();
            game.change_preferences(seat, |preferences| preferences.kind = Some(kind));
            assert!(game.begin_holding(seat));
        }
        let ids = |game: &Game| Vec::from_iter(game.pilots().map(|pilot| pilot.aircraft.id));
        let first = ids(&game);
        for _ in 0..27 {
            game.run(1.0);
            assert_eq!(ids(&game), first, "an aircraft hit the ground and respawned");
            for Pilot { aircraft, .. } in game.pilots() {
                let strayed_m =
                    flat(aircraft.flight.position - aircraft.spawn_point().position).length();
                assert!(strayed_m < 1200.0, "type {} strayed {strayed_m} m", aircraft.kind);
            }
        }
    }
}

#[test]
fn a_holding_aircraft_that_hits_the_ground_restarts_its_holding_pattern() {
    let (mut game, [seat]) = match_with_people(rules());
    game.begin_holding(seat);
    game.place(seat, DVec3::Y * 25.0, DVec3::NEG_Y);
    assert_eq!(game.run(3.0), []);
    let aircraft = &game.pilot_mut(seat).aircraft;
    assert!(aircraft.protection.is_holding() && aircraft.flight.position.y > 100.0);
}

#[test]
fn a_pilot_who_finishes_loading_starts_from_their_spawn_unless_an_enemy_is_near_it() {
    for enemy_m in [1500.0, 100.0] {
        let (mut game, [lurker, emitter]) = match_with_people(rules());
        let spawn = game.pilot_mut(lurker).aircraft.flight;
        game.begin_holding(lurker);
        game.run(5.0);
        let enemy = spawn.position + spawn.nose() * enemy_m;
        game.place(emitter, enemy, spawn.nose());
        game.end_holding(lurker);
        let start = game.pilot_mut(lurker).aircraft.flight;
        assert_eq!(start == spawn, enemy_m > 700.0);
        assert!(start.position.distance(enemy) > 900.0);
    }
}

#[test]
fn a_round_allows_half_a_minute_of_loading_however_often_a_pilot_comes_back() {
    let (mut game, [mut seat]) = match_with_people(rules());
    let mut granted = Vec::new();
    for _ in 0..3 {
        granted.push(game.begin_holding(seat));
        game.run(13.0);
        let progress = game.leave(seat);
        game.run(3.0);
        seat = game.join("Amy", Preferences::default(), progress.as_ref()).unwrap();
    }
    assert_eq!(granted, [true, true, false]);
    game.mode = crate::game::rounds::start(&mut game.state, Seed(2));
    assert!(game.begin_holding(seat));
}

#[test]
fn a_respawn_cannot_be_put_off_for_more_than_half_a_minute() {
    let (mut game, [seat]) = match_with_people(rules());
    let death = game.crash(seat);
    while !game.pilot_mut(seat).is_flying() && game.tick() - death.tick < ticks(60.0) {
        game.put_off_respawn(seat);
        game.step();
    }
    assert_eq!(game.tick().seconds_since(death.tick), 30.0);
}

#[test]
fn asking_for_the_other_team_and_back_removes_no_bot() {
    let (mut game, []) = match_with_people(Rules { fill: Some(2), ..teams() });
    let blue = Preferences { team: Some(Team::Blue), ..Preferences::default() };
    let [seat, _] = ["Amy", "Bob"].map(|name| game.join(name, blue, None).unwrap());
    game.run(2.5);
    for team in [Team::Orange, Team::Blue] {
        game.change_preferences(seat, |preferences| preferences.team = Some(team));
    }
    assert_eq!((game.run(0.0), people_and_bots(&game)), (vec![], [2, 2]));
}

#[test]
fn a_link_that_is_lost_between_rounds_costs_no_death_in_the_next() {
    let (mut game, [seat]) = match_with_people(rules());
    game.lose_link(seat, game.tick());
    game.mode = crate::game::rounds::start(&mut game.state, Seed(2));
    game.run(25.0);
    game.resume(seat);
    assert!(game.pilot_mut(seat).is_flying() && game.kills_assists_deaths(seat) == [0; 3]);
}

#[test]
fn a_swapped_aircraft_starts_at_the_same_spawn_and_the_last_of_many_requests_wins() {
    let (mut game, [seat]) = match_with_people(rules());
    let first = game.pilot_mut(seat).aircraft.id;
    let spawn = game.pilot_mut(seat).aircraft.flight.position;
    game.run(1.0);
    for kind in [1, 0].repeat(40).into_iter().chain([2]) {
        game.change_preferences(seat, |preferences| preferences.kind = Some(kind));
    }
    assert_eq!(game.pilot_mut(seat).aircraft.flight.position, spawn);
    game.run(0.25);
    let Aircraft { id, kind, .. } = game.pilot_mut(seat).aircraft;
    assert_eq!((id.life, kind), (first.life + 2, 2));
}
