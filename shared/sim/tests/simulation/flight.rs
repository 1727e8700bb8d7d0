//! How the Kestrel flies: its speeds, its energy, its stall and its controls.

use std::f64::consts::PI;

use glam::{DQuat, DVec3};
use proptest::prelude::*;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::SPEED_LIMIT_MPS;
use tallyho_sim::maths::{bearing, direction, elevation, facing};
use tallyho_sim::tick::{TICK_SECONDS, ticks};

use crate::scene::{NORTH, Prediction, any_controls, any_direction, assert_near, cases, winged};

const CRUISE: Controls = Controls::CRUISE;
const BOOST: Controls = Controls { boost: true, ..CRUISE };
const IDLE: Controls = Controls { throttle: 0, ..CRUISE };

fn stick(pitch: f64, roll: f64, yaw: f64) -> Controls {
    Controls { pitch: Axis::new(pitch), roll: Axis::new(roll), yaw: Axis::new(yaw), ..CRUISE }
}

/// One tick of raising or lowering the nose so that the path stays level.
fn keep_height(prediction: &mut Prediction, controls: Controls) {
    let aim = direction(0.0, prediction.air().attack - 0.01 * prediction.flight.velocity.y);
    prediction.aim(aim, controls);
}

#[test]
fn hands_off_it_cruises_level_at_about_130() {
    let mut prediction = Prediction::high_up();
    let start = prediction.flight.position;
    prediction.hold(CRUISE, 30.0);
    assert_near(prediction.flight.speed(), 130.0, 4.0);
    assert_near(prediction.flight.position.y, start.y, 15.0);
    assert_near(prediction.flight.position.x, start.x, 0.01);
}

#[test]
fn a_tank_of_boost_takes_it_to_about_200() {
    let mut prediction = Prediction::high_up();
    prediction.hold(BOOST, prediction.aircraft.engine.boost_seconds);
    assert_near(prediction.flight.speed(), 200.0, 10.0);
}

#[test]
fn it_holds_its_height_down_to_about_50() {
    let mut prediction = Prediction::high_up();
    let stalled = (0..ticks(90.0)).any(|_| {
        keep_height(&mut prediction, IDLE);
        prediction.flight.velocity.y < -4.0
    });
    assert!(stalled);
    assert_near(prediction.flight.speed(), 50.0, 5.0);
}

#[test]
fn a_dive_gains_speed_and_a_climb_loses_it() {
    let speed_after = |slope_deg: f64| {
        let mut prediction = Prediction::high_up();
        prediction.hold_aim(direction(0.0, slope_deg.to_radians()), CRUISE, 8.0);
        prediction.flight.speed()
    };
    assert!(speed_after(-60.0) > 155.0, "{}", speed_after(-60.0));
    assert!(speed_after(60.0) < 100.0, "{}", speed_after(60.0));
}

#[test]
fn a_hard_turn_bleeds_speed_and_a_gentle_one_does_not() {
    let speed_after = |pull: f64| {
        let mut prediction = Prediction::high_up();
        prediction.flight.attitude = DQuat::from_rotation_z(-PI / 2.0);
        prediction.hold(stick(pull, 0.0, 0.0), 5.0);
        prediction.flight.speed()
    };
    assert!(speed_after(1.0) < 110.0, "{}", speed_after(1.0));
    assert!(speed_after(0.2) > 125.0, "{}", speed_after(0.2));
}

#[test]
fn the_airbrake_slows_every_aircraft_much_sooner_than_idling_does() {
    for aircraft in AircraftType::built_in() {
        let lost = |controls| {
            let mut prediction = Prediction::high_up().flying(&aircraft);
            prediction.hold(controls, 1.0);
            aircraft.handling.cruise_speed_mps - prediction.flight.speed()
        };
        assert!(lost(Controls { brake: true, ..IDLE }) > 2.0 * lost(IDLE), "{}", aircraft.name);
    }
}

#[test]
fn flaps_let_it_fly_slower_and_stay_in_at_speed() {
    for aircraft in winged() {
        let slowest = |flaps| {
            let mut prediction = Prediction::high_up().flying(&aircraft);
            prediction.step(Controls { flaps, ..CRUISE });
            assert_eq!(prediction.flight.flaps, 0.0);
            assert!((0..ticks(90.0)).any(|_| {
                keep_height(&mut prediction, Controls { flaps, ..IDLE });
                prediction.flight.velocity.y < -4.0
            }));
            prediction.flight.speed()
        };
        assert!(slowest(true) < 0.9 * slowest(false), "{}", aircraft.name);
    }
}

#[test]
fn without_its_engine_no_manoeuvre_gains_it_energy() {
    let energy = |prediction: &Prediction| {
        prediction.flight.speed().powi(2) / 2.0 + 9.81 * prediction.flight.position.y
    };
    for controls in [stick(1.0, 0.0, 0.0), stick(-1.0, 0.3, 1.0), stick(0.6, 1.0, -1.0)] {
        let mut prediction = Prediction::high_up().at_speed(200.0);
        for _ in 0..40 {
            let before = energy(&prediction);
            prediction.hold(controls.with_power(0.0), 0.5);
            assert!(energy(&prediction) < before);
        }
    }
}

#[test]
fn it_loops_from_cruise_and_comes_out_on_its_old_heading() {
    let mut prediction = Prediction::high_up();
    let (mut pitched, mut over_the_top) = (0.0, false);
    for _ in 0..ticks(10.0) {
        if pitched < 2.0 * PI {
            prediction.step(stick(1.0, 0.0, 0.0));
            pitched += prediction.flight.spin.x * TICK_SECONDS;
            over_the_top |= prediction.flight.up().y < -0.99 && prediction.flight.velocity.z > 60.0;
            assert!(prediction.air().stall < 0.1, "{:?}", prediction.air());
        }
    }
    assert!(over_the_top);
    assert!(prediction.flight.nose().abs_diff_eq(NORTH, 0.03) && prediction.flight.up().y > 0.99);
}

#[test]
fn it_flies_level_on_its_back_with_the_nose_a_little_high() {
    let mut prediction = Prediction::high_up();
    let start = prediction.flight.position;
    prediction.flight.attitude =
        facing(direction(0.0, 2.2f64.to_radians())) * DQuat::from_rotation_z(PI);
    prediction.hold(CRUISE, 15.0);
    assert!(prediction.flight.up().y < -0.99);
    assert_near(prediction.flight.position.y, start.y, 20.0);
    assert_near(prediction.flight.speed(), 130.0, 5.0);
}

#[test]
fn a_stall_drops_the_nose_against_the_stick_and_can_be_flown_out_of() {
    for climb_deg in [30.0, 60.0, 90.0f64] {
        let mut prediction = Prediction::high_up();
        let up = direction(0.0, climb_deg.to_radians());
        let dropped = (0..ticks(30.0)).any(|_| {
            prediction.aim(up, IDLE);
            prediction.air().stall > 0.2 && elevation(prediction.flight.nose()) < 0.0
        });
        assert!(dropped, "the nose stayed up in a climb of {climb_deg}°");

        let stalled_at = prediction.flight.position.y;
        let onward = bearing(prediction.flight.nose());
        prediction.hold_aim(direction(onward, -0.3), CRUISE.with_power(1.0), 3.0);
        prediction.hold_aim(direction(onward, 0.1), CRUISE.with_power(1.0), 4.0);
        assert_eq!(prediction.air().stall, 0.0);
        assert!(prediction.flight.velocity.y > 0.0, "{climb_deg}°: {:?}", prediction.flight);
        assert!(stalled_at - prediction.flight.position.y < 200.0);
    }
}

#[test]
fn each_control_turns_it_the_way_that_its_name_says() {
    let after = |controls| {
        let mut prediction = Prediction::high_up();
        prediction.hold(controls, 0.4);
        prediction.flight
    };
    assert!(after(stick(1.0, 0.0, 0.0)).nose().y > 0.3);
    assert!(after(stick(0.0, 1.0, 0.0)).right().y < -0.8);
    assert!(after(stick(0.0, 0.0, 1.0)).nose().x > 0.1);
}

#[test]
fn a_roll_takes_a_moment_to_build_and_a_moment_to_die() {
    let mut prediction = Prediction::high_up();
    let full = prediction.aircraft.handling.roll_dps;
    let mut share_after = |controls, seconds| {
        prediction.hold(controls, seconds);
        -prediction.flight.spin.z.to_degrees() / full
    };
    assert_near(share_after(stick(0.0, 1.0, 0.0), TICK_SECONDS), 0.25, 0.1);
    assert_near(share_after(stick(0.0, 1.0, 0.0), 0.15), 0.95, 0.05);
    assert_near(share_after(CRUISE, TICK_SECONDS), 0.7, 0.1);
    assert_near(share_after(CRUISE, 0.3), 0.0, 0.01);
}

#[test]
fn boost_runs_dry_and_comes_back_only_after_a_rest() {
    let mut prediction = Prediction::high_up();
    let mut seconds_while = |boosting: bool| {
        let same = |_: &i32| {
            prediction.step(BOOST);
            prediction.flight.boosting == boosting
        };
        (0..ticks(60.0)).take_while(same).count() as f64 * TICK_SECONDS
    };
    assert_near(seconds_while(true), 6.0, 0.1);
    assert_near(seconds_while(false), 3.0, 0.1);
    assert_near(seconds_while(true), 1.5, 0.1);
    prediction.hold(CRUISE, 12.1);
    assert_eq!(prediction.flight.boost, 1.0);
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
        moves in prop::collection::vec((any_controls(), 1..120), 1..20),
    ) {
        let mut prediction = Prediction::high_up();
        prediction.airspace.arena.ceiling_m = ceiling_m;
        (prediction.flight.attitude, prediction.flight.velocity) = (facing(nose), path * speed);
        for (controls, held) in moves {
            for _ in 0..held {
                prediction.step(controls);
                let flight = prediction.flight;
                prop_assert!(flight.position.is_finite() && flight.spin.length() < 7.5);
                prop_assert!(flight.speed() <= SPEED_LIMIT_MPS + 0.001);
                prop_assert!((flight.attitude.length() - 1.0).abs() < 1e-6);
                prop_assert!([flight.boost, flight.guns.heat].iter().all(|x| (0.0..=1.0).contains(x)));
            }
        }
    }
}
