//! The recipes for the landing gear.

use crate::recipe::Generator::{
    BandNoise, BandNoiseSweep, BrassSweep, LowNoiseSweep, Sine, SineSweep,
};
use crate::recipe::{Layer, Recipe};

/// The struts take the weight, and each main tyre chirps in turn.
pub const TOUCHDOWN: Recipe = Recipe {
    length_s: 0.7,
    drive: 1.1,
    peak: 0.58,
    variants: 2,
    detune: 0.06,
    spacing_s: 0.3,
    layers: &[
        Layer::new(SineSweep { from_hz: 130.0, to_hz: 48.0, sweep_s: 0.03 }, 1.0)
            .attack_s(0.003)
            .decay_s(0.09),
        Layer::new(LowNoiseSweep { from_hz: 600.0, to_hz: 150.0, sweep_s: 0.08 }, 0.3)
            .decay_s(0.13),
        Layer::new(BrassSweep { from_hz: 1_250.0, to_hz: 930.0, sweep_s: 0.07 }, 0.6)
            .attack_s(0.008)
            .hold_s(0.05)
            .decay_s(0.03),
        Layer::new(BandNoiseSweep { from_hz: 2_400.0, to_hz: 1_700.0, sweep_s: 0.08, q: 5.0 }, 2.0)
            .hold_s(0.04)
            .decay_s(0.04),
        Layer::new(BrassSweep { from_hz: 1_130.0, to_hz: 860.0, sweep_s: 0.07 }, 0.4)
            .start_s(0.14)
            .attack_s(0.008)
            .hold_s(0.04)
            .decay_s(0.035),
        Layer::new(BandNoiseSweep { from_hz: 2_200.0, to_hz: 1_600.0, sweep_s: 0.08, q: 5.0 }, 1.4)
            .start_s(0.14)
            .hold_s(0.03)
            .decay_s(0.04),
        Layer::new(SineSweep { from_hz: 110.0, to_hz: 52.0, sweep_s: 0.03 }, 0.5)
            .start_s(0.14)
            .attack_s(0.003)
            .decay_s(0.07),
    ],
};

/// A latch opens, a servo winds up and runs, and the legs lock with a clunk.
pub const GEAR: Recipe = Recipe {
    length_s: 1.6,
    drive: 0.9,
    peak: 0.48,
    variants: 1,
    detune: 0.02,
    spacing_s: 0.9,
    layers: &[
        Layer::new(BandNoise { centre_hz: 1_700.0, q: 5.0 }, 3.0).decay_s(0.01),
        Layer::new(BrassSweep { from_hz: 190.0, to_hz: 370.0, sweep_s: 0.16 }, 0.27)
            .attack_s(0.08)
            .hold_s(0.95)
            .decay_s(0.03),
        Layer::new(BandNoiseSweep { from_hz: 900.0, to_hz: 2_100.0, sweep_s: 0.2, q: 4.0 }, 0.45)
            .attack_s(0.1)
            .hold_s(0.95)
            .decay_s(0.03),
        Layer::new(SineSweep { from_hz: 170.0, to_hz: 62.0, sweep_s: 0.018 }, 1.2)
            .start_s(0.97)
            .decay_s(0.055),
        Layer::new(BandNoise { centre_hz: 950.0, q: 4.0 }, 4.5).start_s(0.97).decay_s(0.016),
        Layer::new(Sine { pitch_hz: 311.0 }, 0.4).start_s(0.97).decay_s(0.045),
    ],
};
