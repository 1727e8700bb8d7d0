//! Copies all of a running server's data into a folder from which another server can start.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use tallyho_platform::storage::{self, StorageError};

use super::access_store::AccessStore;
use super::{KEY_FILE, admin_token, statistics};
use crate::replays;

/// Copies all but the replays, as of one moment: the caller keeps the lists from changing meanwhile.
/// The folder must be new or empty.
pub(crate) fn copy_data(
    data_dir: &Path,
    lists: &AccessStore,
    folder: &Path,
) -> Result<(), StorageError> {
    let is_empty =
        fs::create_dir_all(folder).and_then(|()| Ok(fs::read_dir(folder)?.next().is_none()));
    if !is_empty.map_err(StorageError::at(folder))? {
        return Err(StorageError::at(folder)(io::Error::new(
            ErrorKind::AlreadyExists,
            "it is not empty",
        )));
    }
    statistics::copy_database(data_dir, folder)?;
    lists.bans.copy_to(folder)?;
    lists.mutes.copy_to(folder)?;
    lists.roles.copy_to(folder)?;
    // The key is last, so that a server warns if it is started from a backup that was cut short.
    let tokens = [data_dir, folder].map(admin_token::path);
    for [from, to] in [tokens, [data_dir, folder].map(|each| each.join(KEY_FILE))] {
        let bytes = storage::read_bytes(&from).map_err(StorageError::at(&from))?;
        storage::write_bytes(&to, &bytes).map_err(StorageError::at(&to))?;
    }
    Ok(())
}

/// Returns how many there were. The one that is being recorded plays as far as it was copied.
pub(crate) fn copy_replays(data_dir: &Path, folder: &Path) -> Result<usize, StorageError> {
    let copies = folder.join(replays::FOLDER);
    fs::create_dir_all(&copies).map_err(StorageError::at(&copies))?;
    let mut count = 0;
    for from in storage::newest_first(&[data_dir.join(replays::FOLDER)]) {
        let to = copies.join(from.file_name().unwrap_or_default());
        match fs::copy(&from, &to) {
            Ok(_) => count += 1,
            // The oldest may have been deleted meanwhile, to make room.
            Err(_) if !from.is_file() => {}
            Err(error) => return Err(StorageError::at(&to)(error)),
        }
    }
    Ok(count)
}
