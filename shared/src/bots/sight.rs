//! A bot's picture of its target: what it saw a moment ago, carried forward to now.

use std::collections::VecDeque;

use glam::DVec3;

use super::{Contact, Situation, Talent};
use crate::ids::AircraftId;
use crate::tick::TICK_SECONDS;

/// A turn is judged from the change of velocity over this many ticks.
const TURN_TICKS: usize = 8;

#[derive(Debug)]
pub(super) struct Sight {
    pub id: AircraftId,
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
    pub protected: bool,
    /// Positions and velocities, newest first.
    glimpses: VecDeque<(DVec3, DVec3)>,
}

impl Sight {
    pub fn of(contact: &Contact) -> Sight {
        Sight {
            id: contact.id,
            position: contact.position,
            velocity: contact.velocity,
            acceleration: DVec3::ZERO,
            protected: contact.protected,
            glimpses: VecDeque::new(),
        }
    }

    /// The picture one tick later, or `None` once the target is gone.
    pub fn follow(mut self, now: &Situation, talent: &Talent) -> Option<Sight> {
        let contact = now.contact(self.id)?;
        let reaction = talent.reaction_ticks as usize;
        self.glimpses.truncate(reaction + TURN_TICKS);
        self.glimpses.push_front((contact.position, contact.velocity));

        let oldest = self.glimpses.len() - 1;
        let age = reaction.min(oldest);
        let (position, velocity) = self.glimpses[age];
        let turning_seconds = (oldest - age).max(1) as f64 * TICK_SECONDS;
        let seconds = age as f64 * TICK_SECONDS;
        self.acceleration =
            (velocity - self.glimpses[oldest].1) / turning_seconds * talent.foresight;
        self.velocity = velocity + self.acceleration * seconds;
        self.position = position + (velocity + self.velocity) * 0.5 * seconds;
        self.protected = contact.protected;
        Some(self)
    }
}
