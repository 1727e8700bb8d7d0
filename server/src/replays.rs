//! Replay files on the server: saving them, deleting old ones, and the `replay` subcommands.
//!
//! `tallyho-server-core` captures what is recorded, and `tallyho-replay` defines the file format.

mod info;
mod retention;
mod saver;
mod single_file;
mod tacview_export;

use std::fs::File;
use std::path::Path;

pub(crate) use info::read_info;
use jiff::Timestamp;
pub use retention::FOLDER;
pub(crate) use saver::{ReplayIndex, ReplaySaver};
pub(crate) use single_file::SingleFileWriter;
pub(crate) use tacview_export::export_to_tacview;
use tallyho_replay::{Replay, ReplayError};

use crate::error::{Error, Reason};

/// How the subcommands describe a replay that has no end marker.
const INCOMPLETE: &str = "incomplete: it is still being written, or was cut short";

fn open(path: &Path) -> Result<Replay<File>, Error> {
    File::open(path).map_err(ReplayError::Io).and_then(Replay::open).map_err(read_error(path))
}

fn read_error(path: &Path) -> impl Fn(ReplayError) -> Error {
    move |cause| Reason::Replay { path: path.to_owned(), cause }.into()
}

fn unix_seconds_now() -> u64 {
    tallyho_platform::unix_time().as_secs()
}

fn timestamp(unix_seconds: u64) -> Timestamp {
    Timestamp::from_second(unix_seconds as i64).unwrap_or_default()
}
