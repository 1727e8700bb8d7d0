//! The recipes for firing weapons, and for the hits of guns.

use crate::recipe::Generator::{BandNoise, BandNoiseSweep, Grains, LowNoiseSweep, Sine, SineSweep};
use crate::recipe::{Layer, Recipe};

/// Just under the guns' fifteenth of a second, so that a queue of shots drains.
const SHOT_SPACING_S: f32 = 0.064;

/// A crack, a bark, a thump in the chest and the clank of the breech.
pub const GUN: Recipe = Recipe {
    length_s: 0.26,
    drive: 2.0,
    peak: 0.52,
    variants: 6,
    detune: 0.04,
    spacing_s: SHOT_SPACING_S,
    layers: &[
        Layer::new(BandNoise { centre_hz: 3_000.0, q: 0.6 }, 1.5).decay_s(0.007),
        Layer::new(BandNoise { centre_hz: 750.0, q: 0.9 }, 3.2).decay_s(0.017),
        Layer::new(SineSweep { from_hz: 290.0, to_hz: 72.0, sweep_s: 0.011 }, 1.0).decay_s(0.021),
        Layer::new(BandNoise { centre_hz: 2_100.0, q: 6.0 }, 0.9).start_s(0.03).decay_s(0.007),
        Layer::new(LowNoiseSweep { from_hz: 1_200.0, to_hz: 300.0, sweep_s: 0.05 }, 0.1)
            .decay_s(0.07),
    ],
};

/// A bright tick, pitched above the gunfire that always plays with it.
pub const HIT_GIVEN: Recipe = Recipe {
    length_s: 0.13,
    drive: 0.6,
    peak: 0.32,
    variants: 2,
    detune: 0.02,
    spacing_s: SHOT_SPACING_S,
    layers: &[
        Layer::new(Sine { pitch_hz: 1_760.0 }, 1.0).decay_s(0.024),
        Layer::new(Sine { pitch_hz: 2_790.0 }, 0.5).decay_s(0.015),
        Layer::new(BandNoise { centre_hz: 4_500.0, q: 1.0 }, 1.0).decay_s(0.004),
    ],
};

/// A hammer on sheet metal, whose partials are out of tune with one another.
pub const HIT_TAKEN: Recipe = Recipe {
    length_s: 0.34,
    drive: 1.5,
    peak: 0.62,
    variants: 3,
    detune: 0.14,
    spacing_s: SHOT_SPACING_S,
    layers: &[
        Layer::new(SineSweep { from_hz: 190.0, to_hz: 55.0, sweep_s: 0.015 }, 0.9).decay_s(0.04),
        Layer::new(BandNoise { centre_hz: 2_400.0, q: 0.7 }, 1.8).decay_s(0.012),
        Layer::new(Sine { pitch_hz: 347.0 }, 0.4).decay_s(0.06),
        Layer::new(Sine { pitch_hz: 593.0 }, 0.36).decay_s(0.05),
        Layer::new(Sine { pitch_hz: 941.0 }, 0.3).decay_s(0.045),
        Layer::new(Sine { pitch_hz: 1_523.0 }, 0.2).decay_s(0.03),
        Layer::new(Grains { centre_hz: 3_400.0, per_s: 160.0 }, 0.9).decay_s(0.08),
    ],
};

/// The breech jams with two clunks, then lets off steam.
pub const OVERHEAT: Recipe = Recipe {
    length_s: 0.95,
    drive: 1.0,
    peak: 0.45,
    variants: 1,
    detune: 0.0,
    spacing_s: 0.6,
    layers: &[
        Layer::new(BandNoise { centre_hz: 1_500.0, q: 5.0 }, 5.0).decay_s(0.012),
        Layer::new(Sine { pitch_hz: 420.0 }, 0.7).decay_s(0.025),
        Layer::new(BandNoise { centre_hz: 1_000.0, q: 5.0 }, 6.0).start_s(0.1).decay_s(0.016),
        Layer::new(Sine { pitch_hz: 280.0 }, 0.8).start_s(0.1).decay_s(0.04),
        Layer::new(BandNoise { centre_hz: 4_200.0, q: 1.6 }, 0.9)
            .start_s(0.12)
            .attack_s(0.06)
            .decay_s(0.25),
    ],
};

/// The rail's kick, then a rocket that tears away and falls in pitch.
pub const LAUNCH: Recipe = Recipe {
    length_s: 1.5,
    drive: 1.3,
    peak: 0.7,
    variants: 2,
    detune: 0.06,
    spacing_s: 0.15,
    layers: &[
        Layer::new(SineSweep { from_hz: 210.0, to_hz: 60.0, sweep_s: 0.025 }, 0.9).decay_s(0.06),
        Layer::new(BandNoise { centre_hz: 1_800.0, q: 0.7 }, 1.8).decay_s(0.015),
        Layer::new(BandNoiseSweep { from_hz: 3_400.0, to_hz: 650.0, sweep_s: 0.4, q: 1.4 }, 2.8)
            .attack_s(0.07)
            .hold_s(0.15)
            .decay_s(0.33),
        Layer::new(LowNoiseSweep { from_hz: 900.0, to_hz: 180.0, sweep_s: 0.4 }, 0.4)
            .attack_s(0.04)
            .hold_s(0.1)
            .decay_s(0.35),
        Layer::new(Grains { centre_hz: 2_000.0, per_s: 140.0 }, 0.6).attack_s(0.1).decay_s(0.3),
    ],
};

/// A cartridge pops, and the flare fizzes as it falls behind.
pub const FLARE: Recipe = Recipe {
    length_s: 0.8,
    drive: 1.0,
    peak: 0.5,
    variants: 2,
    detune: 0.1,
    spacing_s: 0.09,
    layers: &[
        Layer::new(SineSweep { from_hz: 520.0, to_hz: 170.0, sweep_s: 0.012 }, 1.0).decay_s(0.028),
        Layer::new(BandNoise { centre_hz: 1_400.0, q: 1.2 }, 1.8).decay_s(0.01),
        Layer::new(BandNoiseSweep { from_hz: 5_500.0, to_hz: 2_800.0, sweep_s: 0.3, q: 1.8 }, 1.0)
            .attack_s(0.03)
            .decay_s(0.19),
        Layer::new(Grains { centre_hz: 3_800.0, per_s: 220.0 }, 0.7).attack_s(0.05).decay_s(0.22),
    ],
};

/// The shackle lets go with a clunk, and the bomb whistles down.
pub const BOMB_AWAY: Recipe = Recipe {
    length_s: 1.1,
    drive: 0.9,
    peak: 0.48,
    variants: 1,
    detune: 0.03,
    spacing_s: 0.2,
    layers: &[
        Layer::new(BandNoise { centre_hz: 1_200.0, q: 5.0 }, 4.0).decay_s(0.012),
        Layer::new(SineSweep { from_hz: 170.0, to_hz: 65.0, sweep_s: 0.02 }, 1.0)
            .start_s(0.025)
            .decay_s(0.06),
        Layer::new(Sine { pitch_hz: 233.0 }, 0.45).start_s(0.025).decay_s(0.05),
        Layer::new(SineSweep { from_hz: 1_900.0, to_hz: 800.0, sweep_s: 0.9 }, 0.24)
            .start_s(0.1)
            .attack_s(0.15)
            .hold_s(0.25)
            .decay_s(0.3),
        Layer::new(BandNoiseSweep { from_hz: 1_900.0, to_hz: 800.0, sweep_s: 0.9, q: 7.0 }, 0.9)
            .start_s(0.1)
            .attack_s(0.15)
            .hold_s(0.25)
            .decay_s(0.3),
    ],
};
