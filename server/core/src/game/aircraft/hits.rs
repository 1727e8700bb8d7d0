//! Who has hit an aircraft and when, which decides kills and assists.

use tallyho_sim::events::Cause;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

/// A hit this recent earns the kill for a crash, or an assist.
const CREDIT_TICKS: i32 = ticks(10.0);

#[derive(Default)]
pub(in crate::game) struct Hits {
    /// By anything, flak too.
    latest: Option<Tick>,
    /// Each pilot's latest hit, oldest first.
    attackers: Vec<(Seat, Tick, Cause)>,
}

impl Hits {
    pub fn note(&mut self, by: Option<Seat>, cause: Cause, tick: Tick) {
        self.latest = Some(tick);
        if let Some(attacker) = by {
            self.forget(attacker);
            self.attackers.push((attacker, tick, cause));
        }
    }

    pub fn forget(&mut self, attacker: Seat) {
        self.attackers.retain(|&(seat, ..)| seat != attacker);
    }

    /// Whether anything has hit it in the last `span` ticks.
    pub fn any_within(&self, span: i32, tick: Tick) -> bool {
        self.latest.is_some_and(|when| (0..span).contains(&(tick - when)))
    }

    /// The pilots whose hits still count at `tick`. The one who hit last comes last.
    pub fn recent_attackers(&self, tick: Tick) -> impl Iterator<Item = Seat> {
        let recent = self.attackers.iter().filter(move |&&(_, hit, _)| tick - hit <= CREDIT_TICKS);
        recent.map(|&(seat, ..)| seat)
    }

    /// What a pilot last hit it with.
    pub fn last_cause(&self, attacker: Seat) -> Option<Cause> {
        self.attackers.iter().find(|&&(seat, ..)| seat == attacker).map(|&(.., cause)| cause)
    }

    pub fn would_credit_a_crash(&self, tick: Tick) -> bool {
        self.recent_attackers(tick).next().is_some()
    }

    /// The last pilot to hit it in this very tick.
    pub fn attacker_at(&self, tick: Tick) -> Option<Seat> {
        let &(seat, hit, _) = self.attackers.last()?;
        (hit == tick).then_some(seat)
    }
}
