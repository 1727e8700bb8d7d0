//! The recipes for things that blow up or crash.

use crate::recipe::Generator::{BandNoise, Grains, LowNoiseSweep, SineSweep};
use crate::recipe::{Layer, Recipe};

/// A crack and a blast, the fuel going up, then a rolling rumble and falling wreckage.
pub const EXPLOSION: Recipe = Recipe {
    length_s: 3.0,
    drive: 1.5,
    peak: 0.95,
    variants: 2,
    detune: 0.13,
    spacing_s: 0.11,
    layers: &[
        Layer::new(BandNoise { centre_hz: 2_000.0, q: 0.5 }, 2.0).decay_s(0.03),
        Layer::new(SineSweep { from_hz: 150.0, to_hz: 40.0, sweep_s: 0.05 }, 1.1).decay_s(0.22),
        Layer::new(LowNoiseSweep { from_hz: 4_000.0, to_hz: 320.0, sweep_s: 0.15 }, 0.9)
            .decay_s(0.34),
        Layer::new(LowNoiseSweep { from_hz: 1_500.0, to_hz: 220.0, sweep_s: 0.25 }, 0.45)
            .start_s(0.16)
            .attack_s(0.03)
            .decay_s(0.4),
        Layer::new(LowNoiseSweep { from_hz: 200.0, to_hz: 80.0, sweep_s: 0.8 }, 0.4)
            .attack_s(0.2)
            .decay_s(0.85),
        Layer::new(Grains { centre_hz: 2_200.0, per_s: 45.0 }, 0.9).attack_s(0.15).decay_s(0.55),
    ],
};

/// A slap and a gulp, then spray that falls back as drops.
pub const SPLASH: Recipe = Recipe {
    length_s: 1.7,
    drive: 1.0,
    peak: 0.7,
    variants: 2,
    detune: 0.12,
    spacing_s: 0.09,
    layers: &[
        Layer::new(BandNoise { centre_hz: 1_100.0, q: 0.7 }, 3.0).decay_s(0.035),
        Layer::new(SineSweep { from_hz: 60.0, to_hz: 170.0, sweep_s: 0.12 }, 0.7).decay_s(0.09),
        Layer::new(LowNoiseSweep { from_hz: 1_600.0, to_hz: 400.0, sweep_s: 0.2 }, 0.4)
            .decay_s(0.2),
        Layer::new(BandNoise { centre_hz: 3_200.0, q: 0.7 }, 1.1).attack_s(0.08).decay_s(0.33),
        Layer::new(Grains { centre_hz: 1_500.0, per_s: 110.0 }, 1.3).attack_s(0.35).decay_s(0.4),
    ],
};

/// A missile's warhead: sharper and shorter than an explosion, with a spray of fragments.
pub const BLAST: Recipe = Recipe {
    length_s: 1.3,
    drive: 1.5,
    peak: 0.78,
    variants: 2,
    detune: 0.12,
    spacing_s: 0.1,
    layers: &[
        Layer::new(BandNoise { centre_hz: 2_800.0, q: 0.5 }, 2.4).decay_s(0.02),
        Layer::new(SineSweep { from_hz: 220.0, to_hz: 58.0, sweep_s: 0.03 }, 1.1).decay_s(0.1),
        Layer::new(LowNoiseSweep { from_hz: 5_000.0, to_hz: 450.0, sweep_s: 0.08 }, 0.8)
            .decay_s(0.16),
        Layer::new(LowNoiseSweep { from_hz: 320.0, to_hz: 120.0, sweep_s: 0.3 }, 0.22)
            .attack_s(0.06)
            .decay_s(0.33),
        Layer::new(Grains { centre_hz: 3_200.0, per_s: 90.0 }, 0.8).attack_s(0.04).decay_s(0.22),
    ],
};

/// A dull crump with no crack, and its echo.
pub const FLAK: Recipe = Recipe {
    length_s: 1.0,
    drive: 1.4,
    peak: 0.7,
    variants: 3,
    detune: 0.15,
    spacing_s: 0.09,
    layers: &[
        Layer::new(SineSweep { from_hz: 135.0, to_hz: 52.0, sweep_s: 0.035 }, 1.0)
            .attack_s(0.004)
            .decay_s(0.09),
        Layer::new(LowNoiseSweep { from_hz: 900.0, to_hz: 200.0, sweep_s: 0.06 }, 0.9)
            .attack_s(0.004)
            .decay_s(0.11),
        Layer::new(LowNoiseSweep { from_hz: 330.0, to_hz: 130.0, sweep_s: 0.2 }, 0.22)
            .start_s(0.13)
            .attack_s(0.05)
            .decay_s(0.22),
    ],
};

/// A balloon bursts: a snap, a short hollow ring, and flapping fabric.
pub const POP: Recipe = Recipe {
    length_s: 0.4,
    drive: 1.6,
    peak: 0.65,
    variants: 2,
    detune: 0.16,
    spacing_s: 0.07,
    layers: &[
        Layer::new(BandNoise { centre_hz: 2_200.0, q: 0.6 }, 2.6).decay_s(0.007),
        Layer::new(SineSweep { from_hz: 760.0, to_hz: 260.0, sweep_s: 0.012 }, 1.1).decay_s(0.026),
        Layer::new(BandNoise { centre_hz: 600.0, q: 2.0 }, 2.0).decay_s(0.035),
        Layer::new(Grains { centre_hz: 1_200.0, per_s: 70.0 }, 0.5).start_s(0.04).decay_s(0.09),
    ],
};
