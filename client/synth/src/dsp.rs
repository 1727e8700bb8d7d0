//! The basic signal processing: blocks, parameter smoothing, noise, oscillators and filters.

use std::f32::consts::{PI, TAU};

pub const SAMPLE_RATE: u32 = 44_100;
/// The duration of a frame, which is one sample for each channel.
pub const FRAME_S: f32 = 1.0 / SAMPLE_RATE as f32;
/// Parameters are updated once a block, which keeps costly functions out of the per-sample loops.
pub const BLOCK_FRAMES: usize = 64;
pub const BLOCK_S: f32 = BLOCK_FRAMES as f32 * FRAME_S;
pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];
/// Anything that decays below this is set to zero, before it becomes a slow denormal number.
const INAUDIBLE: f32 = 1e-5;

/// Stereo frames, each left and then right.
pub type Block = [[f32; 2]; BLOCK_FRAMES];

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// See [`INAUDIBLE`].
pub fn flush_to_zero(value: f32) -> f32 {
    if value.abs() < INAUDIBLE { 0.0 } else { value }
}

pub fn peak(block: &Block) -> f32 {
    let mut peak = 0.0;
    for sample in block.as_flattened() {
        if sample.abs() > peak {
            peak = sample.abs();
        }
    }
    peak
}

pub fn add(block: &mut Block, other: &Block) {
    for (sample, other) in block.as_flattened_mut().iter_mut().zip(other.as_flattened()) {
        *sample += other;
    }
}

/// The envelope of a note that fades in and out over `edge_s`, so that it does not click.
#[inline]
pub fn note_envelope(elapsed_s: f32, length_s: f32, edge_s: f32) -> f32 {
    let edge = (elapsed_s.min(length_s - elapsed_s) / edge_s).clamp(0.0, 1.0);
    edge * edge * (3.0 - 2.0 * edge)
}

/// A waveform that rises fast to about 1 and then decays. It starts and ends at zero, so it barely
/// aliases.
#[inline]
pub fn pulse(phase: f32) -> f32 {
    let fall = (1.0 - phase) * (1.0 - phase);
    17.6 * phase * fall * fall * fall
}

/// Soft clipping. It adds the harmonics that let small speakers suggest a bass note.
#[inline]
pub fn saturate(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

/// Reads a buffer at a fractional position, by linear interpolation. `None` past its end.
#[inline]
pub fn sample_at(samples: &[f32], position: f64) -> Option<f32> {
    let frame = position as u32;
    let next = *samples.get(frame as usize + 1)?;
    Some(lerp(samples[frame as usize], next, (position - f64::from(frame)) as f32))
}

/// A parameter that approaches its target exponentially, one step for each block.
#[derive(Clone, Copy)]
pub struct Smoothed {
    pub value: f32,
    pub target: f32,
    share_per_block: f32,
}

impl Smoothed {
    pub fn new(time_s: f32) -> Self {
        Self { value: 0.0, target: 0.0, share_per_block: BLOCK_S / time_s }
    }

    pub fn step(&mut self) -> f32 {
        self.value =
            self.target + flush_to_zero((self.value - self.target) * (1.0 - self.share_per_block));
        self.value
    }

    /// Steps, and returns a per-frame ramp to the new value. A gain needs this to avoid zipper
    /// noise.
    pub fn ramp(&mut self) -> Ramp {
        Ramp::new(self.value, self.step())
    }

    pub fn is_silent(&self) -> bool {
        self.value == 0.0 && self.target == 0.0
    }
}

/// A linear change of a value across one block.
pub struct Ramp {
    value: f32,
    slope: f32,
}

impl Ramp {
    pub fn new(from: f32, to: f32) -> Self {
        Self { value: from, slope: (to - from) / BLOCK_FRAMES as f32 }
    }

    #[inline]
    pub fn advance(&mut self) -> f32 {
        self.value += self.slope;
        self.value
    }
}

/// White noise from -1 to 1, which also serves as a random number generator. The field is its
/// state, so `Noise(seed)` makes one.
pub struct Noise(pub u32);

impl Noise {
    #[inline]
    pub fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let mixed = (self.0 ^ (self.0 >> 15)).wrapping_mul(277_803_737);
        mixed.cast_signed() as f32 / i32::MAX as f32
    }

    /// From 0 to 1.
    pub fn unit(&mut self) -> f32 {
        self.sample().abs()
    }
}

/// A phase accumulator.
#[derive(Default)]
pub struct Oscillator {
    /// How far through its cycle the oscillator is, from 0 to 1.
    pub phase: f32,
}

impl Oscillator {
    /// Advances by one frame, and returns whether a new cycle began.
    #[inline]
    pub fn advance(&mut self, pitch_hz: f32) -> bool {
        self.phase += pitch_hz * FRAME_S;
        let wrapped = self.phase >= 1.0;
        if wrapped {
            self.phase -= 1.0;
        }
        wrapped
    }

    /// Advances by one frame, and returns a parabolic approximation of a sine, within about 0.1%.
    #[inline]
    pub fn sine(&mut self, pitch_hz: f32) -> f32 {
        self.advance(pitch_hz);
        let x = 1.0 - 2.0 * self.phase;
        let parabola = 4.0 * x * (1.0 - x.abs());
        parabola * (0.775 + 0.225 * parabola.abs())
    }
}

/// A one-pole low-pass filter, of 6 dB an octave.
#[derive(Clone, Copy, Default)]
pub struct LowPass {
    output: f32,
    coefficient: f32,
}

impl LowPass {
    pub fn new(cutoff_hz: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(cutoff_hz);
        filter
    }

    pub fn tune(&mut self, cutoff_hz: f32) {
        self.coefficient = 1.0 - (-TAU * cutoff_hz * FRAME_S).exp();
        self.output = flush_to_zero(self.output);
    }

    #[inline]
    pub fn process(&mut self, sample: f32) -> f32 {
        self.output += (sample - self.output) * self.coefficient;
        self.output
    }
}

/// A state-variable filter, of 12 dB an octave. Its trapezoidal integration keeps it stable while
/// it is retuned.
#[derive(Default)]
pub struct ResonantFilter {
    state: [f32; 2],
    integrator_gain: f32,
    damping: f32,
    scale: f32,
}

impl ResonantFilter {
    pub fn new(centre_hz: f32, q: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(centre_hz, q);
        filter
    }

    /// `centre_hz` must be below half the sample rate.
    pub fn tune(&mut self, centre_hz: f32, q: f32) {
        self.integrator_gain = (PI * centre_hz * FRAME_S).tan();
        self.damping = 1.0 / q;
        self.scale = 1.0 / (1.0 + self.integrator_gain * (self.integrator_gain + self.damping));
    }

    /// The gain at the centre frequency is 1.
    #[inline]
    pub fn band_pass(&mut self, sample: f32) -> f32 {
        self.step(sample).0 * self.damping
    }

    #[inline]
    pub fn low_pass(&mut self, sample: f32) -> f32 {
        self.step(sample).1
    }

    /// Returns the band-pass and low-pass outputs.
    #[inline]
    fn step(&mut self, sample: f32) -> (f32, f32) {
        let band = self.scale * (self.state[0] + self.integrator_gain * (sample - self.state[1]));
        let low = self.state[1] + self.integrator_gain * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        (band, low)
    }
}
