//! What goes into each client's snapshots, and how large they may be.

pub mod interest;
pub mod send_rate;

use tallyho_protocol::OwnAircraft;

use crate::game::{Game, Pilot};

/// A pilot's aircraft as they themselves are told of it.
pub fn own_aircraft(game: &Game, pilot: &Pilot) -> OwnAircraft {
    let tick = game.tick();
    let respawn_ticks = pilot.aircraft.respawn().map(|when| (when - tick).max(0) as u16);
    let state = pilot.aircraft_state(tick, game.is_truce());
    OwnAircraft::new(&state, pilot.aircraft.weapons(tick), respawn_ticks)
}
