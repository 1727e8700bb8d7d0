//! Tests of the pilot's own aircraft: motors, wind, wheels and airbrake.

use super::*;

#[test]
fn the_engine_note_rises_with_throttle_and_again_with_boost() {
    // The range holds the firing frequency, but not that of one bank of cylinders, an octave below.
    let [low, half, full, boosted] =
        [(0.25, false), (0.6, false), (1.0, false), (1.0, true)].map(|(throttle, boosting)| {
            pitch_hz(&render_engine(Engine { throttle, boosting, ..CRUISE }), 160, 310)
        });
    assert!(low * 1.1 < half && half * 1.1 < full, "{low} {half} {full}");
    assert!(full * 1.1 < boosted, "{full} {boosted}");
}

#[test]
fn wind_grows_with_speed() {
    // The engine is the same in both channels, so their difference is the wind alone.
    let [stall, cruise, boosted] = [50.0, 130.0, 200.0].map(|speed_mps| {
        let frames = render_engine(Engine { speed_mps, ..CRUISE });
        rms(frames.iter().map(|[left, right]| left - right))
    });
    assert!(stall * 2.0 < cruise && cruise * 1.4 < boosted);
}

#[test]
fn the_canopy_dulls_the_outside() {
    let [open, closed] = [false, true].map(|in_cockpit| {
        brightness(&render_settled(&Ambience {
            engine: Some(CRUISE),
            in_cockpit,
            ..Ambience::default()
        }))
    });
    assert!(closed < open * 0.9);
}

#[test]
fn every_motor_is_about_as_loud_and_grows_with_throttle_and_boost() {
    for motor in MOTORS {
        let [idle, full, boosted] =
            [(0.0, false), (1.0, false), (1.0, true)].map(|(throttle, boosting)| {
                level(&render_engine(Engine {
                    motor,
                    throttle,
                    boosting,
                    speed_mps: 0.0,
                    ..CRUISE
                }))
            });
        assert!(idle > 0.03 && (0.06..0.13).contains(&full), "{motor:?} {idle} {full}");
        assert!(idle * 1.2 < full && full * 1.05 < boosted, "{motor:?} {idle} {full} {boosted}");
    }
}

#[test]
fn a_twin_is_deeper_than_a_single_and_beats() {
    let [single, twin] =
        [Motor::Piston, Motor::Twin].map(|motor| render_engine(Engine { motor, ..CRUISE }));
    assert!(pitch_hz(&twin, 120, 310) < 0.7 * pitch_hz(&single, 120, 310));
    assert!(deepest_dip(&single, 0.06) > 0.85 && deepest_dip(&twin, 0.06) < 0.7);
}

#[test]
fn a_jets_whine_rises_with_throttle() {
    let [low, high] = [0.2, 0.9].map(|throttle| {
        let frames = render_engine(Engine { motor: Motor::Jet, throttle, ..CRUISE });
        pitch_hz(&frames[..8_000], 1_200, 2_800)
    });
    assert!(high > low * 1.5, "{low} {high}");
}

#[test]
fn an_afterburner_is_louder_and_deeper() {
    let [dry, lit] = [false, true].map(|boosting| {
        render_engine(Engine { motor: Motor::Jet, throttle: 1.0, boosting, ..CRUISE })
    });
    assert!(level(&lit) > level(&dry) * 1.4 && brightness(&lit) < brightness(&dry));
}

#[test]
fn a_thruster_pulses_and_its_hum_rises_with_throttle() {
    let [idle, full] = [0.0, 1.0].map(|throttle| {
        render_engine(Engine { motor: Motor::Thruster, throttle, speed_mps: 0.0, ..CRUISE })
    });
    assert!(deepest_dip(&idle, 0.04) < 0.5 && deepest_dip(&full, 0.04) < 0.6);
    assert!(pitch_hz(&full, 50, 130) > 1.5 * pitch_hz(&idle, 50, 130));
}

#[test]
fn a_damaged_motor_stutters() {
    for motor in MOTORS {
        let [intact, wrecked] = [0.0, 1.0].map(|damage| {
            let mut mixer = Mixer::default();
            mixer.set_ambience(&flying(Engine { motor, damage, speed_mps: 0.0, ..CRUISE }));
            render(&mut mixer, 1.5);
            deepest_dip(&render(&mut mixer, 5.0), 0.032)
        });
        assert!(wrecked < intact * 0.75, "{motor:?} {intact} {wrecked}");
    }
}

#[test]
fn wheels_rumble_with_speed_and_not_at_rest() {
    let [parked, taxiing, fast] = [0.0, 10.0, 60.0].map(|speed_mps| {
        let aloft = Engine { speed_mps, ..CRUISE };
        let [with, without] = [Engine { rolling: true, ..aloft }, aloft].map(render_engine);
        rms(with.iter().zip(without).map(|(with, without)| with[0] - without[0]))
    });
    assert_eq!(parked, 0.0);
    assert!(taxiing > 0.01 && fast > taxiing * 2.0, "{taxiing} {fast}");
}

#[test]
fn the_airbrake_buffets_only_in_the_air() {
    let braking = Engine { braking: true, ..CRUISE };
    assert!(level(&render_engine(braking)) > 1.3 * level(&render_engine(CRUISE)));
    let [braked, free] =
        [braking, CRUISE].map(|engine| render_engine(Engine { rolling: true, ..engine }));
    assert!(braked == free);
}

#[test]
fn a_change_of_aircraft_leaves_nothing_of_the_old_motor() {
    let parked = Engine { speed_mps: 0.0, ..CRUISE };
    let thruster = Engine { motor: Motor::Thruster, ..parked };
    let mut mixer = Mixer::default();
    mixer.set_ambience(&flying(Engine { motor: Motor::Jet, ..parked }));
    render(&mut mixer, 1.0);
    mixer.set_ambience(&flying(thruster));
    render(&mut mixer, 1.0);
    assert!(brightness(&render(&mut mixer, 1.0)) < 1.1 * brightness(&render_engine(thruster)));
}
