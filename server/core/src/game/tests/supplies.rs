//! Repair and rearming: a visit to an airfield, and pickups in the air.

use glam::{DVec2, Vec3Swizzles};
use tallyho_sim::events::Fate;
use tallyho_sim::flight::Damage;
use tallyho_sim::flight::steering::steer;
use tallyho_sim::maths::{bearing, direction, elevation};
use tallyho_sim::objects::PICKUP_REACH_M;
use tallyho_sim::terrain::airfield::{CLEAR_APPROACH_M, LEVEL_M, RUNWAY_M};

use super::*;

const GEAR_AND_FLAPS: Controls = Controls { gear: true, flaps: true, ..Controls::CRUISE };

impl Game {
    /// Takes most of an aircraft's health, and all of its stores.
    fn damage_and_disarm(&mut self, seat: Seat) {
        let hit_points = self.aircraft_type(self.pilot(seat).unwrap()).airframe.hit_points;
        self.apply_hit(None, self.as_target(seat), 0.7 * hit_points);
        self.pilot_mut(seat).aircraft.armament.set_stores(Stores::default());
    }

    /// Whether an aircraft is fully repaired, and whether it is fully armed.
    fn repaired_and_rearmed(&self, seat: Seat) -> [bool; 2] {
        let Aircraft { health, flight, kind, .. } = self.pilot(seat).unwrap().aircraft;
        let stores = self.weapons(seat).stores;
        [health == 1.0 && flight.damage == Damage::default(), stores == self.full_stores(kind)]
    }

    /// Flies with the aim and the controls that `script` gives, until `done` holds. The pilot must
    /// not die.
    #[track_caller]
    fn fly_until(
        &mut self,
        seat: Seat,
        script: impl Fn(&Flight) -> (DVec3, Controls),
        done: impl Fn(&Aircraft) -> bool,
    ) {
        for _ in 0..ticks(60.0) {
            let pilot = self.pilot(seat).unwrap();
            let flight = &pilot.aircraft.flight;
            let aircraft = self.aircraft_type(pilot);
            assert!(pilot.is_flying(), "the {} crashed: {flight:?}", aircraft.name);
            if done(&pilot.aircraft) {
                return;
            }
            let (aim, controls) = script(flight);
            self.pilot_mut(seat).controls = controls.with_stick_of(steer(flight, aircraft, aim));
            self.step();
        }
        panic!("the condition did not hold within a minute");
    }
}

#[test]
fn each_winged_aircraft_lands_is_repaired_and_rearmed_and_takes_off_on_every_world() {
    let types = AircraftType::built_in();
    for kind in (0..types.len()).filter(|&kind| types[kind].hover.is_none()) {
        for (seed, world) in (10 * kind as u64..).zip(World::built_in()) {
            let landscape = Landscape::new(world, Seed(seed), 2.0);
            let (mut game, []) = match_with_people(Rules { landscape, ..rules() });
            let seat = game
                .join("Amy", Preferences { kind: Some(kind), ..Preferences::default() }, None)
                .unwrap();
            let field = game.airspace().terrain.airfields()[seed as usize % 2];
            let start = field.place(DVec2::NEG_Y * (LEVEL_M.y + CLEAR_APPROACH_M));
            game.place(seat, start + DVec3::Y * 95.0, field.heading);
            game.step();
            game.damage_and_disarm(seat);
            game.state.objects.retain(|_| false);

            let approach_mps = 1.35 * types[kind].wing.stall_speed_mps;
            let approach = |flight: &Flight| {
                let along = (field.local(flight.position.xz()).y + 150.0).max(-RUNWAY_M.y);
                let way = field.place(DVec2::Y * along) - flight.position;
                let brake = flight.speed() > approach_mps;
                let power = if brake { 0.0 } else { 0.6 };
                let aim = direction(bearing(way), elevation(way).min(-0.05));
                (aim, Controls { brake, ..GEAR_AND_FLAPS.with_power(power) })
            };
            game.fly_until(seat, approach, |aircraft| aircraft.flight.landed);
            assert!(!game.repaired_and_rearmed(seat)[0]);

            let stop = |_: &Flight| (field.heading, Controls { brake: true, ..GEAR_AND_FLAPS });
            let is_ready =
                |aircraft: &Aircraft| aircraft.flight.speed() == 0.0 && aircraft.health == 1.0;
            game.fly_until(seat, stop, is_ready);
            assert_eq!(game.repaired_and_rearmed(seat), [true, true]);

            let climb = |flight: &Flight| {
                let aim = direction(bearing(field.heading), 0.3);
                (aim, Controls { gear: flight.landed, ..GEAR_AND_FLAPS.with_power(1.0) })
            };
            game.fly_until(seat, climb, |aircraft| {
                aircraft.flight.position.y > field.centre.y + 100.0
            });
            assert_eq!(game.pilot_mut(seat).aircraft.flight.gear, 0.0);
        }
    }
}

#[test]
fn the_skiff_is_repaired_and_rearmed_wherever_it_lands() {
    let (mut game, [seat]) =
        match_with_people(Rules { landscape: landscape("moon", 1, 0.0), ..rules() });
    game.place(seat, DVec3::Y * 90.0, NORTH);
    game.step();
    game.damage_and_disarm(seat);
    let idle = Controls::CRUISE.with_power(0.0);
    let settle = |_: &Flight| (NORTH, Controls { brake: true, sink: true, ..idle });
    game.fly_until(seat, settle, |aircraft| aircraft.health == 1.0);
    let flight = game.pilot_mut(seat).aircraft.flight;
    assert!(flight.landed && game.airspace().terrain.airfield_at(flight.position.xz()).is_none());
    assert_eq!(game.repaired_and_rearmed(seat), [true, true]);
    let lift = |_: &Flight| (NORTH, Controls { rise: true, ..idle });
    game.fly_until(seat, lift, |aircraft| aircraft.flight.position.y > 100.0);
}

#[test]
fn nothing_is_repaired_under_fire() {
    let (mut game, [seat]) = match_with_people(rules());
    game.park(seat, game.airspace().terrain.airfields()[0].centre);
    game.step();
    for _ in 0..4 {
        game.apply_hit(None, game.as_target(seat), 1.0);
        let health = game.pilot_mut(seat).aircraft.health;
        game.run(2.0);
        assert_eq!(game.pilot_mut(seat).aircraft.health, health);
    }
    game.run(2.0);
    assert_eq!(game.repaired_and_rearmed(seat), [true, true]);
}

#[test]
fn any_airfield_serves_a_pilot_except_the_enemys_base_and_the_land_around_it() {
    for (mode, field, beside_m, served) in [
        (Mode::Teams, Team::Orange, 0.0, true),
        (Mode::Bases, Team::Blue, 0.0, true),
        (Mode::Bases, Team::Orange, 0.0, false),
        (Mode::Bases, Team::Orange, 400.0, false),
    ] {
        let (mut game, [blue]) = match_with_people(Rules { mode, ..rules() });
        game.state.objects.retain(|_| false);
        game.park(
            blue,
            game.airspace().terrain.airfields()[field.index()].place(DVec2::X * beside_m),
        );
        game.damage_and_disarm(blue);
        game.run(7.0);
        assert_eq!(game.repaired_and_rearmed(blue), [served; 2], "{mode} {field} {beside_m}");
    }
}

/// Flies past the first pickup of a kind, at a distance, and returns whether it was taken.
fn fly_past(game: &mut Game, seat: Seat, kind: Kind, beside_m: f64) -> bool {
    let pickup = game.objects_of(kind)[0];
    let damage = game.pilot_mut(seat).aircraft.flight.damage;
    game.place(seat, pickup.position - NORTH * 60.0 + DVec3::X * beside_m, NORTH);
    game.pilot_mut(seat).aircraft.flight.damage = damage;
    game.run(1.0).iter().any(|event| {
        matches!(event, Event::ObjectEnded(end) if (end.id, end.fate) == (pickup.id, Fate::Taken { by: seat }))
    })
}

#[test]
fn one_pickup_repairs_and_the_other_rearms_whoever_comes_within_reach() {
    let (mut game, [seat]) = match_with_people(rules());
    game.damage_and_disarm(seat);
    assert!(!fly_past(&mut game, seat, Kind::Rearm, 1.1 * PICKUP_REACH_M));
    assert!(fly_past(&mut game, seat, Kind::Rearm, -0.9 * PICKUP_REACH_M));
    assert_eq!(game.repaired_and_rearmed(seat), [false, true]);
    assert!(fly_past(&mut game, seat, Kind::Repair, 0.9 * PICKUP_REACH_M));
    assert!((0.8..1.0).contains(&game.pilot_mut(seat).aircraft.health));
    assert_eq!(game.pilot_mut(seat).aircraft.flight.damage, Damage::default());
}

#[test]
fn a_pickup_that_is_of_no_use_is_left_for_others() {
    let (mut game, [seat]) = match_with_people(rules());
    assert!(!fly_past(&mut game, seat, Kind::Repair, 0.0));
    assert!(!fly_past(&mut game, seat, Kind::Rearm, 0.0));
}

#[test]
fn pickups_respawn_however_often_they_are_taken() {
    let (mut game, [seat]) = match_with_people(rules());
    for _ in 0..10 {
        game.pilot_mut(seat).aircraft.armament.set_stores(Stores::default());
        assert!(fly_past(&mut game, seat, Kind::Rearm, 0.0));
        game.place(seat, MID_AIR, NORTH);
        game.run(7.0);
    }
}

#[test]
fn pickups_float_clear_of_the_wildest_land_and_inside_the_arena() {
    for (seed, world) in (1..).zip(World::built_in()) {
        let game =
            Game::new(Rules { landscape: Landscape::new(world, Seed(seed), 2.0), ..rules() }, 0);
        assert!(game.state.objects.len() >= 4);
        for &Object { position, .. } in game.state.objects.iter() {
            assert!(game.airspace().terrain.clearance_m(position) > 100.0);
            assert!(game.airspace().arena.margin_m(position) > 500.0);
        }
    }
}
