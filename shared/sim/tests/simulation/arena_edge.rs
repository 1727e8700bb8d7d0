//! The edge of the arena turns an aircraft back, and does not fly it into the ground meanwhile.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::airspace::{Airspace, Arena};
use tallyho_sim::controls::Controls;
use tallyho_sim::maths::direction;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::ticks;

use crate::scene::{NORTH, Scene, every_terrain, skiff, terrain};

const BOOST: Controls = Controls { boost: true, ..Controls::CRUISE };

fn margin_m(scene: &Scene) -> f64 {
    scene.airspace.arena.margin_m(scene.flight.position)
}

fn in_flat_arena(position: impl Fn(Arena) -> DVec3, heading: DVec3) -> Scene {
    let terrain = terrain("archipelago", 1, 0.0);
    let arena = Arena::for_aircraft(8, &terrain);
    Scene::new(Airspace::calm(terrain, arena), position(arena), heading)
}

#[test]
fn a_pilot_who_keeps_making_for_the_edge_never_gets_far_beyond_it() {
    let mut scene = in_flat_arena(|arena| (NORTH * (arena.radius_m - 500.0)).with_y(80.0), NORTH);
    let mut min_margin_m = f64::MAX;
    for _ in 0..ticks(90.0) {
        assert_eq!(scene.aim(NORTH, BOOST).crashed, None);
        min_margin_m = min_margin_m.min(margin_m(&scene));
    }
    assert!((-500.0..0.0).contains(&min_margin_m), "{min_margin_m}");
}

#[test]
fn the_ceiling_turns_back_a_vertical_climb() {
    let mut scene = in_flat_arena(|arena| DVec3::Y * (arena.ceiling_m - 100.0), DVec3::Y);
    let mut min_margin_m = f64::MAX;
    for _ in 0..ticks(40.0) {
        scene.aim(DVec3::Y, BOOST);
        min_margin_m = min_margin_m.min(margin_m(&scene));
    }
    assert!((-500.0..0.0).contains(&min_margin_m), "{min_margin_m}");
}

#[test]
fn a_skiff_cannot_hover_up_through_the_ceiling() {
    let scene = in_flat_arena(|arena| DVec3::Y * (arena.ceiling_m - 50.0), NORTH);
    let mut scene = scene.flying(&skiff()).at_speed(0.0);
    for _ in 0..ticks(40.0) {
        scene.aim(NORTH, Controls { rise: true, ..Controls::CRUISE.with_power(0.0) });
        assert!(margin_m(&scene) > -100.0);
    }
}

#[test]
fn nobody_can_taxi_out_of_the_arena() {
    let mut scene = in_flat_arena(|arena| (NORTH * (arena.radius_m - 20.0)).with_y(16.0), NORTH);
    scene.park();
    for _ in 0..ticks(90.0) {
        assert_eq!(scene.aim(NORTH, Controls::CRUISE.with_power(0.3)).crashed, None);
        assert!(margin_m(&scene) > -50.0);
    }
}

#[test]
fn the_way_back_clears_the_mountains_beyond_the_edge() {
    let mut failures = Vec::new();
    for terrain in (1..=4).flat_map(|seed| every_terrain(seed, 1.0)) {
        let arena = Arena::for_aircraft(8, &terrain);
        let mut scene = Scene::new(Airspace::calm(terrain, arena), DVec3::ZERO, NORTH);
        for spoke in 0..24 {
            let bearing = TAU * f64::from(spoke) / 24.0;
            let heading = direction(bearing + [0.0, 0.8, -1.3][spoke as usize % 3], 0.0);
            let edge = direction(bearing, 0.0) * (arena.radius_m + 1.0);
            // Start above the ground just ahead, so that a crash is never unavoidable.
            let ground = |step| {
                scene.airspace.terrain.skyline_m((edge + heading * 15.0 * f64::from(step)).xz())
            };
            let height = (0..15).map(ground).fold(0.0, f64::max) + 60.0;
            scene = Scene::new(scene.airspace, edge.with_y(height), heading);

            let ended = (0..ticks(20.0))
                .any(|_| scene.step(Controls::CRUISE).crashed.is_some() || margin_m(&scene) > 0.0);
            if !ended || margin_m(&scene) <= 0.0 {
                let Landscape { world, seed, .. } = scene.airspace.terrain.landscape();
                failures.push((world.name.clone(), *seed, spoke, ended));
            }
        }
    }
    assert_eq!(failures, []);
}
