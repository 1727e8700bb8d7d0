//! Tests of the whole mix: its silence, ceiling, smoothness and volumes.

use super::*;
use crate::mixer::CEILING;

#[test]
fn an_idle_mixer_outputs_exact_silence() {
    let mut frames = [[1.0; 2]; 1_000];
    Mixer::default().render(&mut frames);
    assert_eq!(peak(&frames), 0.0);
}

#[test]
fn silence_returns_after_a_battle() {
    let mut mixer = Mixer::default();
    battle(&loudest_tones(), &mut mixer, 4, &OWN_CUES);
    mixer.set_ambience(&Ambience::default());
    render(&mut mixer, 4.5);
    assert_eq!(peak(&render(&mut mixer, 0.1)), 0.0);
}

#[test]
fn the_worst_crowd_does_not_clip() {
    let frames = battle(&loudest_tones(), &mut Mixer::default(), 14, &OWN_CUES);
    assert!(frames.as_flattened().iter().all(|sample| sample.abs() <= CEILING + 1e-4));
    assert!(level(&frames) > 0.1);
}

#[test]
fn a_kill_is_audible_over_the_worst_crowd() {
    let top_note = |cues: &[Cue]| {
        amplitude_at(
            &battle(&with_warning(Warning::Stall), &mut Mixer::default(), 3, cues),
            1_568.0,
        )
    };
    assert!(top_note(&[Cue::Kill]) > 5.0 * top_note(&[]));
}

#[test]
fn extreme_and_non_finite_inputs_do_not_corrupt_the_mix() {
    let mut mixer = Mixer::default();
    let extremes = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-40, 0.0];
    for (motor, extreme) in
        MOTORS.into_iter().flat_map(|motor| extremes.map(|extreme| (motor, extreme)))
    {
        let vector = Vec3::splat(extreme);
        mixer.set_ambience(&Ambience {
            engine: Some(Engine {
                throttle: extreme,
                boosting: true,
                speed_mps: extreme,
                damage: extreme,
                rolling: extreme > 1.0,
                braking: true,
                motor,
            }),
            lock: extreme,
            weather: Weather {
                rain: extreme,
                flurry: extreme,
                wind_mps: extreme,
                speed_mps: extreme,
            },
            enclosure: extreme,
            volumes: Volumes { warnings: extreme, ..Volumes::default() },
            ..with_emitters(vec![
                Emitter { key: 0, source: FIGHTER, offset: vector, velocity: Vec3::X },
                Emitter { key: 1, source: FIGHTER, offset: Vec3::X, velocity: vector },
            ])
        });
        OUTSIDE_CUES.into_iter().for_each(|cue| mixer.play(cue(vector)));
        mixer.play(Cue::Thunder(vector));
        let frames = render(&mut mixer, 0.2);
        assert!(frames.as_flattened().iter().all(|sample| sample.abs() < 1.0), "{extreme}");
        assert!(level(&frames) > 0.01, "{extreme}");
    }
}

#[test]
fn the_size_of_the_device_buffer_does_not_change_the_sound() {
    let [whole, pieces] = [5_000, 37].map(|size| {
        let mut mixer = Mixer::default();
        mixer.set_ambience(&Ambience { engine: Some(CRUISE), ..Ambience::default() });
        mixer.play(Cue::OwnGun);
        let mut frames = vec![[0.0; 2]; 5_000];
        frames.chunks_mut(size).for_each(|piece| mixer.render(piece));
        frames
    });
    assert!(whole == pieces);
}

#[expect(
    clippy::disallowed_methods,
    reason = "the game runs the mixer on the sound device's thread"
)]
#[test]
fn the_mixer_can_move_to_the_audio_thread() {
    let mut mixer = Mixer::default();
    std::thread::spawn(move || render(&mut mixer, 0.01)).join().unwrap();
}

#[test]
fn sudden_changes_of_ambience_do_not_click() {
    let idle = Engine { throttle: 0.0, speed_mps: 0.0, ..CRUISE };
    let emitter =
        |source| Emitter { key: 0, source, offset: Vec3::NEG_X * 100.0, velocity: Vec3::ZERO };
    let ambiences = (MOTORS.map(|motor| flying(Engine { motor, ..idle })).into_iter())
        .chain(
            [Engine { rolling: true, speed_mps: 40.0, ..idle }, Engine { braking: true, ..CRUISE }]
                .map(flying),
        )
        .chain(WARNINGS.map(with_warning))
        .chain([0.5, 1.0].map(with_lock))
        .chain(SOURCES.map(|source| with_emitters(vec![emitter(source)])));
    for ambience in ambiences {
        let muted =
            Ambience { volumes: Volumes { master: 0.0, ..Volumes::default() }, ..ambience.clone() };
        let mut mixer = Mixer::default();
        mixer.set_ambience(&ambience);
        let steady = largest_step(&render(&mut mixer, 3.0));
        let mut frames = Vec::new();
        for ambience in [&Ambience::default(), &ambience, &muted, &ambience].repeat(3) {
            mixer.set_ambience(ambience);
            frames.extend(render(&mut mixer, SLOW_FRAME_S));
        }
        assert!(largest_step(&frames) < steady * 1.2, "{ambience:?}");
    }
}

#[test]
fn zero_volume_is_exact_silence_from_the_first_sample() {
    let master = Volumes { master: 0.0, ..Volumes::default() };
    for volumes in [master, Volumes { master: 1.0, engine: 0.0, effects: 0.0, warnings: 0.0 }] {
        let mut mixer = Mixer::default();
        render(&mut mixer, 0.1);
        let frames = battle(&Ambience { volumes, ..loudest_tones() }, &mut mixer, 2, &OWN_CUES);
        assert_eq!(peak(&frames), 0.0);
    }
}

#[test]
fn a_volume_turned_down_in_a_battle_reaches_exact_silence() {
    let mut mixer = Mixer::default();
    battle(&loudest_tones(), &mut mixer, 2, &OWN_CUES);
    let muted =
        Ambience { volumes: Volumes { master: 0.0, ..Volumes::default() }, ..loudest_tones() };
    battle(&muted, &mut mixer, 4, &OWN_CUES);
    assert_eq!(peak(&battle(&muted, &mut mixer, 1, &OWN_CUES)), 0.0);
}

#[test]
fn each_volume_at_half_takes_twelve_decibels_off_its_own_sounds_alone() {
    let full = Volumes::default();
    let halves = [
        Volumes { master: 0.5, ..full },
        Volumes { engine: 0.5, ..full },
        Volumes { effects: 0.5, ..full },
        Volumes { warnings: 0.5, ..full },
    ];
    let emitter = Emitter { key: 0, source: FIGHTER, offset: Vec3::X * 50.0, velocity: Vec3::ZERO };
    // The gain that each of `halves` should give to a sound in each group.
    let engine = [0.25, 0.25, 1.0, 1.0];
    let effects = [0.25, 1.0, 0.25, 1.0];
    let warnings = [0.25, 1.0, 1.0, 0.25];
    for (ambience, cue, gains) in [
        (flying(CRUISE), None, engine),
        (with_emitters(vec![emitter]), None, effects),
        (Ambience::default(), Some(Cue::Click), effects),
        (Ambience::default(), Some(Cue::Flak(emitter.offset)), effects),
        (with_warning(Warning::Locked), None, warnings),
        (with_lock(1.0), None, warnings),
    ] {
        let level_at = |volumes| {
            let mut mixer = Mixer::default();
            mixer.set_ambience(&Ambience { volumes, ..ambience.clone() });
            cue.into_iter().for_each(|cue| mixer.play(cue));
            level(&render(&mut mixer, 0.5))
        };
        for (volumes, gain) in halves.into_iter().zip(gains) {
            let heard = level_at(volumes) / level_at(full);
            assert!((heard - gain).abs() < 0.01, "{ambience:?} {cue:?} {volumes:?} {heard}");
        }
    }
}

/// The loudest that the cockpit's tones can be.
fn loudest_tones() -> Ambience {
    Ambience { lock: 1.0, ..with_warning(Warning::Missile) }
}
