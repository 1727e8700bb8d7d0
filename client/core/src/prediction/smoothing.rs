//! Hides a correction: the aircraft is drawn where it was, and the difference fades.

use glam::{DQuat, DVec3};
use tallyho_sim::flight::Flight;

/// The shares that are left after a tick: a seventh is left after 100 ms, and after 160 ms. Roll
/// is what mispredicts, and nothing is aimed by it, so attitude may take longer.
const POSITION_KEPT: f64 = 0.72;
const ATTITUDE_KEPT: f64 = 0.82;
/// A jump larger than this is shown as one, rather than as a slide across the sky.
const SNAP_M: f64 = 150.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Smoothing {
    position: DVec3,
    attitude: DQuat,
}

impl Smoothing {
    /// Both flights are for the same tick.
    pub fn absorb(&mut self, wrong: &Flight, right: &Flight) {
        self.position += wrong.position - right.position;
        self.attitude = (self.attitude * wrong.attitude * right.attitude.conjugate()).normalize();
        if self.position.length() > SNAP_M {
            *self = Smoothing::default();
        }
    }

    pub fn fade(&mut self) {
        self.position *= POSITION_KEPT;
        self.attitude = DQuat::IDENTITY.lerp(self.attitude, ATTITUDE_KEPT);
    }

    pub fn apply(&self, flight: Flight) -> Flight {
        let (position, attitude) =
            (flight.position + self.position, self.attitude * flight.attitude);
        Flight { position, attitude, ..flight }
    }
}
