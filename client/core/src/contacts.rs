//! What the HUD needs besides the aircraft themselves: which of them are not to be marked, where
//! lost enemies were last seen, and where to find a fight.

use glam::DVec3;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

/// A lost contact is remembered for this long.
pub const LAST_SEEN_TICKS: i32 = ticks(5.0);

/// The default, which a replay has, marks every aircraft.
#[derive(Clone, Debug, Default)]
pub struct Contacts {
    /// Aircraft that are drawn, but that the pilot's side does not perceive. In order of seat.
    pub unperceived: Vec<Seat>,
    pub last_seen: Vec<LastSeen>,
    /// Where to fly, for a pilot who has enemies but has perceived none for a while.
    pub action: Option<DVec3>,
    /// The pilot has kept out of the fight for so long that every enemy is shown where they are.
    pub is_revealed: bool,
}

/// An enemy as they were when the pilot's side lost sight of them.
#[derive(Clone, Copy, Debug)]
pub struct LastSeen {
    pub state: AircraftState,
    pub tick: Tick,
}

impl Contacts {
    /// Whether an aircraft of the view may be marked and targeted.
    pub fn is_perceived(&self, seat: Seat) -> bool {
        self.unperceived.binary_search(&seat).is_err()
    }
}

impl LastSeen {
    /// From 1 when the contact is lost, down to 0 when it is forgotten.
    pub fn freshness(&self, now: Tick) -> f32 {
        (1.0 - (now - self.tick) as f32 / LAST_SEEN_TICKS as f32).clamp(0.0, 1.0)
    }
}
