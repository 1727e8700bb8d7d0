//! Records a short sound from a recipe of layers that each swell and die away.

use crate::signal::{
    BLOCK_FRAMES, FRAME_S, LowPass, Noise, Phase, Resonator, flush, lerp, saturate,
};

/// The quickest a layer starts: a sharp attack, but not a step.
const SHARPEST_SWELL_S: f32 = 0.0004;
/// A layer is 80 dB down after this many of its decay times, and is recorded no further.
const DECAYS_HEARD: f32 = 9.2;
/// The share at the end of a recording over which it fades to nothing.
const FADE_SHARE: f32 = 0.3;
/// Below this, sound uses up headroom without being heard.
const RUMBLE_CUT_HZ: f32 = 22.0;
/// The cutoff at which `Roar` needs no gain to keep its power as it sweeps.
const ROAR_UNITY_HZ: f32 = 16_000.0;
const ROAR_Q: f32 = 0.7;
/// The strength of each of `Horn`'s harmonics.
const HORN_HARMONICS: [f32; 7] = [0.55, 0.45, 0.33, 0.22, 0.13, 0.07, 0.03];
const DEBRIS_Q: f32 = 4.0;
const DEBRIS_GRAIN_S: f32 = 0.004;

pub struct Recipe {
    pub length_s: f32,
    /// How hard the sum of the parts is saturated.
    pub drive: f32,
    pub peak: f32,
    /// Recordings with different noise, so that repeats do not sound mechanical.
    pub takes: u32,
    /// The share by which the pitch varies from one playing to the next.
    pub detune: f32,
    /// The least time between two playings from one source.
    pub spacing_s: f32,
    pub parts: &'static [Part],
}

#[derive(Clone, Copy)]
pub enum Layer {
    /// A steady sine.
    Ring { pitch_hz: f32 },
    /// A sine that slides.
    Thump { from_hz: f32, to_hz: f32, sweep_s: f32 },
    /// A brassy note that slides.
    Horn { from_hz: f32, to_hz: f32, sweep_s: f32 },
    /// A band of noise.
    Hiss { centre_hz: f32, q: f32 },
    /// A band of noise that slides.
    Whoosh { from_hz: f32, to_hz: f32, sweep_s: f32, q: f32 },
    /// Noise below a cutoff that slides.
    Roar { from_hz: f32, to_hz: f32, sweep_s: f32 },
    /// Grains of noise at random times and pitches.
    Debris { centre_hz: f32, per_s: f32 },
}

/// A layer with its gain and timing.
pub struct Part {
    layer: Layer,
    gain: f32,
    start_s: f32,
    swell_s: f32,
    hold_s: f32,
    decay_s: f32,
}

impl Part {
    pub const fn new(layer: Layer, gain: f32) -> Self {
        Self {
            layer,
            gain,
            start_s: 0.0,
            swell_s: SHARPEST_SWELL_S,
            hold_s: 0.0,
            decay_s: f32::INFINITY,
        }
    }

    pub const fn start_s(self, start_s: f32) -> Self {
        Self { start_s, ..self }
    }

    pub const fn swell_s(self, swell_s: f32) -> Self {
        Self { swell_s, ..self }
    }

    /// The time from its start until it begins to die away.
    pub const fn hold_s(self, hold_s: f32) -> Self {
        Self { hold_s, ..self }
    }

    /// The time in which it falls to 1/e.
    pub const fn decay_s(self, decay_s: f32) -> Self {
        Self { decay_s, ..self }
    }

    fn add_to(&self, recording: &mut [f32], noise: &mut Noise) {
        let (mut phase, mut filter) = (Phase::default(), Resonator::default());
        let mut harmonics = HORN_HARMONICS.map(|strength| (Phase::default(), strength));
        let (mut level, mut noise_gain) = (self.gain, 0.0);
        let decay = (-FRAME_S / self.decay_s).exp();
        let frames = recording.iter_mut().skip(frames_in(self.start_s));
        let heard_s = self.hold_s + self.decay_s * DECAYS_HEARD;
        for (i, sample) in frames.take(frames_in(heard_s)).enumerate() {
            let time_s = i as f32 * FRAME_S;
            let slide =
                |from_hz, to_hz, sweep_s: f32| lerp(to_hz, from_hz, (-time_s / sweep_s).exp());
            let sound = match self.layer {
                Layer::Ring { pitch_hz } => phase.sine(pitch_hz),
                Layer::Thump { from_hz, to_hz, sweep_s } => {
                    phase.sine(slide(from_hz, to_hz, sweep_s))
                }
                Layer::Horn { from_hz, to_hz, sweep_s } => {
                    let pitch_hz = slide(from_hz, to_hz, sweep_s);
                    let harmonics = harmonics.iter_mut().zip(1_u8..);
                    harmonics
                        .map(|((phase, gain), n)| phase.sine(pitch_hz * f32::from(n)) * *gain)
                        .sum()
                }
                Layer::Whoosh { from_hz, to_hz, sweep_s, q } => {
                    if i % BLOCK_FRAMES == 0 {
                        filter.tune(slide(from_hz, to_hz, sweep_s), q);
                    }
                    filter.band(noise.sample())
                }
                Layer::Hiss { centre_hz, q } => {
                    if i == 0 {
                        filter.tune(centre_hz, q);
                    }
                    filter.band(noise.sample())
                }
                Layer::Roar { from_hz, to_hz, sweep_s } => {
                    if i % BLOCK_FRAMES == 0 {
                        let cutoff_hz = slide(from_hz, to_hz, sweep_s);
                        filter.tune(cutoff_hz, ROAR_Q);
                        noise_gain = (ROAR_UNITY_HZ / cutoff_hz).sqrt();
                    }
                    filter.low(noise.sample() * noise_gain)
                }
                Layer::Debris { centre_hz, per_s } => {
                    if i == 0 || noise.unit() < per_s * FRAME_S {
                        filter.tune(centre_hz * noise.sample().exp2(), DEBRIS_Q);
                        noise_gain = noise.unit() * DEBRIS_Q;
                    }
                    noise_gain = flush(noise_gain * (1.0 - FRAME_S / DEBRIS_GRAIN_S));
                    filter.band(noise.sample() * noise_gain)
                }
            };
            *sample += sound * level * (time_s / self.swell_s).min(1.0);
            if time_s >= self.hold_s {
                level *= decay;
            }
        }
    }
}

/// One take, which starts and ends at zero and peaks at the recipe's level.
pub fn record(recipe: &Recipe, seed: u32) -> Vec<f32> {
    let mut recording = vec![0.0; frames_in(recipe.length_s)];
    let mut noise = Noise(seed);
    for part in recipe.parts {
        part.add_to(&mut recording, &mut noise);
    }
    let mut rumble = LowPass::new(RUMBLE_CUT_HZ);
    let fade_frames = recording.len() as f32 * FADE_SHARE;
    let mut peak = f32::MIN_POSITIVE;
    for (frames_left, sample) in (0..recording.len()).rev().zip(&mut recording) {
        let driven = saturate(*sample * recipe.drive);
        *sample = (driven - rumble.pass(driven)) * (frames_left as f32 / fade_frames).min(1.0);
        peak = peak.max(sample.abs());
    }
    for sample in &mut recording {
        *sample *= recipe.peak / peak;
    }
    recording
}

fn frames_in(time_s: f32) -> usize {
    (time_s / FRAME_S) as usize
}
