//! Simulation time, counted in fixed steps.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: i32 = 60;
pub const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
pub const TICK: Duration = Duration::from_nanos(16_666_667);

/// The number of one simulation step. It wraps after two years, so it does not implement `Ord`:
/// compare ticks with [`Tick::is_after`], or by the sign of their difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    pub fn is_after(self, other: Tick) -> bool {
        self - other > 0
    }

    pub fn before(self, ticks: i32) -> Tick {
        self + -ticks
    }

    pub fn seconds_since(self, earlier: Tick) -> f64 {
        f64::from(self - earlier) * TICK_SECONDS
    }
}

/// A span of time as the nearest whole number of ticks.
pub const fn ticks(seconds: f64) -> i32 {
    (seconds * TICKS_PER_SECOND as f64 + 0.5) as i32
}

impl Add<i32> for Tick {
    type Output = Tick;

    fn add(self, ticks: i32) -> Tick {
        Tick(self.0.wrapping_add_signed(ticks))
    }
}

impl Sub for Tick {
    type Output = i32;

    fn sub(self, earlier: Tick) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_keep_their_order_across_the_wrap() {
        let before = Tick(u32::MAX - 1);
        let after = before + 5;
        assert_eq!(after, Tick(3));
        assert_eq!(after - before, 5);
        assert!(after.is_after(before) && !before.is_after(after));
    }
}
