//! `survival`: waves, squadrons, drifters, combos and the end of a run.

use tallyho_sim::events::Fate;
use tallyho_sim::maths::flat;

use super::*;

fn survival() -> Rules {
    Rules { mode: Mode::Survival, fill: None, round_seconds: None, score_limit: None, ..rules() }
}

/// A run whose first wave has just arrived.
fn first_wave<const N: usize>(rules: Rules) -> (Game, [Seat; N]) {
    let (mut game, seats) = match_with_people(rules);
    game.await_wave(1);
    (game, seats)
}

/// The points and the combo multiplier of each award among these events.
fn points(events: &[Event]) -> Vec<(u32, u8)> {
    let earned = |event: &Event| match *event {
        Event::Points { points, combo, .. } => Some((points, combo)),
        _ => None,
    };
    events.iter().filter_map(earned).collect()
}

impl Game {
    fn raiders(&self) -> Vec<&Pilot> {
        self.pilots().filter(|pilot| pilot.raider && pilot.is_flying()).collect()
    }

    /// Runs this many ticks with every person held under the ceiling at full health.
    fn run_with_people_safe(&mut self, steps: i32) {
        for _ in 0..steps {
            let people = self.pilots().filter(|pilot| !pilot.info.bot && pilot.is_flying());
            for seat in people.map(|pilot| pilot.info.seat).collect::<Vec<_>>() {
                let place =
                    DVec3::new(100.0 * f64::from(seat.0), self.round().arena.ceiling_m - 50.0, 0.0);
                self.place(seat, place, NORTH);
                self.pilot_mut(seat).aircraft.health = 1.0;
            }
            self.step();
        }
    }

    #[track_caller]
    fn await_wave(&mut self, number: u32) {
        let is_reached = (0..ticks(20.0)).any(|_| {
            self.run_with_people_safe(1);
            self.wave().is_some_and(|wave| wave.number == number)
        });
        assert!(is_reached, "no wave {number}");
    }

    fn clear_wave(&mut self, by: Seat) {
        for seat in self.raiders().iter().map(|pilot| pilot.info.seat).collect::<Vec<_>>() {
            self.destroy(by, self.as_target(seat));
        }
    }

    /// Pops a balloon, and returns the points and the multiplier that it earned.
    fn pop_balloon(&mut self, by: Seat) -> (u32, u8) {
        let balloon = Object { team: Some(Team::Orange), ..Object::new(Kind::Balloon, MID_AIR) };
        let id = self.state.objects.add(balloon).unwrap();
        self.state.events.clear();
        self.destroy_object(by, id);
        points(&self.state.events)[0]
    }
}

#[test]
fn no_wave_comes_to_an_empty_match_or_to_a_pilot_who_is_still_loading() {
    let (mut game, []) = match_with_people(survival());
    assert_eq!(game.run(10.0), []);
    let seat = game.join_as("Amy").unwrap();
    game.begin_holding(seat);
    game.run(6.0);
    assert_eq!(game.wave(), None);
    game.end_holding(seat);
    game.await_wave(1);
}

#[test]
fn no_stream_of_newcomers_puts_off_the_first_wave_for_more_than_half_a_minute() {
    let (mut game, [_]) = match_with_people(survival());
    for _ in 0..33 {
        let seat = game.join_as("Amy").unwrap();
        game.run(1.0);
        game.leave(seat);
    }
    assert!(game.wave().is_some());
}

#[test]
fn a_pilot_who_is_loading_keeps_no_run_alive() {
    let (mut game, [seat]) = first_wave(survival());
    game.clear_wave(seat);
    game.run_with_people_safe(ticks(4.0));
    let newcomer = game.join_as("Amy").unwrap();
    assert!(game.begin_holding(newcomer));
    game.crash(seat);
    assert!(game.winner().is_some());
}

#[test]
fn waves_grow_and_improve_and_every_fifth_is_a_named_squadron_of_aces() {
    let (mut game, [seat]) = match_with_people(survival());
    let mut plain = Vec::new();
    let mut squadrons = std::collections::BTreeSet::new();
    for number in 1..=20 {
        game.await_wave(number);
        let wave = game.wave().cloned().unwrap();
        let raiders = game.raiders();
        assert!(game.state.events.contains(&Event::Wave(wave.clone())));
        assert!(
            raiders.iter().all(|pilot| pilot.info.bot && pilot.info.team == Some(Team::Orange))
        );
        let count_of = |skill| {
            raiders.iter().filter(|pilot| pilot.bot.as_ref().unwrap().skill() == skill).count()
        };
        assert_eq!(wave.squadron.is_some(), number % 5 == 0);
        match wave.squadron {
            Some(name) => {
                assert!(count_of(Skill::Ace) == raiders.len() && raiders.len() >= 2);
                let call_sign =
                    |pilot: &Pilot| pilot.info.name.split(' ').next().unwrap().to_owned();
                assert!(raiders.iter().all(|pilot| name.contains(&call_sign(pilot))));
                assert!(squadrons.insert(name));
            }
            // How many raiders there are, how many are better than rookies, and how many are aces.
            None => plain.push([
                raiders.len(),
                raiders.len() - count_of(Skill::Rookie),
                count_of(Skill::Ace),
            ]),
        }
        game.clear_wave(seat);
    }
    assert!(plain.is_sorted_by(|one, next| (0..3).all(|at| one[at] <= next[at])), "{plain:?}");
    let first = plain[0];
    let last = plain[plain.len() - 1];
    assert!(first[1] == 0 && last[2] == last[0] && last[0] > 3 * first[0], "{plain:?}");
}

#[test]
fn a_kill_repairs_a_little_and_the_end_of_a_wave_repairs_and_rearms_fully() {
    let (mut game, [seat, fallen, _]) = first_wave(survival());
    game.crash(fallen);
    let mut stores = game.weapons(seat).stores;
    let aircraft = &mut game.pilot_mut(seat).aircraft;
    stores[Weapon::Missile] = 0;
    aircraft.armament.set_stores(stores);
    aircraft.health = 0.2;
    game.destroy(seat, game.as_target(game.raiders()[0].info.seat));
    assert!((0.3..0.7).contains(&game.pilot_mut(seat).aircraft.health));
    game.clear_wave(fallen);
    game.run(2.5);
    assert_eq!(game.pilot_mut(seat).aircraft.health, 1.0);
    assert_eq!(game.weapons(seat).stores, game.full_stores(0));
    assert_eq!(game.pilot_mut(fallen).aircraft.health, 0.0);
}

#[test]
fn more_friends_meet_a_larger_wave() {
    let alone = first_wave::<1>(survival()).0.raiders().len();
    assert!(first_wave::<4>(survival()).0.raiders().len() > alone);
    assert!(first_wave::<1>(Rules { fill: Some(4), ..survival() }).0.raiders().len() > alone);
}

#[test]
fn kills_in_quick_succession_build_a_combo_up_to_a_limit() {
    let (mut game, [one, other]) = first_wave(survival());
    let earned = [(); 7].map(|()| game.pop_balloon(one));
    let (plain, _) = earned[0];
    assert_eq!(earned, [1, 2, 3, 4, 5, 5, 5].map(|combo| (plain * u32::from(combo), combo)));
    assert_eq!(game.pop_balloon(other), (plain, 1));
    game.run_with_people_safe(ticks(14.0));
    assert_eq!(game.pop_balloon(other).1, 2);
    game.run_with_people_safe(ticks(2.0));
    assert_eq!(game.pop_balloon(one).1, 1);
    let sum = game.pilot_mut(one).info.score.points + game.pilot_mut(other).info.score.points;
    assert_eq!(game.state.round.team_scores()[0], sum);
}

#[test]
fn a_combo_ends_with_the_aircraft_that_earned_it() {
    let (mut game, [one, other]) = first_wave(survival());
    game.pop_balloon(one);
    game.crash(one);
    game.clear_wave(other);
    game.await_wave(2);
    assert_eq!(game.pop_balloon(one).1, 1);
}

#[test]
fn dead_pilots_and_latecomers_spawn_with_the_next_wave_and_not_before() {
    let (mut game, [standing, fallen]) = first_wave(survival());
    game.crash(fallen);
    let late = game.join_as("Late").unwrap();
    game.run_with_people_safe(ticks(5.0));
    game.clear_wave(standing);
    game.run_with_people_safe(ticks(5.0));
    for seat in [fallen, late] {
        assert!(!game.pilot_mut(seat).is_flying());
        assert_eq!(game.pilot_mut(seat).aircraft.respawn(), None);
    }
    game.await_wave(2);
    assert!(game.pilot_mut(fallen).is_flying() && game.pilot_mut(late).is_flying());
    assert_eq!(game.kills_assists_deaths(late), [0; 3]);
}

#[test]
fn rejoining_is_no_way_back_into_a_wave() {
    let (mut game, [_, fallen]) = first_wave(survival());
    game.crash(fallen);
    game.disconnect_until_away(fallen);
    game.resume(fallen);
    assert!(!game.pilot_mut(fallen).is_flying());
}

#[test]
fn a_run_ends_with_its_last_person_even_if_friendly_bots_fly_on_and_the_next_starts_afresh() {
    let (mut game, [one, other]) = first_wave(Rules { fill: Some(4), ..survival() });
    game.clear_wave(one);
    game.await_wave(2);
    game.crash(one);
    assert_eq!(game.winner(), None);
    game.crash(other);
    let points = game.state.round.team_scores()[0];
    assert!(points > 0);
    assert_eq!(game.winner(), Some(Winner::Defeat { wave: 2, points }));

    game.run_until(|game| !game.is_truce());
    assert_eq!(
        (game.pilots().count(), game.state.round.team_scores(), game.wave()),
        (4, [0, 0], None)
    );
    assert!(game.pilots().all(Pilot::is_flying));
    game.await_wave(1);
}

#[test]
fn a_crash_between_waves_ends_a_lone_run_too() {
    let (mut game, [seat]) = first_wave(survival());
    game.clear_wave(seat);
    game.run_with_people_safe(ticks(4.0));
    game.crash(seat);
    assert!(matches!(game.winner(), Some(Winner::Defeat { wave: 1, .. })));
}

#[test]
fn a_run_that_everyone_has_left_is_over() {
    let (mut game, [seat]) = first_wave(survival());
    game.leave(seat);
    game.run_until(|game| game.round().number == 2);
    assert_eq!((game.run(10.0), game.pilots().count()), (vec![], 0));
}

#[test]
fn balloons_come_at_once_airships_later_and_saucers_seldom_and_briefly() {
    let (mut game, [seat]) = match_with_people(survival());
    let mut saucers = std::collections::BTreeSet::new();
    for number in 1..=24 {
        game.await_wave(number);
        assert!(!game.objects_of(Kind::Balloon).is_empty());
        assert_eq!(game.objects_of(Kind::Airship).is_empty(), number < 3);
        saucers.extend(game.objects_of(Kind::Saucer).iter().map(|saucer| saucer.id));
        game.clear_wave(seat);
    }
    assert!((1..8).contains(&saucers.len()), "{saucers:?}");
    let has_left =
        |event: &&Event| matches!(event, Event::ObjectEnded(end) if end.fate == Fate::Left);
    assert!(game.state.events.iter().filter(has_left).count() >= saucers.len() - 1);
}

#[test]
fn drifters_keep_clear_of_the_wildest_land_and_inside_the_arena() {
    for (seed, world) in (1..).zip(World::built_in()) {
        let landscape = Landscape::new(world, Seed(seed), 2.0);
        let (mut game, []) = match_with_people(Rules { landscape, ..survival() });
        for kind in [Kind::Balloon, Kind::Airship, Kind::Saucer].repeat(4) {
            let position = crate::game::spawn_points::for_object(&mut game.state, [200.0, 300.0]);
            game.state.objects.add(Object::new(kind, position));
        }
        for _ in 0..1500 {
            game.run(0.2);
            for drifter in game.state.objects.iter().filter(|object| !object.kind.is_pickup()) {
                let radius_m = drifter.kind.hull().unwrap().radius_m;
                assert!(
                    game.airspace().terrain.clearance_m(drifter.position) > radius_m,
                    "{drifter:?}"
                );
                assert!(
                    flat(drifter.position).length() < game.round().arena.radius_m,
                    "{drifter:?}"
                );
            }
        }
    }
}

#[test]
fn an_airship_shoots_back_and_outlasts_a_burst_that_pops_a_balloon() {
    for (kind, is_tough) in [(Kind::Airship, true), (Kind::Balloon, false)] {
        let (mut game, [seat]) = match_with_people(Rules { mode: Mode::Free, ..rules() });
        let drifter = Object { team: Some(Team::Orange), ..Object::new(kind, MID_AIR) };
        let id = game.state.objects.add(drifter).unwrap();
        for _ in 0..5 {
            game.place(seat, MID_AIR - NORTH * 450.0, NORTH);
            game.pilot_mut(seat).controls.fire = game.tick().0 < 60;
            game.run(1.5);
        }
        assert_eq!(game.state.objects.get(id).is_some(), is_tough);
        assert_eq!(game.pilot_mut(seat).aircraft.health < 1.0, is_tough);
    }
}
