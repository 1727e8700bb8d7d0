//! The timers of one aircraft's spawn protection. `spawn_protection` has the rules that use them.

use tallyho_sim::tick::{Tick, ticks};

pub(in crate::game) const PROTECTED_TICKS: i32 = ticks(2.0);
/// The least time between two changes of aircraft. Each takes one of the seat's 64 life numbers,
/// and at this pace none is reused within 16 s.
const SWAP_TICKS: i32 = ticks(0.25);

#[derive(Clone, Copy)]
pub(in crate::game) struct Protection {
    until: Option<Tick>,
    holding: Holding,
    /// When this aircraft replaced another that was still protected, if it did.
    swapped: Option<Tick>,
}

/// Whether the server is circling the aircraft while its pilot loads the round.
#[derive(Clone, Copy, PartialEq)]
enum Holding {
    Unused,
    Active,
    Over,
}

impl Protection {
    pub fn new(spawned: Tick) -> Protection {
        Protection {
            until: Some(spawned + PROTECTED_TICKS),
            holding: Holding::Unused,
            swapped: None,
        }
    }

    pub fn is_active(&self, tick: Tick) -> bool {
        self.is_holding() || self.until.is_some_and(|until| until.is_after(tick))
    }

    /// Ends the timed protection early, as attacking does.
    pub fn forfeit(&mut self) {
        self.until = None;
    }

    pub fn is_holding(&self) -> bool {
        self.holding == Holding::Active
    }

    pub fn may_hold(&self, tick: Tick) -> bool {
        self.holding == Holding::Unused && self.is_active(tick)
    }

    pub fn begin_holding(&mut self) {
        self.holding = Holding::Active;
    }

    pub fn end_holding(&mut self) {
        self.holding = Holding::Over;
    }

    pub fn may_swap(&self, tick: Tick) -> bool {
        self.is_active(tick) && self.swapped.is_none_or(|when| tick - when >= SWAP_TICKS)
    }

    /// What an aircraft that replaces this one inherits: the time that is left, and no more.
    pub fn after_swap(self, tick: Tick) -> Protection {
        Protection { swapped: Some(tick), ..self }
    }
}
