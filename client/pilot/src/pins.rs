//! Trust on first use: `pins.toml` holds the key of each server that the pilot has joined.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::data_file::DataFile;
use tallyho_transport::address::Address;
use tallyho_transport::quic::Fingerprint;

pub(crate) struct Pins {
    pub path: PathBuf,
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

impl Pins {
    pub fn in_folder(data_dir: &Path) -> Pins {
        Pins { path: data_dir.join("pins.toml") }
    }

    /// An entry under the address's canonical spelling wins over any other spelling.
    pub fn get(&self, server: &Address) -> Result<Option<Fingerprint>, StorageError> {
        let pins = self.read()?.servers;
        if let Some(&key) = pins.get(&server.to_string()) {
            return Ok(Some(key));
        }
        Ok(pins.iter().find(|(text, _)| is_spelling_of(text, server)).map(|(_, &key)| key))
    }

    /// It also removes any other key that is pinned under another spelling of the address.
    pub fn set(&self, server: &Address, key: Fingerprint) -> Result<(), StorageError> {
        let _lock = storage::lock(&self.path)?;
        let mut file = self.read()?;
        if file.servers.insert(server.to_string(), key) == Some(key) {
            return Ok(());
        }
        file.servers.retain(|text, pinned| *pinned == key || !is_spelling_of(text, server));
        storage::write(&self.path, "The keys of the Tallyho servers that you have joined.", &file)
    }

    fn read(&self) -> Result<PinFile, StorageError> {
        let empty = PinFile { version: PinFile::VERSION, servers: BTreeMap::new() };
        Ok(storage::read(&self.path)?.unwrap_or(empty))
    }
}

/// Someone who edits the file may spell an address in any way that the game accepts.
fn is_spelling_of(text: &str, server: &Address) -> bool {
    text.parse().is_ok_and(|address: Address| address == *server)
}
