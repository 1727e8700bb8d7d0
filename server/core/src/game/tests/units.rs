//! Surface units in a match: which modes have them, their parts, their weapons and their wrecks.

use std::collections::BTreeSet;

use tallyho_sim::units::siting::Area;
use tallyho_sim::units::{Deck, Unit, UnitId, UnitKind};

use super::*;

/// A blue pilot in `bases`, over a low archipelago that has nothing in it but one orange unit.
pub(super) fn against(kind: UnitKind) -> (Game, Seat, UnitId) {
    let landscape = landscape("archipelago", 3, 0.3);
    let (mut game, [seat]) = match_with_people(Rules { mode: Mode::Teams, landscape, ..rules() });
    game.state.objects.retain(|_| false);
    game.remove_units();
    let id = game.add_unit(kind, Team::Orange);
    (game, seat, id)
}

impl Game {
    fn add_unit(&mut self, kind: UnitKind, team: Team) -> UnitId {
        let area = Area::around_origin(2200.0);
        crate::game::units::place(&mut self.state, kind, Some(team), area).unwrap()
    }

    fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.round().units.iter().find(|unit| unit.id == id)
    }

    fn part(&self, kind: Kind) -> Object {
        self.objects_of(kind)[0]
    }

    /// Runs with an aircraft held at an offset from an object, which may be moving.
    fn hold_over(&mut self, seat: Seat, kind: Kind, offset: DVec3, seconds: f64) -> Vec<Event> {
        for _ in 0..ticks(seconds) {
            self.place(seat, self.part(kind).position + offset, NORTH);
            self.step();
        }
        self.run(0.0)
    }

    fn park_on_deck(&mut self, seat: Seat) {
        let carrier = self.airspace().fleet.vehicles_after(self.tick(), 0.0).next().unwrap();
        let (deck, velocity) = (Deck::of(&carrier).unwrap(), carrier.velocity());
        self.park(seat, deck.now.position);
        let flight = &mut self.pilot_mut(seat).aircraft.flight;
        flight.position.y += deck.spec.height_m;
        flight.velocity = velocity;
    }
}

/// Within a launcher's range and out of the guns', high enough to be seen.
const IN_MISSILE_RANGE: DVec3 = DVec3::new(0.0, 1100.0, 400.0);

#[test]
fn bases_has_every_kind_for_its_teams_and_other_modes_have_neutral_traffic() {
    let kinds_in = |mode: Mode, is_manned: bool| {
        let mut kinds = BTreeSet::new();
        for (seed, world) in
            (1..=3).flat_map(|seed| World::built_in().into_iter().map(move |world| (seed, world)))
        {
            let game = Game::new(
                Rules { mode, landscape: Landscape::new(world, Seed(seed), 1.0), ..rules() },
                0,
            );
            let units = &game.round().units;
            assert!(units.iter().all(|unit| unit.team.is_some() == is_manned), "{mode}");
            assert_eq!(game.airspace().fleet.units().len(), units.len());
            kinds.extend(units.iter().map(|unit| unit.kind.to_string()));
        }
        Vec::from_iter(kinds).join(" ")
    };
    assert_eq!(
        kinds_in(Mode::Bases, true),
        "carrier convoy destroyer freighter missile-site radar-site train"
    );
    assert_eq!(kinds_in(Mode::Free, false), "carrier convoy destroyer freighter train");
    assert_eq!(kinds_in(Mode::Ffa, false), "convoy freighter train");
    assert_eq!(kinds_in(Mode::Teams, false), "convoy freighter train");
}

#[test]
fn survival_brings_unarmed_units_first_and_armed_ones_later() {
    let landscape = landscape("archipelago", 3, 0.3);
    let (mut game, [seat]) =
        match_with_people(Rules { mode: Mode::Survival, landscape, ..rules() });
    let mut armed_by_wave = Vec::new();
    for wave in 1..=8 {
        game.run_until(|game| game.pilots().any(|pilot| pilot.info.bot && pilot.is_flying()));
        let is_armed = |unit: &&Unit| {
            let mut specs = unit.kind.spec().parts().map(|part| part.kind.spec());
            specs.any(|spec| spec.battery.is_some())
        };
        assert_eq!(game.round().units.is_empty(), wave < 3);
        armed_by_wave.push(game.round().units.iter().filter(is_armed).count());
        let foes = Vec::from_iter(
            game.pilots()
                .filter(|pilot| pilot.info.bot && pilot.is_flying())
                .map(|pilot| pilot.info.seat),
        );
        for foe in foes {
            game.place(foe, MID_AIR, NORTH);
            game.destroy(seat, game.as_target(foe));
        }
        game.place(seat, MID_AIR * 2.0, NORTH);
    }
    assert_eq!(armed_by_wave, [0, 0, 0, 0, 0, 0, 1, 2]);
}

#[test]
fn a_part_moves_with_its_ship_and_is_destroyed_by_itself() {
    let (mut game, seat, id) = against(UnitKind::Destroyer);
    let radar = game.part(Kind::Radar);
    game.hold_over(seat, Kind::Destroyer, DVec3::Y * 1800.0, 2.0);
    let moved_m = game.part(Kind::Radar).position.distance(radar.position);
    assert!((moved_m - 2.0 * f64::from(game.unit(id).unwrap().speed_mps)).abs() < 1.0);

    game.destroy_object(seat, radar.id);
    assert!(game.objects_of(Kind::Radar).is_empty());
    assert_eq!(game.unit(id).unwrap().objects().count(), 5);
    let told = game.run(0.0).into_iter().find(|event| matches!(event, Event::Units(_)));
    assert_eq!(told, Some(Event::Units(game.round().units.clone())));
}

#[test]
fn a_hull_takes_its_mounts_with_it_and_its_wreck_is_cleared_in_time() {
    let (mut game, seat, id) = against(UnitKind::Destroyer);
    game.destroy_object(seat, game.part(Kind::Destroyer).id);
    assert!(game.state.objects.iter().all(|object| !object.kind.is_part()));
    let wreck_seconds = UnitKind::Destroyer.spec().wreck_seconds;
    game.run(wreck_seconds - 1.0);
    assert!(game.unit(id).is_some());
    game.run(2.1);
    assert!(game.unit(id).is_none() && game.airspace().fleet.units().is_empty());
}

#[test]
fn bullets_hit_a_ship_anywhere_on_its_hull() {
    let (mut game, seat, _) = against(UnitKind::Freighter);
    let ship = game.airspace().fleet.vehicles_after(game.tick(), 0.0).next().unwrap().pose;
    let [from, bow] = [DVec3::new(120.0, 60.0, -40.0), DVec3::new(0.0, 4.0, -40.0)]
        .map(|local| ship.to_world(local));
    game.place(seat, from, (bow - from).normalize());
    assert_eq!(hits(&game.shoot(seat)), 1);
    assert!(game.part(Kind::Freighter).health < 1.0);
}

#[test]
fn flying_into_a_ship_is_told_as_that() {
    let (mut game, seat, _) = against(UnitKind::Freighter);
    game.place(seat, game.part(Kind::Freighter).position + DVec3::Y * 60.0, DVec3::NEG_Y);
    assert_eq!(kills(&game.run_until_destroyed(seat))[0].cause, Cause::Rammed(Kind::Freighter));
}

#[test]
fn a_missile_site_warns_and_then_fires_and_its_missile_hits() {
    let (mut game, seat, _) = against(UnitKind::MissileSite);
    game.hold_over(seat, Kind::Radar, IN_MISSILE_RANGE, 2.0);
    assert!(game.weapons(seat).hunted && game.objects_of(Kind::Missile).is_empty());
    game.hold_over(seat, Kind::Radar, IN_MISSILE_RANGE, 1.5);
    assert_eq!(game.objects_of(Kind::Missile).len(), 1, "one flare must answer each threat");
    game.run_until(|game| game.objects_of(Kind::Missile).is_empty());
    assert!(game.pilot(seat).unwrap().aircraft.health < 1.0);
}

#[test]
fn a_missile_site_cannot_lock_on_to_a_low_pilot_or_without_its_radar() {
    let (mut game, seat, _) = against(UnitKind::MissileSite);
    let site = game.part(Kind::Radar).position;
    let beside = site + DVec3::X * 500.0;
    let low = beside - DVec3::Y * (game.airspace().terrain.clearance_m(beside) - 35.0);
    game.hold_over(seat, Kind::Radar, low - site, 4.0);
    assert!(!game.weapons(seat).hunted && game.objects_of(Kind::Missile).is_empty());

    game.destroy_object(seat, game.part(Kind::Radar).id);
    game.hold_over(seat, Kind::MissileLauncher, IN_MISSILE_RANGE, 4.0);
    assert!(!game.weapons(seat).hunted && game.objects_of(Kind::Missile).is_empty());
}

#[test]
fn a_radar_shows_its_side_an_enemy_until_it_is_destroyed() {
    let (mut game, seat, _) = against(UnitKind::RadarSite);
    let high = DVec3::Y * 1700.0;
    game.hold_over(seat, Kind::Turret, high, 0.5);
    assert_eq!(game.exposure(game.pilot(seat).unwrap()), Exposure::Known);
    game.destroy_object(seat, game.part(Kind::Radar).id);
    game.hold_over(seat, Kind::Turret, high, 0.5);
    assert_eq!(game.exposure(game.pilot(seat).unwrap()), Exposure::None);
}

#[test]
fn a_carrier_repairs_its_own_side_and_not_the_other() {
    for (team, is_repaired) in [(Team::Blue, true), (Team::Orange, false)] {
        let (mut game, seat, _) = against(UnitKind::Freighter);
        game.remove_units();
        game.add_unit(UnitKind::Carrier, team);
        game.state.objects.retain(|object| object.kind == Kind::Carrier);
        game.park_on_deck(seat);
        game.pilot_mut(seat).aircraft.health = 0.5;
        game.run(5.0);
        let aircraft = &game.pilot(seat).unwrap().aircraft;
        assert!(aircraft.flight.landed);
        assert_eq!(aircraft.health, if is_repaired { 1.0 } else { 0.5 });
    }
}

#[test]
fn in_bases_supply_earns_points_wins_nothing_and_is_replaced() {
    let landscape = landscape("archipelago", 3, 1.0);
    let (mut game, [seat]) = match_with_people(Rules { mode: Mode::Bases, landscape, ..rules() });
    let is_supply = |unit: &&Unit| {
        unit.team == Some(Team::Orange)
            && matches!(unit.kind, UnitKind::Freighter | UnitKind::Train | UnitKind::Convoy)
    };
    let supply = game.round().units.iter().find(is_supply).unwrap().clone();
    let bodies =
        supply.kind.spec().vehicles.iter().filter_map(|vehicle| supply.object(vehicle.first_part));
    bodies.for_each(|body| game.destroy_object(seat, body));
    assert!(game.pilot(seat).unwrap().info.score.points >= 250);
    assert_eq!(game.state.round.team_scores(), [0, 0]);
    game.run(supply.kind.spec().wreck_seconds + 2.0);
    let again = game.round().units.iter().find(|unit| unit.route == supply.route).unwrap();
    assert!(again.id != supply.id && again.wrecked().is_none());
}

#[test]
fn a_fortress_can_be_harmed_only_when_all_that_is_mounted_on_it_is_gone() {
    let (mut game, seat, _) = against(UnitKind::Fortress);
    let hull = game.part(Kind::Fortress).id;
    for mount in [Kind::Engine, Kind::Turret].map(|kind| game.part(kind).id) {
        game.destroy_object(seat, hull);
        assert_eq!(game.part(Kind::Fortress).health, 1.0);
        game.destroy_object(seat, mount);
    }
    for mount in game.objects().to_vec().iter().filter(|part| part.id != hull) {
        game.destroy_object(seat, mount.id);
    }
    game.destroy_object(seat, hull);
    assert_eq!(game.objects_of(Kind::Fortress), []);
}
