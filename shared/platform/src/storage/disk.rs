//! Files on a disk, which other processes may use at the same time.

pub use std::fs::File as OpenFile;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::StorageError;

pub(super) fn usual_data_dir() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "tallyho")?.data_dir().to_owned())
}

pub fn open(path: &Path) -> io::Result<OpenFile> {
    File::open(path)
}

/// Replaces the file atomically, by renaming a temporary file over it. Only its owner may read it.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(create_parent(path)?)?;
    #[cfg(windows)]
    keep_to_owner(file.path());
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// A new file on Windows takes its folder's permissions, which are private only within the user's
/// own profile. This fails on a disk that has no permissions, such as a FAT one, and changes nothing.
#[cfg(windows)]
fn keep_to_owner(path: &Path) {
    use std::env;
    use std::os::windows::process::CommandExt;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    const OWNER_AND_SYSTEM: [&str; 2] = ["*S-1-3-4:F", "*S-1-5-18:F"];
    if env::home_dir().is_some_and(|profile| path.starts_with(profile)) {
        return;
    }
    let mut icacls = std::process::Command::new("icacls");
    icacls.arg(path).args(["/inheritance:r", "/grant:r"]).args(OWNER_AND_SYSTEM);
    // What an elevated program makes is owned by the administrators, so the user is named too.
    icacls.args(
        env::var("USERNAME").ok().filter(|name| !name.ends_with('$')).map(|name| name + ":F"),
    );
    icacls.creation_flags(CREATE_NO_WINDOW).output().ok();
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// The files in these folders. A folder that cannot be read counts as empty.
pub fn newest_first(folders: &[PathBuf]) -> Vec<PathBuf> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
    files.sort_by_cached_key(|path| {
        (fs::metadata(path).and_then(|file| file.modified()).ok(), path.clone())
    });
    files.reverse();
    files
}

/// A process's turn at a file. It ends when this is dropped, or the process ends.
pub struct Lock {
    file: File,
}

impl Drop for Lock {
    /// Closing would not be enough: a child process that is just being started has the file open too.
    fn drop(&mut self) {
        self.file.unlock().ok();
    }
}

/// Waits for other processes to finish their turns at `path`.
pub fn lock(path: &Path) -> Result<Lock, StorageError> {
    let file = lock_file(path)?;
    file.lock().map_err(StorageError::at(path))?;
    Ok(Lock { file })
}

/// `None` if another process has the lock.
pub fn try_lock(path: &Path) -> Result<Option<Lock>, StorageError> {
    let file = lock_file(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(Lock { file })),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(StorageError::at(path)(error)),
    }
}

/// Opens the file that processes lock to take turns at `path`. The caller takes the lock.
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
