//! A bot's picture of its target: what it saw a moment ago, carried forward to now.

use glam::DVec3;

use super::{Situation, Talent};
use crate::ids::Target;
use crate::motion::Motion;
use crate::tick::{TICK_SECONDS, Tick};

/// It takes a glimpse this often, and remembers enough of them for the slowest reaction.
const GLIMPSE_TICKS: i32 = 3;
const GLIMPSES: usize = 18;
/// A turn is judged from the change of velocity over this many glimpses.
const TURN_GLIMPSES: usize = 2;

#[derive(Debug)]
pub(super) struct Sight {
    pub of: Target,
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
    /// It has been watched for a reaction's length, and can be hurt.
    pub is_fair_game: bool,
    /// A ring, into which `taken` glimpses have gone, the last of them at `latest`.
    glimpses: [Motion; GLIMPSES],
    taken: usize,
    latest: Tick,
}

impl Sight {
    pub fn of(target: Target, now: &Situation) -> Option<Sight> {
        let motion = now.motion(target)?;
        Some(Sight {
            of: target,
            position: motion.position,
            velocity: motion.velocity,
            acceleration: DVec3::ZERO,
            is_fair_game: false,
            glimpses: [motion; GLIMPSES],
            taken: 1,
            latest: now.tick,
        })
    }

    /// Brings the picture up to this tick. False once the target is gone.
    pub fn follow(&mut self, now: &Situation, talent: &Talent) -> bool {
        let delay = (talent.reaction_ticks / GLIMPSE_TICKS) as usize;
        // A pilot's clock may be set back, as well as run on.
        if !(0..GLIMPSE_TICKS).contains(&(now.tick - self.latest)) {
            let Some(motion) = now.motion(self.of) else { return false };
            self.glimpses[self.taken % GLIMPSES] = motion;
            (self.taken, self.latest) = (self.taken + 1, now.tick);
            let is_protected = matches!(self.of, Target::Aircraft(id)
                if now.contact(id).is_some_and(|contact| contact.protected));
            self.is_fair_game = self.taken > delay && !is_protected;
        }

        let oldest = self.taken.min(GLIMPSES) - 1;
        let (age, earlier) = (delay.min(oldest), (delay + TURN_GLIMPSES).min(oldest));
        let aged = |age: usize| self.glimpses[(self.taken - 1 - age) % GLIMPSES];
        let span = |glimpses: usize| glimpses as f64 * f64::from(GLIMPSE_TICKS) * TICK_SECONDS;
        let (seen, seconds) = (aged(age), span(age) + now.tick.seconds_since(self.latest));
        let change = (seen.velocity - aged(earlier).velocity) / span((earlier - age).max(1));
        self.acceleration = change * talent.foresight;
        self.velocity = seen.velocity + self.acceleration * seconds;
        self.position = seen.position + (seen.velocity + self.velocity) * 0.5 * seconds;
        true
    }
}
