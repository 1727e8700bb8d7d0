//! What travels between server and pilot. `docs/protocol.md` gives the layout.
//!
//! One reliable stream carries the hello and requests one way, and events the other. Inputs and
//! snapshots are datagrams, each usable whatever else was lost.

mod bits;
mod codec;
mod events;
mod farewell;
mod inputs;
mod object;
mod place;
mod request;
mod roster;
mod sighting;
mod snapshot;
mod talk;

pub use codec::{Malformed, Message, decode, encode, encoded_len, frame};
pub use events::{
    Cause, Ending, Event, Fate, Kill, Outcome, PilotInfo, Round, Score, Wave, Welcome, Winner,
};
pub use farewell::Farewell;
pub use inputs::{Attention, Gaze, INPUTS_PER_DATAGRAM, Inputs, Stamp};
pub use object::{PackedObject, QuantisedObject};
pub use request::{Hello, Request, password};
pub use roster::Roster;
pub use sighting::{Packed, Quantised, Sighting};
pub use snapshot::{Arms, Deadline, OwnAircraft, Snapshot};
pub use talk::{Ballot, Chat, Choice, MAX_CHAT_CHARS, Speaker};

/// The first four bytes that a pilot sends, little-endian. Their place never changes, so that any
/// two releases can tell a mismatch in words.
pub const VERSION: u32 = 2;

pub const DEFAULT_PORT: u16 = 7667;

crate::named_enum! {
    Mode {
        /// Everyone against everyone.
        Ffa = "ffa",
        Teams = "teams",
        /// Everyone against waves of enemies.
        Survival = "survival",
        /// Two teams, each against the other's airfield.
        Bases = "bases",
        /// No enemies and no boundary.
        Free = "free",
    }
}

impl Mode {
    /// Whether a pilot's score is in points rather than kills.
    pub fn has_points(self) -> bool {
        matches!(self, Mode::Survival | Mode::Bases)
    }
}
