//! What hits on the engine, a wing or the tail do to the handling.

use glam::DVec3;

/// A part is one level worse for each such share of the aircraft's health that it has taken.
const HEALTH_PER_LEVEL: f64 = 0.2;
/// A shot that passes the centre farther to the side than this share of the hit radius is in a wing.
const WING_ROOT: f64 = 0.4;

/// From whole at 0 to [`Damage::WORST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub engine: u8,
    /// Left and right.
    pub wings: [u8; 2],
    pub tail: u8,
}

impl Damage {
    pub const WORST: u8 = 3;

    /// The shares that are left of thrust, of the rate of roll, and of those of pitch and yaw.
    pub fn thrust(self) -> f64 {
        1.0 - 0.13 * f64::from(self.engine)
    }

    pub fn roll(self) -> f64 {
        1.0 - 0.08 * f64::from(self.wings[0] + self.wings[1])
    }

    pub fn pitch_and_yaw(self) -> f64 {
        1.0 - 0.08 * f64::from(self.tail)
    }

    /// The rate, in radians a second, at which the worse wing drops. Positive is the right one.
    pub fn wing_drop(self) -> f64 {
        0.09 * (f64::from(self.wings[1]) - f64::from(self.wings[0]))
    }

    /// Two bits a part.
    pub fn to_bits(self) -> u8 {
        self.engine | self.wings[0] << 2 | self.wings[1] << 4 | self.tail << 6
    }

    pub fn from_bits(bits: u8) -> Damage {
        let [engine, left, right, tail] = [0, 2, 4, 6].map(|shift| bits >> shift & Damage::WORST);
        Damage { engine, wings: [left, right], tail }
    }
}

/// The health that each part has taken, which only the server keeps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wounds([f64; 4]);

impl Wounds {
    /// A blow comes from `at`, in hit radii from the centre, and travels along `way`. Both are in
    /// the aircraft's own frame.
    pub fn take(&mut self, at: DVec3, way: DVec3, health: f64) {
        let nearest = at - way * at.dot(way) / way.length_squared().max(1e-9);
        let part = match () {
            () if nearest.x < -WING_ROOT => 1,
            () if nearest.x > WING_ROOT => 2,
            () if at.z > 0.0 => 3,
            () => 0,
        };
        self.0[part] += health;
    }

    /// Mends every part in proportion.
    pub fn mend(&mut self, share: f64) {
        self.0 = self.0.map(|taken| taken * (1.0 - share));
    }

    pub fn damage(&self) -> Damage {
        let [engine, left, right, tail] =
            self.0.map(|taken| ((taken / HEALTH_PER_LEVEL + 1e-6) as u8).min(Damage::WORST));
        Damage { engine, wings: [left, right], tail }
    }
}
