//! What travels between server and pilot. `docs/protocol.md` gives the layout.
//!
//! One reliable stream carries the hello and requests one way, and events the other. Inputs and
//! snapshots are datagrams, each usable whatever else was lost.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

mod bits;
mod close_reason;
mod codec;
mod events;
mod inputs;
mod request;
mod snapshot;

pub use close_reason::CloseReason;
pub use codec::{DecodeError, Message, decode, encode, encoded_len, frame};
pub use inputs::{Attention, CameraPose, INPUTS_PER_DATAGRAM, Inputs, Timestamp};
pub use request::{Hello, Request, password};
pub use snapshot::{
    Deadline, OwnAircraft, PackedAircraft, PackedObject, QuantisedAircraft, QuantisedObject,
    Snapshot,
};
use tallyho_sim::object_kinds::Kind;

/// The first four bytes that a pilot sends, little-endian. Their place never changes, so that any
/// two releases can tell a mismatch in words.
///
/// Raise the first number when a message changes. A new kind of object changes several messages, so
/// the rest of the sum raises the version for that.
pub const VERSION: u32 = 3 + (Kind::ALL.len() - 13) as u32;

pub const DEFAULT_PORT: u16 = 7667;
