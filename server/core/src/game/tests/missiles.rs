//! Locking on, and the three ways to beat a missile.

use glam::Vec3Swizzles;
use tallyho_sim::controls::Axis;
use tallyho_sim::lock_on::{LOCK_CONE, LOCK_SECONDS};
use tallyho_sim::maths::direction;
use tallyho_sim::weapons::WeaponStatus;

use super::*;

/// The middle of the range at which a missile locks on.
const RANGE_M: f64 = 875.0;

impl Game {
    pub(super) fn weapons(&self, seat: Seat) -> WeaponStatus {
        self.pilot(seat).unwrap().aircraft.weapons(self.tick())
    }

    /// Puts the victim at an offset from the shooter, who targets them. Both fly north.
    fn place_and_target(&mut self, shooter: Seat, victim: Seat, offset: DVec3) {
        self.place(shooter, MID_AIR - offset, NORTH);
        self.place(victim, MID_AIR, NORTH);
        self.pilot_mut(shooter).target = Some(self.as_target(victim));
    }

    fn missile_range_m(&self, victim: Seat) -> Option<f64> {
        let position = self.pilot(victim).unwrap().aircraft.flight.position;
        Some(self.objects_of(Kind::Missile).first()?.position.distance(position))
    }
}

/// A shooter who has just launched a missile, and its victim.
fn missile_in_flight() -> (Game, [Seat; 2]) {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    game.state.objects.retain(|_| false);
    game.place_and_target(shooter, victim, NORTH * RANGE_M);
    game.pilot_mut(shooter).controls.launch = Weapon::Missile.into();
    game.run_until(|game| game.missile_range_m(victim).is_some());
    game.pilot_mut(shooter).controls.launch = WeaponSet::NONE;
    (game, [shooter, victim])
}

/// Whether the missile hits a victim who calls `evade` once the missile is within a range.
fn is_hit(within_m: f64, evade: impl Fn(&mut Pilot)) -> bool {
    let (mut game, [_, victim]) = missile_in_flight();
    game.run_until(|game| game.missile_range_m(victim).is_none_or(|range| range < within_m));
    evade(game.pilot_mut(victim));
    hits(&game.run_until(|game| game.missile_range_m(victim).is_none())) > 0
}

#[test]
fn a_lock_takes_its_time_and_warns_its_target_before_it_is_complete() {
    let (mut game, [shooter, victim]) = match_with_people(rules());
    game.place_and_target(shooter, victim, NORTH * RANGE_M);
    game.run(0.1 * LOCK_SECONDS);
    assert!(!game.weapons(victim).hunted);
    game.run(0.8 * LOCK_SECONDS);
    assert!(game.weapons(victim).hunted && !game.weapons(shooter).is_locked());
    game.run(0.15 * LOCK_SECONDS);
    assert!(game.weapons(shooter).is_locked());
    game.pilot_mut(shooter).target = None;
    game.run(0.1);
    assert!(!game.weapons(victim).hunted && game.weapons(shooter).lock == 0);
}

#[test]
fn no_missile_launches_at_a_target_out_of_the_cone_or_out_of_range_or_at_a_friend() {
    let [least_m, most_m] = Weapon::Missile.spec().lock_range_m.unwrap();
    for (offset, is_friend, fires) in [
        (direction(0.8 * LOCK_CONE, 0.0) * RANGE_M, false, true),
        (direction(1.2 * LOCK_CONE, 0.0) * RANGE_M, false, false),
        (NORTH * 0.9 * least_m, false, false),
        (NORTH * 1.1 * most_m, false, false),
        (NORTH * RANGE_M, true, false),
    ] {
        let (mut game, [shooter, foe, friend]) =
            match_with_people(Rules { friendly_fire: true, ..teams() });
        game.place_and_target(shooter, if is_friend { friend } else { foe }, offset);
        game.pilot_mut(shooter).controls.launch = Weapon::Missile.into();
        game.run(LOCK_SECONDS + 0.2);
        assert_eq!(game.objects_of(Kind::Missile).len(), usize::from(fires), "{offset}");
    }
}

#[test]
fn a_missile_hurts_a_pilot_who_flies_straight_but_leaves_the_kill_to_the_guns() {
    let (mut game, [shooter, victim]) = missile_in_flight();
    let carried = game.full_stores(0)[Weapon::Missile];
    assert_eq!(game.weapons(shooter).stores[Weapon::Missile], carried - 1);
    assert_eq!(hits(&game.run_until(|game| game.missile_range_m(victim).is_none())), 1);
    assert!((0.05..0.7).contains(&game.pilot_mut(victim).aircraft.health));
}

#[test]
fn a_missile_that_finishes_its_target_is_its_shooters_kill() {
    let (mut game, [shooter, victim]) = missile_in_flight();
    game.pilot_mut(victim).aircraft.health = 0.1;
    let kill = kills(&game.run_until_destroyed(victim))[0];
    assert_eq!((kill.killer, kill.cause), (Some(shooter), Cause::Blast(Kind::Missile)));
}

#[test]
fn a_flare_defeats_a_missile_that_is_near() {
    let reach_m = Kind::Flare.spec().decoy.unwrap().reach_m;
    for within_m in [0.9 * reach_m, 0.5 * reach_m, 100.0] {
        let flare = |flares| {
            move |pilot: &mut Pilot| {
                let mut stores = pilot.aircraft.weapons(Tick(0)).stores;
                stores[Weapon::Flare] = flares;
                pilot.aircraft.armament.set_stores(stores);
                pilot.controls.launch = Weapon::Flare.into();
            }
        };
        assert_eq!(
            [1, 0].map(|flares| is_hit(within_m, flare(flares))),
            [false, true],
            "{within_m}"
        );
    }
}

#[test]
fn a_hard_break_at_the_right_moment_defeats_a_missile_and_a_gentle_turn_never_does() {
    let escapes = |pull: f64| {
        let turn = |pilot: &mut Pilot| {
            pilot.aircraft.flight.attitude *= glam::DQuat::from_rotation_z(1.5);
            pilot.controls.pitch = Axis::new(pull);
        };
        (1..=12).filter(|&step| !is_hit(50.0 * f64::from(step), turn)).count()
    };
    assert!(escapes(1.0) >= 3 && escapes(0.25) == 0, "{} and {}", escapes(1.0), escapes(0.25));
}

#[test]
fn a_boosted_break_at_the_right_moment_defeats_a_missile_and_a_boosted_gentle_turn_never_does() {
    let escapes = |pull: f64| {
        let turn = |pilot: &mut Pilot| {
            pilot.aircraft.flight.attitude *= glam::DQuat::from_rotation_z(1.5);
            pilot.controls = Controls { pitch: Axis::new(pull), boost: true, ..Controls::CRUISE };
        };
        (1..=12).filter(|&step| !is_hit(50.0 * f64::from(step), turn)).count()
    };
    assert!(escapes(1.0) >= 3 && escapes(0.25) == 0, "{} and {}", escapes(1.0), escapes(0.25));
}

/// A match in the mountains, and two points in the air with a ridge between them. Both have clear
/// air to the north.
pub(super) fn beside_a_ridge() -> (Game, [Seat; 2], [DVec3; 2]) {
    let (game, seats) =
        match_with_people(Rules { landscape: landscape("alpine", 1, 2.0), ..rules() });
    let terrain = &game.airspace().terrain;
    let mut random = Random::new(1);
    let pairs = (0..100_000).map(|_| {
        let at = DVec3::new(random.between(-1200.0, 1200.0), 0.0, random.between(-1200.0, 0.0));
        let hidden = at.with_y(terrain.ground_m(at.xz()) + 40.0);
        [hidden + direction(std::f64::consts::PI, 0.2) * RANGE_M, hidden]
    });
    let suits = |&[above, hidden]: &[DVec3; 2]| {
        let is_open = |at: DVec3| terrain.sweep(at, at + NORTH * 150.0 - DVec3::Y * 10.0).is_none();
        let is_hidden =
            |run: f64| terrain.sweep(above + NORTH * run, hidden + NORTH * run).is_some();
        let sees_over = terrain.sweep(above, hidden.with_y(above.y + 200.0)).is_none();
        sees_over
            && is_open(above)
            && is_open(hidden)
            && [0.0, 50.0, 100.0].into_iter().all(is_hidden)
    };
    let pair = pairs.into_iter().find(suits).unwrap();
    (game, seats, pair)
}

#[test]
fn no_lock_builds_through_a_ridge() {
    let (mut game, [shooter, victim], [above, hidden]) = beside_a_ridge();
    game.pilot_mut(shooter).target = Some(game.as_target(victim));
    for _ in 0..ticks(2.0 * LOCK_SECONDS) {
        game.place(shooter, above, hidden - above);
        game.place(victim, hidden, NORTH);
        game.step();
        assert!(!game.weapons(shooter).is_locked() && !game.weapons(victim).hunted);
    }
}

#[test]
fn a_missile_loses_a_pilot_who_puts_a_ridge_between_them_and_does_not_find_them_again() {
    for hides in [true, false] {
        let (mut game, [shooter, victim], [above, hidden]) = beside_a_ridge();
        let in_the_open = hidden.with_y(above.y + 300.0);
        game.place(shooter, above, in_the_open - above);
        game.place(victim, if hides { hidden } else { in_the_open }, NORTH);
        let launched = Object::launched(Weapon::Missile, &game.pilot_mut(shooter).aircraft.flight);
        let target = Some(game.as_target(victim));
        game.state.objects.add(Object { owner: Some(shooter), target, ..launched });
        game.run(0.2);
        assert_eq!(game.objects_of(Kind::Missile)[0].target.is_none(), hides);

        game.place(victim, in_the_open, NORTH);
        let events = game.run_until(|game| game.objects_of(Kind::Missile).is_empty());
        assert_eq!(hits(&events), usize::from(!hides));
    }
}

#[test]
fn a_missile_does_not_follow_its_target_into_their_next_life() {
    let (mut game, [_, victim]) = missile_in_flight();
    game.respawn_now(victim);
    game.place(victim, MID_AIR, NORTH);
    assert_eq!(hits(&game.run(8.0)), 0);
    assert_eq!(game.objects_of(Kind::Missile), []);
}
