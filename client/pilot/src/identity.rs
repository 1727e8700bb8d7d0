//! Loads the key by which servers recognise a pilot.

use std::path::Path;

use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_transport::quic::Key;

pub(crate) const KEY_FILE: &str = "pilot-key.toml";

/// Keeps other programs from using the same key, until it is dropped.
pub(crate) struct IdentityLock {
    _lock: Option<storage::Lock>,
}

/// Loads or creates the key at `path`, and locks it. If another program has locked it, the pilot is
/// a guest, with a new key that lasts for this run only.
pub(crate) fn load(path: &Path) -> Result<(Key, IdentityLock), StorageError> {
    let key = Key::load_or_create(path)?;
    let lock = storage::try_lock(&path.with_extension("in-use.toml"))?;
    let key = if lock.is_some() { key } else { Key::generate() };
    Ok((key, IdentityLock { _lock: lock }))
}
