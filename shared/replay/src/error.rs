//! Why a replay cannot be read.

use std::io;

use crate::timing::format_ticks;

/// Each message is written to follow the file's name.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("is not a Tallyho replay")]
    NotAReplay,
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
    /// With the elapsed ticks at which the damage begins. What lies before that can be played.
    #[error("is damaged after {}; copy it again from where it was recorded", format_ticks(*.0))]
    Damaged(i32),
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
}

/// Checks a version that a file states against the newest that this release knows. Versions count
/// from 1, so a zero is damage.
pub(crate) fn check_version(what: &'static str, found: u32, known: u32) -> Result<(), ReplayError> {
    match found {
        0 => Err(ReplayError::DamagedHeader),
        _ if found > known => Err(ReplayError::Newer { what, found, known }),
        _ => Ok(()),
    }
}
