//! What travels between server and pilot. `docs/protocol.md` gives the layout.
//!
//! One reliable stream carries the hello and then the events. Inputs and snapshots are datagrams,
//! each usable whatever else was lost.

mod bits;
mod codec;
mod events;
mod farewell;
mod inputs;
mod sighting;
mod snapshot;

pub use codec::{Malformed, Message, decode, encode, frame};
pub use events::{
    Cause, Event, Hello, Kill, Outcome, PilotInfo, Round, Score, Welcome, Winner, password,
};
pub use farewell::Farewell;
pub use inputs::{INPUTS_PER_DATAGRAM, Inputs, Stamp};
pub use sighting::{Packed, Quantised, Sighting};
pub use snapshot::{Deadline, OwnAircraft, Snapshot};

/// The first four bytes that a pilot sends, little-endian. Their place never changes, so that any
/// two releases can tell a mismatch in words.
pub const VERSION: u32 = 1;

pub const DEFAULT_PORT: u16 = 7667;

crate::named_enum! {
    Mode {
        /// Everyone against everyone.
        Ffa = "ffa",
        Teams = "teams",
    }
}
