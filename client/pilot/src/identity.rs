//! Loads the key by which servers recognise a pilot.

use std::fs::{File, TryLockError};
use std::path::Path;

use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_transport::quic::Key;

/// Keeps other programs from using the same key, until it is dropped.
pub(crate) struct IdentityLock {
    _file: Option<File>,
}

/// Loads or creates the key at `path`, and locks it. If another program has locked it, the pilot is
/// a guest, with a new key that lasts for this run only.
pub(crate) fn load(path: &Path) -> Result<(Key, IdentityLock), StorageError> {
    let key = Key::load_or_create(path)?;
    let file = storage::lock_file(&path.with_extension("in-use.toml"))?;
    match file.try_lock() {
        Ok(()) => Ok((key, IdentityLock { _file: Some(file) })),
        Err(TryLockError::WouldBlock) => Ok((Key::generate(), IdentityLock { _file: None })),
        Err(TryLockError::Error(error)) => Err(StorageError::at(path)(error)),
    }
}
