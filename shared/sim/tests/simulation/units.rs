//! Surface units: where they go, that they are solid, and a carrier's deck.

use std::collections::BTreeSet;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::{Airspace, BASE_RADIUS_M};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Flight, StepOutcome};
use tallyho_sim::ids::{ObjectId, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::random::Random;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::terrain::places::WayKind;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::units::siting::{Area, find_route};
use tallyho_sim::units::{Deck, Fleet, PartState, Route, Travel, Unit, UnitId, UnitKind};

use crate::scene::{BOUNDLESS, Scene, every_terrain, skiff, terrain, winged_aircraft};

/// A whole unit of the blue team, on the first route that the land has room for.
fn unit_on(terrain: &Terrain, kind: UnitKind) -> Option<Unit> {
    let area = Area::around_origin(2.0 * BASE_RADIUS_M);
    Some(Unit {
        id: UnitId(0),
        kind,
        team: Some(Team::Blue),
        route: find_route(kind, area, &[], terrain, &mut Random::new(1))?,
        speed_mps: kind.spec().speed_mps,
        departed: Tick(0),
        parts: (0..)
            .map(ObjectId)
            .map(PartState::Standing)
            .take(kind.spec().parts().count())
            .collect(),
    })
}

fn first_of(kind: UnitKind) -> (Terrain, Unit) {
    let mut terrains = (1..10).flat_map(|seed| every_terrain(seed, 1.0));
    terrains.find_map(|terrain| unit_on(&terrain, kind).map(|unit| (terrain, unit))).unwrap()
}

/// How far a point is from the line of the way that a unit is on.
fn off_way_m(terrain: &Terrain, kind: WayKind, at: DVec3) -> f64 {
    let mut nearest_m = f64::MAX;
    for region in terrain.regions_near(at.xz(), 10.0) {
        for way in terrain.ways_in(&region).iter().filter(|way| way.kind == kind) {
            for piece in way.points.windows(2) {
                let [from, to] = [piece[0].xz(), piece[1].xz()];
                let share = (at.xz() - from).dot(to - from) / from.distance_squared(to);
                nearest_m = nearest_m.min(at.xz().distance(from.lerp(to, share.clamp(0.0, 1.0))));
            }
        }
    }
    nearest_m
}

#[test]
fn ships_keep_to_the_sea_fortresses_to_the_air_trains_to_rails_and_convoys_to_roads() {
    let mut found = BTreeSet::new();
    for terrain in (1..=3).flat_map(|seed| every_terrain(seed, 1.0)) {
        for unit in UnitKind::ALL.iter().filter_map(|&kind| unit_on(&terrain, kind)) {
            let fleet = Fleet::new(std::slice::from_ref(&unit), &terrain);
            found.extend(fleet.units().iter().map(|placed| placed.unit.kind.to_string()));
            let moments = (0..100).map(|index| Tick(0) + ticks(7.3) * index);
            for vehicle in moments.flat_map(|tick| fleet.vehicles_after(tick, 0.0)) {
                let at = vehicle.pose.position;
                let is_in_place = match unit.kind.spec().travel {
                    Travel::Sea => {
                        let bounds = vehicle.spec.bounds;
                        let corners =
                            [bounds.from, bounds.to].map(|end| vehicle.pose.to_world(end));
                        at.y == 0.0 && corners.iter().all(|end| terrain.land_m(end.xz()) < 0.0)
                    }
                    Travel::Air => terrain.clearance_m(at) > 0.5 * unit.kind.spec().height_m,
                    Travel::Rail => off_way_m(&terrain, WayKind::Rail, at) < 2.0,
                    Travel::Road => off_way_m(&terrain, WayKind::Road, at) < 3.0,
                    Travel::None => at.y == terrain.land_m(at.xz()),
                };
                assert!(is_in_place, "{} at {at} in {}", unit.kind, terrain.world().name);
                let turn = vehicle.after(0.1).pose.ahead().angle_between(vehicle.pose.ahead());
                assert!(turn < 1.0, "{} flips round at {at}", unit.kind);
                let speed_mps = vehicle.velocity().xz().length();
                assert!(
                    speed_mps <= 1.3 * f64::from(unit.speed_mps),
                    "{} does {speed_mps} at {at}",
                    unit.kind
                );
            }
        }
    }
    assert_eq!(found.len(), UnitKind::ALL.len(), "only {found:?} had room");
}

/// Where each vehicle is some seconds after one part of a unit was destroyed.
fn after_losing(kind: UnitKind, part: usize) -> impl Fn(f64) -> Vec<DVec3> {
    let (terrain, mut unit) = first_of(kind);
    let lost = Tick(0) + ticks(10.0);
    unit.parts[part] = PartState::Destroyed(lost);
    let fleet = Fleet::new(&[unit], &terrain);
    move |seconds| fleet.vehicles_after(lost, seconds).map(|one| one.pose.position).collect()
}

#[test]
fn a_train_stops_without_its_locomotive_but_pulls_a_wrecked_wagon_along() {
    for (part, stops) in [(0, true), (2, false)] {
        let at = after_losing(UnitKind::Train, part);
        let moved_m = at(40.0).into_iter().zip(at(41.0)).map(|(from, to)| from.distance(to));
        assert!(moved_m.into_iter().all(|metres| (metres < 0.01) == stops), "part {part}");
    }
}

#[test]
fn a_convoy_leaves_a_wrecked_lorry_behind() {
    let at = after_losing(UnitKind::Convoy, 1);
    let moves = at(20.0).into_iter().zip(at(21.0)).map(|(from, to)| from.distance(to) > 0.01);
    assert_eq!(Vec::from_iter(moves), [true, false, true, true]);
}

#[test]
fn a_ship_lists_and_then_is_wholly_under_water() {
    for kind in [UnitKind::Freighter, UnitKind::Destroyer, UnitKind::Carrier] {
        let (terrain, mut unit) = first_of(kind);
        unit.parts.fill(PartState::Destroyed(Tick(0)));
        let fleet = Fleet::new(&[unit], &terrain);
        let ship = |share: f64| {
            fleet.vehicles_after(Tick(0), share * kind.spec().wreck_seconds).next().unwrap()
        };
        let top_m = |share: f64| {
            let ship = ship(share);
            let tops =
                ship.spec.blocks.iter().flat_map(|block| [block.to, block.from.with_y(block.to.y)]);
            tops.map(|corner| ship.pose.to_world(corner).y).fold(f64::MIN, f64::max)
        };
        assert!((ship(0.5).pose.rotation * DVec3::Y).y < 0.9 && top_m(0.5) > 0.0, "{kind}");
        assert!(top_m(1.0) < 0.0, "{kind}");
    }
}

#[test]
fn a_unit_whose_route_the_land_lacks_is_left_out() {
    let (terrain, train) = first_of(UnitKind::Train);
    let Route::Way { region, index, points } = train.route else { panic!("{train:?}") };
    let far_off = Unit { route: Route::Way { region: [0, 9], index, points }, ..train.clone() };
    assert!(!Unit::are_valid(&[far_off]));
    for route in [
        Route::Way { region, index: u16::MAX, points },
        Route::Way { region, index, points: [points[0], u16::MAX] },
        Route::Way { region, index, points: [points[0], points[0] + 1] },
    ] {
        let unit = Unit { route, ..train.clone() };
        assert!(!unit.fits(&terrain) && Fleet::new(&[unit], &terrain).units().is_empty());
    }
}

/// An aircraft and a carrier, which is in a turn for part of its approach.
impl Scene {
    fn behind_a_carrier(aircraft: &AircraftType, astern_m: f64) -> Scene {
        let terrain = terrain("archipelago", 3, 0.3);
        let carrier = unit_on(&terrain, UnitKind::Carrier).unwrap();
        let airspace = Airspace::calm(terrain, BOUNDLESS).with_units(&[carrier]);
        let mut scene = Scene::new(airspace, DVec3::ZERO, DVec3::X).flying(aircraft);
        let start = scene.deck().glide_path(astern_m);
        let heading = (scene.deck().glide_path(0.0) - start).normalize();
        scene.flight =
            Flight { gear: 1.0, flaps: 1.0, ..Flight::cruising(start, heading, aircraft) };
        scene.at_speed(1.5 * aircraft.wing.stall_speed_mps)
    }

    fn deck(&self) -> Deck {
        Deck::of(&self.airspace.fleet.vehicles_after(self.tick, 0.0).next().unwrap()).unwrap()
    }

    fn on_ship(&self) -> DVec3 {
        self.deck().now.to_local(self.flight.position)
    }

    /// Flies at the glide path, lowered by some metres, until the aircraft lands or crashes.
    fn approach(&mut self, low_m: f64, levers: Controls) -> StepOutcome {
        let outcome = (0..ticks(40.0)).find_map(|_| {
            let deck = self.deck();
            let astern_m = self.on_ship().z - deck.spec.aim_aft_m;
            let aim = deck.glide_path(astern_m - 150.0) - DVec3::Y * low_m;
            let slow_mps = 1.5 * self.aircraft.wing.stall_speed_mps - self.flight.speed();
            let power = (0.3 + slow_mps / 10.0).clamp(0.0, 0.9);
            let outcome = self.aim(aim - self.flight.position, levers.with_power(power));
            (outcome.crashed.is_some() || self.flight.landed).then_some(outcome)
        });
        outcome.expect("it flew past")
    }
}

const DIRTY: Controls = Controls { gear: true, flaps: true, ..Controls::CRUISE };

#[test]
fn every_winged_aircraft_lands_on_a_moving_carrier_rides_with_it_and_is_launched() {
    for aircraft in winged_aircraft() {
        let name = &aircraft.name;
        let mut scene = Scene::behind_a_carrier(&aircraft, 900.0);
        assert_eq!(scene.approach(0.0, DIRTY).crashed, None, "{name}");
        scene.hold(DIRTY.with_power(0.0), 20.0);
        let (stopped, in_world) = (scene.on_ship(), scene.flight.position);
        scene.hold(DIRTY.with_power(0.0), 120.0);
        assert!(scene.flight.landed && scene.on_ship().distance(stopped) < 0.5, "{name}");
        assert!(scene.flight.position.distance(in_world) > 300.0, "{name}");

        // No stick is needed to get clear of the sea.
        for _ in 0..ticks(6.0) {
            let outcome = scene.step(Controls { flaps: true, ..Controls::CRUISE.with_power(1.0) });
            assert_eq!(outcome.crashed, None, "{name}");
        }
        assert!(!scene.flight.landed && scene.flight.position.y > stopped.y, "{name}");
    }
}

#[test]
fn a_low_approach_hits_the_stern_and_one_without_wheels_hits_the_deck() {
    let aircraft = winged_aircraft().next().unwrap();
    for (low_m, gear) in [(14.0, true), (0.0, false)] {
        let outcome =
            Scene::behind_a_carrier(&aircraft, 900.0).approach(low_m, Controls { gear, ..DIRTY });
        assert_eq!(outcome.rammed, Some(Kind::Carrier), "{low_m} m low");
    }
}

#[test]
fn a_skiff_settles_on_the_deck_and_lifts_off_it() {
    let mut scene = Scene::behind_a_carrier(&skiff(), 100.0).at_speed(0.0);
    scene.flight.position = scene.deck().now.to_world(DVec3::new(0.0, 30.0, -60.0));
    let idle = Controls::CRUISE.with_power(0.0);
    for _ in 0..ticks(10.0) {
        assert_eq!(scene.step(Controls { sink: true, ..idle }).crashed, None);
    }
    assert!(scene.flight.landed && scene.deck().height_over_m(scene.on_ship()).is_some());
    scene.hold(Controls { rise: true, ..idle }, 4.0);
    assert!(!scene.flight.landed && scene.on_ship().y > 25.0);
}
