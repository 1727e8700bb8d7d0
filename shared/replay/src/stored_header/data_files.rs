//! Embeds a world or an aircraft type in the header as the text of its TOML file. Data files have
//! versions of their own, so they can change without a new version of the replay format.

use std::io;

use serde::Serialize;
use tallyho_sim::data_file::{self, DataFile};

use crate::error::{ReplayError, check_version};

/// Parsing TOML can take 500 times its size in memory. An aircraft with every part fits this limit.
const MAX_TEXT_BYTES: usize = 64 << 10;

pub(super) fn to_text(value: &impl Serialize) -> io::Result<String> {
    let text = toml::to_string(value).map_err(io::Error::other)?;
    if text.len() > MAX_TEXT_BYTES {
        return Err(io::Error::other("an aircraft is too large for a replay"));
    }
    Ok(text)
}

/// `what` names the kind of file in an error.
pub(super) fn parse<T: DataFile>(what: &'static str, text: &str) -> Result<T, ReplayError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReplayError::DamagedHeader);
    }
    let version = data_file::version_of(text).ok_or(ReplayError::DamagedHeader)?;
    check_version(what, version, T::VERSION)?;
    data_file::parse(what, text).map_err(|_| ReplayError::DamagedHeader)
}
