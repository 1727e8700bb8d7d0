//! The timers that decide what an aircraft's enemies know of it without seeing it for themselves.

use tallyho_sim::sight::Exposure;
use tallyho_sim::tick::{Tick, ticks};

/// An aircraft that gives itself away is perceived for this long.
const GIVEN_AWAY_TICKS: i32 = ticks(2.0);
/// One that neither scores nor takes a hit for this long is revealed to everyone until it scores
/// one, so that hiding cannot stall a round.
const REVEAL_TICKS: i32 = ticks(45.0);

pub(in crate::game) struct Signature {
    gave_away: Option<Tick>,
    /// When it spawned, or last scored or took a hit.
    last_fought: Tick,
    /// The other team had it in sight when that was last tested.
    is_spotted: bool,
}

impl Signature {
    pub fn new(spawned: Tick) -> Signature {
        Signature { gave_away: None, last_fought: spawned, is_spotted: false }
    }

    /// For anything that others are told of with its place: a shot, a launch, a blast or a pickup taken.
    pub fn give_away(&mut self, tick: Tick) {
        self.gave_away = Some(tick);
    }

    pub fn note_hit_scored(&mut self, tick: Tick) {
        self.last_fought = tick;
    }

    /// Being shot at by its hunters does not hide a revealed aircraft again.
    pub fn note_hit_taken(&mut self, tick: Tick) {
        if !self.is_revealed(tick) {
            self.last_fought = tick;
        }
    }

    pub fn set_spotted(&mut self, is_spotted: bool) {
        self.is_spotted = is_spotted;
    }

    pub fn is_given_away(&self, tick: Tick) -> bool {
        self.gave_away.is_some_and(|when| tick - when < GIVEN_AWAY_TICKS)
    }

    pub fn is_revealed(&self, tick: Tick) -> bool {
        tick - self.last_fought >= REVEAL_TICKS
    }

    pub fn exposure(&self, tick: Tick) -> Exposure {
        if self.is_revealed(tick) {
            Exposure::Revealed
        } else if self.is_spotted {
            Exposure::Known
        } else if self.is_given_away(tick) {
            Exposure::GivenAway
        } else {
            Exposure::None
        }
    }
}
