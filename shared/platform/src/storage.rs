//! Small files under the data folder, written so that a crash never leaves half of one.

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
    pub fn at(path: &Path) -> impl Fn(io::Error) -> StorageError {
        move |source| StorageError::Io { path: path.to_owned(), source }
    }
}

fn cause_and_remedy(error: &io::Error) -> String {
    if is_disk_full(error) {
        // Another folder would have none of the keys, bans and statistics of this one.
        "the disk is full; free some space on it".to_owned()
    } else {
        format!("{error}; mend that, or name another folder with --data-dir")
    }
}

pub fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// The folder that was asked for, or else the platform's usual one.
pub fn data_dir(asked: Option<&Path>) -> Result<PathBuf, StorageError> {
    let usual = || Some(directories::ProjectDirs::from("", "", "tallyho")?.data_dir().to_owned());
    asked.map(Path::to_owned).or_else(usual).ok_or(StorageError::NoHome)
}

/// `None` if there is no such file.
pub fn read<T: DataFile>(path: &Path) -> Result<Option<T>, StorageError> {
    let bytes = match read_bytes(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(StorageError::at(path))?,
    };
    Ok(Some(data_file::parse_bytes(&path.display().to_string(), &bytes)?))
}

pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    Ok(bytes)
}

/// Replaces the file in one step. Only its owner may read it. `about` heads it as a comment.
pub fn write<T: Serialize>(path: &Path, about: &str, value: &T) -> Result<(), StorageError> {
    let body = toml::to_string_pretty(value).map_err(io::Error::other);
    write_text(path, &format!("# {about}\n{}", body.map_err(StorageError::at(path))?))
}

/// The same, for any text.
pub fn write_text(path: &Path, text: &str) -> Result<(), StorageError> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(folder_of(path)?)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(StorageError::at(path))
}

/// The file whose lock guards `path` among programs. A lock ends with its program, however that ends.
pub fn lock_file(path: &Path) -> Result<File, StorageError> {
    let lock = path.with_extension("lock");
    folder_of(&lock).and_then(|_| File::create(&lock)).map_err(StorageError::at(&lock))
}

fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    Ok(folder)
}
