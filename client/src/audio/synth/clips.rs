//! The recipe of each cue, recorded once so that a crowd of them costs only playback.

use std::sync::LazyLock;

use super::layers::Layer::{Debris, Hiss, Ring, Roar, Thump};
use super::layers::{Part, Recipe, record};

/// Just under the guns' fifteenth of a second, so that a queue of shots drains.
const SHOT_SPACING_S: f32 = 0.064;

/// A crack, a bark, a thump in the chest and the clank of the breech.
const GUN: Recipe = Recipe {
    length_s: 0.26,
    drive: 2.0,
    peak: 0.52,
    takes: 6,
    detune: 0.04,
    spacing_s: SHOT_SPACING_S,
    parts: &[
        Part::new(Hiss { centre_hz: 3_000.0, q: 0.6 }, 1.5).decay_s(0.007),
        Part::new(Hiss { centre_hz: 750.0, q: 0.9 }, 3.2).decay_s(0.017),
        Part::new(Thump { from_hz: 290.0, to_hz: 72.0, sweep_s: 0.011 }, 1.0).decay_s(0.021),
        Part::new(Hiss { centre_hz: 2_100.0, q: 6.0 }, 0.9).start_s(0.03).decay_s(0.007),
        Part::new(Roar { from_hz: 1_200.0, to_hz: 300.0, sweep_s: 0.05 }, 0.1).decay_s(0.07),
    ],
};

/// A bright tick, above the guns that always sound with it.
const HIT_GIVEN: Recipe = Recipe {
    length_s: 0.13,
    drive: 0.6,
    peak: 0.32,
    takes: 2,
    detune: 0.02,
    spacing_s: SHOT_SPACING_S,
    parts: &[
        Part::new(Ring { pitch_hz: 1_760.0 }, 1.0).decay_s(0.024),
        Part::new(Ring { pitch_hz: 2_790.0 }, 0.5).decay_s(0.015),
        Part::new(Hiss { centre_hz: 4_500.0, q: 1.0 }, 1.0).decay_s(0.004),
    ],
};

/// A hammer on sheet metal, whose partials are out of tune with one another.
const HIT_TAKEN: Recipe = Recipe {
    length_s: 0.34,
    drive: 1.5,
    peak: 0.62,
    takes: 3,
    detune: 0.14,
    spacing_s: SHOT_SPACING_S,
    parts: &[
        Part::new(Thump { from_hz: 190.0, to_hz: 55.0, sweep_s: 0.015 }, 0.9).decay_s(0.04),
        Part::new(Hiss { centre_hz: 2_400.0, q: 0.7 }, 1.8).decay_s(0.012),
        Part::new(Ring { pitch_hz: 347.0 }, 0.4).decay_s(0.06),
        Part::new(Ring { pitch_hz: 593.0 }, 0.36).decay_s(0.05),
        Part::new(Ring { pitch_hz: 941.0 }, 0.3).decay_s(0.045),
        Part::new(Ring { pitch_hz: 1_523.0 }, 0.2).decay_s(0.03),
        Part::new(Debris { centre_hz: 3_400.0, per_s: 160.0 }, 0.9).decay_s(0.08),
    ],
};

/// A rising major arpeggio of bells on a soft drum.
const KILL: Recipe = Recipe {
    length_s: 1.1,
    drive: 0.4,
    peak: 0.5,
    takes: 1,
    detune: 0.0,
    spacing_s: 0.25,
    parts: &[
        Part::new(Thump { from_hz: 196.0, to_hz: 98.0, sweep_s: 0.02 }, 0.6).decay_s(0.08),
        Part::new(Ring { pitch_hz: 784.0 }, 0.8).decay_s(0.15),
        Part::new(Ring { pitch_hz: 987.8 }, 0.7).start_s(0.07).decay_s(0.15),
        Part::new(Ring { pitch_hz: 1_174.7 }, 0.7).start_s(0.14).decay_s(0.2),
        Part::new(Ring { pitch_hz: 1_568.0 }, 0.8).start_s(0.21).decay_s(0.24),
        Part::new(Ring { pitch_hz: 1_573.0 }, 0.25).start_s(0.21).decay_s(0.3),
        Part::new(Ring { pitch_hz: 3_136.0 }, 0.18).start_s(0.21).decay_s(0.12),
    ],
};

/// The breech jams with two clunks, then lets off steam.
const OVERHEAT: Recipe = Recipe {
    length_s: 0.95,
    drive: 1.0,
    peak: 0.45,
    takes: 1,
    detune: 0.0,
    spacing_s: 0.6,
    parts: &[
        Part::new(Hiss { centre_hz: 1_500.0, q: 5.0 }, 5.0).decay_s(0.012),
        Part::new(Ring { pitch_hz: 420.0 }, 0.7).decay_s(0.025),
        Part::new(Hiss { centre_hz: 1_000.0, q: 5.0 }, 6.0).start_s(0.1).decay_s(0.016),
        Part::new(Ring { pitch_hz: 280.0 }, 0.8).start_s(0.1).decay_s(0.04),
        Part::new(Hiss { centre_hz: 4_200.0, q: 1.6 }, 0.9)
            .start_s(0.12)
            .swell_s(0.06)
            .decay_s(0.25),
    ],
};

/// A crack and a blast, the fuel going up, then a rolling rumble and falling wreckage.
const EXPLOSION: Recipe = Recipe {
    length_s: 3.0,
    drive: 1.5,
    peak: 0.95,
    takes: 2,
    detune: 0.13,
    spacing_s: 0.11,
    parts: &[
        Part::new(Hiss { centre_hz: 2_000.0, q: 0.5 }, 2.0).decay_s(0.03),
        Part::new(Thump { from_hz: 150.0, to_hz: 40.0, sweep_s: 0.05 }, 1.1).decay_s(0.22),
        Part::new(Roar { from_hz: 4_000.0, to_hz: 320.0, sweep_s: 0.15 }, 0.9).decay_s(0.34),
        Part::new(Roar { from_hz: 1_500.0, to_hz: 220.0, sweep_s: 0.25 }, 0.45)
            .start_s(0.16)
            .swell_s(0.03)
            .decay_s(0.4),
        Part::new(Roar { from_hz: 200.0, to_hz: 80.0, sweep_s: 0.8 }, 0.4)
            .swell_s(0.2)
            .decay_s(0.85),
        Part::new(Debris { centre_hz: 2_200.0, per_s: 45.0 }, 0.9).swell_s(0.15).decay_s(0.55),
    ],
};

/// A slap and a gulp, then spray that falls back as drops.
const SPLASH: Recipe = Recipe {
    length_s: 1.7,
    drive: 1.0,
    peak: 0.7,
    takes: 2,
    detune: 0.12,
    spacing_s: 0.09,
    parts: &[
        Part::new(Hiss { centre_hz: 1_100.0, q: 0.7 }, 3.0).decay_s(0.035),
        Part::new(Thump { from_hz: 60.0, to_hz: 170.0, sweep_s: 0.12 }, 0.7).decay_s(0.09),
        Part::new(Roar { from_hz: 1_600.0, to_hz: 400.0, sweep_s: 0.2 }, 0.4).decay_s(0.2),
        Part::new(Hiss { centre_hz: 3_200.0, q: 0.7 }, 1.1).swell_s(0.08).decay_s(0.33),
        Part::new(Debris { centre_hz: 1_500.0, per_s: 110.0 }, 1.3).swell_s(0.35).decay_s(0.4),
    ],
};

pub struct Clips {
    pub gun: Clip,
    pub hit_given: Clip,
    pub hit_taken: Clip,
    pub kill: Clip,
    pub overheat: Clip,
    pub explosion: Clip,
    pub splash: Clip,
}

pub struct Clip {
    pub recipe: &'static Recipe,
    pub takes: Vec<Vec<f32>>,
}

impl Clip {
    fn new(recipe: &'static Recipe) -> Self {
        Self { recipe, takes: (0..recipe.takes).map(|seed| record(recipe, seed)).collect() }
    }
}

pub fn clips() -> &'static Clips {
    static CLIPS: LazyLock<Clips> = LazyLock::new(|| Clips {
        gun: Clip::new(&GUN),
        hit_given: Clip::new(&HIT_GIVEN),
        hit_taken: Clip::new(&HIT_TAKEN),
        kill: Clip::new(&KILL),
        overheat: Clip::new(&OVERHEAT),
        explosion: Clip::new(&EXPLOSION),
        splash: Clip::new(&SPLASH),
    });
    &CLIPS
}
