//! Damage, kills, and who is credited.

use tallyho_sim::terrain::Surface;

use super::*;

#[test]
fn a_hit_takes_its_damage_from_the_victims_health() {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    game.line_up(shooter, victim);
    let struck = Target::Aircraft(game.pilot_mut(victim).aircraft.id);
    let hit = Event::Hit { shooter: Some(shooter), fired: Some(game.tick() + 1), victim: struck };
    assert_eq!(game.shoot(shooter), [hit]);
    assert_eq!(
        [shooter, victim].map(|seat| game.pilot_mut(seat).aircraft.health),
        [1.0, 1.0 - game.health_per_hit()]
    );
}

#[test]
fn under_two_seconds_of_hits_kill_and_everyone_is_told_the_scores() {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    let events = game.shoot_down(shooter, victim);
    assert_eq!(hits(&events), (1.0 / game.health_per_hit() - 1e-6).ceil() as usize);
    assert!((1.2..2.0).contains(&game.tick().seconds_since(Tick(0))));
    let [kill] = kills(&events)[..] else { panic!("{events:?}") };
    assert_eq!((kill.victim.seat, kill.killer, kill.cause), (victim, Some(shooter), Cause::Guns));
    assert_eq!(
        [game.kills_assists_deaths(shooter), game.kills_assists_deaths(victim)],
        [[1, 0, 0], [0, 0, 1]]
    );
    for seat in [shooter, victim] {
        assert!(events.contains(&Event::Scored(seat, game.pilot_mut(seat).info.score)));
    }
}

#[test]
fn bullets_still_on_their_way_pass_through_the_wreck() {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    game.shoot_down(shooter, victim);
    assert!(!game.state.bullets.is_empty());
    assert_eq!(game.run(2.0), []);
}

#[test]
fn the_last_hit_earns_the_kill_and_recent_ones_an_assist() {
    let (mut game, [long_ago, lately, killer, victim]) = match_with_people(rules());
    game.hit_once(long_ago, victim);
    game.run(10.0);
    game.hit_once(killer, victim);
    game.hit_once(lately, victim);
    game.hit_once(lately, victim);
    game.shoot_down(killer, victim);
    let scores = [long_ago, lately, killer].map(|seat| game.kills_assists_deaths(seat));
    assert_eq!(scores, [[0, 0, 0], [0, 1, 0], [1, 0, 0]]);
}

#[test]
fn a_crash_within_ten_seconds_of_a_hit_is_the_shooters_kill() {
    for (seconds, credited) in [(9.6, true), (10.0, false)] {
        let (mut game, [shooter, victim]) = match_with_people(rules());
        game.hit_once(shooter, victim);
        game.run(seconds);
        let kill = game.crash(victim);
        assert_eq!(kill.cause, Cause::Crash(Surface::Land));
        assert_eq!(kill.killer, credited.then_some(shooter));
        assert_eq!(
            [game.kills_assists_deaths(shooter), game.kills_assists_deaths(victim)],
            [[credited.into(), 0, 0], [0, 0, 1]]
        );
        assert_eq!(game.pilot_mut(victim).counters.crashes, u32::from(!credited));
    }
}

#[test]
fn a_hit_on_one_life_earns_nothing_in_the_next() {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    game.shoot_down(shooter, victim);
    game.run(3.0);
    assert_eq!(game.crash(victim).killer, None);
}

#[test]
fn whoever_takes_a_shooters_seat_inherits_no_bullets_and_no_credit() {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    game.line_up(shooter, victim);
    game.pilot_mut(shooter).controls.fire = true;
    assert!(hits(&game.run(0.5)) > 0);
    game.leave(shooter);
    assert_eq!(game.join_as("Newcomer"), Some(shooter));
    assert_eq!(hits(&game.run(0.5)), 0);
    assert_eq!(game.crash(victim).killer, None);
}

#[test]
fn a_head_on_collision_destroys_both_and_credits_neither() {
    let (mut game, [one, other]) = match_with_people(rules());
    game.hit_once(one, other);
    game.place(one, MID_AIR, NORTH);
    game.place(other, MID_AIR + NORTH * 100.0, -NORTH);
    let ends = kills(&game.run(1.0)).into_iter().map(|kill| (kill.cause, kill.killer));
    assert_eq!(
        ends.collect::<Vec<_>>(),
        [(Cause::Collision(other), None), (Cause::Collision(one), None)]
    );
    assert_eq!([game.kills_assists_deaths(one), game.kills_assists_deaths(other)], [[0, 0, 1]; 2]);
}

#[test]
fn bullets_pass_through_a_friend_and_hit_the_foe_beyond() {
    let (mut game, [shooter, foe, friend]) = match_with_people(teams());
    game.line_up(shooter, foe);
    game.place(friend, MID_AIR - NORTH * 50.0, NORTH);
    game.shoot(shooter);
    assert_eq!(
        [friend, foe].map(|seat| game.pilot_mut(seat).aircraft.health),
        [1.0, 1.0 - game.health_per_hit()]
    );
}

#[test]
fn friends_cannot_ram_each_other() {
    let (mut game, [one, _, other]) = match_with_people(teams());
    game.place(one, MID_AIR, NORTH);
    game.place(other, MID_AIR + NORTH * 100.0, -NORTH);
    assert_eq!(game.run(1.0), []);
}

#[test]
fn with_friendly_fire_friends_can_be_shot_down_and_rammed_but_it_earns_nothing() {
    let (mut game, [one, _, other]) = match_with_people(Rules { friendly_fire: true, ..teams() });
    assert_eq!(kills(&game.shoot_down(one, other))[0].killer, Some(one));
    assert_eq!((game.kills_assists_deaths(one), game.state.round.team_scores()), ([0; 3], [0, 0]));
    game.run(3.1);
    game.place(one, MID_AIR, NORTH);
    game.place(other, MID_AIR + NORTH * 100.0, -NORTH);
    assert_eq!(kills(&game.run(1.0)).len(), 2);
}

#[test]
fn bullets_hurt_the_part_of_the_aircraft_that_they_meet() {
    let damage_from = |offset: DVec3, heading: DVec3| {
        let (mut game, [shooter, victim]) = match_with_people(rules());
        while game.pilot_mut(victim).aircraft.health > 0.6 {
            game.place(shooter, MID_AIR + offset, heading);
            game.place(victim, MID_AIR, NORTH);
            game.shoot(shooter);
            assert!(game.tick().0 < 1000);
        }
        let damage = game.pilot_mut(victim).aircraft.flight.damage;
        [damage.engine, damage.wings[0], damage.wings[1], damage.tail].map(|level| level > 0)
    };
    assert_eq!(damage_from(NORTH * 190.0, -NORTH), [true, false, false, false]);
    assert_eq!(damage_from(NORTH * -150.0 - DVec3::X * 4.7, NORTH), [false, true, false, false]);
    assert_eq!(damage_from(NORTH * -150.0 + DVec3::X * 4.7, NORTH), [false, false, true, false]);
    assert_eq!(damage_from(NORTH * -150.0, NORTH), [false, false, false, true]);
}

#[test]
fn a_kill_counts_for_the_team_even_after_its_pilot_has_left() {
    let (mut game, [blue, orange]) = match_with_people(teams());
    assert!(game.shoot_down(orange, blue).contains(&Event::TeamScores([0, 1])));
    game.leave(orange);
    assert_eq!(game.welcome(Some(blue), "Test").team_scores, [0, 1]);
}
