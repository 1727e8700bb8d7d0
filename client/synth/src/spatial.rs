//! Spatial audio: the attenuation, low-pass filtering, delay and pan that a sound's position gives.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use glam::Vec3;

pub const GUN: Falloff = Falloff { half_gain_m: 90.0, silent_m: 1_500.0 };
pub const EXPLOSION: Falloff = Falloff { half_gain_m: 380.0, silent_m: 7_000.0 };
pub const SPLASH: Falloff = Falloff { half_gain_m: 200.0, silent_m: 2_500.0 };
pub const LAUNCH: Falloff = Falloff { half_gain_m: 130.0, silent_m: 2_000.0 };
pub const FLARE: Falloff = Falloff { half_gain_m: 70.0, silent_m: 900.0 };
pub const FLAK: Falloff = Falloff { half_gain_m: 260.0, silent_m: 3_500.0 };
pub const BLAST: Falloff = Falloff { half_gain_m: 260.0, silent_m: 4_500.0 };
pub const POP: Falloff = Falloff { half_gain_m: 280.0, silent_m: 2_500.0 };
pub const THUNDER: Falloff = Falloff { half_gain_m: 1_500.0, silent_m: 9_000.0 };
pub const AIRCRAFT: Falloff = Falloff { half_gain_m: 45.0, silent_m: 900.0 };
pub const MISSILE: Falloff = Falloff { half_gain_m: 60.0, silent_m: 900.0 };
pub const AIRSHIP: Falloff = Falloff { half_gain_m: 110.0, silent_m: 1_500.0 };
pub const SAUCER: Falloff = Falloff { half_gain_m: 80.0, silent_m: 1_200.0 };

const NEAR_CUTOFF_HZ: f32 = 14_000.0;
/// Air absorbs high frequencies. At this distance the cutoff has halved.
const HALF_CUTOFF_M: f32 = 110.0;
/// A sound from straight behind loses this share of its cutoff. In stereo, nothing else tells front
/// from back.
const REAR_CUTOFF_LOSS: f32 = 0.35;
/// Less than 1, because silence in one ear is uncomfortable on headphones.
const MAX_PAN: f32 = 0.8;
/// Within about this distance a sound moves to the centre instead of jumping between the channels.
const CENTRED_M: f32 = 4.0;
const SOUND_SPEED_MPS: f32 = 340.0;
/// A near sound is delayed by its true travel time. The delay levels off towards this, because any
/// longer would seem like a fault.
const MAX_DELAY_S: f32 = 0.6;

/// How far a kind of sound carries.
#[derive(Clone, Copy)]
pub struct Falloff {
    half_gain_m: f32,
    silent_m: f32,
}

impl Falloff {
    /// False for an offset that is not finite.
    pub fn is_audible(self, offset: Vec3) -> bool {
        offset.length_squared() < self.silent_m * self.silent_m
    }

    /// The distance as a multiple of the distance at which the gain halves.
    pub fn relative_distance(self, offset: Vec3) -> f32 {
        offset.length() / self.half_gain_m
    }
}

/// How a sound at some offset from the listener is played.
pub struct Placement {
    /// Left and right.
    pub gains: [f32; 2],
    pub cutoff_hz: f32,
    pub delay_s: f32,
    /// The direction to the sound. Its length falls from 1 to 0 as the sound gets very near.
    pub bearing: Vec3,
}

impl Placement {
    pub const HERE: Self =
        Self { gains: [1.0; 2], cutoff_hz: NEAR_CUTOFF_HZ, delay_s: 0.0, bearing: Vec3::ZERO };

    /// `offset` must be finite.
    pub fn new(offset: Vec3, falloff: Falloff) -> Self {
        let distance_m = offset.length();
        let bearing = offset / (distance_m + CENTRED_M);
        let fade = (1.0 - (distance_m / falloff.silent_m).powi(2)).max(0.0);
        let gain = fade * falloff.half_gain_m / (falloff.half_gain_m + distance_m);
        // Constant-power panning.
        let (right, left) = ((1.0 + bearing.x * MAX_PAN) * FRAC_PI_4).sin_cos();
        let rear_share = 1.0 - REAR_CUTOFF_LOSS * bearing.z.max(0.0);
        let travel_s = distance_m / SOUND_SPEED_MPS;
        Self {
            gains: [gain * left * SQRT_2, gain * right * SQRT_2],
            cutoff_hz: NEAR_CUTOFF_HZ * rear_share * HALF_CUTOFF_M / (HALF_CUTOFF_M + distance_m),
            delay_s: travel_s * MAX_DELAY_S / (travel_s + MAX_DELAY_S),
            bearing,
        }
    }

    /// Like [`Placement::new`], but delayed by the whole travel time, as one expects of thunder.
    pub fn with_true_delay(offset: Vec3, falloff: Falloff) -> Self {
        Self { delay_s: offset.length() / SOUND_SPEED_MPS, ..Self::new(offset, falloff) }
    }
}
