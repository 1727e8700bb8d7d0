//! What is built: where it stands, and that it is solid in its own shape.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3, Vec3Swizzles};
use tallyho_sim::airspace::{Airspace, BASE_RADIUS_M};
use tallyho_sim::controls::Controls;
use tallyho_sim::maths::flat;
use tallyho_sim::random::{Random, Seed, hash};
use tallyho_sim::terrain::places::{Material, Place, REGION_M, Solid, WayKind};
use tallyho_sim::terrain::{Landscape, MAX_RUGGEDNESS, Surface, Terrain};
use tallyho_sim::tick::ticks;
use tallyho_sim::world::LandmarkKind;

use crate::scene::{BOUNDLESS, Scene, bare, every_terrain, terrain};

const FAR_OUT: DVec2 = DVec2::new(1e6, -1e6);

fn places_near(terrain: &Terrain, at: DVec2, range_m: f64) -> Vec<Place> {
    let places = terrain.regions_near(at, range_m).flat_map(|region| region.places().to_vec());
    places.filter(|place| place.centre.xz().distance(at) < range_m).collect()
}

/// The first landmark of a kind in a world's arenas, with its terrain.
fn first(world: &str, kind: LandmarkKind) -> (Terrain, Place) {
    let found = (1..20).find_map(|seed| {
        let terrain = terrain(world, seed, 1.0);
        let mut places = places_near(&terrain, DVec2::ZERO, BASE_RADIUS_M).into_iter();
        places.find(|place| place.landmark == Some(kind)).map(|place| (terrain, place))
    });
    found.unwrap_or_else(|| panic!("{world} has no {kind}"))
}

/// Flies level at a point from 150 m away, and on for as far again. Returns what it crashed into,
/// and the path.
fn fly_at(terrain: Terrain, point: DVec3, heading: DVec3) -> (Option<Surface>, Vec<DVec3>) {
    let mut scene =
        Scene::new(Airspace::calm(terrain, BOUNDLESS), point - heading * 150.0, heading);
    let mut path = vec![scene.flight.position];
    let seconds = 300.0 / scene.flight.speed();
    let crashed = (0..ticks(seconds)).find_map(|_| {
        let crashed = scene.step(Controls::CRUISE).crashed;
        path.push(scene.flight.position);
        crashed
    });
    (crashed, path)
}

#[test]
fn an_aircraft_flies_under_a_bridge_and_dies_on_its_pier() {
    let (terrain, bridge) = first("archipelago", LandmarkKind::Bridge);
    let gate = bridge.gates[0];
    let (crashed, path) = fly_at(terrain, gate.centre, gate.through());
    assert_eq!(crashed, None);
    assert!(path.windows(2).any(|step| gate.is_passed(step[0], step[1])));

    let (terrain, _) = first("archipelago", LandmarkKind::Bridge);
    let overhead = terrain.sweep(gate.centre, gate.centre + DVec3::Y * 100.0);
    assert_eq!(overhead.map(|impact| impact.surface), Some(Surface::Landmark), "it has no deck");
    let pier = bridge.solids().find(|solid| solid.material == Material::Concrete).unwrap().ends[1];
    let (crashed, path) = fly_at(terrain, pier, gate.through());
    assert_eq!(crashed, Some(Surface::Landmark));
    assert!(path.last().unwrap().distance(pier) < 25.0);
}

#[test]
fn a_wing_cannot_slip_past_a_cable() {
    // The cable passes between the nose and the wingtip, at each of these distances from the centre.
    for aside_m in [1.0, 1.7, 2.4, 3.1, 3.8] {
        let (terrain, bridge) = first("archipelago", LandmarkKind::Bridge);
        let is_hanger = |solid: &&Solid| solid.material == Material::WhitePaint;
        let length_m = |ends: [DVec3; 2]| ends[0].distance(ends[1]);
        let hangers = bridge.solids().filter(is_hanger).map(|solid| solid.ends);
        let [foot, top] = hangers.max_by(|a, b| length_m(*a).total_cmp(&length_m(*b))).unwrap();
        let gate = bridge.gates[0];
        let point = foot.midpoint(top) + gate.across * aside_m;
        assert!(
            terrain.sweep(point - gate.through() * 30.0, point + gate.through() * 30.0).is_none()
        );
        assert_eq!(
            fly_at(terrain, point, gate.through()).0,
            Some(Surface::Landmark),
            "{aside_m} m"
        );
    }
}

#[test]
fn the_middle_of_every_gate_is_open() {
    for terrain in (1..=6).flat_map(|seed| every_terrain(seed, 1.0)) {
        for place in places_near(&terrain, DVec2::ZERO, BASE_RADIUS_M) {
            for gate in &place.gates {
                let [from, to] = [-60.0, 60.0].map(|metres| gate.centre + gate.through() * metres);
                let blocked = terrain.sweep_places(from, to, 6.0).is_some();
                assert!(!blocked, "{:?} at {}", place.landmark, gate.centre);
            }
        }
    }
}

#[test]
fn a_solid_stops_a_path_exactly_at_its_surface() {
    let mut random = Random::new(1);
    for terrain in every_terrain(2, 1.0) {
        for place in places_near(&terrain, DVec2::ZERO, BASE_RADIUS_M) {
            for solid in place.solids() {
                // From far outside to just inside one of its corners.
                let middle = solid.ends[0].midpoint(solid.ends[1]);
                let corners = Vec::from_iter(solid.corners(0).chain(solid.corners(1)));
                let inside = corners[random.index(corners.len())].lerp(middle, 0.02);
                let outside = inside + (inside - middle).normalize() * 60.0;
                assert!(terrain.sweep_places(outside, inside, 0.0).is_some(), "{solid:?}");
            }
            // The highest corner of all has nothing above it.
            let corners = place.solids().flat_map(|solid| solid.corners(0).chain(solid.corners(1)));
            let top = corners.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
            assert!(
                terrain.sweep_places(top + DVec3::Y * 30.0, top + DVec3::Y * 0.01, 0.0).is_none()
            );
            assert!(terrain.skyline_m(top.xz()) >= top.y);
        }
    }
}

#[test]
fn each_world_has_villages_roads_and_its_own_landmarks_in_most_arenas() {
    const SEEDS: u64 = 12;
    let mut arenas_with: BTreeMap<(String, String), u64> = BTreeMap::new();
    for terrain in (1..=SEEDS).flat_map(|seed| every_terrain(seed, 1.0)) {
        let places = places_near(&terrain, DVec2::ZERO, BASE_RADIUS_M);
        let regions = Vec::from_iter(terrain.regions_near(DVec2::ZERO, 1.0));
        let has_way = |kind| {
            regions.iter().flat_map(|region| terrain.ways_in(region)).any(|way| way.kind == kind)
        };
        let mut count = |name: &str, is_there: bool| {
            *arenas_with.entry((terrain.world().name.clone(), name.to_owned())).or_default() +=
                u64::from(is_there);
        };
        count("road", has_way(WayKind::Road));
        count("railway", has_way(WayKind::Rail));
        count("village", places.iter().any(|place| place.landmark.is_none()));
        for &kind in terrain.world().places().landmarks.keys() {
            count(kind.name(), places.iter().any(|place| place.landmark == Some(kind)));
        }
    }
    assert!(arenas_with.values().all(|&arenas| 2 * arenas >= SEEDS), "{arenas_with:?}");
}

#[test]
fn places_go_on_without_bounds_and_are_thickest_at_the_origin() {
    for terrain in every_terrain(3, 1.0) {
        let near = places_near(&terrain, DVec2::ZERO, 2500.0).len();
        // Sixteen times the area.
        let far = places_near(&terrain, FAR_OUT, 10_000.0).len();
        assert!(far > 10 && far < 10 * near, "{}: {near}, {far}", terrain.world().name);
    }
}

#[test]
fn nothing_stands_near_a_runway_or_outside_its_region() {
    for (seed, ruggedness) in (1..).zip([0.0, 0.5, 1.0, 1.0, MAX_RUGGEDNESS]) {
        for terrain in every_terrain(seed, ruggedness) {
            for region in terrain.regions_near(DVec2::ZERO, 2500.0) {
                let solids = region.places().iter().flat_map(Place::solids);
                for corner in solids.flat_map(|solid| solid.corners(0).chain(solid.corners(1))) {
                    let within = (corner.xz() - region.corner()) / REGION_M;
                    assert_eq!(within.floor(), DVec2::ZERO);
                    assert!(corner.y < terrain.highest_m() + 160.0);
                    for airfield in terrain.airfields() {
                        let local = airfield.local(corner.xz()).abs();
                        assert!(local.x > 140.0 || local.y > 1200.0, "{corner} at {local}");
                    }
                }
            }
        }
    }
}

#[test]
fn roads_and_railways_keep_out_of_the_sea() {
    for terrain in (1..=3).flat_map(|seed| every_terrain(seed, 1.0)) {
        let sea_m = if terrain.world().sea.is_some() { 0.0 } else { f64::MIN };
        for region in terrain.regions_near(DVec2::ZERO, 1.0) {
            for way in terrain.ways_in(&region) {
                for [from, to] in way.pieces_on_land() {
                    assert!(from.y > sea_m - 1.0, "{:?} at {from}", way.kind);
                    assert!(flat(to - from).length() < 60.0);
                }
            }
        }
    }
}

#[test]
fn the_first_generator_version_has_the_same_land_and_nothing_built() {
    let newest = terrain("archipelago", 3, 1.0);
    let old = bare(terrain("archipelago", 3, 1.0));
    assert!(!places_near(&newest, DVec2::ZERO, BASE_RADIUS_M).is_empty());
    assert!(places_near(&old, DVec2::ZERO, BASE_RADIUS_M).is_empty());
    assert!(old.regions_near(DVec2::ZERO, 1.0).all(|region| old.ways_in(&region).is_empty()));
    assert!((-200..200).all(|step| old.post(step, 2 * step) == newest.post(step, 2 * step)));
}

#[test]
fn a_world_file_chooses_what_is_built() {
    let (_, text) = tallyho_assets::WORLDS[0];
    let (before, rest) = text.split_once("[places.landmarks]").unwrap();
    let (_, after) = rest.split_once("[weather]").unwrap();
    let text = format!(
        "{}[places.landmarks]\nMast = 1\n[weather]{after}",
        before.replace("villages = 0.9", "villages = 0")
    );
    let world = tallyho_sim::data_file::parse("masts.toml", &text).unwrap();
    let terrain = Terrain::new(Landscape::new(world, Seed(3), 1.0));
    let places = places_near(&terrain, DVec2::ZERO, 5000.0);
    assert!(
        places.len() > 2 && places.iter().all(|place| place.landmark == Some(LandmarkKind::Mast))
    );
}

/// Replays name a generator version, so this hash never changes once it is released.
#[test]
fn every_world_has_the_places_that_its_generator_version_promises() {
    let mut state = 0;
    for terrain in every_terrain(1940, 1.0) {
        for region in
            [DVec2::ZERO, FAR_OUT].into_iter().flat_map(|at| terrain.regions_near(at, 2000.0))
        {
            let corners =
                region.places().iter().flat_map(Place::solids).flat_map(|solid| solid.corners(1));
            let points = terrain.ways_in(&region).iter().flat_map(|way| way.points.iter().copied());
            state = corners
                .chain(points)
                .flat_map(|point| point.to_array())
                .map(f64::to_bits)
                .fold(state, hash);
        }
    }
    assert_eq!(state, 0xd5550ffcc6f1b2b7, "the places have changed: {state:#018x}");
}
