//! How a round ends, what is shown then, and how the next begins.

use tallyho_sim::terms::Objective;

use super::*;
use crate::game::rounds::RESULT_TICKS;

#[test]
fn a_round_ends_on_time_and_is_a_draw_if_nobody_scored() {
    let (mut game, [_, _]) = match_with_people(Rules { round_seconds: Some(5), ..rules() });
    let events = game.run_until(Game::is_truce);
    assert_eq!(game.tick(), Tick(300));
    let outcome =
        Outcome { winner: Winner::Draw, awards: Vec::new(), next_round: Tick(300) + RESULT_TICKS };
    assert_eq!(events, [Event::RoundEnded(outcome)]);
}

#[test]
fn the_first_pilot_to_reach_the_score_limit_wins() {
    let (mut game, [loser, ace]) = match_with_people(Rules { score_limit: Some(2), ..rules() });
    game.shoot_down(loser, ace);
    game.shoot_down(ace, loser);
    assert_eq!(game.winner(), None);
    game.shoot_down(ace, loser);
    assert_eq!(game.winner(), Some(Winner::Pilot("Pilot 1".to_owned())));
}

#[test]
fn an_assist_breaks_a_tie_when_time_runs_out() {
    for (assisted, expected) in [(false, Winner::Draw), (true, Winner::Pilot("Pilot 1".to_owned()))]
    {
        let (mut game, [one, other, victim]) =
            match_with_people(Rules { round_seconds: Some(10), ..rules() });
        if assisted {
            game.hit_once(other, victim);
        }
        game.shoot_down(one, victim);
        game.shoot_down(other, victim);
        game.run_until(Game::is_truce);
        assert_eq!(game.winner(), Some(expected));
    }
}

#[test]
fn a_team_reaches_the_score_limit_together() {
    let (mut game, [blue, orange, _, wingman]) =
        match_with_people(Rules { score_limit: Some(2), ..teams() });
    game.shoot_down(orange, blue);
    assert_eq!(game.winner(), None);
    game.shoot_down(wingman, blue);
    assert_eq!(game.winner(), Some(Winner::Team(Team::Orange)));
}

#[test]
fn while_the_result_is_shown_nobody_is_hit_and_no_score_changes() {
    let (mut game, [one, other]) = match_with_people(Rules { round_seconds: Some(1), ..rules() });
    game.hit_once(one, other);
    game.run_until(Game::is_truce);
    game.line_up(one, other);
    assert_eq!(game.shoot(one), []);
    assert_eq!(game.crash(other).killer, None);
    assert_eq!([game.kills_assists_deaths(one), game.kills_assists_deaths(other)], [[0; 3]; 2]);
}

#[test]
fn a_pilot_who_joins_during_the_result_is_shown_it() {
    let (mut game, [ace, victim]) = match_with_people(Rules { score_limit: Some(1), ..rules() });
    game.shoot_down(ace, victim);
    game.leave(ace);
    let late = game.join_as("Late").unwrap();
    let shown = game.welcome(Some(late), "Test").outcome.unwrap();
    assert_eq!(shown.winner, Winner::Pilot("Pilot 0".to_owned()));
}

#[test]
fn preparing_the_next_round_changes_nothing_even_if_another_world_comes() {
    let [plain, prepared, misled] = [None, Some("archipelago"), Some("moon")].map(|world| {
        let landscape = landscape("archipelago", 1, 1.0);
        let rules =
            Rules { landscape, round_seconds: Some(1), run_in_background: |job| job(), ..rules() };
        let (mut game, [seat]) = match_with_people(rules);
        game.run_until(Game::is_truce);
        if let Some(world) = world {
            game.prepare_next_round(&super::landscape(world, 1, 1.0).world);
        }
        game.run_until(|game| !game.is_truce());
        (game.round().clone(), game.pilot(seat).unwrap().aircraft.flight)
    });
    assert!(plain == prepared && plain == misled);
}

#[test]
fn the_next_round_starts_afresh_over_a_new_landscape() {
    let mut rules = Rules { score_limit: Some(1), round_seconds: Some(30), ..teams() };
    rules.landscape.ruggedness = 0.3;
    let (mut game, seats @ [blue, orange]) = match_with_people(rules);
    game.shoot_down(blue, orange);
    (30..RESULT_TICKS).for_each(|_| game.step());
    game.state.events.clear();
    game.pilot_mut(blue).controls.fire = true;
    let old = game.round().clone();
    let old_ids = seats.map(|seat| game.pilot_mut(seat).aircraft.id);

    let events = game.run_until(|game| !game.is_truce());
    let new = game.round().clone();
    let objectives = Event::Objectives(vec![Objective::new("FIRST TO 1")]);
    assert_eq!(events, [Event::RoundStarted(Box::new(new.clone())), objectives]);
    assert_eq!((new.number, new.ends), (2, Some(game.tick() + ticks(30.0))));
    assert_ne!(new.landscape.seed, old.landscape.seed);
    assert_eq!(Landscape { seed: old.landscape.seed, ..new.landscape.clone() }, old.landscape);
    assert_eq!(game.airspace().terrain.landscape(), &new.landscape);
    assert_eq!((game.state.round.team_scores(), game.state.bullets.len()), ([0, 0], 0));
    for (seat, old_id) in seats.into_iter().zip(old_ids) {
        assert_eq!(game.kills_assists_deaths(seat), [0; 3]);
        assert!(game.pilot_mut(seat).is_flying() && game.pilot_mut(seat).aircraft.id != old_id);
    }
}

#[test]
fn the_arena_grows_for_the_next_round_when_a_crowd_has_joined() {
    let (mut game, _) = match_with_people::<32>(Rules { round_seconds: Some(1), ..rules() });
    assert_eq!(game.round().arena.radius_m, 2500.0);
    game.run_until(|game| game.round().number == 2);
    assert_eq!(game.round().arena.radius_m, 5000.0);
}

#[test]
fn deaths_credit_protection_and_rounds_keep_their_times_across_the_tick_wrap() {
    let timeline = |first_tick: Tick| {
        let (mut game, [shooter, victim]) =
            match_with_people(Rules { first_tick, round_seconds: Some(9), ..rules() });
        game.hit_once(shooter, victim);
        game.run(1.0);
        let killer = game.crash(victim).killer;
        let moments: [&dyn Fn(&Game) -> bool; 4] = [
            &|game| game.pilot(victim).unwrap().is_flying(),
            &|game| !game.pilot(victim).unwrap().aircraft.is_protected(game.tick(), false),
            &|game| game.is_truce(),
            &|game| game.round().number == 2,
        ];
        let times = moments.map(|moment| {
            game.run_until(moment);
            game.tick() - first_tick
        });
        (killer, times)
    };
    // The tick counter wraps in each span of the timeline in turn.
    for seconds in [0.7, 3.0, 5.0, 8.0, 12.0] {
        assert_eq!(timeline(Tick(0).before(ticks(seconds))), timeline(Tick(0)));
    }
}

#[test]
fn bots_fight_on_across_the_tick_wrap() {
    let mut game =
        Game::new(Rules { fill: Some(8), first_tick: Tick(0).before(ticks(20.0)), ..rules() }, 0);
    game.run(20.0);
    let kills = kills(&game.run(60.0));
    assert!(kills.iter().filter(|kill| kill.killer.is_some()).count() >= 5, "{kills:?}");
}

#[test]
fn a_hosts_own_arena_size_holds_for_every_round() {
    let chosen =
        Rules { arena_radius_m: Some(1200.0), round_seconds: Some(1), fill: Some(30), ..rules() };
    let mut game = Game::new(chosen, 0);
    assert_eq!(game.round().arena.radius_m, 1200.0);
    game.run_until(|game| game.round().number == 2);
    assert_eq!(game.airspace().arena.radius_m, 1200.0);
}
