//! Holds a mix under a ceiling by turning it down just ahead of each peak.

use crate::signal::{BLOCK_S, Block, Ramp, SILENCE, lerp, peak};

const RELEASE_S: f32 = 0.25;

pub struct Limiter {
    held: Block,
    /// The most gain that `held` can take. `gain` never exceeds it.
    held_allows: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: SILENCE, held_allows: 1.0, gain: 1.0 }
    }
}

impl Limiter {
    /// Takes a block and gives the one before it, over which the gain falls to suit the new one.
    pub fn limit(&mut self, next: Block, ceiling: f32) -> Block {
        let next_allows = ceiling / peak(&next).max(ceiling);
        let released = lerp(self.gain, 1.0, BLOCK_S / RELEASE_S);
        let gain = released.min(self.held_allows).min(next_allows);
        let mut ramp = Ramp::new(self.gain, gain);
        let mut block = self.held;
        for frame in &mut block {
            let gain = ramp.advance();
            *frame = [frame[0] * gain, frame[1] * gain];
        }
        *self = Self { held: next, held_allows: next_allows, gain };
        block
    }
}
