//! A bot's memory of the target that it has lost sight of, and where it looks for them.

use glam::{DVec3, Vec3Swizzles};

use super::{Contact, Situation};
use crate::ids::AircraftId;
use crate::motion::Motion;
use crate::tick::{Tick, ticks};

/// A search is given up after this long.
const SEARCH_TICKS: i32 = ticks(10.0);
/// The enemy is assumed to have flown straight on for this long. Any more would be a guess.
const STRAIGHT_ON_SECONDS: f64 = 3.0;
/// A search stays this far above the ground.
const MIN_HEIGHT_M: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct LastSeen {
    pub enemy: AircraftId,
    motion: Motion,
    tick: Tick,
}

impl LastSeen {
    pub fn of(enemy: &Contact, tick: Tick) -> LastSeen {
        LastSeen { enemy: enemy.id, motion: enemy.motion(), tick }
    }

    pub fn is_recent(&self, now: Tick) -> bool {
        now - self.tick < SEARCH_TICKS
    }

    pub fn likely_position(&self, situation: &Situation) -> DVec3 {
        let seconds = situation.tick.seconds_since(self.tick).min(STRAIGHT_ON_SECONDS);
        let guess = self.motion.position + self.motion.velocity * seconds;
        let ground_m = situation.airspace.terrain.approximate_ground_m(guess.xz());
        guess.with_y(guess.y.max(ground_m + MIN_HEIGHT_M))
    }
}
