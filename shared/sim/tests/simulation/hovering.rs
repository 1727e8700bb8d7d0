//! The skiff stops in the air, rises and sinks, and lands wherever the ground is flat.

use glam::{DVec2, DVec3, Vec3Swizzles};
use tallyho_sim::airspace::Airspace;
use tallyho_sim::controls::Controls;
use tallyho_sim::maths::flat;
use tallyho_sim::random::Random;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::tick::ticks;

use crate::scene::{BOUNDLESS, NORTH, Scene, assert_near, bare, every_terrain, skiff, terrain};

const IDLE: Controls = Controls { throttle: 0, ..Controls::CRUISE };
const RISE: Controls = Controls { rise: true, ..IDLE };
const SINK: Controls = Controls { sink: true, ..IDLE };

fn hovering_over(terrain: Terrain, at: DVec2) -> Scene {
    let position = DVec3::new(at.x, terrain.ground_m(at) + 90.0, at.y);
    let scene = Scene::new(Airspace::calm(terrain, BOUNDLESS), position, NORTH);
    scene.flying(&skiff()).at_speed(0.0)
}

/// A random suitable place, well away from the airfields.
fn find_place(
    terrain: &Terrain,
    random: &mut Random,
    is_suitable: impl Fn(DVec2) -> bool,
) -> DVec2 {
    let places = (0..20_000).map(|_| DVec2::from([(); 2].map(|()| random.between(-5e3, 5e3))));
    let is_remote =
        |at: &DVec2| terrain.airfields().iter().all(|airfield| airfield.distance_m(*at) > 400.0);
    places.filter(is_remote).find(|&at| is_suitable(at)).expect("there is such a place")
}

#[track_caller]
fn hold_without_crashing(scene: &mut Scene, controls: Controls, seconds: f64) {
    for _ in 0..ticks(seconds) {
        assert_eq!(scene.aim(NORTH, controls).crashed, None, "{:?}", scene.flight);
    }
}

#[test]
fn at_idle_the_skiff_comes_to_rest_in_the_air_and_stays_there() {
    let mut scene = Scene::high_up().flying(&skiff());
    let start = scene.flight.position;
    scene.hold_aim(NORTH, Controls { brake: true, ..IDLE }, 12.0);
    let stopped = scene.flight.position;
    assert_near(stopped.y, start.y, 20.0);
    scene.hold(IDLE, 30.0);
    assert_near(scene.flight.position.distance(stopped), 0.0, 0.5);
}

#[test]
fn the_skiff_rises_and_sinks_on_the_spot_and_flies_off_on_the_throttle() {
    let mut scene = Scene::high_up().flying(&skiff()).at_speed(0.0);
    let climb_mps = scene.aircraft.hover.as_ref().unwrap().climb_mps;
    for (controls, expected) in [(RISE, climb_mps), (SINK, -climb_mps), (IDLE, 0.0)] {
        scene.hold(controls, 4.0);
        assert_near(scene.flight.velocity.y, expected, 0.1 * climb_mps);
        assert_near(flat(scene.flight.position).length(), 0.0, 0.1);
    }
    let hovered_at = scene.flight.position.y;
    scene.hold_aim(NORTH, Controls::CRUISE.with_power(1.0), 25.0);
    assert_eq!((scene.air().hover, scene.flight.gear), (0.0, 0.0));
    assert_near(scene.flight.position.y, hovered_at, 40.0);
}

#[test]
fn holding_sink_lands_on_any_flat_ground_and_holding_rise_lifts_off() {
    let mut random = Random::new(1);
    for terrain in (1..=6).flat_map(|seed| every_terrain(seed, 1.0)) {
        let is_flat = |at| terrain.land_m(at) > 0.0 && terrain.normal(at).y > 0.98;
        let at = find_place(&terrain, &mut random, is_flat);
        let mut scene = hovering_over(terrain, at);
        hold_without_crashing(&mut scene, SINK, 20.0);
        assert!(scene.flight.landed);
        hold_without_crashing(&mut scene, IDLE, 3.0);
        assert_near(scene.flight.position.xz().distance(at), 0.0, 0.1);
        hold_without_crashing(&mut scene, RISE, 3.0);
        assert!(!scene.flight.landed && scene.height_m() > 20.0);
    }
}

#[test]
fn the_skiff_will_not_sink_on_to_water_or_a_steep_slope() {
    let mut random = Random::new(1);
    for wet in [true, false].repeat(5) {
        let islands = bare(terrain("archipelago", 2, 1.0));
        let is_steep = |at| (0.75..0.96).contains(&islands.normal(at).y);
        let is_unsafe = |at| if wet { islands.land_m(at) < 0.0 } else { is_steep(at) };
        let at = find_place(&islands, &mut random, is_unsafe);
        let mut scene = hovering_over(islands, at);
        hold_without_crashing(&mut scene, SINK, 25.0);
        assert!(!scene.flight.landed && scene.height_m() < 15.0);
    }
}
