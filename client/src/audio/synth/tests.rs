//! What the mixer's samples must show, measured as a listener would hear it.

use std::f32::consts::TAU;

use super::signal::{FRAME_S, Noise};
use super::*;

type Frames = [[f32; 2]];

const SLOW_FRAME_S: f32 = 1.0 / 7.0;
const CRUISE: Engine = Engine { throttle: 0.7, boosting: false, speed_mps: 130.0, damage: 0.0 };
const OWN_CUES: [Cue; 5] = [Cue::OwnGun, Cue::HitGiven, Cue::HitTaken, Cue::Kill, Cue::Overheat];
const OUTSIDE_CUES: [fn(Vec3) -> Cue; 3] = [Cue::Gun, Cue::Explosion, Cue::Splash];
const WARNINGS: [Warning; 3] = [Warning::Stall, Warning::Terrain, Warning::Boundary];

#[test]
fn nothing_sounding_is_exact_silence() {
    let mut frames = [[1.0; 2]; 1_000];
    Mixer::default().render(&mut frames);
    assert_eq!(loudest(&frames), 0.0);
}

#[test]
fn silence_returns_after_a_battle() {
    let mut mixer = Mixer::default();
    battle(&mut mixer, 4, &OWN_CUES);
    mixer.set_ambience(&Ambience::default());
    listen(&mut mixer, 4.5);
    assert_eq!(loudest(&listen(&mut mixer, 0.1)), 0.0);
}

#[test]
fn every_cue_and_warning_is_heard() {
    for cue in OWN_CUES.into_iter().chain(OUTSIDE_CUES.map(|cue| cue(Vec3::NEG_Z * 50.0))) {
        assert!(loudest(&hear_cue(cue, 0.4)) > 0.15, "{cue:?}");
    }
    for warning in WARNINGS {
        assert!(level(&hear_warning(warning)) > 0.05, "{warning:?}");
    }
}

#[test]
fn the_worst_crowd_does_not_clip() {
    let frames = battle(&mut Mixer::default(), 14, &OWN_CUES);
    assert!(frames.as_flattened().iter().all(|sample| sample.abs() <= CEILING + 1e-4));
    assert!(level(&frames) > 0.1);
}

#[test]
fn a_kill_rings_out_over_the_worst_crowd() {
    let top_note = |cues: &[Cue]| strength(&battle(&mut Mixer::default(), 3, cues), 1_568.0);
    assert!(top_note(&[Cue::Kill]) > 5.0 * top_note(&[]));
}

#[test]
fn the_engine_note_rises_with_throttle_and_again_with_boost() {
    // The range holds the firing note, but not the octave below it that each bank sounds.
    let [low, half, full, boosted] =
        [(0.25, false), (0.6, false), (1.0, false), (1.0, true)].map(|(throttle, boosting)| {
            pitch_hz(&hear_engine(Engine { throttle, boosting, ..CRUISE }), 160, 310)
        });
    assert!(low * 1.1 < half && half * 1.1 < full, "{low} {half} {full}");
    assert!(full * 1.1 < boosted, "{full} {boosted}");
}

#[test]
fn a_damaged_engine_stutters() {
    let deepest_dip = |damage| {
        let frames = hear_engine(Engine { damage, ..CRUISE });
        frames.chunks_exact(1_400).map(level).fold(f32::MAX, f32::min) / level(&frames)
    };
    assert!(deepest_dip(0.0) > 0.8);
    assert!(deepest_dip(1.0) < 0.6);
}

#[test]
fn wind_grows_with_speed() {
    // The engine is the same in both ears, so their difference is the wind alone.
    let [stall, cruise, boosted] = [50.0, 130.0, 200.0].map(|speed_mps| {
        let frames = hear_engine(Engine { speed_mps, ..CRUISE });
        rms(frames.iter().map(|[left, right]| left - right))
    });
    assert!(stall * 2.0 < cruise && cruise * 1.4 < boosted);
}

#[test]
fn the_canopy_dulls_the_outside() {
    let [open, closed] = [false, true].map(|in_cockpit| {
        brightness(&hear(&Ambience { engine: Some(CRUISE), in_cockpit, ..Ambience::default() }))
    });
    assert!(closed < open * 0.9);
}

#[test]
fn a_fly_by_falls_in_pitch_and_crosses_from_left_to_right() {
    let mut mixer = Mixer::default();
    let velocity = Vec3::X * 150.0;
    let frames: Vec<_> = (0..21)
        .map(|frame| {
            let offset = Vec3::NEG_Z * 20.0 + velocity * (frame as f32 * SLOW_FRAME_S - 1.5);
            mixer.set_ambience(&among(vec![Passer { key: 1, offset, velocity }]));
            listen(&mut mixer, SLOW_FRAME_S)
        })
        .collect();
    let (coming, going) = (frames[2..6].concat(), frames[15..19].concat());
    assert!(pitch_hz(&coming, 170, 360) > 1.4 * pitch_hz(&going, 170, 360));
    assert!(balance(&coming) < 0.5 && balance(&going) > 2.0);
    assert!(level(&frames[10]) > 2.0 * level(&coming));
}

#[test]
fn the_nearest_of_a_crowd_is_voiced() {
    let at = |key, x| Passer { key, offset: Vec3::X * x, velocity: Vec3::ZERO };
    let mut passers: Vec<_> = (0..255).map(|key| at(key, -600.0)).collect();
    passers.push(at(255, 20.0));
    assert!(balance(&hear(&among(passers))) > 2.0);
}

#[test]
fn a_far_explosion_is_quieter_duller_and_a_little_later() {
    let [near, far] = [50.0, 2_000.0].map(|m| hear_cue(Cue::Explosion(Vec3::NEG_Z * m), 2.0));
    assert!(level(&far) < level(&near) * 0.3 && level(&far) > 0.005);
    assert!(brightness(&far) < brightness(&near) * 0.5);
    assert!(onset_s(&near) + 0.2 < onset_s(&far) && onset_s(&far) < 0.7);
}

#[test]
fn a_cue_is_heard_on_its_own_side() {
    for cue in OUTSIDE_CUES {
        assert!(balance(&hear_cue(cue(Vec3::X * 80.0), 0.5)) > 3.0);
        assert!(balance(&hear_cue(cue(Vec3::NEG_X * 80.0), 0.5)) < 0.33);
    }
}

#[test]
fn a_batch_of_shots_is_spaced_out() {
    for cue in [Cue::OwnGun, Cue::Gun(Vec3::NEG_Z * 30.0)] {
        let mut mixer = Mixer::default();
        (0..3).for_each(|_| mixer.play(cue));
        let frames = listen(&mut mixer, 0.5);
        let shots = &frames[(onset_s(&frames) / FRAME_S) as usize..];
        let halves: Vec<_> = shots.chunks((0.032 / FRAME_S) as usize).map(level).collect();
        assert!(halves[2] > halves[1] * 1.5 && halves[4] > halves[3] * 1.5, "{halves:?}");
        assert!(halves[6] < halves[5], "{halves:?}");
    }
}

#[test]
fn a_flood_of_shots_does_not_outlast_the_trigger() {
    let mut mixer = Mixer::default();
    (0..100).for_each(|_| mixer.play(Cue::OwnGun));
    listen(&mut mixer, 0.6);
    assert_eq!(loudest(&listen(&mut mixer, 0.2)), 0.0);
}

#[test]
fn each_warning_has_its_own_pitch() {
    let [stall, _, boundary] = WARNINGS.map(|it| pitch_hz(&hear_warning(it)[..11_000], 400, 1_200));
    assert!(boundary > stall * 1.5);
    let whoop = hear_warning(Warning::Terrain);
    let [early, late] = [0, 7_000].map(|start| pitch_hz(&whoop[start..][..3_000], 400, 1_200));
    assert!(late > early * 1.3);
}

#[test]
fn sudden_changes_of_ambience_do_not_click() {
    let steepest = |frames: &Frames| slopes(frames).map(f32::abs).fold(0.0, f32::max);
    let idle = Engine { throttle: 0.0, speed_mps: 0.0, ..CRUISE };
    let passer = Passer { key: 0, offset: Vec3::NEG_X * 100.0, velocity: Vec3::ZERO };
    for ambience in [
        Ambience { engine: Some(idle), ..Ambience::default() },
        Ambience { warning: Some(Warning::Boundary), ..Ambience::default() },
        among(vec![passer]),
    ] {
        let mut mixer = Mixer::default();
        mixer.set_ambience(&ambience);
        let steady = steepest(&listen(&mut mixer, 2.0));
        let mut frames = Vec::new();
        for ambience in [&Ambience::default(), &ambience].repeat(5) {
            mixer.set_ambience(ambience);
            frames.extend(listen(&mut mixer, SLOW_FRAME_S));
        }
        assert!(steepest(&frames) < steady * 1.2, "{ambience:?}");
    }
}

#[test]
fn wild_numbers_do_not_poison_the_mix() {
    let mut mixer = Mixer::default();
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-40, 0.0] {
        let vector = Vec3::splat(wild);
        mixer.set_ambience(&Ambience {
            engine: Some(Engine { throttle: wild, boosting: true, speed_mps: wild, damage: wild }),
            ..among(vec![
                Passer { key: 0, offset: vector, velocity: Vec3::X },
                Passer { key: 1, offset: Vec3::X, velocity: vector },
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

/// 256 aircraft and 300 outside cues on every video frame, all close by.
fn battle(mixer: &mut Mixer, video_frames: usize, own_cues: &[Cue]) -> Vec<[f32; 2]> {
    let mut dice = Noise(1);
    let mut near = || Vec3::new(dice.sample(), dice.sample(), dice.sample()) * 150.0;
    let mut frames = Vec::new();
    for _ in 0..video_frames {
        mixer.set_ambience(&Ambience {
            engine: Some(Engine { throttle: 1.0, boosting: true, speed_mps: 200.0, damage: 1.0 }),
            warning: Some(Warning::Stall),
            ..among((0..256).map(|key| Passer { key, offset: near(), velocity: near() }).collect())
        });
        OUTSIDE_CUES.repeat(100).into_iter().for_each(|cue| mixer.play(cue(near())));
        own_cues.repeat(3).into_iter().for_each(|cue| mixer.play(cue));
        frames.extend(listen(mixer, SLOW_FRAME_S));
    }
    frames
}

fn among(passers: Vec<Passer>) -> Ambience {
    Ambience { passers, ..Ambience::default() }
}

fn listen(mixer: &mut Mixer, time_s: f32) -> Vec<[f32; 2]> {
    let mut frames = vec![[0.0; 2]; (time_s / FRAME_S) as usize];
    mixer.render(&mut frames);
    frames
}

/// A second of the ambience, once it has settled.
fn hear(ambience: &Ambience) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::default();
    mixer.set_ambience(ambience);
    listen(&mut mixer, 1.5);
    listen(&mut mixer, 1.0)
}

fn hear_engine(engine: Engine) -> Vec<[f32; 2]> {
    hear(&Ambience { engine: Some(engine), ..Ambience::default() })
}

fn hear_warning(warning: Warning) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::default();
    mixer.set_ambience(&Ambience { warning: Some(warning), ..Ambience::default() });
    listen(&mut mixer, 1.0)
}

fn hear_cue(cue: Cue, time_s: f32) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::default();
    mixer.play(cue);
    listen(&mut mixer, time_s)
}

fn rms(samples: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = samples.len() as f32;
    (samples.map(|sample| sample * sample).sum::<f32>() / count).sqrt()
}

fn level(frames: &Frames) -> f32 {
    rms(frames.as_flattened().iter().copied())
}

fn loudest(frames: &Frames) -> f32 {
    frames.as_flattened().iter().fold(0.0, |most, sample| sample.abs().max(most))
}

/// The right ear's level over the left's.
fn balance(frames: &Frames) -> f32 {
    rms(frames.iter().map(|frame| frame[1])) / rms(frames.iter().map(|frame| frame[0]))
}

fn slopes(frames: &Frames) -> impl ExactSizeIterator<Item = f32> {
    frames.windows(2).map(|pair| pair[1][0] - pair[0][0])
}

/// Proportional to the root-mean-square frequency.
fn brightness(frames: &Frames) -> f32 {
    rms(slopes(frames)) / level(frames)
}

fn onset_s(frames: &Frames) -> f32 {
    frames.iter().position(|frame| frame[0].abs() > 1e-3).unwrap() as f32 * FRAME_S
}

/// The amplitude at one frequency, by Goertzel's recurrence.
fn strength(frames: &Frames, pitch_hz: f32) -> f32 {
    let twice_cosine = 2.0 * f64::from(TAU * pitch_hz * FRAME_S).cos();
    let (mut last, mut before) = (0.0, 0.0);
    for frame in frames {
        (last, before) = (f64::from(frame[0] + frame[1]) + twice_cosine * last - before, last);
    }
    let power = last * last + before * before - twice_cosine * last * before;
    power.sqrt() as f32 / frames.len() as f32
}

/// The strongest frequency in a range.
fn pitch_hz(frames: &Frames, lowest_hz: u16, highest_hz: u16) -> f32 {
    let spectrum = (lowest_hz..highest_hz).map(f32::from).map(|hz| (hz, strength(frames, hz)));
    spectrum.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}
