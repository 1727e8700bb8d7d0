//! Limits a headless pilot's prediction to the nearest few aircraft. Predicting a few rather than
//! hundreds is what lets one core run all the pilots of a load test.

use glam::DVec3;

/// The radius grows or shrinks until the number of aircraft within it is in this range.
const MIN_AIRCRAFT: usize = 3;
const MAX_AIRCRAFT: usize = 5;
const MIN_RADIUS_M: f64 = 300.0;
const MAX_RADIUS_M: f64 = 100_000.0;
/// The factor by which the radius changes with each snapshot.
const GROWTH: f64 = 1.02;

#[derive(Clone, Copy)]
pub(super) struct InterestRadius {
    radius_m: f64,
}

impl InterestRadius {
    pub const INITIAL: InterestRadius = InterestRadius { radius_m: 1500.0 };

    pub fn contains(self, offset: DVec3) -> bool {
        offset.length_squared() < self.radius_m * self.radius_m
    }

    pub fn adjust(&mut self, aircraft_within: usize) {
        let factor = match aircraft_within {
            ..MIN_AIRCRAFT => GROWTH,
            MIN_AIRCRAFT..=MAX_AIRCRAFT => return,
            _ => 1.0 / GROWTH,
        };
        self.radius_m = (self.radius_m * factor).clamp(MIN_RADIUS_M, MAX_RADIUS_M);
    }
}
