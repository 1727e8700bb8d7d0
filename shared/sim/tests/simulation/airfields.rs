//! Every landscape has two airfields that can be flown into and out of.

use glam::{DVec2, Vec3Swizzles};
use tallyho_sim::airspace::Arena;
use tallyho_sim::ids::Team;
use tallyho_sim::terrain::airfield::{APPROACH_SLOPE, CLEAR_APPROACH_M, LEVEL_M};
use tallyho_sim::terrain::{Airfield, Terrain};

use crate::scene::{assert_near, every_terrain, terrain};

/// Calls `check` with each airfield of a thousand landscapes, and a label for failure messages.
fn for_every_airfield(check: impl Fn(&Terrain, Team, &Airfield, &str)) {
    for ruggedness in [0.0, 0.2, 1.0, 1.5, 2.0] {
        for terrain in (1..=40).flat_map(|seed| every_terrain(seed, ruggedness)) {
            let world = &terrain.world().name;
            let seed = terrain.landscape().seed;
            for (team, airfield) in Team::BOTH.into_iter().zip(terrain.airfields()) {
                check(&terrain, team, airfield, &format!("{world} {seed} {ruggedness} {team}"));
            }
        }
    }
}

#[test]
fn an_airfield_is_level_and_dry_from_edge_to_edge() {
    for_every_airfield(|terrain, team, airfield, label| {
        assert!((5.0..=terrain.highest_m()).contains(&airfield.centre.y), "{label}");
        for (across, along) in (-1..=1).flat_map(|across| (-4..=4).map(move |at| (across, at))) {
            let share = DVec2::new(across.into(), f64::from(along) / 4.0) * 0.999;
            let at = airfield.place(LEVEL_M * share).xz();
            assert_eq!(terrain.land_m(at), airfield.centre.y, "{label} at {share}");
            assert_eq!(terrain.airfield_at(at), Some(team), "{label}");
        }
    });
}

#[test]
fn both_ends_have_a_clear_approach_inside_the_smallest_usual_arena() {
    for_every_airfield(|terrain, _, airfield, label| {
        let arena = Arena::for_aircraft(2, terrain);
        for (end, across) in [(-1.0, -60.0), (-1.0, 60.0), (1.0, -60.0), (1.0, 60.0)] {
            let on_slope = |out_m: f64| {
                let place = airfield.place(DVec2::new(across, end * (LEVEL_M.y + out_m)));
                place.with_y(place.y + 2.0 + APPROACH_SLOPE * out_m)
            };
            let start = on_slope(CLEAR_APPROACH_M);
            assert!(terrain.sweep(start, on_slope(0.0)).is_none(), "{label}");
            assert!(arena.margin_m(start) > 0.0, "{label}");
        }
    });
}

#[test]
fn the_seed_places_the_airfields_with_blue_in_the_west() {
    let sites = |seed| terrain("alpine", seed, 1.0).airfields().map(|airfield| airfield.centre);
    assert_eq!(sites(1), sites(1));
    assert_ne!(sites(1), sites(2));
    for [blue, orange] in (1..=20).map(sites) {
        assert!(blue.x < -900.0 && orange.x > 900.0, "{blue} {orange}");
    }
}

#[test]
fn local_coordinates_survive_a_round_trip_through_the_world() {
    let airfield = terrain("moon", 3, 1.0).airfields()[0];
    let local = DVec2::new(30.0, -200.0);
    assert_near(airfield.local(airfield.place(local).xz()).distance(local), 0.0, 1e-9);
}
