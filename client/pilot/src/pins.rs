//! What a pilot keeps on disk: their identity, and the keys of the servers that they have met.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::data_file::DataFile;
use tallyho_transport::quic::{Fingerprint, Key};

use crate::address::Address;

/// The key in the file, and the lock that keeps it to this program while it is held. If another
/// program has it, the pilot is a guest, with a key that lasts for this run only.
pub(crate) fn identity(path: &Path) -> Result<(Key, Option<File>), StorageError> {
    let key = Key::load_or_create(path)?;
    let lock = storage::lock_file(&path.with_extension("in-use.toml"))?;
    match lock.try_lock() {
        Ok(()) => Ok((key, Some(lock))),
        Err(TryLockError::WouldBlock) => Ok((Key::generate(), None)),
        Err(TryLockError::Error(error)) => Err(StorageError::at(path)(error)),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PinFile {
    version: u32,
    #[serde(default)]
    servers: BTreeMap<String, Fingerprint>,
}

impl DataFile for PinFile {
    const VERSION: u32 = 1;
    const IF_DAMAGED: Option<&str> = Some(
        "mend the file, or restore it from a backup; if you move it aside, whatever key a server \
         shows next is trusted",
    );
}

/// A pilot who edits the file may spell an address in any way that the game takes.
fn names(typed: &str, server: &Address) -> bool {
    typed.parse().is_ok_and(|address: Address| address == *server)
}

pub(crate) struct Pins {
    pub path: PathBuf,
}

impl Pins {
    pub fn under(data_dir: &Path) -> Pins {
        Pins { path: data_dir.join("pins.toml") }
    }

    fn read(&self) -> Result<PinFile, StorageError> {
        let empty = PinFile { version: PinFile::VERSION, servers: BTreeMap::new() };
        Ok(storage::read(&self.path)?.unwrap_or(empty))
    }

    pub fn get(&self, server: &Address) -> Result<Option<Fingerprint>, StorageError> {
        let pins = self.read()?.servers;
        let respelt = || pins.iter().find(|(typed, _)| names(typed, server)).map(|(_, key)| key);
        Ok(pins.get(&server.to_string()).or_else(respelt).copied())
    }

    pub fn set(&self, server: &Address, key: Fingerprint) -> Result<(), StorageError> {
        let lock = storage::lock_file(&self.path)?;
        lock.lock().map_err(StorageError::at(&self.path))?;
        let mut file = self.read()?;
        if file.servers.insert(server.to_string(), key) == Some(key) {
            return Ok(());
        }
        file.servers.retain(|typed, pinned| *pinned == key || !names(typed, server));
        storage::write(&self.path, "The keys of the Tallyho servers that you have joined.", &file)
    }
}
