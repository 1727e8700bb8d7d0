//! Reads and writes `bans.toml` and `mutes.toml`, which a host may also edit by hand. This is only
//! the format: people are checked against the lists in `server/core/src/session/access.rs`.
//!
//! Version 2 of `bans.toml` adds the optional `until`, `reason` and `by`.

use std::net::IpAddr;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tallyho_platform::storage::{self, StorageError};
use tallyho_platform::unix_time;
use tallyho_server_core::session::{MAX_REASON_CHARS, Sanction, rough_duration};
use tallyho_sim::data_file::DataFile;
use tallyho_sim::text::printable;
use tallyho_transport::quic::Fingerprint;

use super::list_store::{ListFile, Listed, MAX_LABEL_CHARS};
use crate::address_key::address_key;

pub(crate) const BANS: ListFile<Sanction> = ListFile {
    name: "bans.toml",
    noun: "ban",
    heading: "Those who are banned from this Tallyho server, by identity or by address.",
    read: |path| read(path, |file: BanFile| file.bans),
    to_toml: |bans| {
        toml::to_string_pretty(&BanFile { version: BanFile::VERSION, bans: to_entries(bans) })
    },
};

pub(crate) const MUTES: ListFile<Sanction> = ListFile {
    name: "mutes.toml",
    noun: "mute",
    heading: "Those who cannot chat on this Tallyho server.",
    read: |path| read(path, |file: MuteFile| file.mutes),
    to_toml: |mutes| {
        toml::to_string_pretty(&MuteFile { version: MuteFile::VERSION, mutes: to_entries(mutes) })
    },
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BanFile {
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bans: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MuteFile {
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mutes: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    identity: Option<Fingerprint>,
    address: Option<IpAddr>,
    until: Option<Moment>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    reason: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    by: String,
}

/// In seconds since 1970, and written as a date and a time.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Moment(pub u64);

impl TryFrom<String> for Moment {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Moment, &'static str> {
        let time = text.trim().parse::<Timestamp>().map(|time| time.as_second().max(0) as u64);
        time.map(Moment).map_err(|_| r#"write a time as "2030-01-31T18:00:00Z""#)
    }
}

impl From<Moment> for String {
    fn from(Moment(seconds): Moment) -> String {
        Timestamp::from_second(seconds as i64).unwrap_or(Timestamp::MAX).to_string()
    }
}

impl DataFile for BanFile {
    const VERSION: u32 = 2;
    const IF_DAMAGED: Option<&str> = Some(
        "mend the file, or restore it from a backup; if you move it aside, everyone who was banned \
         can join again",
    );
}

impl DataFile for MuteFile {
    const VERSION: u32 = 1;
    const IF_DAMAGED: Option<&str> =
        Some("mend the file, or restore it from a backup; if you move it aside, nobody is muted");
}

/// Those whose time is up are left out, and so go from the file when it is next written.
fn read<F: DataFile>(
    path: &Path,
    entries_of: fn(F) -> Vec<Entry>,
) -> Result<Vec<Sanction>, StorageError> {
    let to_sanction = |entry: Entry| Sanction {
        name: printable(&entry.name, MAX_LABEL_CHARS),
        identity: entry.identity.map(|fingerprint| fingerprint.0),
        address: entry.address.map(address_key),
        until: entry.until.map(|moment| moment.0),
        reason: printable(&entry.reason, MAX_REASON_CHARS),
        by: printable(&entry.by, MAX_LABEL_CHARS),
    };
    let all = storage::read(path)?.into_iter().flat_map(entries_of).map(to_sanction);
    Ok(all.filter(|sanction| sanction.is_in_force(unix_time().as_secs())).collect())
}

fn to_entries(sanctions: &[Sanction]) -> Vec<Entry> {
    let to_entry = |Sanction { name, identity, address, until, reason, by }| Entry {
        name,
        identity: identity.map(Fingerprint),
        address,
        until: until.map(Moment),
        reason,
        by,
    };
    sanctions.iter().cloned().map(to_entry).collect()
}

impl Listed for Sanction {
    /// Whatever their names.
    fn has_same_subject(&self, other: &Sanction) -> bool {
        self.identity == other.identity && self.address == other.address
    }

    fn describe(&self) -> String {
        let Sanction { name, identity, address, until, reason, by } = self;
        let mut text = match (identity, address) {
            (None, Some(address)) if *name == address.to_string() => {
                format!("the address {address}")
            }
            (_, Some(address)) => format!("{name}, and the address {address}"),
            (Some(_), None) => name.clone(),
            (None, None) => format!("{name}, with no identity or address, which keeps nobody out"),
        };
        let seconds_left = until.map(|until| until.saturating_sub(unix_time().as_secs()));
        text.extend(seconds_left.map(|left| format!(", for {}", rough_duration(left))));
        text.extend((!by.is_empty()).then(|| format!(", by {by}")));
        text.extend((!reason.is_empty()).then(|| format!(": {reason}")));
        text
    }
}
