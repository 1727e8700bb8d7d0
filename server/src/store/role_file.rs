//! Reads and writes `roles.toml`, which a host may also edit by hand.

use serde::{Deserialize, Serialize};
use tallyho_platform::storage;
use tallyho_sim::data_file::DataFile;
use tallyho_sim::events::Role;
use tallyho_sim::text::printable;
use tallyho_transport::quic::Fingerprint;

use super::list_store::{ListFile, Listed, MAX_LABEL_CHARS};

pub(crate) const ROLES: ListFile<RoleHolder> = ListFile {
    name: "roles.toml",
    noun: "role",
    heading: "The admins, moderators and members of this Tallyho server, by their keys.",
    read: |path| {
        let holders = storage::read::<RoleFile>(path)?.into_iter().flat_map(|file| file.roles);
        Ok(holders
            .map(|each| RoleHolder { name: printable(&each.name, MAX_LABEL_CHARS), ..each })
            .collect())
    },
    to_toml: |roles| {
        toml::to_string_pretty(&RoleFile { version: RoleFile::VERSION, roles: roles.to_vec() })
    },
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoleFile {
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    roles: Vec<RoleHolder>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoleHolder {
    /// As it was when the role was given. It is only a label.
    pub name: String,
    pub identity: Fingerprint,
    pub role: Role,
}

impl DataFile for RoleFile {
    const VERSION: u32 = 1;
    const IF_DAMAGED: Option<&str> =
        Some("mend the file, or restore it from a backup; if you move it aside, nobody has a role");
}

impl Listed for RoleHolder {
    fn has_same_subject(&self, other: &RoleHolder) -> bool {
        self.identity == other.identity
    }

    fn describe(&self) -> String {
        format!("{}, {}", self.name, self.role)
    }
}
