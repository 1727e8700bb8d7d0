//! Renders a one-shot sound from a recipe: a sum of layers, each a generator with an envelope.

use crate::dsp::{
    BLOCK_FRAMES, FRAME_S, LowPass, Noise, Oscillator, ResonantFilter, flush_to_zero, lerp,
    saturate,
};

/// The default attack, which is sharp but does not click.
const DEFAULT_ATTACK_S: f32 = 0.0004;
/// A layer is 80 dB down after this many of its decay times, and is rendered no further.
const AUDIBLE_DECAYS: f32 = 9.2;
/// The share of a sound's length, at its end, over which it fades out.
const FADE_SHARE: f32 = 0.3;
/// The cutoff of a high-pass filter. Below this, sound uses up headroom without being heard.
const RUMBLE_CUT_HZ: f32 = 22.0;
/// The cutoff at which `LowNoiseSweep` needs no gain to keep its power as it sweeps.
const LOW_NOISE_UNITY_HZ: f32 = 16_000.0;
const LOW_NOISE_Q: f32 = 0.7;
/// The gain of each harmonic of `BrassSweep`.
const BRASS_HARMONICS: [f32; 7] = [0.55, 0.45, 0.33, 0.22, 0.13, 0.07, 0.03];
const GRAIN_Q: f32 = 4.0;
const GRAIN_DECAY_S: f32 = 0.004;

pub struct Recipe {
    pub length_s: f32,
    /// The gain into the soft clipper that the sum of the layers goes through.
    pub drive: f32,
    /// The peak level that the result is normalised to.
    pub peak: f32,
    /// How many versions are rendered, each with different noise, so that repeats do not sound
    /// mechanical.
    pub variants: u32,
    /// The share by which the pitch varies each time that the sound is played.
    pub detune: f32,
    /// The least time between two starts of this sound from one source.
    pub spacing_s: f32,
    pub layers: &'static [Layer],
}

/// A sweep moves exponentially from `from_hz` to `to_hz`, with the time constant `sweep_s`.
#[derive(Clone, Copy)]
pub enum Generator {
    /// A steady tone, for bells and ringing metal.
    Sine { pitch_hz: f32 },
    /// A swept tone, for thumps and whistles.
    SineSweep { from_hz: f32, to_hz: f32, sweep_s: f32 },
    /// A swept tone with harmonics, for horns, tyres and servos.
    BrassSweep { from_hz: f32, to_hz: f32, sweep_s: f32 },
    /// Band-passed noise, for cracks and hisses.
    BandNoise { centre_hz: f32, q: f32 },
    /// Band-passed noise with a swept centre, for whooshes.
    BandNoiseSweep { from_hz: f32, to_hz: f32, sweep_s: f32, q: f32 },
    /// Low-passed noise with a swept cutoff, for roars and rumbles.
    LowNoiseSweep { from_hz: f32, to_hz: f32, sweep_s: f32 },
    /// Grains of noise at random times and pitches, for debris and spray.
    Grains { centre_hz: f32, per_s: f32 },
}

/// A generator with its gain, and an attack-hold-decay envelope.
pub struct Layer {
    generator: Generator,
    gain: f32,
    start_s: f32,
    attack_s: f32,
    hold_s: f32,
    decay_s: f32,
}

impl Layer {
    pub const fn new(generator: Generator, gain: f32) -> Self {
        Self {
            generator,
            gain,
            start_s: 0.0,
            attack_s: DEFAULT_ATTACK_S,
            hold_s: 0.0,
            decay_s: f32::INFINITY,
        }
    }

    pub const fn start_s(self, start_s: f32) -> Self {
        Self { start_s, ..self }
    }

    pub const fn attack_s(self, attack_s: f32) -> Self {
        Self { attack_s, ..self }
    }

    /// The time from the layer's start until its decay begins. This includes the attack.
    pub const fn hold_s(self, hold_s: f32) -> Self {
        Self { hold_s, ..self }
    }

    /// The time in which the level falls to 1/e.
    pub const fn decay_s(self, decay_s: f32) -> Self {
        Self { decay_s, ..self }
    }

    fn add_to(&self, samples: &mut [f32], noise: &mut Noise) {
        let mut state = GeneratorState::default();
        let mut level = self.gain;
        let decay = (-FRAME_S / self.decay_s).exp();
        let audible_s = self.hold_s + self.decay_s * AUDIBLE_DECAYS;
        let audible = samples.iter_mut().skip(frames_in(self.start_s)).take(frames_in(audible_s));
        for (frame, sample) in audible.enumerate() {
            let time_s = frame as f32 * FRAME_S;
            let attack = (time_s / self.attack_s).min(1.0);
            *sample += state.sample(self.generator, frame, noise) * level * attack;
            if time_s >= self.hold_s {
                level *= decay;
            }
        }
    }
}

/// What a generator keeps from one sample to the next. Each kind uses only some of the fields.
#[derive(Default)]
struct GeneratorState {
    oscillator: Oscillator,
    harmonics: [Oscillator; BRASS_HARMONICS.len()],
    filter: ResonantFilter,
    noise_gain: f32,
}

impl GeneratorState {
    /// `frame` counts from the start of the layer.
    #[inline]
    fn sample(&mut self, generator: Generator, frame: usize, noise: &mut Noise) -> f32 {
        let time_s = frame as f32 * FRAME_S;
        let sweep = |from_hz, to_hz, sweep_s: f32| lerp(to_hz, from_hz, (-time_s / sweep_s).exp());
        let starts_block = frame.is_multiple_of(BLOCK_FRAMES);
        match generator {
            Generator::Sine { pitch_hz } => self.oscillator.sine(pitch_hz),
            Generator::SineSweep { from_hz, to_hz, sweep_s } => {
                self.oscillator.sine(sweep(from_hz, to_hz, sweep_s))
            }
            Generator::BrassSweep { from_hz, to_hz, sweep_s } => {
                let pitch_hz = sweep(from_hz, to_hz, sweep_s);
                let harmonics = self.harmonics.iter_mut().zip(BRASS_HARMONICS).zip(1_u8..);
                harmonics
                    .map(|((oscillator, gain), n)| oscillator.sine(pitch_hz * f32::from(n)) * gain)
                    .sum()
            }
            Generator::BandNoise { centre_hz, q } => {
                if frame == 0 {
                    self.filter.tune(centre_hz, q);
                }
                self.filter.band_pass(noise.sample())
            }
            Generator::BandNoiseSweep { from_hz, to_hz, sweep_s, q } => {
                if starts_block {
                    self.filter.tune(sweep(from_hz, to_hz, sweep_s), q);
                }
                self.filter.band_pass(noise.sample())
            }
            Generator::LowNoiseSweep { from_hz, to_hz, sweep_s } => {
                if starts_block {
                    let cutoff_hz = sweep(from_hz, to_hz, sweep_s);
                    self.filter.tune(cutoff_hz, LOW_NOISE_Q);
                    self.noise_gain = (LOW_NOISE_UNITY_HZ / cutoff_hz).sqrt();
                }
                self.filter.low_pass(noise.sample() * self.noise_gain)
            }
            Generator::Grains { centre_hz, per_s } => {
                let starts_grain = frame == 0 || noise.unit() < per_s * FRAME_S;
                if starts_grain {
                    self.filter.tune(centre_hz * noise.sample().exp2(), GRAIN_Q);
                    self.noise_gain = noise.unit() * GRAIN_Q;
                }
                self.noise_gain = flush_to_zero(self.noise_gain * (1.0 - FRAME_S / GRAIN_DECAY_S));
                self.filter.band_pass(noise.sample() * self.noise_gain)
            }
        }
    }
}

/// Renders one variant, which starts and ends at zero and peaks at the recipe's level.
pub fn render(recipe: &Recipe, seed: u32) -> Vec<f32> {
    let mut samples = vec![0.0; frames_in(recipe.length_s)];
    let mut noise = Noise(seed);
    for layer in recipe.layers {
        layer.add_to(&mut samples, &mut noise);
    }
    let mut rumble = LowPass::new(RUMBLE_CUT_HZ);
    let fade_frames = samples.len() as f32 * FADE_SHARE;
    let mut peak = f32::MIN_POSITIVE;
    for (frames_left, sample) in (0..samples.len()).rev().zip(&mut samples) {
        let driven = saturate(*sample * recipe.drive);
        *sample = (driven - rumble.process(driven)) * (frames_left as f32 / fade_frames).min(1.0);
        peak = peak.max(sample.abs());
    }
    for sample in &mut samples {
        *sample *= recipe.peak / peak;
    }
    samples
}

fn frames_in(time_s: f32) -> usize {
    (time_s / FRAME_S) as usize
}
