//! The datagram that the server sends each client, thirty times a second.
//!
//! The client's own aircraft is sent in full, because prediction restarts from it. Other aircraft
//! and objects are quantised once a tick, and then packed for each client relative to its origin.

mod aircraft;
mod object;
mod own_aircraft;
mod position;

pub use aircraft::{PackedAircraft, QuantisedAircraft};
use glam::IVec3;
pub use object::{PackedObject, QuantisedObject};
pub use own_aircraft::OwnAircraft;
use serde::{Deserialize, Serialize};
use tallyho_sim::tick::Tick;

use crate::codec::Message;
use crate::timestamp::Timestamp;
use crate::wire_form::impl_wire_form;

/// The state at the end of a tick. It does not depend on any earlier snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The low byte of the round's number.
    pub round: u8,
    pub tick: Tick,
    /// The match is paused at `tick`, until a snapshot of a later tick arrives.
    pub paused: bool,
    pub deadline: Option<Deadline>,
    /// Counts the ticks that the server had to run without this client's input. It wraps.
    pub late_inputs: u16,
    /// `None` for a spectator.
    pub own: Option<OwnAircraft>,
    /// The positions in `others` and `objects` are offsets from this point, in whole metres.
    pub origin: IVec3,
    pub others: Vec<PackedAircraft>,
    pub objects: Vec<PackedObject>,
}

impl_wire_form!(Snapshot);

impl Message for Snapshot {
    const MAX_BYTES: usize = 900;

    fn is_valid(&self) -> bool {
        self.own.iter().all(OwnAircraft::is_valid)
            && self.others.iter().all(PackedAircraft::is_valid)
            && self.objects.iter().all(PackedObject::is_valid)
    }
}

/// The server's feedback for clock synchronisation: to be in time for `tick`, an input had to leave
/// the client by `leave_by`. It is the tightest such deadline of the inputs since the last snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deadline {
    pub tick: Tick,
    pub leave_by: Timestamp,
}
