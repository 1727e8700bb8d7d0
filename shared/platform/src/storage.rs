//! Reads and writes the small files in the data folder. Writes are atomic, so a crash never leaves
//! half a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use tallyho_sim::data_file;
use tallyho_sim::data_file::{DataError, DataFile};

const MAX_FILE_BYTES: u64 = 1 << 20;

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
    } else {
        format!("{error}; mend that, or name another folder with --data-dir")
    }
}

pub fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// The folder that the user named, or else the platform's usual data folder.
pub fn data_dir(requested: Option<&Path>) -> Result<PathBuf, StorageError> {
    if let Some(folder) = requested {
        return Ok(folder.to_owned());
    }
    let usual = directories::ProjectDirs::from("", "", "tallyho").ok_or(StorageError::NoHome)?;
    Ok(usual.data_dir().to_owned())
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
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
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

/// Replaces the file atomically, by renaming a temporary file over it. Only its owner may read it.
pub fn write_text(path: &Path, text: &str) -> Result<(), StorageError> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(create_parent(path)?)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(StorageError::at(path))
}

/// Opens the file that processes lock to take turns at `path`. The caller takes the lock, and the
/// operating system releases it when the process ends, however that happens.
pub fn lock_file(path: &Path) -> Result<File, StorageError> {
    let lock = path.with_extension("lock");
    create_parent(&lock).and_then(|_| File::create(&lock)).map_err(StorageError::at(&lock))
}

/// Creates the folder that holds `path` if it is missing, and returns it.
fn create_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    Ok(folder)
}
