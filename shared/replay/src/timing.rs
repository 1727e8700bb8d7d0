//! Time in a replay. A file counts it in elapsed ticks, from 0 at the first frame.

use tallyho_sim::tick::{TICKS_PER_SECOND, ticks};

/// Frames are recorded this far apart. Linear interpolation between them errs by about 10 cm at most.
pub const FRAME_TICKS: i32 = 3;
/// The longest gap between two frames that a file may have.
pub(crate) const MAX_GAP_TICKS: u32 = ticks(1.0) as u32;
/// The longest that a file may last: 30 days.
pub(crate) const MAX_TICKS: u32 = ticks(30.0 * 86_400.0) as u32;

/// A number of ticks as `M:SS`, or as `H:MM:SS`.
pub fn format_ticks(ticks: i32) -> String {
    let seconds = ticks.max(0) / TICKS_PER_SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
