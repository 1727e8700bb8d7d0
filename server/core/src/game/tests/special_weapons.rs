//! Each special weapon's use and its counter, and the host's limit on weapons.

use tallyho_sim::bots::Duty;
use tallyho_sim::controls::Axis;
use tallyho_sim::lock_on::LOCK_SECONDS;
use tallyho_sim::maths::direction;
use tallyho_sim::units::UnitKind;

use super::units::against;
use super::*;

/// Beyond the reach of an ordinary missile's lock.
const LONG_RANGE_M: f64 = 1600.0;

/// Two pilots who fly north in line, in an empty sky, and both carry this weapon. The one behind
/// comes first, and has the other as their target.
fn in_line(weapon: Weapon, range_m: f64) -> (Game, [Seat; 2]) {
    let (mut game, [behind, ahead]) = match_with_people(rules());
    game.state.objects.retain(|_| false);
    for (seat, position) in [(behind, MID_AIR - NORTH * range_m), (ahead, MID_AIR)] {
        game.arm(seat, weapon);
        game.place(seat, position, NORTH);
    }
    game.set_target(behind, Some(game.as_target(ahead)));
    (game, [behind, ahead])
}

impl Game {
    fn arm(&mut self, seat: Seat, weapon: Weapon) {
        self.change_preferences(seat, |wanted| wanted.special = Some(weapon));
        self.respawn_now(seat);
        assert_eq!(self.weapons(seat).usable_special(), Some(weapon));
    }

    /// Holds the button until one more has left the aircraft.
    #[track_caller]
    fn launch_special(&mut self, seat: Seat) {
        let before = self.weapons(seat).stores;
        self.pilot_mut(seat).controls.special = true;
        self.run_until(|game| game.weapons(seat).stores != before);
        self.pilot_mut(seat).controls.special = false;
    }

    fn run_until_none_of(&mut self, kind: Kind) -> Vec<Event> {
        self.run_until(|game| game.objects_of(kind).is_empty())
    }

    fn break_hard(&mut self, seat: Seat) {
        let pilot = self.pilot_mut(seat);
        pilot.aircraft.flight.attitude *= glam::DQuat::from_rotation_z(1.5);
        pilot.controls.pitch = Axis::new(1.0);
    }

    fn is_unhurt(&self, seat: Seat) -> bool {
        self.pilot(seat).unwrap().aircraft.health == 1.0
    }
}

#[test]
fn rockets_and_the_cannon_hit_a_pilot_who_flies_straight_and_miss_one_who_turns() {
    for weapon in [Weapon::Rocket, Weapon::Cannon] {
        for turns in [false, true] {
            let (mut game, [shooter, victim]) = in_line(weapon, 400.0);
            game.launch_special(shooter);
            if turns {
                game.break_hard(victim);
            }
            game.run_until_none_of(weapon.kind());
            assert_eq!(game.is_unhurt(victim), turns, "{weapon}");
        }
    }
}

#[test]
fn a_cannon_shell_takes_about_half_of_a_fighter_and_the_kill_is_its_shooters() {
    let (mut game, [shooter, victim]) = in_line(Weapon::Cannon, 300.0);
    game.launch_special(shooter);
    game.run_until_none_of(Kind::CannonShell);
    assert!((0.4..0.6).contains(&game.pilot_mut(victim).aircraft.health));
    game.pilot_mut(shooter).controls.special = true;
    let kill = kills(&game.run_until_destroyed(victim))[0];
    assert_eq!((kill.killer, kill.cause), (Some(shooter), Cause::Blast(Kind::CannonShell)));
}

#[test]
fn one_ripple_of_rockets_wrecks_a_fuel_tank_and_then_none_is_left() {
    let (mut game, [_, shooter]) = in_line(Weapon::Rocket, 1500.0);
    game.add_object(Object::new(Kind::FuelTank, MID_AIR + NORTH * 700.0));
    game.pilot_mut(shooter).controls.special = true;
    game.run(3.0);
    assert_eq!(game.objects_of(Kind::FuelTank), []);
    assert_eq!(game.weapons(shooter).usable_special(), None);
    game.run(2.0);
    assert_eq!(game.objects_of(Kind::Rocket), []);
}

/// Whether a long-range missile hits, if `answer` is called a second after its launch.
fn does_long_missile_hit(answer: impl Fn(&mut Game, [Seat; 2])) -> bool {
    let (mut game, seats @ [shooter, victim]) = in_line(Weapon::LongMissile, LONG_RANGE_M);
    game.arm(victim, Weapon::Smoke);
    game.place(victim, MID_AIR, NORTH);
    game.set_target(shooter, Some(game.as_target(victim)));
    game.launch_special(shooter);
    game.run(1.0);
    answer(&mut game, seats);
    game.run_until_none_of(Kind::LongMissile);
    !game.is_unhurt(victim)
}

#[test]
fn a_long_range_missile_hits_from_afar_and_ignores_flares() {
    assert!(does_long_missile_hit(|_, _| ()));
    assert!(does_long_missile_hit(|game, [_, victim]| {
        let reach_m = Kind::Flare.spec().decoy.unwrap().reach_m;
        game.run_until(|game| {
            let position = game.pilot(victim).unwrap().aircraft.flight.position;
            game.objects_of(Kind::LongMissile)[0].position.distance(position) < 0.8 * reach_m
        });
        game.pilot_mut(victim).controls.launch = Weapon::Flare.into();
        game.step();
        assert_eq!(game.objects_of(Kind::Flare).len(), 1);
    }));
}

#[test]
fn a_long_range_missile_is_lost_if_its_pilot_turns_away_or_dies_or_meets_smoke() {
    assert!(!does_long_missile_hit(|game, [shooter, _]| game.break_hard(shooter)));
    assert!(!does_long_missile_hit(|game, [shooter, _]| game.wreck(shooter)));
    assert!(!does_long_missile_hit(|game, [_, victim]| game.launch_special(victim)));
}

#[test]
fn each_guided_weapon_launches_only_within_its_own_range() {
    for (range_m, expected) in [(400.0, [1, 0]), (LONG_RANGE_M, [0, 1])] {
        let (mut game, [shooter, _]) = in_line(Weapon::LongMissile, range_m);
        let controls =
            Controls { special: true, launch: Weapon::Missile.into(), ..Controls::CRUISE };
        game.set_controls(shooter, controls);
        game.run(LOCK_SECONDS + 0.2);
        assert_eq!(
            [Kind::Missile, Kind::LongMissile].map(|kind| game.objects_of(kind).len()),
            expected
        );
    }
}

#[test]
fn a_torpedo_sinks_a_destroyer_unless_it_is_dropped_from_too_high() {
    const RANGE_M: f64 = 650.0;
    const SECONDS_TO_HIT: f64 = 7.0;
    for (height_m, sinks) in [(40.0, true), (120.0, false)] {
        let (mut game, seat, _) = against(UnitKind::Destroyer);
        game.arm(seat, Weapon::Torpedo);
        let airspace = game.airspace();
        let ship = airspace.fleet.vehicles_after(game.tick(), SECONDS_TO_HIT).next().unwrap();
        let aim = ship.pose.position.with_y(1.0);
        let is_open =
            |heading: &DVec3| airspace.terrain.sweep(aim - *heading * RANGE_M, aim).is_none();
        let heading =
            (0..60).map(|step| direction(f64::from(step) / 10.0, 0.0)).find(is_open).unwrap();
        game.place(seat, (aim - heading * RANGE_M).with_y(height_m), heading);
        game.launch_special(seat);
        game.place(seat, DVec3::Y * 1900.0, NORTH);
        game.run_until_none_of(Kind::Torpedo);
        assert_eq!(game.objects_of(Kind::Destroyer).is_empty(), sinks, "from {height_m} m");
    }
}

#[test]
fn a_mine_catches_a_pursuer_in_its_layers_track_and_not_one_beside_it() {
    for (beside_m, is_caught) in [(0.0, true), (60.0, false)] {
        let (mut game, [pursuer, layer]) = in_line(Weapon::Mine, 400.0);
        game.pilot_mut(pursuer).aircraft.flight.position.x += beside_m;
        game.launch_special(layer);
        game.run(5.0);
        assert_eq!([pursuer, layer].map(|seat| game.is_unhurt(seat)), [!is_caught, true]);
        assert_eq!(game.objects_of(Kind::Mine).is_empty(), is_caught);
    }
}

#[test]
fn a_mine_spares_its_layers_team() {
    let (mut game, [layer, foe, friend]) = match_with_people(teams());
    game.arm(layer, Weapon::Mine);
    for (seat, behind_m) in [(layer, 0.0), (friend, 200.0), (foe, 600.0)] {
        game.place(seat, MID_AIR - NORTH * behind_m, NORTH);
    }
    game.launch_special(layer);
    game.run(6.0);
    assert_eq!([friend, foe].map(|seat| game.is_unhurt(seat)), [true, false]);
}

#[test]
fn smoke_hides_its_layer_and_breaks_a_lock_until_the_pursuer_goes_round_it() {
    let (mut game, [pursuer, layer]) = in_line(Weapon::Smoke, 900.0);
    let is_seen = |game: &Game| {
        let [from, to] =
            [pursuer, layer].map(|seat| game.pilot(seat).unwrap().aircraft.flight.position);
        game.sight().unwrap().is_clear(from, to)
    };
    game.run(LOCK_SECONDS + 0.1);
    assert!(is_seen(&game) && game.weapons(pursuer).is_locked());
    game.launch_special(layer);
    game.run(3.0);
    assert!(!is_seen(&game) && game.weapons(pursuer).lock == 0);

    let ahead = game.pilot(layer).unwrap().aircraft.flight.position;
    let heading = direction(0.5, 0.0);
    game.place(pursuer, ahead - heading * 900.0, heading);
    game.run(LOCK_SECONDS + 0.1);
    assert!(is_seen(&game) && game.weapons(pursuer).is_locked());
}

#[test]
fn smoke_defeats_a_missile_and_lets_bullets_through() {
    for lays_smoke in [false, true] {
        let (mut game, [shooter, victim]) = in_line(Weapon::Smoke, 900.0);
        game.pilot_mut(shooter).controls.launch = Weapon::Missile.into();
        game.run_until(|game| !game.objects_of(Kind::Missile).is_empty());
        game.pilot_mut(shooter).controls.launch = WeaponSet::NONE;
        if lays_smoke {
            game.launch_special(victim);
        }
        game.run_until_none_of(Kind::Missile);
        assert_eq!(game.is_unhurt(victim), lays_smoke);
    }
    let (mut game, [shooter, victim]) = in_line(Weapon::Smoke, 100.0);
    game.launch_special(victim);
    assert_eq!(hits(&game.shoot(shooter)), 1);
}

#[test]
fn a_pilot_who_holds_every_button_launches_only_what_the_host_allows() {
    for (allowed, expected) in [
        ("all", "missiles,flares,bombs,mines"),
        ("standard", "standard"),
        ("flares,cannon,smoke", "flares,cannon"),
        ("guns", "guns"),
    ] {
        let rules = Rules { mode: Mode::Bases, weapons: allowed.parse().unwrap(), ..rules() };
        let (mut game, [shooter, victim]) = match_with_people(rules);
        game.change_preferences(shooter, |wanted| wanted.special = Some(Weapon::Mine));
        game.respawn_now(shooter);
        game.line_up(shooter, victim);
        game.place(victim, MID_AIR + NORTH * 900.0, NORTH);
        game.set_target(shooter, Some(game.as_target(victim)));
        game.set_controls(
            shooter,
            Controls { special: true, launch: WeaponSet::ALL, ..Controls::CRUISE },
        );
        game.run(LOCK_SECONDS + 0.2);
        let launched = WeaponSet::from_fn(|weapon| {
            game.objects_of(weapon.kind()).iter().any(|object| object.owner == Some(shooter))
        });
        assert_eq!(launched.to_string(), expected);
    }
}

#[test]
fn under_guns_only_no_pickup_or_new_aircraft_brings_another_weapon() {
    let (mut game, [seat]) =
        match_with_people(Rules { weapons: WeaponSet::NONE, fill: Some(8), ..rules() });
    for _ in 0..60 {
        crate::game::supplies::rearm(&mut game.state, seat);
        game.run(1.0);
        assert!(
            game.pilots().all(|pilot| game.weapons(pilot.info.seat).stores == Stores::default())
        );
    }
    assert!(game.pilots().any(|pilot| pilot.info.score.kills > 0), "the bots still fight");
}

#[test]
fn a_world_without_a_sea_has_no_torpedoes() {
    for (world, has_torpedoes) in [("archipelago", true), ("moon", false)] {
        let game = Game::new(Rules { landscape: landscape(world, 1, 0.0), ..rules() }, 0);
        assert_eq!(game.round().terms.weapons.contains(Weapon::Torpedo), has_torpedoes);
    }
}

#[test]
fn bots_launch_each_special_weapon_for_the_air_and_hit_with_those_that_do_harm() {
    for &weapon in Weapon::SPECIAL.iter().filter(|&&weapon| weapon != Weapon::Torpedo) {
        let mut game = Game::new(Rules { weapons: weapon.into(), fill: Some(8), ..rules() }, 0);
        let is_used = (0..ticks(300.0)).any(|_| {
            game.step();
            let is_kill = |kill: &Kill| kill.cause == Cause::Blast(weapon.kind());
            match weapon {
                Weapon::Smoke => !game.objects_of(Kind::Smoke).is_empty(),
                _ => kills(&game.run(0.0)).iter().any(is_kill),
            }
        });
        assert!(is_used, "{weapon}");
    }
}

#[test]
fn a_bot_torpedoes_a_ship() {
    let (mut game, person, _) = against(UnitKind::Freighter);
    game.leave(person);
    let preferences = Preferences {
        team: Some(Team::Blue),
        special: Some(Weapon::Torpedo),
        ..Preferences::default()
    };
    game.add_bot(Skill::Veteran, preferences).unwrap();
    let is_torpedoed = (0..ticks(180.0)).any(|_| {
        let was_running = !game.objects_of(Kind::Torpedo).is_empty();
        game.step();
        was_running
            && game.objects_of(Kind::Torpedo).is_empty()
            && game.objects_of(Kind::Freighter).is_empty()
    });
    assert!(is_torpedoed);
}

#[test]
fn an_ace_usually_swerves_round_a_mine_in_its_path() {
    let is_caught = |&seed: &u64| {
        let landscape = Landscape { seed: Seed(seed), ..rules().landscape };
        let (mut game, []) = match_with_people(Rules { landscape, ..rules() });
        let bot = game.add_bot(Skill::Ace, Preferences::default()).unwrap();
        game.place(bot, MID_AIR - NORTH * 500.0, NORTH);
        game.pilot_mut(bot).duty = Duty::Travel { to: MID_AIR + NORTH * 2000.0, speed_mps: 130.0 };
        game.add_object(Object::new(Kind::Mine, MID_AIR));
        game.run(6.0);
        !game.is_unhurt(bot)
    };
    let caught = (1..=8).filter(is_caught).count();
    assert!(caught < 4, "{caught} of 8");
}
