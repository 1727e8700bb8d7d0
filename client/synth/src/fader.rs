//! A volume control that moves without a click.

use crate::dsp::{Block, SILENCE, Smoothed, flush_to_zero};

const SMOOTHING_S: f32 = 0.03;

pub struct Fader {
    gain: Smoothed,
    was_silent: bool,
}

impl Default for Fader {
    fn default() -> Self {
        let mut gain = Smoothed::new(SMOOTHING_S);
        gain.target = 1.0;
        Self { gain, was_silent: true }
    }
}

impl Fader {
    /// The gain is the square of `volume`, so that half way is about half as loud (-12 dB).
    pub fn set(&mut self, volume: f32) {
        if !volume.is_nan() {
            self.gain.target = flush_to_zero(volume.clamp(0.0, 1.0).powi(2));
        }
    }

    pub fn apply(&mut self, block: &mut Block) {
        // After silence the gain jumps to its target. That cannot click, and smoothing would let
        // through the start of a muted sound.
        if std::mem::replace(&mut self.was_silent, *block == SILENCE) {
            self.gain.value = self.gain.target;
        }
        let mut gain = self.gain.ramp();
        for frame in block {
            let gain = gain.advance();
            *frame = [frame[0] * gain, frame[1] * gain];
        }
    }
}
