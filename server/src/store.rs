//! The server's data folder: its lock, the server's key, the admin token, the lists of bans, mutes and
//! roles, the statistics, and a backup of them all.

pub(crate) mod access_store;
pub(crate) mod admin_token;
pub(crate) mod backup;
pub(crate) mod list_store;
pub(crate) mod role_file;
pub(crate) mod sanction_file;
pub(crate) mod statistics;

use std::fs::{self, File, TryLockError};
use std::path::Path;

use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_transport::quic::Key;
use tracing::warn;

use crate::error::Reason;
use crate::replays;

const KEY_FILE: &str = "server-key.toml";
const IF_KEY_LOST: &str = "the server has a new key. Old invitations no longer work, and pilots who \
                           have joined before are warned of an impostor and must accept the new key";
const IF_TOKEN_LOST: &str = "the server has a new token, and the old one no longer works";
const IF_STATISTICS_LOST: &str = "every pilot's statistics start from zero";

pub(crate) struct Secrets {
    pub key: Key,
    pub admin_token: String,
}

/// Reads the key and the admin token, and creates whichever is missing.
///
/// In a folder that has been used before, a missing file was either lost or deleted to get a new
/// one. The server cannot tell which, so it warns.
pub(crate) fn load_or_create_secrets(data_dir: &Path) -> Result<Secrets, StorageError> {
    let key_file = data_dir.join(KEY_FILE);
    let token_file = admin_token::path(data_dir);
    let database_file = statistics::path(data_dir);
    let lists = [sanction_file::BANS.name, sanction_file::MUTES.name, role_file::ROLES.name];
    for path in [&key_file, &token_file].into_iter().chain(&lists.map(|name| data_dir.join(name))) {
        if let Some(warning) = storage::txt_suffix_warning(path) {
            warn!("{warning}");
        }
    }
    let mut lost_files = vec![
        (&key_file, IF_KEY_LOST),
        (&token_file, IF_TOKEN_LOST),
        (&database_file, IF_STATISTICS_LOST),
    ];
    lost_files.retain(|(path, _)| !path.exists() && has_been_used(data_dir));

    let key = Key::load_or_create(&key_file)?;
    let admin_token = admin_token::read_or_create(data_dir)?;
    for (path, consequence) in lost_files {
        let remedy = "To undo that, stop the server and restore the file from a backup";
        warn!("{} was missing, so {consequence}. {remedy}", path.display());
    }
    Ok(Secrets { key, admin_token })
}

/// Looks for files that only a server creates. A key, a token or bans prove nothing, because a host
/// may put those into a new folder.
fn has_been_used(data_dir: &Path) -> bool {
    let database_file = statistics::path(data_dir);
    database_file.exists()
        || database_file.with_extension("lock").exists()
        || holds_a_file(&data_dir.join(replays::FOLDER))
}

fn holds_a_file(folder: &Path) -> bool {
    let Ok(entries) = fs::read_dir(folder) else { return false };
    entries.flatten().any(|entry| entry.path().is_file())
}

/// Keeps other servers out of the folder for as long as the returned file is open. The system
/// releases the lock however the program ends.
pub(crate) fn lock_data_dir(data_dir: &Path) -> Result<File, Reason> {
    let lock = storage::lock_file(&data_dir.join("server"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Reason::FolderInUse(data_dir.to_owned())),
        Err(TryLockError::Error(error)) => Err(StorageError::at(data_dir)(error).into()),
    }
}
