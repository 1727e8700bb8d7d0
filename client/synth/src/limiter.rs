//! A look-ahead limiter, which keeps a mix under a ceiling by lowering the gain before each peak.

use crate::dsp::{BLOCK_S, Block, Ramp, SILENCE, lerp, peak};

const RELEASE_S: f32 = 0.25;

pub struct Limiter {
    /// The look-ahead: output is one block behind input.
    delayed: Block,
    /// The highest gain that keeps `delayed` under the ceiling. `gain` never exceeds it.
    delayed_max_gain: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { delayed: SILENCE, delayed_max_gain: 1.0, gain: 1.0 }
    }
}

impl Limiter {
    /// Takes the next block and returns the previous one, during which the gain falls far enough
    /// for the next.
    pub fn limit(&mut self, next: Block, ceiling: f32) -> Block {
        let next_max_gain = ceiling / peak(&next).max(ceiling);
        let released = lerp(self.gain, 1.0, BLOCK_S / RELEASE_S);
        let gain = released.min(self.delayed_max_gain).min(next_max_gain);
        let mut ramp = Ramp::new(self.gain, gain);
        let mut block = self.delayed;
        for frame in &mut block {
            let gain = ramp.advance();
            *frame = [frame[0] * gain, frame[1] * gain];
        }
        *self = Self { delayed: next, delayed_max_gain: next_max_gain, gain };
        block
    }
}
