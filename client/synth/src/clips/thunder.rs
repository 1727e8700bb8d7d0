//! The recipe for thunder.

use crate::recipe::Generator::{BandNoise, Grains, LowNoiseSweep, SineSweep};
use crate::recipe::{Layer, Recipe};

/// A tearing crack and a boom, then peals from the farther parts of the bolt, over a long rumble.
/// From afar the air takes the crack away, and leaves the peals.
pub const THUNDER: Recipe = Recipe {
    length_s: 5.5,
    drive: 1.3,
    peak: 0.95,
    variants: 2,
    detune: 0.2,
    spacing_s: 0.3,
    layers: &[
        Layer::new(BandNoise { centre_hz: 2_400.0, q: 0.5 }, 1.8).decay_s(0.07),
        Layer::new(Grains { centre_hz: 1_500.0, per_s: 160.0 }, 2.0).decay_s(0.3),
        Layer::new(SineSweep { from_hz: 110.0, to_hz: 42.0, sweep_s: 0.08 }, 0.7)
            .start_s(0.08)
            .attack_s(0.01)
            .decay_s(0.25),
        peal(0.08, 2_200.0, 0.8),
        peal(0.62, 700.0, 0.6),
        peal(1.35, 450.0, 0.5),
        peal(1.8, 380.0, 0.3),
        peal(2.7, 280.0, 0.28),
        Layer::new(LowNoiseSweep { from_hz: 170.0, to_hz: 70.0, sweep_s: 1.5 }, 0.25)
            .attack_s(0.4)
            .hold_s(1.0)
            .decay_s(1.6),
    ],
};

const fn peal(start_s: f32, from_hz: f32, gain: f32) -> Layer {
    Layer::new(LowNoiseSweep { from_hz, to_hz: 130.0, sweep_s: 0.22 }, gain)
        .start_s(start_s)
        .attack_s(0.05)
        .hold_s(0.08)
        .decay_s(0.3)
}
