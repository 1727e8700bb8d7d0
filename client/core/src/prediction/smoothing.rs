//! Error smoothing: hides the jump when a snapshot corrects a prediction.
//!
//! The simulated aircraft takes the correction at once, so later ticks start from the best
//! estimate. Only the picture lags. The difference between the old and the new prediction becomes a
//! visual offset, which decays exponentially. On the tick of a correction the aircraft is drawn
//! near where it would have been, and it then slides to its true place.

use glam::{DQuat, DVec3};
use tallyho_sim::flight::Flight;

/// The share of the position offset that is left after each tick: a seventh after 100 ms.
const POSITION_KEPT: f64 = 0.72;
/// The same for attitude: a seventh after 160 ms. Most of this error is in roll, and roll does not
/// affect aim, so it may fade more slowly.
const ATTITUDE_KEPT: f64 = 0.82;
/// The same for both, for a far aircraft, whose corrections are rare and large: a seventh after 0.6 s.
const FAR_KEPT: f64 = 0.95;
/// However large the offset, no more of it goes in one tick. A far aircraft whose updates were lost can
/// be hundreds of metres off.
const MAX_SLIDE_M: f64 = 15.0;

/// The offset from where an aircraft is predicted to where it is drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Smoothing {
    position: DVec3,
    attitude: DQuat,
}

impl Smoothing {
    /// Adds a correction to the offset, so that `corrected` is drawn where `mispredicted` was. Both
    /// are for the same tick, unless the clock has jumped. An offset beyond `snap_m` is shown as a jump,
    /// rather than as a slide across the sky.
    pub fn add_correction(&mut self, mispredicted: &Flight, corrected: &Flight, snap_m: f64) {
        self.position += mispredicted.position - corrected.position;
        self.attitude =
            (self.attitude * mispredicted.attitude * corrected.attitude.conjugate()).normalize();
        if self.position.length() > snap_m {
            *self = Smoothing::default();
        }
    }

    /// Shrinks the offset by one tick's worth.
    pub fn decay(&mut self) {
        self.keep(POSITION_KEPT, ATTITUDE_KEPT);
    }

    pub fn decay_slowly(&mut self) {
        self.keep(FAR_KEPT, FAR_KEPT);
    }

    fn keep(&mut self, position_share: f64, attitude_share: f64) {
        self.position -= (self.position * (1.0 - position_share)).clamp_length_max(MAX_SLIDE_M);
        self.attitude = DQuat::IDENTITY.lerp(self.attitude, attitude_share);
    }

    /// Moves a predicted flight to where it is drawn.
    pub fn apply(&self, flight: &mut Flight) {
        flight.position += self.position;
        flight.attitude = self.attitude * flight.attitude;
    }
}
