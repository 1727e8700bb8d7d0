//! Reads and writes the files in the data folder. Writes are atomic, so a crash never leaves half a
//! file. `disk` holds the files, or in a browser the `browser`'s own storage does.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use disk::*;
use serde::Serialize;
use tallyho_sim::data_file;
use tallyho_sim::data_file::{DataError, DataFile};

pub const MAX_FILE_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("this user has no home folder to keep data in; name one with --data-dir")]
    NoHome,
    #[error("cannot use {path}: {}", cause_and_remedy(source))]
    Io { path: PathBuf, source: io::Error },
    #[error("{0}")]
    Data(#[from] DataError),
}

impl StorageError {
    /// For `map_err`: attaches the path to an I/O error.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> StorageError {
        move |source| StorageError::Io { path: path.to_owned(), source }
    }
}

fn cause_and_remedy(error: &io::Error) -> String {
    if is_disk_full(error) {
        // Do not suggest another folder: it would lack the keys, bans and statistics of this one.
        "the disk is full; free some space on it".to_owned()
    } else if crate::IS_BROWSER {
        error.to_string()
    } else {
        format!("{error}; mend that, or name another folder with --data-dir")
    }
}

pub fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// The folder that the user named, or else the platform's usual data folder.
pub fn data_dir(requested: Option<&Path>) -> Result<PathBuf, StorageError> {
    requested.map(Path::to_owned).or_else(usual_data_dir).ok_or(StorageError::NoHome)
}

/// Reads, parses and checks a data file. Returns `None` if there is no such file.
pub fn read<T: DataFile>(path: &Path) -> Result<Option<T>, StorageError> {
    let bytes = match read_bytes(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(StorageError::at(path))?,
    };
    Ok(Some(data_file::parse_bytes(&path.display().to_string(), &bytes)?))
}

/// Reads a whole file, and refuses one that is larger than 1 MiB.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    Ok(bytes)
}

/// Writes `value` as TOML under the comment `heading`, by way of [`write_text`].
pub fn write<T: Serialize>(path: &Path, heading: &str, value: &T) -> Result<(), StorageError> {
    let body =
        toml::to_string_pretty(value).map_err(io::Error::other).map_err(StorageError::at(path))?;
    write_text(path, &format!("# {heading}\n{body}"))
}

pub fn write_text(path: &Path, text: &str) -> Result<(), StorageError> {
    write_bytes(path, text.as_bytes()).map_err(StorageError::at(path))
}

/// Returns a warning if the file is missing because Notepad or TextEdit added `.txt` to its name.
pub fn txt_suffix_warning(path: &Path) -> Option<String> {
    let misnamed = path.with_added_extension("txt");
    (!path.exists() && misnamed.exists()).then(|| {
        format!("{} is not read; to use it, rename it without the .txt", misnamed.display())
    })
}
