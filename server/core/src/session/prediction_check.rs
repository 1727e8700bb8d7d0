//! Finds out whether a client is predicting its own aircraft rightly, so that snapshots can leave out
//! the flight.
//!
//! Inputs come with a checksum of what the client predicts for their tick, and arrive before that tick
//! is run. So the server knows of a wrong prediction as soon as it has the truth, and loses no round
//! trip in finding out.

use tallyho_protocol::Checksum;
use tallyho_sim::flight::Damage;
use tallyho_sim::ids::AircraftId;
use tallyho_sim::tick::Tick;

use super::input_buffer::Input;
use crate::game::Pilot;
use crate::replication::Prediction;

/// Not every tick has a checksum: a datagram has only one, and may be lost.
const MAX_AGE_TICKS: i32 = 5;

#[derive(Default)]
pub(super) struct PredictionCheck {
    /// The last tick whose checksum was right, unless something has since cast doubt on it.
    agreement: Option<Agreement>,
    /// The pilot's aircraft, once a checksum has come for it.
    checked_id: Option<AircraftId>,
}

#[derive(Clone, Copy)]
struct Agreement {
    tick: Tick,
    id: AircraftId,
    damage: Damage,
}

impl PredictionCheck {
    /// Call it after each tick. `input` is the one that was for that tick, if it came in time.
    pub fn update(&mut self, now: Tick, input: Option<Input>, pilot: &Pilot) {
        let id = pilot.aircraft.id;
        let flight = &pilot.aircraft.flight;
        let damage = flight.damage;
        let has_checksum = input.is_some_and(|input| input.checksum.is_some());
        self.checked_id = self.checked_id.filter(|&old| old == id).or(has_checksum.then_some(id));
        self.agreement = match input.map(|input| input.checksum) {
            None => None,
            Some(Some(checksum)) => (checksum == Checksum::of(id.life, flight))
                .then_some(Agreement { tick: now, id, damage }),
            Some(None) => self.agreement.filter(|old| {
                now - old.tick <= MAX_AGE_TICKS && old.id == id && old.damage == damage
            }),
        };
    }

    pub fn verdict(&self) -> Prediction {
        match (self.agreement, self.checked_id) {
            (Some(_), _) => Prediction::Right,
            (None, Some(_)) => Prediction::InDoubt,
            (None, None) => Prediction::NotBegun,
        }
    }
}
