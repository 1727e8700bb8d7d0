//! The messages between server and client, and their encoding. `docs/protocol.md` gives the layout.
//!
//! One reliable stream carries the hello and requests to the server, and events to the client.
//! Inputs and snapshots are datagrams, and each is usable even if all others were lost.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]
// This crate is pure. `clippy.toml` lists what that rules out.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bit_cursor;
mod bit_stream;
mod checksum;
mod close_reason;
mod codec;
pub mod directory;
mod events;
mod inputs;
mod request;
mod snapshot;
mod timestamp;
mod wire_form;

pub use checksum::Checksum;
pub use close_reason::CloseReason;
pub use codec::{DecodeError, Message, decode, encode, frame};
pub use inputs::{Attention, CameraPose, INPUTS_PER_DATAGRAM, Inputs};
pub use request::{Hello, Request, password};
pub use snapshot::{
    Deadline, Detail, OwnAircraft, PackedAircraft, PackedObject, QuantisedAircraft,
    QuantisedObject, Snapshot,
};
use tallyho_sim::object_kinds::Kind;
pub use timestamp::Timestamp;

/// The protocol version. It is the first four bytes that a client sends, little-endian. That place
/// never changes, so any two releases can report a mismatch clearly.
///
/// Raise the first number when a message changes. A new kind of object changes several messages, so
/// the rest of the sum raises the version for that automatically.
pub const VERSION: u32 = 7 + (Kind::ALL.len() - KINDS_IN_VERSION_7) as u32;
const KINDS_IN_VERSION_7: usize = 32;

pub const DEFAULT_PORT: u16 = 7667;
