//! Respawning: when, where, and under what protection.

use tallyho_sim::maths::flat;

use super::*;

#[test]
fn a_pilot_is_back_after_three_seconds_in_a_fresh_aircraft() {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    let death = kills(&game.shoot_down(shooter, victim))[0];
    assert_eq!(game.pilot_mut(victim).aircraft.respawn(), Some(death.tick + 180));
    game.run_until(|game| game.pilot(victim).unwrap().is_flying());
    assert_eq!(game.tick().seconds_since(death.tick), 3.0);
    let aircraft = &game.pilot_mut(victim).aircraft;
    assert_eq!((aircraft.id.life, aircraft.health), (death.victim.life + 1, 1.0));
}

/// The shooter, and a victim who has just spawned in front of them.
fn ambush() -> (Game, [Seat; 2]) {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    let protection = game.pilot_mut(victim).aircraft.protection;
    game.line_up(shooter, victim);
    game.pilot_mut(victim).aircraft.protection = protection;
    (game, [shooter, victim])
}

#[test]
fn a_new_aircraft_cannot_be_hurt_for_two_seconds() {
    let (mut game, [shooter, _]) = ambush();
    game.pilot_mut(shooter).controls.fire = true;
    assert_eq!(hits(&game.run(1.95)), 0);
    assert!(hits(&game.run(0.15)) > 0);
}

#[test]
fn firing_gives_up_the_protection() {
    let (mut game, [shooter, victim]) = ambush();
    assert_eq!(hits(&game.shoot(shooter)), 0);
    game.shoot(victim);
    assert_eq!(hits(&game.shoot(shooter)), 1);
}

#[test]
fn a_protected_aircraft_can_neither_ram_nor_be_rammed() {
    let (mut game, [rammer, _]) = ambush();
    game.place(rammer, MID_AIR + NORTH * 100.0, -NORTH);
    assert_eq!(game.run(1.0), []);
}

#[test]
fn a_pilot_who_touches_nothing_is_safe_for_eight_seconds_in_the_wildest_land() {
    for (seed, world) in (1..).zip(World::built_in()) {
        let landscape = Landscape::new(world, Seed(seed), 2.0);
        let (mut game, [seat]) = match_with_people(Rules { landscape, ..rules() });
        for _ in 0..40 {
            game.respawn_now(seat);
            let position = game.pilot_mut(seat).aircraft.flight.position;
            assert!(game.airspace().arena.margin_m(position) > 350.0);
            assert_eq!(game.run(8.0), []);
        }
    }
}

#[test]
fn a_pilot_spawns_out_of_gun_range_but_within_fifteen_seconds_of_a_foe() {
    let (mut game, [seat]) = match_with_people(Rules { fill: Some(8), ..rules() });
    let mut ranges = Vec::new();
    for _ in 0..100 {
        game.run(1.0);
        game.respawn_now(seat);
        let place = game.pilot_mut(seat).aircraft.flight.position;
        let foes = game.pilots().filter(|pilot| pilot.info.bot && pilot.is_flying());
        let range = |foe: &Pilot| flat(foe.aircraft.flight.position - place).length();
        ranges.push(foes.map(range).fold(f64::MAX, f64::min));
    }
    ranges.retain(|range| !(900.0..15.0 * 130.0).contains(range));
    assert!(ranges.is_empty(), "{ranges:?}");
}

#[test]
fn a_choice_of_aircraft_waits_for_the_next_spawn() {
    let (mut game, [seat]) = match_with_people(rules());
    for kind in (0..game.rules().aircraft.len()).rev() {
        game.run(2.0);
        let flown = game.pilot_mut(seat).aircraft.id;
        game.change_preferences(seat, |preferences| preferences.kind = Some(kind));
        assert_eq!(game.pilot_mut(seat).aircraft.id, flown);
        game.crash(seat);
        game.run(3.0);
        assert_eq!(game.pilot_mut(seat).aircraft.kind, kind);
    }
}

#[test]
fn a_choice_just_after_a_spawn_is_granted_at_once_but_buys_no_protection() {
    let (mut game, [seat]) = match_with_people(rules());
    game.run(1.5);
    game.change_preferences(seat, |preferences| preferences.kind = Some(2));
    assert_eq!(game.pilot_mut(seat).aircraft.kind, 2);
    game.run(0.5);
    let tick = game.tick();
    assert!(!game.pilot_mut(seat).aircraft.is_protected(tick, false));
}

#[test]
fn a_choice_that_the_match_does_not_offer_changes_nothing() {
    let (mut game, [seat]) = match_with_people(rules());
    let flown = game.pilot_mut(seat).aircraft.id;
    game.change_preferences(seat, |preferences| {
        *preferences =
            Preferences { kind: Some(200), team: Some(Team::Orange), ..Preferences::default() }
    });
    assert_eq!((game.pilot_mut(seat).aircraft.id, game.pilot_mut(seat).info.team), (flown, None));
}

#[test]
fn on_the_moon_a_pilot_flies_the_skiff_unless_they_choose() {
    for (world, expected) in [("moon", "skiff"), ("alpine", "kestrel")] {
        let (game, [seat]) =
            match_with_people(Rules { landscape: landscape(world, 1, 1.0), ..rules() });
        assert_eq!(game.aircraft_type(game.pilot(seat).unwrap()).name, expected);
    }
}

#[test]
fn each_team_spawns_on_its_own_side() {
    let (mut game, [blue, orange]) = match_with_people(teams());
    for _ in 0..50 {
        let [west, east] = [blue, orange].map(|seat| {
            game.respawn_now(seat);
            game.pilot_mut(seat).aircraft.flight.position.x
        });
        assert!(west < 0.0 && east > 0.0);
    }
}
