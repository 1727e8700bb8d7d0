//! The recipes for launching the special weapons. The long-range missile sounds like any other.

use crate::recipe::Generator::{BandNoise, BandNoiseSweep, Grains, LowNoiseSweep, Sine, SineSweep};
use crate::recipe::{Layer, Recipe};

/// A snap and a short, high rip, so that each rocket of a ripple is heard.
pub const ROCKET: Recipe = Recipe {
    length_s: 0.6,
    drive: 1.4,
    peak: 0.58,
    variants: 3,
    detune: 0.1,
    spacing_s: 0.1,
    layers: &[
        Layer::new(SineSweep { from_hz: 260.0, to_hz: 90.0, sweep_s: 0.015 }, 0.7).decay_s(0.03),
        Layer::new(BandNoise { centre_hz: 2_400.0, q: 0.8 }, 1.6).decay_s(0.01),
        Layer::new(BandNoiseSweep { from_hz: 4_600.0, to_hz: 900.0, sweep_s: 0.14, q: 1.5 }, 3.0)
            .attack_s(0.02)
            .hold_s(0.05)
            .decay_s(0.12),
        Layer::new(Grains { centre_hz: 2_600.0, per_s: 180.0 }, 0.5).attack_s(0.03).decay_s(0.1),
    ],
};

/// A crack and a deep boom, and then the breech opens and shuts.
pub const CANNON: Recipe = Recipe {
    length_s: 1.0,
    drive: 2.0,
    peak: 0.78,
    variants: 2,
    detune: 0.04,
    spacing_s: 0.2,
    layers: &[
        Layer::new(BandNoise { centre_hz: 2_200.0, q: 0.6 }, 1.6).decay_s(0.012),
        Layer::new(BandNoise { centre_hz: 420.0, q: 0.9 }, 3.6).decay_s(0.045),
        Layer::new(SineSweep { from_hz: 180.0, to_hz: 46.0, sweep_s: 0.025 }, 1.2).decay_s(0.1),
        Layer::new(LowNoiseSweep { from_hz: 1_400.0, to_hz: 160.0, sweep_s: 0.08 }, 0.25)
            .decay_s(0.2),
        Layer::new(BandNoise { centre_hz: 1_500.0, q: 6.0 }, 1.4).start_s(0.42).decay_s(0.012),
        Layer::new(BandNoise { centre_hz: 950.0, q: 6.0 }, 2.0).start_s(0.58).decay_s(0.016),
    ],
};

/// A latch, a heavy clunk, and the air closing behind what has dropped.
pub const SHACKLE: Recipe = Recipe {
    length_s: 0.6,
    drive: 1.0,
    peak: 0.52,
    variants: 2,
    detune: 0.06,
    spacing_s: 0.2,
    layers: &[
        Layer::new(BandNoise { centre_hz: 1_300.0, q: 5.0 }, 4.0).decay_s(0.012),
        Layer::new(SineSweep { from_hz: 150.0, to_hz: 58.0, sweep_s: 0.02 }, 1.0)
            .start_s(0.04)
            .decay_s(0.07),
        Layer::new(Sine { pitch_hz: 311.0 }, 0.4).start_s(0.04).decay_s(0.06),
        Layer::new(BandNoiseSweep { from_hz: 1_100.0, to_hz: 400.0, sweep_s: 0.2, q: 1.2 }, 0.9)
            .start_s(0.06)
            .attack_s(0.06)
            .decay_s(0.14),
    ],
};

/// A soft thud, and a long hiss that falls behind.
pub const SMOKE: Recipe = Recipe {
    length_s: 1.2,
    drive: 1.0,
    peak: 0.52,
    variants: 2,
    detune: 0.08,
    spacing_s: 0.2,
    layers: &[
        Layer::new(SineSweep { from_hz: 240.0, to_hz: 80.0, sweep_s: 0.02 }, 1.0)
            .attack_s(0.003)
            .decay_s(0.05),
        Layer::new(BandNoiseSweep { from_hz: 3_200.0, to_hz: 1_100.0, sweep_s: 0.4, q: 0.7 }, 1.3)
            .attack_s(0.06)
            .hold_s(0.2)
            .decay_s(0.28),
    ],
};
