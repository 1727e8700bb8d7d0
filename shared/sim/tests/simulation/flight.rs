//! How the Kestrel flies: its speeds, its energy, its stall and its controls.

use std::f64::consts::PI;

use glam::{DQuat, DVec3};
use proptest::prelude::*;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::SPEED_LIMIT_MPS;
use tallyho_sim::maths::{bearing, direction, elevation, facing};
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use crate::scene::{
    NORTH, Scene, any_controls, any_direction, assert_near, cases, winged_aircraft,
};

const CRUISE: Controls = Controls::CRUISE;
const BOOST: Controls = Controls { boost: true, ..CRUISE };
const IDLE: Controls = Controls { throttle: 0, ..CRUISE };

fn stick(pitch: f64, roll: f64, yaw: f64) -> Controls {
    Controls { pitch: Axis::new(pitch), roll: Axis::new(roll), yaw: Axis::new(yaw), ..CRUISE }
}

/// One tick of raising or lowering the nose so that the path stays level.
fn keep_height(scene: &mut Scene, controls: Controls) {
    let aim = direction(0.0, scene.air().angle_of_attack - 0.01 * scene.flight.velocity.y);
    scene.aim(aim, controls);
}

#[test]
fn hands_off_the_kestrel_cruises_level_at_about_130_mps() {
    let mut scene = Scene::high_up();
    let start = scene.flight.position;
    scene.hold(CRUISE, 30.0);
    assert_near(scene.flight.speed(), 130.0, 4.0);
    assert_near(scene.flight.position.y, start.y, 15.0);
    assert_near(scene.flight.position.x, start.x, 0.01);
}

#[test]
fn a_tank_of_boost_reaches_about_200_mps() {
    let mut scene = Scene::high_up();
    scene.hold(BOOST, scene.aircraft.engine.boost_seconds);
    assert_near(scene.flight.speed(), 200.0, 10.0);
}

#[test]
fn level_flight_is_possible_down_to_about_50_mps() {
    let mut scene = Scene::high_up();
    let stalled = (0..ticks(90.0)).any(|_| {
        keep_height(&mut scene, IDLE);
        scene.flight.velocity.y < -4.0
    });
    assert!(stalled);
    assert_near(scene.flight.speed(), 50.0, 5.0);
}

#[test]
fn a_dive_gains_speed_and_a_climb_loses_it() {
    let speed_after = |slope_deg: f64| {
        let mut scene = Scene::high_up();
        scene.hold_aim(direction(0.0, slope_deg.to_radians()), CRUISE, 8.0);
        scene.flight.speed()
    };
    assert!(speed_after(-60.0) > 155.0, "{}", speed_after(-60.0));
    assert!(speed_after(60.0) < 100.0, "{}", speed_after(60.0));
}

#[test]
fn a_hard_turn_bleeds_speed_and_a_gentle_one_does_not() {
    let speed_after = |pull: f64| {
        let mut scene = Scene::high_up();
        scene.flight.attitude = DQuat::from_rotation_z(-PI / 2.0);
        scene.hold(stick(pull, 0.0, 0.0), 5.0);
        scene.flight.speed()
    };
    assert!(speed_after(1.0) < 110.0, "{}", speed_after(1.0));
    assert!(speed_after(0.2) > 125.0, "{}", speed_after(0.2));
}

#[test]
fn the_airbrake_slows_every_aircraft_much_sooner_than_idling_does() {
    for aircraft in AircraftType::built_in() {
        let lost = |controls| {
            let mut scene = Scene::high_up().flying(&aircraft);
            scene.hold(controls, 1.0);
            aircraft.handling.cruise_speed_mps - scene.flight.speed()
        };
        assert!(lost(Controls { brake: true, ..IDLE }) > 2.0 * lost(IDLE), "{}", aircraft.name);
    }
}

#[test]
fn flaps_allow_slower_flight_and_stay_retracted_at_speed() {
    for aircraft in winged_aircraft() {
        let slowest = |flaps| {
            let mut scene = Scene::high_up().flying(&aircraft);
            scene.step(Controls { flaps, ..CRUISE });
            assert_eq!(scene.flight.flaps, 0.0);
            assert!((0..ticks(90.0)).any(|_| {
                keep_height(&mut scene, Controls { flaps, ..IDLE });
                scene.flight.velocity.y < -4.0
            }));
            scene.flight.speed()
        };
        assert!(slowest(true) < 0.9 * slowest(false), "{}", aircraft.name);
    }
}

#[test]
fn no_manoeuvre_gains_energy_without_the_engine() {
    let energy =
        |scene: &Scene| scene.flight.speed().powi(2) / 2.0 + 9.81 * scene.flight.position.y;
    for controls in [stick(1.0, 0.0, 0.0), stick(-1.0, 0.3, 1.0), stick(0.6, 1.0, -1.0)] {
        let mut scene = Scene::high_up().at_speed(200.0);
        for _ in 0..40 {
            let before = energy(&scene);
            scene.hold(controls.with_power(0.0), 0.5);
            assert!(energy(&scene) < before);
        }
    }
}

#[test]
fn a_loop_from_cruise_comes_out_on_the_old_heading() {
    let mut scene = Scene::high_up();
    let mut pitched = 0.0;
    let mut over_the_top = false;
    for _ in 0..ticks(10.0) {
        if pitched < 2.0 * PI {
            scene.step(stick(1.0, 0.0, 0.0));
            pitched += scene.flight.spin.x * TICK_SECONDS;
            over_the_top |= scene.flight.up().y < -0.99 && scene.flight.velocity.z > 60.0;
            assert!(scene.air().stall < 0.1, "{:?}", scene.air());
        }
    }
    assert!(over_the_top);
    assert!(scene.flight.nose().abs_diff_eq(NORTH, 0.03) && scene.flight.up().y > 0.99);
}

#[test]
fn inverted_flight_is_level_with_the_nose_a_little_high() {
    let mut scene = Scene::high_up();
    let start = scene.flight.position;
    scene.flight.attitude =
        facing(direction(0.0, 2.2f64.to_radians())) * DQuat::from_rotation_z(PI);
    scene.hold(CRUISE, 15.0);
    assert!(scene.flight.up().y < -0.99);
    assert_near(scene.flight.position.y, start.y, 20.0);
    assert_near(scene.flight.speed(), 130.0, 5.0);
}

#[test]
fn a_stall_drops_the_nose_against_the_stick_and_can_be_flown_out_of() {
    for climb_deg in [30.0, 60.0, 90.0f64] {
        let mut scene = Scene::high_up();
        let up = direction(0.0, climb_deg.to_radians());
        let dropped = (0..ticks(30.0)).any(|_| {
            scene.aim(up, IDLE);
            scene.air().stall > 0.2 && elevation(scene.flight.nose()) < 0.0
        });
        assert!(dropped, "the nose stayed up in a climb of {climb_deg}°");

        let stalled_at = scene.flight.position.y;
        let onward = bearing(scene.flight.nose());
        scene.hold_aim(direction(onward, -0.3), CRUISE.with_power(1.0), 3.0);
        scene.hold_aim(direction(onward, 0.1), CRUISE.with_power(1.0), 4.0);
        assert_eq!(scene.air().stall, 0.0);
        assert!(scene.flight.velocity.y > 0.0, "{climb_deg}°: {:?}", scene.flight);
        assert!(stalled_at - scene.flight.position.y < 200.0);
    }
}

#[test]
fn positive_pitch_roll_and_yaw_are_up_right_and_right() {
    let after = |controls| {
        let mut scene = Scene::high_up();
        scene.hold(controls, 0.4);
        scene.flight
    };
    assert!(after(stick(1.0, 0.0, 0.0)).nose().y > 0.3);
    assert!(after(stick(0.0, 1.0, 0.0)).right().y < -0.8);
    assert!(after(stick(0.0, 0.0, 1.0)).nose().x > 0.1);
}

#[test]
fn a_roll_takes_a_moment_to_build_and_a_moment_to_die() {
    let mut scene = Scene::high_up();
    let full = scene.aircraft.handling.roll_dps;
    let mut share_after = |controls, seconds| {
        scene.hold(controls, seconds);
        -scene.flight.spin.z.to_degrees() / full
    };
    assert_near(share_after(stick(0.0, 1.0, 0.0), TICK_SECONDS), 0.25, 0.1);
    assert_near(share_after(stick(0.0, 1.0, 0.0), 0.15), 0.95, 0.05);
    assert_near(share_after(CRUISE, TICK_SECONDS), 0.7, 0.1);
    assert_near(share_after(CRUISE, 0.3), 0.0, 0.01);
}

#[test]
fn boost_runs_dry_and_comes_back_only_after_a_rest() {
    let mut scene = Scene::high_up();
    let mut seconds_while = |boosting: bool| {
        let is_unchanged = |_: &i32| {
            scene.step(BOOST);
            scene.flight.boosting == boosting
        };
        (0..ticks(60.0)).take_while(is_unchanged).count() as f64 * TICK_SECONDS
    };
    assert_near(seconds_while(true), 6.0, 0.1);
    assert_near(seconds_while(false), 3.0, 0.1);
    assert_near(seconds_while(true), 1.5, 0.1);
    scene.hold(CRUISE, 12.1);
    assert_eq!(scene.flight.boost, 1.0);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn no_sequence_of_controls_yields_nan(
        nose in prop_oneof![Just(DVec3::Y), Just(DVec3::NEG_Y), any_direction()],
        path in prop_oneof![Just(DVec3::Y), Just(DVec3::NEG_Y), any_direction()],
        speed in prop_oneof![Just(0.0), Just(SPEED_LIMIT_MPS), 0.0..SPEED_LIMIT_MPS],
        // A low ceiling hands the stick to the arena's own steering.
        ceiling_m in prop_oneof![Just(1e9), Just(9_900.0)],
        inputs in prop::collection::vec((any_controls(), 1..120), 1..20),
    ) {
        let mut scene = Scene::high_up();
        scene.airspace.arena.ceiling_m = ceiling_m;
        scene.flight.attitude = facing(nose);
        scene.flight.velocity = path * speed;
        for (controls, held_ticks) in inputs {
            for _ in 0..held_ticks {
                scene.step(controls);
                let flight = scene.flight;
                prop_assert!(flight.position.is_finite() && flight.spin.length() < 7.5);
                prop_assert!(flight.speed() <= SPEED_LIMIT_MPS + 0.001);
                prop_assert!((flight.attitude.length() - 1.0).abs() < 1e-6);
                prop_assert!((0.0..=1.0).contains(&flight.boost));
                prop_assert!((0.0..=1.0).contains(&flight.guns.heat));
            }
        }
    }
}
