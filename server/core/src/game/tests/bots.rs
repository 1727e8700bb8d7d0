//! What bots do against a person whose flying is scripted. Bots fight each other in
//! `server/tests/process/dogfights.rs`.

use tallyho_sim::flight::steering::steer;
use tallyho_sim::maths::{angle_between, direction};

use super::*;

fn against_a_bot(skill: Skill, seed: u64) -> (Game, [Seat; 2]) {
    let landscape = Landscape { seed: Seed(seed), ..rules().landscape };
    let (mut game, [person]) = match_with_people(Rules { landscape, ..rules() });
    let bot = game.add_bot(skill, Preferences::default()).unwrap();
    (game, [person, bot])
}

/// Keeps a person in a wide, level circle. Returns whether they were shot down in that time.
fn is_shot_down_circling(game: &mut Game, person: Seat, seconds: f64) -> bool {
    (0..ticks(seconds)).any(|tick| {
        let aim = direction(0.002 * f64::from(tick), 0.0);
        let flight = game.pilot_mut(person).aircraft.flight;
        game.pilot_mut(person).controls = steer(&flight, &game.rules().aircraft[0], aim);
        game.step();
        let [_, _, deaths] = game.kills_assists_deaths(person);
        deaths > 0 && game.pilot_mut(person).counters.crashes == 0
    })
}

#[test]
fn even_a_rookie_hunts_down_a_pilot_who_does_not_fight_back() {
    for seed in 1..=8 {
        let (mut game, [person, _]) = against_a_bot(Skill::Rookie, seed);
        game.place(person, DVec3::new(-1000.0, 300.0, 0.0), NORTH);
        assert!(is_shot_down_circling(&mut game, person, 90.0), "seed {seed}");
    }
}

#[test]
fn the_top_of_the_arena_is_no_refuge() {
    for seed in 1..=8 {
        let (mut game, [person, _]) = against_a_bot(Skill::Veteran, seed);
        game.place(person, DVec3::new(-1000.0, game.round().arena.ceiling_m - 50.0, 0.0), NORTH);
        assert!(is_shot_down_circling(&mut game, person, 90.0), "seed {seed}");
    }
}

#[test]
fn a_bot_under_fire_breaks_away_from_the_target_that_it_was_chasing() {
    for seed in 1..=8 {
        let (mut game, [person, bot]) = against_a_bot(Skill::Rookie, seed);
        let bait = game.join_as("Bait").unwrap();
        game.line_up(person, bot);
        game.place(person, MID_AIR - NORTH * 400.0, NORTH);
        game.place(bait, MID_AIR + NORTH * 600.0, NORTH);
        let turned =
            |game: &mut Game| angle_between(game.pilot_mut(bot).aircraft.flight.nose(), NORTH);
        game.step();
        game.pilot_mut(person).controls.fire = true;
        game.run_until(|game| game.pilot(bot).unwrap().aircraft.health < 1.0);
        assert!(turned(&mut game) < 0.1, "seed {seed}");
        game.run(0.6);
        game.pilot_mut(person).controls.fire = false;
        game.run(1.2);
        assert!(turned(&mut game) > 0.6 && game.pilot_mut(bot).is_flying(), "seed {seed}");
    }
}

#[test]
fn a_bot_alone_stays_in_the_air_and_in_the_arena() {
    for (seed, world) in (1..).zip(World::built_in()) {
        let landscape = Landscape::new(world, Seed(seed), 1.0);
        let (mut game, []) = match_with_people(Rules { landscape, fill: Some(1), ..rules() });
        for _ in 0..180 {
            assert_eq!(game.run(1.0), []);
            let position = game.pilot_mut(Seat(0)).aircraft.flight.position;
            assert!(game.round().arena.margin_m(position) > 0.0);
        }
    }
}
