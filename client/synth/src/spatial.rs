//! What distance and direction do to a sound: quieter, duller, later and to one side.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use glam::Vec3;

pub const GUN: Reach = Reach { half_gain_m: 90.0, silent_m: 1_500.0 };
pub const EXPLOSION: Reach = Reach { half_gain_m: 380.0, silent_m: 7_000.0 };
pub const SPLASH: Reach = Reach { half_gain_m: 200.0, silent_m: 2_500.0 };
pub const LAUNCH: Reach = Reach { half_gain_m: 130.0, silent_m: 2_000.0 };
pub const FLARE: Reach = Reach { half_gain_m: 70.0, silent_m: 900.0 };
pub const FLAK: Reach = Reach { half_gain_m: 260.0, silent_m: 3_500.0 };
pub const BLAST: Reach = Reach { half_gain_m: 260.0, silent_m: 4_500.0 };
pub const POP: Reach = Reach { half_gain_m: 280.0, silent_m: 2_500.0 };
pub const AIRCRAFT: Reach = Reach { half_gain_m: 45.0, silent_m: 900.0 };
pub const MISSILE: Reach = Reach { half_gain_m: 60.0, silent_m: 900.0 };
pub const AIRSHIP: Reach = Reach { half_gain_m: 110.0, silent_m: 1_500.0 };
pub const SAUCER: Reach = Reach { half_gain_m: 80.0, silent_m: 1_200.0 };

const NEAR_CUTOFF_HZ: f32 = 14_000.0;
const HALF_CUTOFF_M: f32 = 110.0;
/// The share of the cutoff lost from dead astern, the one hint of front and back in stereo.
const ASTERN_DULLING: f32 = 0.35;
/// Less than 1, because silence in one ear is uncomfortable on headphones.
const WIDEST_PAN: f32 = 0.8;
/// Within about this distance a sound moves to the centre instead of leaping between the ears.
const CENTRED_M: f32 = 4.0;
/// Sound is late by its true travel time at first, but never by so much that it seems a fault.
const SOUND_SPEED_MPS: f32 = 340.0;
const LONGEST_DELAY_S: f32 = 0.6;

/// How far a kind of sound carries.
#[derive(Clone, Copy)]
pub struct Reach {
    half_gain_m: f32,
    silent_m: f32,
}

impl Reach {
    /// False for an offset that is not finite.
    pub fn covers(self, offset: Vec3) -> bool {
        offset.length_squared() < self.silent_m * self.silent_m
    }

    /// The distance, in units of that at which the gain has halved.
    pub fn remoteness(self, offset: Vec3) -> f32 {
        offset.length() / self.half_gain_m
    }
}

pub struct Placement {
    /// Left and right.
    pub gains: [f32; 2],
    pub cutoff_hz: f32,
    pub delay_s: f32,
    /// Towards the sound; shorter than a unit when it is very near.
    pub bearing: Vec3,
}

impl Placement {
    pub const HERE: Self =
        Self { gains: [1.0; 2], cutoff_hz: NEAR_CUTOFF_HZ, delay_s: 0.0, bearing: Vec3::ZERO };

    /// `offset` must be finite.
    pub fn new(offset: Vec3, reach: Reach) -> Self {
        let distance_m = offset.length();
        let bearing = offset / (distance_m + CENTRED_M);
        let fade = (1.0 - (distance_m / reach.silent_m).powi(2)).max(0.0);
        let gain = fade * reach.half_gain_m / (reach.half_gain_m + distance_m);
        let (right, left) = ((1.0 + bearing.x * WIDEST_PAN) * FRAC_PI_4).sin_cos();
        let shadow = 1.0 - ASTERN_DULLING * bearing.z.max(0.0);
        let travel_s = distance_m / SOUND_SPEED_MPS;
        Self {
            gains: [gain * left * SQRT_2, gain * right * SQRT_2],
            cutoff_hz: NEAR_CUTOFF_HZ * shadow * HALF_CUTOFF_M / (HALF_CUTOFF_M + distance_m),
            delay_s: travel_s * LONGEST_DELAY_S / (travel_s + LONGEST_DELAY_S),
            bearing,
        }
    }
}
