//! Reads and writes `bans.toml`, which a host may also edit by hand. This is only the file format:
//! a joining client is checked against the bans in `server/core/src/session/bans.rs`.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_server_core::session::Ban;
use tallyho_sim::data_file::DataFile;
use tallyho_sim::text::printable;
use tallyho_transport::quic::Fingerprint;

use crate::address_key::address_key;

/// This many bans fit within the size limit on data files.
pub(crate) const MAX_BANS: usize = 4000;
/// Room for a pilot's name and the numbers that make it unique, as in `Moth#17 2`.
pub(crate) const MAX_LABEL_CHARS: usize = 48;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BanFile {
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bans: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    identity: Option<Fingerprint>,
    address: Option<IpAddr>,
}

impl DataFile for BanFile {
    const VERSION: u32 = 1;
    const IF_DAMAGED: Option<&str> = Some(
        "mend the file, or restore it from a backup; if you move it aside, everyone who was banned \
         can join again",
    );
}

pub(super) fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("bans.toml")
}

pub(crate) fn read(data_dir: &Path) -> Result<Vec<Ban>, StorageError> {
    let Some(file) = storage::read::<BanFile>(&path(data_dir))? else { return Ok(Vec::new()) };
    let to_ban = |Entry { name, identity, address }| Ban {
        name: printable(&name, MAX_LABEL_CHARS),
        identity: identity.map(|fingerprint| fingerprint.0),
        address: address.map(address_key),
    };
    Ok(file.bans.into_iter().map(to_ban).collect())
}

pub(crate) fn write(data_dir: &Path, bans: &[Ban]) -> Result<(), StorageError> {
    let to_entry = |Ban { name, identity, address }| Entry {
        name,
        identity: identity.map(Fingerprint),
        address,
    };
    let file =
        BanFile { version: BanFile::VERSION, bans: bans.iter().cloned().map(to_entry).collect() };
    let heading = "Those who are banned from this Tallyho server, by identity or by address.";
    storage::write(&path(data_dir), heading, &file)
}

/// A ban as the console and the log show it.
pub(crate) fn describe(Ban { name, identity, address }: &Ban) -> String {
    match (identity, address) {
        (_, Some(address)) => format!("{name}, and the address {address}"),
        (Some(_), None) => name.clone(),
        (None, None) => format!("{name}, with no identity or address, which keeps nobody out"),
    }
}
