//! How far a pilot looks who only has to fight. Following a few aircraft rather than hundreds is
//! what lets one core fly a whole match's pilots.

use std::ops::RangeInclusive;

use glam::DVec3;

/// The horizon draws in or widens until it holds this many aircraft.
const AIRCRAFT: RangeInclusive<usize> = 3..=5;
const RADIUS_M: [f64; 2] = [300.0, 100_000.0];
/// By this factor at each snapshot.
const STEP: f64 = 1.02;

#[derive(Clone, Copy)]
pub(super) struct Horizon {
    radius_m: f64,
}

impl Horizon {
    pub const FIRST: Horizon = Horizon { radius_m: 1500.0 };

    pub fn holds(self, offset: DVec3) -> bool {
        offset.length_squared() < self.radius_m * self.radius_m
    }

    pub fn adjust(&mut self, aircraft: usize) {
        if !AIRCRAFT.contains(&aircraft) {
            let factor = if aircraft < *AIRCRAFT.start() { STEP } else { 1.0 / STEP };
            self.radius_m = (self.radius_m * factor).clamp(RADIUS_M[0], RADIUS_M[1]);
        }
    }
}
