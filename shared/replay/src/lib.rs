//! The file in which a round is recorded. `docs/replays.md` gives the layout.
//!
//! It holds states and events, not inputs, so it outlives any change to the flight model. What is
//! stored has types of its own, and so the wire may change without it.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

mod before_terms;
mod blocks;
mod columns;
mod header;
mod reader;
mod stored_events;
mod stored_frames;
mod summary;
mod writer;

use std::io;

pub use header::Header;
pub use reader::Replay;
pub use summary::{KillMark, Summary, Totals};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::events::Event;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{TICKS_PER_SECOND, Tick, ticks};
pub use writer::ReplayWriter;

pub const EXTENSION: &str = "replay";
/// The newest format that this release reads, and the one that it writes. One reader serves both:
/// version 1 lacks some events, and `before_terms` supplies what its header lacks.
pub const VERSION: u32 = 2;
/// Frames are taken this far apart. A straight line between two is within a hand's breadth.
pub const FRAME_TICKS: i32 = 3;
/// No file has a longer gap between frames.
const MAX_GAP_TICKS: u32 = ticks(1.0) as u32;
const MAX_TICKS: u32 = ticks(30.0 * 86_400.0) as u32;

/// Everything in the sky at the end of a tick.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub tick: Tick,
    /// In order of seat.
    pub aircraft: Vec<AircraftSample>,
    /// In order of number.
    pub objects: Vec<Object>,
}

#[derive(Clone, Copy, Debug)]
pub struct AircraftSample {
    pub state: AircraftState,
    /// Bit N is set if its guns fired N ticks before the frame.
    pub shots: u8,
}

/// A frame, and what happened between the one before and it.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub events: Vec<(Tick, Event)>,
    pub frame: Frame,
}

/// How a file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Complete,
    /// It is still being written, its server was killed, or it was not copied whole.
    CutShort,
    Damaged,
}

/// Why a file cannot be read, or not beyond a point. The words follow the file's name.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("is not a Tallyho replay")]
    Foreign,
    #[error(
        "has {what} version {found}, and this release reads up to version {known}; update Tallyho"
    )]
    Newer { what: &'static str, found: u32, known: u32 },
    #[error("has an object, {0:?}, that this release does not know; update Tallyho")]
    UnknownKind(String),
    #[error("is cut short before any flying; copy it again, or wait if it is being recorded")]
    Empty,
    #[error("is damaged at its start; copy it again from where it was recorded")]
    DamagedHeader,
    #[error("is damaged after {}; copy it again from where it was recorded", clock(*.0))]
    Damaged(i32),
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
}

/// A number of ticks as `M:SS`, or as `H:MM:SS`.
pub fn clock(ticks: i32) -> String {
    let seconds = ticks.max(0) / TICKS_PER_SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
