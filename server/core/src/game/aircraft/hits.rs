//! Who has hit an aircraft and when, which decides kills and assists.

use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

/// A hit this recent earns the kill for a crash, or an assist.
const CREDIT_TICKS: i32 = ticks(10.0);

#[derive(Default)]
pub(in crate::game) struct Hits {
    /// By anything, flak too.
    latest: Option<Tick>,
    /// Each pilot's latest hit, oldest first.
    attackers: Vec<(Seat, Tick)>,
}

impl Hits {
    pub fn note(&mut self, by: Option<Seat>, tick: Tick) {
        self.latest = Some(tick);
        if let Some(attacker) = by {
            self.forget(attacker);
            self.attackers.push((attacker, tick));
        }
    }

    pub fn forget(&mut self, attacker: Seat) {
        self.attackers.retain(|&(seat, _)| seat != attacker);
    }

    /// Whether anything has hit it in the last `span` ticks.
    pub fn any_within(&self, span: i32, tick: Tick) -> bool {
        self.latest.is_some_and(|when| (0..span).contains(&(tick - when)))
    }

    /// The pilots whose hits still count at `tick`. The one who hit last comes last.
    pub fn recent_attackers(&self, tick: Tick) -> impl Iterator<Item = Seat> {
        let recent = self.attackers.iter().filter(move |&&(_, hit)| tick - hit <= CREDIT_TICKS);
        recent.map(|&(seat, _)| seat)
    }

    pub fn would_credit_a_crash(&self, tick: Tick) -> bool {
        self.recent_attackers(tick).next().is_some()
    }

    /// The last pilot to hit it in this very tick.
    pub fn attacker_at(&self, tick: Tick) -> Option<Seat> {
        let &(seat, hit) = self.attackers.last()?;
        (hit == tick).then_some(seat)
    }
}
