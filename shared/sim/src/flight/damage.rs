//! Damage to the engine, the wings and the tail, and what it does to the handling.

use glam::DVec3;

/// A part gets one level worse each time that it takes this share of the aircraft's health.
const HEALTH_PER_LEVEL: f64 = 0.2;
/// A shot hits a wing if it passes farther to the side of the centre than this, in hit radii.
const WING_ROOT: f64 = 0.4;

const THRUST_LOST_PER_ENGINE_LEVEL: f64 = 0.13;
const ROLL_LOST_PER_WING_LEVEL: f64 = 0.08;
const PITCH_AND_YAW_LOST_PER_TAIL_LEVEL: f64 = 0.08;
/// In radians a second, for each level by which one wing is worse than the other.
const WING_DROP_RPS_PER_LEVEL: f64 = 0.09;

/// The level of damage of each part, from 0 when intact to [`Damage::WORST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub engine: u8,
    /// Left and right.
    pub wings: [u8; 2],
    pub tail: u8,
}

impl Damage {
    pub const WORST: u8 = 3;

    /// The share of the engine's thrust that is left.
    pub(super) fn thrust_factor(self) -> f64 {
        1.0 - THRUST_LOST_PER_ENGINE_LEVEL * f64::from(self.engine)
    }

    /// The share of the rates of pitch and yaw that is left.
    pub(crate) fn pitch_and_yaw_factor(self) -> f64 {
        1.0 - PITCH_AND_YAW_LOST_PER_TAIL_LEVEL * f64::from(self.tail)
    }

    /// The shares of the rates of pitch, yaw and roll that are left.
    pub(super) fn spin_factors(self) -> DVec3 {
        let pitch_and_yaw_factor = self.pitch_and_yaw_factor();
        let roll = 1.0 - ROLL_LOST_PER_WING_LEVEL * f64::from(self.wings[0] + self.wings[1]);
        DVec3::new(pitch_and_yaw_factor, pitch_and_yaw_factor, roll)
    }

    /// The rate at which the more damaged wing drops. Positive drops the right wing.
    pub(super) fn wing_drop_rps(self) -> f64 {
        WING_DROP_RPS_PER_LEVEL * (f64::from(self.wings[1]) - f64::from(self.wings[0]))
    }

    /// Two bits for each part.
    pub fn to_bits(self) -> u8 {
        self.engine | self.wings[0] << 2 | self.wings[1] << 4 | self.tail << 6
    }

    pub fn from_bits(bits: u8) -> Damage {
        let [engine, left, right, tail] = [0, 2, 4, 6].map(|shift| bits >> shift & Damage::WORST);
        Damage { engine, wings: [left, right], tail }
    }
}

/// The health that hits on each part have cost. Only the server keeps this: clients get the coarser
/// [`Damage`].
#[derive(Clone, Copy, Debug, Default)]
pub struct PartDamage([f64; 4]);

/// An index into [`PartDamage`].
enum Part {
    Engine,
    LeftWing,
    RightWing,
    Tail,
}

impl PartDamage {
    /// Records a hit that arrives at `at`, in hit radii from the centre, and travels along
    /// `direction`. Both are in the aircraft's own frame.
    pub fn add_hit(&mut self, at: DVec3, direction: DVec3, health_lost: f64) {
        let closest_to_centre =
            at - direction * at.dot(direction) / direction.length_squared().max(1e-9);
        let part = if closest_to_centre.x < -WING_ROOT {
            Part::LeftWing
        } else if closest_to_centre.x > WING_ROOT {
            Part::RightWing
        } else if at.z > 0.0 {
            Part::Tail
        } else {
            Part::Engine
        };
        self.0[part as usize] += health_lost;
    }

    /// Repairs this share of the damage to every part.
    pub fn repair(&mut self, share: f64) {
        self.0 = self.0.map(|health_lost| health_lost * (1.0 - share));
    }

    pub fn damage(&self) -> Damage {
        // The small margin keeps a sum that rounds to just under a level from missing that level.
        let level = |lost: f64| ((lost / HEALTH_PER_LEVEL + 1e-6) as u8).min(Damage::WORST);
        let [engine, left, right, tail] = self.0.map(level);
        Damage { engine, wings: [left, right], tail }
    }
}
