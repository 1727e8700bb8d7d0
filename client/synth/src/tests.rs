//! Scenes and signal measurements for the tests, which check the mixer's output samples.

mod airframe;
mod cues;
mod emitters;
mod mix;
mod tones;
mod weather;

mod gunfire;

use std::f32::consts::TAU;

use glam::Vec3;

use crate::dsp::{FRAME_S, Noise};
use crate::*;

type Frames = [[f32; 2]];

/// The time between two updates from a game that runs very slowly.
const SLOW_FRAME_S: f32 = 1.0 / 7.0;
const CRUISE: Engine = Engine {
    motor: Motor::Piston,
    throttle: 0.7,
    boosting: false,
    speed_mps: 130.0,
    damage: 0.0,
    rolling: false,
    braking: false,
};
const MOTORS: [Motor; 4] = [Motor::Piston, Motor::Twin, Motor::Jet, Motor::Thruster];
const FIGHTER: Source = Source::Aircraft(Motor::Piston);
const SOURCES: [Source; 7] = [
    FIGHTER,
    Source::Aircraft(Motor::Twin),
    Source::Aircraft(Motor::Jet),
    Source::Aircraft(Motor::Thruster),
    Source::Missile,
    Source::Airship,
    Source::Saucer,
];
const OWN_CUES: [Cue; 16] = [
    Cue::OwnGun,
    Cue::HitGiven,
    Cue::HitTaken,
    Cue::Kill,
    Cue::Overheat,
    Cue::BombAway,
    Cue::Pickup,
    Cue::Touchdown,
    Cue::Gear,
    Cue::Wave,
    Cue::Combo(2),
    Cue::Stunt,
    Cue::Radio,
    Cue::Mark,
    Cue::Chat,
    Cue::Click,
];
const OUTSIDE_CUES: [fn(Vec3) -> Cue; 12] = [
    Cue::Gun,
    Cue::Explosion,
    Cue::Splash,
    Cue::Launch,
    Cue::Flare,
    Cue::Rocket,
    Cue::Cannon,
    Cue::Shackle,
    Cue::Smoke,
    Cue::Flak,
    Cue::Blast,
    Cue::Pop,
];
const WARNINGS: [Warning; 5] =
    [Warning::Stall, Warning::Terrain, Warning::Boundary, Warning::Missile, Warning::Locked];

/// 256 emitters and 320 outside cues on every video frame, all close by, with the warning, lock and
/// volumes of `cockpit`.
fn battle(
    cockpit: &Ambience,
    mixer: &mut Mixer,
    video_frames: usize,
    own_cues: &[Cue],
) -> Vec<[f32; 2]> {
    let mut random = Noise(1);
    let mut near = || Vec3::new(random.sample(), random.sample(), random.sample()) * 150.0;
    let mut frames = Vec::new();
    for _ in 0..video_frames {
        mixer.set_ambience(&Ambience {
            engine: Some(Engine {
                throttle: 1.0,
                boosting: true,
                speed_mps: 200.0,
                damage: 1.0,
                braking: true,
                ..CRUISE
            }),
            emitters: (0..256)
                .map(|key| Emitter {
                    key,
                    source: SOURCES[key as usize % SOURCES.len()],
                    offset: near(),
                    velocity: near(),
                })
                .collect(),
            ..cockpit.clone()
        });
        OUTSIDE_CUES.repeat(40).into_iter().for_each(|cue| mixer.play(cue(near())));
        own_cues.repeat(3).into_iter().for_each(|cue| mixer.play(cue));
        frames.extend(render(mixer, SLOW_FRAME_S));
    }
    frames
}

fn with_emitters(emitters: Vec<Emitter>) -> Ambience {
    Ambience { emitters, ..Ambience::default() }
}

fn flying(engine: Engine) -> Ambience {
    Ambience { engine: Some(engine), ..Ambience::default() }
}

fn with_warning(warning: Warning) -> Ambience {
    Ambience { warning: Some(warning), ..Ambience::default() }
}

fn with_lock(lock: f32) -> Ambience {
    Ambience { lock, ..Ambience::default() }
}

fn render(mixer: &mut Mixer, time_s: f32) -> Vec<[f32; 2]> {
    let mut frames = vec![[0.0; 2]; (time_s / FRAME_S) as usize];
    mixer.render(&mut frames);
    frames
}

/// A second of the ambience, once it has settled.
fn render_settled(ambience: &Ambience) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::default();
    mixer.set_ambience(ambience);
    render(&mut mixer, 1.5);
    render(&mut mixer, 1.0)
}

fn render_engine(engine: Engine) -> Vec<[f32; 2]> {
    render_settled(&flying(engine))
}

fn render_warning(warning: Warning) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::default();
    mixer.set_ambience(&with_warning(warning));
    render(&mut mixer, 1.0)
}

fn render_cue(cue: Cue, time_s: f32) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::default();
    mixer.play(cue);
    render(&mut mixer, time_s)
}

fn rms(samples: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = samples.len() as f32;
    (samples.map(|sample| sample * sample).sum::<f32>() / count).sqrt()
}

fn level(frames: &Frames) -> f32 {
    rms(frames.as_flattened().iter().copied())
}

fn peak(frames: &Frames) -> f32 {
    frames.as_flattened().iter().fold(0.0, |max, sample| sample.abs().max(max))
}

/// The right channel's level divided by the left's.
fn balance(frames: &Frames) -> f32 {
    rms(frames.iter().map(|frame| frame[1])) / rms(frames.iter().map(|frame| frame[0]))
}

fn steps(frames: &Frames) -> impl ExactSizeIterator<Item = f32> {
    frames.windows(2).map(|pair| pair[1][0] - pair[0][0])
}

/// The largest change from one sample to the next. A click shows up here.
fn largest_step(frames: &Frames) -> f32 {
    steps(frames).map(f32::abs).fold(0.0, f32::max)
}

/// The level of the quietest stretch of `time_s`, as a share of the overall level.
fn deepest_dip(frames: &Frames, time_s: f32) -> f32 {
    let stretches = frames.chunks_exact((time_s / FRAME_S) as usize);
    stretches.map(level).fold(f32::MAX, f32::min) / level(frames)
}

/// Proportional to the root-mean-square frequency.
fn brightness(frames: &Frames) -> f32 {
    rms(steps(frames)) / level(frames)
}

fn onset_s(frames: &Frames) -> f32 {
    frames.iter().position(|frame| frame[0].abs() > 1e-3).unwrap() as f32 * FRAME_S
}

/// The amplitude at one frequency, by Goertzel's recurrence.
fn amplitude_at(frames: &Frames, pitch_hz: f32) -> f32 {
    let twice_cosine = 2.0 * f64::from(TAU * pitch_hz * FRAME_S).cos();
    let mut last = 0.0;
    let mut before = 0.0;
    for frame in frames {
        let next = f64::from(frame[0] + frame[1]) + twice_cosine * last - before;
        before = last;
        last = next;
    }
    let power = last * last + before * before - twice_cosine * last * before;
    power.sqrt() as f32 / frames.len() as f32
}

/// The strongest frequency in a range.
fn pitch_hz(frames: &Frames, lowest_hz: u16, highest_hz: u16) -> f32 {
    let spectrum = (lowest_hz..highest_hz).map(f32::from).map(|hz| (hz, amplitude_at(frames, hz)));
    spectrum.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}
