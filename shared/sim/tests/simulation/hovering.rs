//! The skiff stops in the air, rises and sinks, and lands wherever the ground is flat.

use glam::{DVec2, DVec3, Vec3Swizzles};
use tallyho_sim::airspace::Airspace;
use tallyho_sim::controls::Controls;
use tallyho_sim::maths::flat;
use tallyho_sim::random::Random;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::tick::ticks;

use crate::scene::{BOUNDLESS, NORTH, Prediction, assert_near, every_terrain, skiff, terrain};

const IDLE: Controls = Controls { throttle: 0, ..Controls::CRUISE };
const RISE: Controls = Controls { rise: true, ..IDLE };
const SINK: Controls = Controls { sink: true, ..IDLE };

fn hovering_over(terrain: Terrain, at: DVec2) -> Prediction {
    let position = DVec3::new(at.x, terrain.ground_m(at) + 90.0, at.y);
    let prediction = Prediction::new(Airspace { terrain, arena: BOUNDLESS }, position, NORTH);
    prediction.flying(&skiff()).at_speed(0.0)
}

/// A place off the airfields of which `suits` holds.
fn find(terrain: &Terrain, random: &mut Random, suits: impl Fn(DVec2) -> bool) -> DVec2 {
    let places = (0..20_000).map(|_| DVec2::from([(); 2].map(|()| random.between(-5e3, 5e3))));
    let is_wild = |at: &DVec2| terrain.airfields().iter().all(|one| one.distance_m(*at) > 400.0);
    places.filter(is_wild).find(|&at| suits(at)).expect("there is such a place")
}

#[track_caller]
fn hold_safely(prediction: &mut Prediction, controls: Controls, seconds: f64) {
    for _ in 0..ticks(seconds) {
        assert_eq!(prediction.aim(NORTH, controls).crashed, None, "{:?}", prediction.flight);
    }
}

#[test]
fn at_idle_the_skiff_comes_to_rest_in_the_air_and_stays_there() {
    let mut prediction = Prediction::high_up().flying(&skiff());
    let start = prediction.flight.position;
    prediction.hold_aim(NORTH, Controls { brake: true, ..IDLE }, 12.0);
    let stopped = prediction.flight.position;
    assert_near(stopped.y, start.y, 20.0);
    prediction.hold(IDLE, 30.0);
    assert_near(prediction.flight.position.distance(stopped), 0.0, 0.5);
}

#[test]
fn it_rises_and_sinks_on_the_spot_and_flies_off_on_the_throttle() {
    let mut prediction = Prediction::high_up().flying(&skiff()).at_speed(0.0);
    let climb_mps = prediction.aircraft.hover.as_ref().unwrap().climb_mps;
    for (controls, expected) in [(RISE, climb_mps), (SINK, -climb_mps), (IDLE, 0.0)] {
        prediction.hold(controls, 4.0);
        assert_near(prediction.flight.velocity.y, expected, 0.1 * climb_mps);
        assert_near(flat(prediction.flight.position).length(), 0.0, 0.1);
    }
    let hovered_at = prediction.flight.position.y;
    prediction.hold_aim(NORTH, Controls::CRUISE.with_power(1.0), 25.0);
    assert_eq!((prediction.air().hover, prediction.flight.gear), (0.0, 0.0));
    assert_near(prediction.flight.position.y, hovered_at, 40.0);
}

#[test]
fn holding_one_key_lands_it_on_any_flat_ground_and_another_lifts_it_off() {
    let mut random = Random::new(1);
    for terrain in (1..=6).flat_map(|seed| every_terrain(seed, 1.0)) {
        let is_flat = |at| terrain.land_m(at) > 0.0 && terrain.normal(at).y > 0.98;
        let at = find(&terrain, &mut random, is_flat);
        let mut prediction = hovering_over(terrain, at);
        hold_safely(&mut prediction, SINK, 20.0);
        assert!(prediction.flight.landed);
        hold_safely(&mut prediction, IDLE, 3.0);
        assert_near(prediction.flight.position.xz().distance(at), 0.0, 0.1);
        hold_safely(&mut prediction, RISE, 3.0);
        assert!(!prediction.flight.landed && prediction.height_m() > 20.0);
    }
}

#[test]
fn it_will_not_sink_on_to_water_or_a_steep_slope() {
    let mut random = Random::new(1);
    for wet in [true, false].repeat(5) {
        let islands = terrain("archipelago", 2, 1.0);
        let is_steep = |at| (0.75..0.96).contains(&islands.normal(at).y);
        let at =
            find(
                &islands,
                &mut random,
                |at| if wet { islands.land_m(at) < 0.0 } else { is_steep(at) },
            );
        let mut prediction = hovering_over(islands, at);
        hold_safely(&mut prediction, SINK, 25.0);
        assert!(!prediction.flight.landed && prediction.height_m() < 15.0);
    }
}
