//! The recipes for the radio. Like a real one, it has little above 3 kHz or below 300 Hz.

use crate::recipe::Generator::{BandNoise, Sine};
use crate::recipe::{Layer, Recipe};

/// A key is pressed, the carrier hisses, and the squelch closes on a burst of static.
pub const CALL: Recipe = Recipe {
    length_s: 0.42,
    drive: 1.2,
    peak: 0.3,
    variants: 2,
    detune: 0.03,
    spacing_s: 0.4,
    layers: &[key_click(0.0), hiss(0.0, 0.17, 0.25), hiss(0.17, 0.07, 1.1), key_click(0.245)],
};

/// Between a click and the squelch, a soft blip that lifts at the end, like a question.
pub const CHAT: Recipe = Recipe {
    length_s: 0.4,
    drive: 0.5,
    peak: 0.24,
    variants: 2,
    detune: 0.0,
    spacing_s: 0.3,
    layers: &[
        key_click(0.0),
        hiss(0.0, 0.2, 0.15),
        Layer::new(Sine { pitch_hz: 987.8 }, 0.6).start_s(0.04).attack_s(0.006).decay_s(0.025),
        Layer::new(Sine { pitch_hz: 1_318.5 }, 0.7).start_s(0.1).attack_s(0.006).decay_s(0.04),
        hiss(0.2, 0.05, 0.9),
        key_click(0.255),
    ],
};

const fn key_click(start_s: f32) -> Layer {
    Layer::new(BandNoise { centre_hz: 1_400.0, q: 2.0 }, 6.0).start_s(start_s).decay_s(0.003)
}

const fn hiss(start_s: f32, length_s: f32, gain: f32) -> Layer {
    Layer::new(BandNoise { centre_hz: 1_900.0, q: 1.6 }, gain)
        .start_s(start_s)
        .attack_s(0.004)
        .hold_s(length_s)
        .decay_s(0.005)
}
