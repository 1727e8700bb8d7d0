//! The servers that the pilot has joined, as `servers.toml` holds them.

use serde::{Deserialize, Serialize};
use tallyho_pilot::invitation::Invitation;
use tallyho_sim::data_file::{DataFile, FieldError};

use crate::settings::PersistedFile;

/// Favourites do not count.
const MAX_RECENT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedServers {
    version: u32,
    /// Favourites first, and the latest first among their like.
    #[serde(default)]
    pub servers: Vec<Server>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Server {
    pub address: String,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub favourite: bool,
}

impl SavedServers {
    pub fn record_visit(&mut self, address: String, name: &str) {
        let favourite = self
            .servers
            .extract_if(.., |server| server.address == address)
            .any(|server| server.favourite);
        self.servers.insert(0, Server { address, name: name.to_owned(), favourite });
        self.servers.sort_by_key(|server| !server.favourite);
        self.servers
            .truncate(self.servers.iter().filter(|server| server.favourite).count() + MAX_RECENT);
    }
}

impl Default for SavedServers {
    fn default() -> SavedServers {
        SavedServers { version: SavedServers::VERSION, servers: Vec::new() }
    }
}

impl DataFile for SavedServers {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        let unusable = self.servers.iter().find_map(|server| {
            Some((&server.address, server.address.parse::<Invitation>().err()?))
        });
        unusable.map_or(Ok(()), |(address, cause)| {
            FieldError::require(false, "servers", &format!("holds {address:?}: {cause}"))
        })
    }
}

impl PersistedFile for SavedServers {
    const FILE: &str = "servers.toml";
    const HEADER_COMMENT: &str =
        "The Tallyho servers that you have lately joined, and your favourites.";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_favourite_of_a_version_1_file_outlasts_any_number_of_visits() {
        let mut saved: SavedServers = tallyho_sim::data_file::parse(
            "",
            include_str!("../../../../tests/fixtures/servers-1.toml"),
        )
        .unwrap();
        (0..40)
            .for_each(|port| saved.record_visit(format!("localhost:{}", 1 + port % 20), "Tallyho"));
        saved.record_visit("example.org:7667".to_owned(), "Renamed");
        let listed = Vec::from_iter(
            saved
                .servers
                .iter()
                .map(|server| (server.address.as_str(), server.name.as_str(), server.favourite)),
        );
        assert_eq!(
            listed[..2],
            [("example.org:7667", "Renamed", true), ("localhost:20", "Tallyho", false)]
        );
        assert_eq!(listed.len(), 1 + MAX_RECENT);
    }
}
