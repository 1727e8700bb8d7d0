//! The parts every sound is built from: blocks, glides, noise, oscillators and filters.

use std::f32::consts::{PI, TAU};

use crate::SAMPLE_RATE;

pub const FRAME_S: f32 = 1.0 / SAMPLE_RATE as f32;
/// Tuning is worked out once a block, which keeps the costly functions out of the sample loops.
pub const BLOCK_FRAMES: usize = 64;
pub const BLOCK_S: f32 = BLOCK_FRAMES as f32 * FRAME_S;
pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];
/// Anything that decays below this is set to zero, before it becomes a slow denormal number.
const INAUDIBLE: f32 = 1e-5;

pub type Block = [[f32; 2]; BLOCK_FRAMES];

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

pub fn flush(value: f32) -> f32 {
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

/// The strength of a note that swells and ends over `edge_s`, so that it does not click.
#[inline]
pub fn note_shape(since_s: f32, length_s: f32, edge_s: f32) -> f32 {
    let edge = (since_s.min(length_s - since_s) / edge_s).clamp(0.0, 1.0);
    edge * edge * (3.0 - 2.0 * edge)
}

/// Rises fast to about 1 and dies away. It starts and ends at zero, so it barely aliases.
#[inline]
pub fn pulse(phase: f32) -> f32 {
    let fall = (1.0 - phase) * (1.0 - phase);
    17.6 * phase * fall * fall * fall
}

/// Rounds off peaks, which adds the harmonics that let small speakers suggest a bass note.
#[inline]
pub fn saturate(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

/// The recording's value between two frames, or `None` past its end.
#[inline]
pub fn sample_at(recording: &[f32], position: f64) -> Option<f32> {
    let frame = position as u32;
    let next = *recording.get(frame as usize + 1)?;
    Some(lerp(recording[frame as usize], next, (position - f64::from(frame)) as f32))
}

/// A value that eases towards its target, a block at a time.
#[derive(Clone, Copy)]
pub struct Glide {
    pub value: f32,
    pub target: f32,
    share_per_block: f32,
}

impl Glide {
    pub fn new(time_s: f32) -> Self {
        Self { value: 0.0, target: 0.0, share_per_block: BLOCK_S / time_s }
    }

    pub fn step(&mut self) -> f32 {
        self.value = self.target + flush((self.value - self.target) * (1.0 - self.share_per_block));
        self.value
    }

    /// Steps, and gives the way there frame by frame, as a gain needs if it is not to buzz.
    pub fn ramp(&mut self) -> Ramp {
        Ramp::new(self.value, self.step())
    }

    pub fn is_silent(&self) -> bool {
        self.value == 0.0 && self.target == 0.0
    }
}

/// A straight line across one block.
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

/// White noise from -1 to 1, which also serves as dice. It holds its seed.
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

/// How far through its cycle an oscillator is, from 0 to 1.
#[derive(Default)]
pub struct Phase(pub f32);

impl Phase {
    /// Moves on by a frame, and tells whether a new cycle began.
    #[inline]
    pub fn advance(&mut self, pitch_hz: f32) -> bool {
        self.0 += pitch_hz * FRAME_S;
        let wrapped = self.0 >= 1.0;
        if wrapped {
            self.0 -= 1.0;
        }
        wrapped
    }

    /// Moves on by a frame, and gives a sine made of parabolas, true to about 0.1%.
    #[inline]
    pub fn sine(&mut self, pitch_hz: f32) -> f32 {
        self.advance(pitch_hz);
        let x = 1.0 - 2.0 * self.0;
        let parabola = 4.0 * x * (1.0 - x.abs());
        parabola * (0.775 + 0.225 * parabola.abs())
    }
}

/// A gentle low-pass filter, of 6 dB an octave.
#[derive(Clone, Copy, Default)]
pub struct LowPass {
    level: f32,
    share: f32,
}

impl LowPass {
    pub fn new(cutoff_hz: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(cutoff_hz);
        filter
    }

    pub fn tune(&mut self, cutoff_hz: f32) {
        self.share = 1.0 - (-TAU * cutoff_hz * FRAME_S).exp();
        self.level = flush(self.level);
    }

    #[inline]
    pub fn pass(&mut self, sample: f32) -> f32 {
        self.level += (sample - self.level) * self.share;
        self.level
    }
}

/// A resonant filter of 12 dB an octave. The trapezoidal state-variable form stays stable while
/// it is retuned.
#[derive(Default)]
pub struct Resonator {
    state: [f32; 2],
    slope: f32,
    damping: f32,
    scale: f32,
}

impl Resonator {
    pub fn new(centre_hz: f32, q: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(centre_hz, q);
        filter
    }

    /// `centre_hz` must be below half the sample rate.
    pub fn tune(&mut self, centre_hz: f32, q: f32) {
        self.slope = (PI * centre_hz * FRAME_S).tan();
        self.damping = 1.0 / q;
        self.scale = 1.0 / (1.0 + self.slope * (self.slope + self.damping));
    }

    /// Passes the centre at full strength and less to either side.
    #[inline]
    pub fn band(&mut self, sample: f32) -> f32 {
        self.step(sample).0 * self.damping
    }

    #[inline]
    pub fn low(&mut self, sample: f32) -> f32 {
        self.step(sample).1
    }

    #[inline]
    fn step(&mut self, sample: f32) -> (f32, f32) {
        let band = self.scale * (self.state[0] + self.slope * (sample - self.state[1]));
        let low = self.state[1] + self.slope * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        (band, low)
    }
}
