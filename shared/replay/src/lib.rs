//! The file in which a round is recorded. `docs/replays.md` gives the layout.
//!
//! A replay holds states and events, not inputs, so it still plays after any change to the flight
//! model. The stored data has types of its own, so the simulation and the wire can change without
//! changing the format.
//!
//! A file is a header and then chunks. A chunk is a few seconds of events and frames that can be
//! decoded without any other chunk, which makes seeking quick and limits the effect of damage.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]
// This crate is pure. `clippy.toml` lists what that rules out.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod blocks;
mod chunk_decoder;
mod chunk_index;
mod delta_coding;
mod error;
mod header;
mod legacy_modes;
mod moment;
mod reader;
mod stored_events;
mod stored_forecast;
mod stored_frames;
mod stored_header;
mod stored_missions;
mod stored_units;
mod summary;
mod timing;
mod varint;
mod writer;

pub use chunk_index::End;
pub use error::ReplayError;
pub use header::Header;
pub use moment::{AircraftSample, Frame, Moment};
pub use reader::Replay;
pub use summary::{KillMark, Summary, Totals};
pub use timing::{FRAME_TICKS, format_ticks};
pub use writer::ReplayWriter;

pub const EXTENSION: &str = "replay";
