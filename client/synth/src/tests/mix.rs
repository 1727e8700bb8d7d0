//! The whole mix: its silence, ceiling, smoothness and volumes.

use super::*;

#[test]
fn nothing_sounding_is_exact_silence() {
    let mut frames = [[1.0; 2]; 1_000];
    Mixer::default().render(&mut frames);
    assert_eq!(loudest(&frames), 0.0);
}

#[test]
fn silence_returns_after_a_battle() {
    let mut mixer = Mixer::default();
    battle(&alarmed(), &mut mixer, 4, &OWN_CUES);
    mixer.set_ambience(&Ambience::default());
    listen(&mut mixer, 4.5);
    assert_eq!(loudest(&listen(&mut mixer, 0.1)), 0.0);
}

#[test]
fn the_worst_crowd_does_not_clip() {
    let frames = battle(&alarmed(), &mut Mixer::default(), 14, &OWN_CUES);
    assert!(frames.as_flattened().iter().all(|sample| sample.abs() <= CEILING + 1e-4));
    assert!(level(&frames) > 0.1);
}

#[test]
fn a_kill_rings_out_over_the_worst_crowd() {
    let top_note = |cues: &[Cue]| {
        strength(&battle(&warned(Warning::Stall), &mut Mixer::default(), 3, cues), 1_568.0)
    };
    assert!(top_note(&[Cue::Kill]) > 5.0 * top_note(&[]));
}

#[test]
fn wild_numbers_do_not_poison_the_mix() {
    let mut mixer = Mixer::default();
    let wilds = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-40, 0.0];
    for (motor, wild) in MOTORS.into_iter().flat_map(|motor| wilds.map(|wild| (motor, wild))) {
        let vector = Vec3::splat(wild);
        mixer.set_ambience(&Ambience {
            engine: Some(Engine {
                throttle: wild,
                boosting: true,
                speed_mps: wild,
                damage: wild,
                rolling: wild > 1.0,
                braking: true,
                motor,
            }),
            lock: wild,
            volumes: Volumes { warnings: wild, ..Volumes::default() },
            ..among(vec![
                Passer { key: 0, source: FIGHTER, offset: vector, velocity: Vec3::X },
                Passer { key: 1, source: FIGHTER, offset: Vec3::X, velocity: vector },
            ])
        });
        OUTSIDE_CUES.into_iter().for_each(|cue| mixer.play(cue(vector)));
        let frames = listen(&mut mixer, 0.2);
        assert!(frames.as_flattened().iter().all(|sample| sample.abs() < 1.0), "{wild}");
        assert!(level(&frames) > 0.01, "{wild}");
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

#[test]
fn the_mixer_can_move_to_the_audio_thread() {
    let mut mixer = Mixer::default();
    std::thread::spawn(move || listen(&mut mixer, 0.01)).join().unwrap();
}

#[test]
fn sudden_changes_of_ambience_do_not_click() {
    let idle = Engine { throttle: 0.0, speed_mps: 0.0, ..CRUISE };
    let passer =
        |source| Passer { key: 0, source, offset: Vec3::NEG_X * 100.0, velocity: Vec3::ZERO };
    let ambiences = (MOTORS.map(|motor| flying(Engine { motor, ..idle })).into_iter())
        .chain(
            [Engine { rolling: true, speed_mps: 40.0, ..idle }, Engine { braking: true, ..CRUISE }]
                .map(flying),
        )
        .chain(WARNINGS.map(warned))
        .chain([0.5, 1.0].map(seeking))
        .chain(SOURCES.map(|source| among(vec![passer(source)])));
    for ambience in ambiences {
        let muted =
            Ambience { volumes: Volumes { master: 0.0, ..Volumes::default() }, ..ambience.clone() };
        let mut mixer = Mixer::default();
        mixer.set_ambience(&ambience);
        let steady = steepest(&listen(&mut mixer, 3.0));
        let mut frames = Vec::new();
        for ambience in [&Ambience::default(), &ambience, &muted, &ambience].repeat(3) {
            mixer.set_ambience(ambience);
            frames.extend(listen(&mut mixer, SLOW_FRAME_S));
        }
        assert!(steepest(&frames) < steady * 1.2, "{ambience:?}");
    }
}

#[test]
fn no_volume_is_exact_silence_from_the_first_sample() {
    let master = Volumes { master: 0.0, ..Volumes::default() };
    for volumes in [master, Volumes { master: 1.0, engine: 0.0, effects: 0.0, warnings: 0.0 }] {
        let mut mixer = Mixer::default();
        listen(&mut mixer, 0.1);
        let frames = battle(&Ambience { volumes, ..alarmed() }, &mut mixer, 2, &OWN_CUES);
        assert_eq!(loudest(&frames), 0.0);
    }
}

#[test]
fn a_volume_turned_down_in_a_battle_reaches_exact_silence() {
    let mut mixer = Mixer::default();
    battle(&alarmed(), &mut mixer, 2, &OWN_CUES);
    let muted = Ambience { volumes: Volumes { master: 0.0, ..Volumes::default() }, ..alarmed() };
    battle(&muted, &mut mixer, 4, &OWN_CUES);
    assert_eq!(loudest(&battle(&muted, &mut mixer, 1, &OWN_CUES)), 0.0);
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
    let passer = Passer { key: 0, source: FIGHTER, offset: Vec3::X * 50.0, velocity: Vec3::ZERO };
    let (engine, effects, warnings) =
        ([0.25, 0.25, 1.0, 1.0], [0.25, 1.0, 0.25, 1.0], [0.25, 1.0, 1.0, 0.25]);
    for (ambience, cue, gains) in [
        (flying(CRUISE), None, engine),
        (among(vec![passer]), None, effects),
        (Ambience::default(), Some(Cue::Click), effects),
        (Ambience::default(), Some(Cue::Flak(passer.offset)), effects),
        (warned(Warning::Locked), None, warnings),
        (seeking(1.0), None, warnings),
    ] {
        let level_at = |volumes| {
            let mut mixer = Mixer::default();
            mixer.set_ambience(&Ambience { volumes, ..ambience.clone() });
            cue.into_iter().for_each(|cue| mixer.play(cue));
            level(&listen(&mut mixer, 0.5))
        };
        for (volumes, gain) in halves.into_iter().zip(gains) {
            let heard = level_at(volumes) / level_at(full);
            assert!((heard - gain).abs() < 0.01, "{ambience:?} {cue:?} {volumes:?} {heard}");
        }
    }
}

/// The loudest that the cockpit's tones can be.
fn alarmed() -> Ambience {
    Ambience { lock: 1.0, ..warned(Warning::Missile) }
}
