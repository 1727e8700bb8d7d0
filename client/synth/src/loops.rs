//! A pre-rendered loop for each kind of emitter. Playing a loop faster shifts its resonances as
//! well as its pitch, as the Doppler effect does.

use std::sync::LazyLock;

use crate::ambience::{Motor, Source};
use crate::dsp::{Noise, Oscillator, ResonantFilter, SAMPLE_RATE, saturate};
use crate::piston::{DIESEL, Piston, PistonSpec, RADIAL, V12};
use crate::spatial;
use crate::spatial::Falloff;
use crate::thruster::Thruster;
use crate::turbine::Turbine;

/// Two seconds, so that a tone at any multiple of half a hertz is in phase where the loop wraps.
pub const LOOP_FRAMES: usize = 2 * SAMPLE_RATE as usize;
/// The length of the cross-fade where the loop wraps.
const CROSS_FADE_FRAMES: usize = 2_048;

const PISTON_RPM: f32 = 2_450.0;
/// The two engines beat four and a half times a second, which is fast enough to hear in one fly-by.
const TWIN_RPM: [f32; 2] = [2_000.0, 2_060.0];
const AIRSHIP_RPM: [f32; 2] = [840.0, 870.0];
const PISTON_LOAD: f32 = 0.9;
const JET_AFTERBURNER: f32 = 0.2;

/// A rocket's hiss and the shriek of its fins: centre in hertz, Q and gain.
const MISSILE_BANDS: [(f32, f32, f32); 3] =
    [(420.0, 0.8, 1.2), (2_100.0, 30.0, 4.5), (3_400.0, 1.2, 1.0)];

/// Two tones with vibrato, like a theremin, over a hum: pitch in hertz and gain.
const SAUCER_TONES: [(f32, f32); 3] = [(620.0, 1.0), (933.0, 0.35), (155.0, 0.5)];
const SAUCER_VIBRATO_HZ: f32 = 6.5;
const SAUCER_VIBRATO_DEPTH: f32 = 0.07;

pub struct SoundLoop {
    /// The last frame repeats the first, for interpolation.
    pub samples: Vec<f32>,
    pub falloff: Falloff,
    /// The gain of the rush of air as the emitter passes, where an aircraft's is 1.
    pub rush: f32,
}

pub struct SoundLoops {
    piston: SoundLoop,
    twin: SoundLoop,
    jet: SoundLoop,
    thruster: SoundLoop,
    missile: SoundLoop,
    airship: SoundLoop,
    saucer: SoundLoop,
}

pub fn sound_loop(source: Source) -> &'static SoundLoop {
    let sound_loops = sound_loops();
    match source {
        Source::Aircraft(Motor::Piston) => &sound_loops.piston,
        Source::Aircraft(Motor::Twin) => &sound_loops.twin,
        Source::Aircraft(Motor::Jet) => &sound_loops.jet,
        Source::Aircraft(Motor::Thruster) => &sound_loops.thruster,
        Source::Missile => &sound_loops.missile,
        Source::Airship => &sound_loops.airship,
        Source::Saucer => &sound_loops.saucer,
    }
}

pub fn sound_loops() -> &'static SoundLoops {
    static LOOPS: LazyLock<SoundLoops> = LazyLock::new(|| {
        let aircraft = |samples| SoundLoop { samples, falloff: spatial::AIRCRAFT, rush: 1.0 };
        SoundLoops {
            piston: aircraft(render(pistons(&V12, [PISTON_RPM]), 0.45)),
            twin: aircraft(render(pistons(&RADIAL, TWIN_RPM), 0.48)),
            jet: aircraft(render(jet(), 0.45)),
            thruster: SoundLoop { rush: 0.5, ..aircraft(render(thruster(), 0.42)) },
            missile: SoundLoop {
                samples: render(missile(), 0.36),
                falloff: spatial::MISSILE,
                rush: 0.7,
            },
            airship: SoundLoop {
                samples: render(pistons(&DIESEL, AIRSHIP_RPM), 0.34),
                falloff: spatial::AIRSHIP,
                rush: 0.4,
            },
            saucer: SoundLoop {
                samples: render(saucer(), 0.24),
                falloff: spatial::SAUCER,
                rush: 0.15,
            },
        }
    });
    &LOOPS
}

fn pistons<const COUNT: usize>(
    spec: &'static PistonSpec,
    rpm: [f32; COUNT],
) -> impl FnMut() -> f32 {
    let mut engines: [_; COUNT] = std::array::from_fn(|i| {
        let mut engine = Piston::new(spec, 12 + i as u32);
        engine.tune(rpm[i], PISTON_LOAD, 0.0);
        engine
    });
    move || engines.iter_mut().map(Piston::sample).sum()
}

fn jet() -> impl FnMut() -> f32 {
    let mut turbine = Turbine::default();
    turbine.tune(1.0, JET_AFTERBURNER, 1.0);
    move || turbine.sample()
}

fn thruster() -> impl FnMut() -> f32 {
    let mut thruster = Thruster::default();
    thruster.tune(1.0, 0.0, 1.0);
    move || thruster.sample()
}

fn missile() -> impl FnMut() -> f32 {
    let mut bands =
        MISSILE_BANDS.map(|(centre_hz, q, gain)| (ResonantFilter::new(centre_hz, q), gain));
    let mut noise = Noise(51);
    move || {
        saturate(bands.iter_mut().map(|(band, gain)| band.band_pass(noise.sample()) * *gain).sum())
    }
}

fn saucer() -> impl FnMut() -> f32 {
    let mut tones = SAUCER_TONES.map(|(pitch_hz, gain)| (Oscillator::default(), pitch_hz, gain));
    let mut vibrato = Oscillator::default();
    move || {
        let bend = 1.0 + SAUCER_VIBRATO_DEPTH * vibrato.sine(SAUCER_VIBRATO_HZ);
        tones
            .iter_mut()
            .map(|(oscillator, pitch_hz, gain)| oscillator.sine(*pitch_hz * bend) * *gain)
            .sum()
    }
}

/// Renders a seamless loop, normalised to an RMS level.
fn render(mut next_sample: impl FnMut() -> f32, rms_level: f32) -> Vec<f32> {
    let mut samples: Vec<f32> = (0..LOOP_FRAMES).map(|_| next_sample()).collect();
    let tail: Vec<f32> = (0..CROSS_FADE_FRAMES).map(|_| next_sample()).collect();
    cross_fade(&mut samples[..CROSS_FADE_FRAMES], &tail);
    let gain = rms_level / (dot(&samples, &samples) / LOOP_FRAMES as f32).sqrt();
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples.push(samples[0]);
    samples
}

/// Fades from `tail`, which follows on from the end of the loop, into `head`. Correlated signals
/// add in amplitude and uncorrelated ones in power, so the correlation is used to keep the level
/// even.
fn cross_fade(head: &mut [f32], tail: &[f32]) {
    let correlation = (dot(head, tail) / (dot(head, head) * dot(tail, tail)).sqrt()).max(0.0);
    for (i, (sample, tail)) in head.iter_mut().zip(tail).enumerate() {
        let head_gain = i as f32 / CROSS_FADE_FRAMES as f32;
        let power = 1.0 - 2.0 * head_gain * (1.0 - head_gain) * (1.0 - correlation);
        *sample = (*sample * head_gain + tail * (1.0 - head_gain)) / power.sqrt();
    }
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
