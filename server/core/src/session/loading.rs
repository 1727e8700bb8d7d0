//! Has the server fly a holding pattern for a pilot whose client is still loading the round.
//!
//! A holding aircraft is protected, so this is granted only once after joining, and once at the
//! start of each round.

use tallyho_protocol::{Attention, Inputs};
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::Tick;

use crate::game::{Game, LOADING_TICKS};

pub(super) struct Loading {
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    Allowed {
        since: Tick,
    },
    /// `asked` is the tick of the input that began it.
    Holding {
        asked: Tick,
    },
    Used,
}

impl Loading {
    pub fn allowed_from(now: Tick) -> Loading {
        Loading { phase: Phase::Allowed { since: now } }
    }

    /// The inputs must be for the current round.
    pub fn update(&mut self, game: &mut Game, seat: Seat, inputs: &Inputs) {
        if inputs.attention == Attention::Loading {
            self.begin(game, seat, inputs.tick);
        } else {
            self.end(game, seat, inputs.tick);
        }
    }

    fn begin(&mut self, game: &mut Game, seat: Seat, input_tick: Tick) {
        if let Phase::Allowed { since } = self.phase
            && game.tick() - since < LOADING_TICKS
            && game.begin_holding(seat)
        {
            self.phase = Phase::Holding { asked: input_tick };
        }
    }

    fn end(&mut self, game: &mut Game, seat: Seat, input_tick: Tick) {
        match self.phase {
            // The aircraft may still be holding from this pilot's last connection.
            Phase::Allowed { .. } => game.end_holding(seat),
            // This datagram was sent before the loading began, and arrived out of order.
            Phase::Holding { asked } if asked.is_after(input_tick) => {}
            Phase::Holding { .. } => {
                self.phase = Phase::Used;
                game.end_holding(seat);
            }
            Phase::Used => {}
        }
    }
}
