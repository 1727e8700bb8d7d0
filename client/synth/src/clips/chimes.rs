//! The recipes for rewards and the interface, all in G major so that they harmonise.

use crate::recipe::Generator::{BandNoise, BandNoiseSweep, BrassSweep, Sine, SineSweep};
use crate::recipe::{Layer, Recipe};

/// A rising major arpeggio of bells on a soft drum.
pub const KILL: Recipe = Recipe {
    length_s: 1.1,
    drive: 0.4,
    peak: 0.5,
    variants: 1,
    detune: 0.0,
    spacing_s: 0.25,
    layers: &[
        Layer::new(SineSweep { from_hz: 196.0, to_hz: 98.0, sweep_s: 0.02 }, 0.6).decay_s(0.08),
        Layer::new(Sine { pitch_hz: 784.0 }, 0.8).decay_s(0.15),
        Layer::new(Sine { pitch_hz: 987.8 }, 0.7).start_s(0.07).decay_s(0.15),
        Layer::new(Sine { pitch_hz: 1_174.7 }, 0.7).start_s(0.14).decay_s(0.2),
        Layer::new(Sine { pitch_hz: 1_568.0 }, 0.8).start_s(0.21).decay_s(0.24),
        Layer::new(Sine { pitch_hz: 1_573.0 }, 0.25).start_s(0.21).decay_s(0.3),
        Layer::new(Sine { pitch_hz: 3_136.0 }, 0.18).start_s(0.21).decay_s(0.12),
    ],
};

/// A bubble that rises into two sparkling notes.
pub const PICKUP: Recipe = Recipe {
    length_s: 0.65,
    drive: 0.4,
    peak: 0.42,
    variants: 1,
    detune: 0.0,
    spacing_s: 0.2,
    layers: &[
        Layer::new(SineSweep { from_hz: 392.0, to_hz: 1_174.7, sweep_s: 0.04 }, 0.7)
            .attack_s(0.005)
            .decay_s(0.06),
        Layer::new(Sine { pitch_hz: 1_318.5 }, 0.7).start_s(0.08).decay_s(0.07),
        Layer::new(Sine { pitch_hz: 1_975.5 }, 0.7).start_s(0.15).decay_s(0.13),
        Layer::new(Sine { pitch_hz: 1_982.0 }, 0.25).start_s(0.15).decay_s(0.16),
        Layer::new(BandNoise { centre_hz: 7_000.0, q: 2.0 }, 0.25)
            .start_s(0.1)
            .attack_s(0.06)
            .decay_s(0.1),
    ],
};

/// A bugle call of three short notes and a held chord, over a drum.
pub const WAVE: Recipe = Recipe {
    length_s: 1.7,
    drive: 0.6,
    peak: 0.5,
    variants: 1,
    detune: 0.0,
    spacing_s: 1.2,
    layers: &[
        Layer::new(SineSweep { from_hz: 150.0, to_hz: 73.4, sweep_s: 0.02 }, 0.6).decay_s(0.09),
        horn(293.7, 0.8).hold_s(0.08).decay_s(0.02),
        horn(392.0, 0.8).start_s(0.14).hold_s(0.08).decay_s(0.02),
        horn(493.9, 0.8).start_s(0.28).hold_s(0.08).decay_s(0.02),
        horn(587.3, 0.8).start_s(0.42).hold_s(0.4).decay_s(0.17),
        horn(493.9, 0.35).start_s(0.42).hold_s(0.4).decay_s(0.17),
        horn(392.0, 0.45).start_s(0.42).hold_s(0.4).decay_s(0.17),
        Layer::new(SineSweep { from_hz: 196.0, to_hz: 98.0, sweep_s: 0.02 }, 0.8)
            .start_s(0.42)
            .decay_s(0.16),
        Layer::new(BandNoise { centre_hz: 6_000.0, q: 0.8 }, 0.3).start_s(0.42).decay_s(0.25),
    ],
};

/// Two stabs a fifth apart, in brass, which stands out from the kill's bells.
pub const COMBO: Recipe = Recipe {
    length_s: 0.7,
    drive: 0.6,
    peak: 0.42,
    variants: 1,
    detune: 0.0,
    spacing_s: 0.2,
    layers: &[
        horn(392.0, 0.8).hold_s(0.06).decay_s(0.02),
        horn(587.3, 1.0).start_s(0.1).hold_s(0.12).decay_s(0.1),
        Layer::new(Sine { pitch_hz: 2_349.3 }, 0.2).start_s(0.1).decay_s(0.14),
    ],
};

/// For two kills in a row, then three, four and five.
pub const COMBO_SEMITONES: [f32; 4] = [0.0, 2.0, 5.0, 7.0];

/// A whoosh, and a quick run of bells up to a shimmering fifth.
pub const STUNT: Recipe = Recipe {
    length_s: 0.95,
    drive: 0.4,
    peak: 0.42,
    variants: 1,
    detune: 0.0,
    spacing_s: 0.5,
    layers: &[
        Layer::new(BandNoiseSweep { from_hz: 500.0, to_hz: 4_500.0, sweep_s: 0.25, q: 2.0 }, 1.6)
            .attack_s(0.1)
            .decay_s(0.12),
        Layer::new(Sine { pitch_hz: 587.3 }, 0.5).start_s(0.06).decay_s(0.06),
        Layer::new(Sine { pitch_hz: 784.0 }, 0.5).start_s(0.1).decay_s(0.06),
        Layer::new(Sine { pitch_hz: 880.0 }, 0.5).start_s(0.14).decay_s(0.06),
        Layer::new(Sine { pitch_hz: 1_174.7 }, 0.7).start_s(0.18).decay_s(0.22),
        Layer::new(Sine { pitch_hz: 1_760.0 }, 0.5).start_s(0.22).decay_s(0.22),
        Layer::new(Sine { pitch_hz: 1_769.0 }, 0.25).start_s(0.22).decay_s(0.26),
    ],
};

/// A small wooden tick.
pub const CLICK: Recipe = Recipe {
    length_s: 0.06,
    drive: 0.5,
    peak: 0.22,
    variants: 2,
    detune: 0.02,
    spacing_s: 0.05,
    layers: &[
        Layer::new(SineSweep { from_hz: 1_500.0, to_hz: 880.0, sweep_s: 0.004 }, 1.0)
            .decay_s(0.008),
        Layer::new(BandNoise { centre_hz: 3_500.0, q: 1.5 }, 0.7).decay_s(0.003),
    ],
};

/// A brass note that slides up to its pitch, as a bugler's does.
const fn horn(pitch_hz: f32, gain: f32) -> Layer {
    Layer::new(BrassSweep { from_hz: pitch_hz * 0.95, to_hz: pitch_hz, sweep_s: 0.015 }, gain)
        .attack_s(0.015)
}

/// One clear ping, and its echo.
pub const MARK: Recipe = Recipe {
    length_s: 0.75,
    drive: 0.4,
    peak: 0.34,
    variants: 1,
    detune: 0.0,
    spacing_s: 0.4,
    layers: &[
        Layer::new(Sine { pitch_hz: 1_174.7 }, 1.0).attack_s(0.003).decay_s(0.11),
        Layer::new(Sine { pitch_hz: 2_349.3 }, 0.3).attack_s(0.003).decay_s(0.05),
        Layer::new(Sine { pitch_hz: 1_174.7 }, 0.3).start_s(0.24).attack_s(0.008).decay_s(0.13),
    ],
};
