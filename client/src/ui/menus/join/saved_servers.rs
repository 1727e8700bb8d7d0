//! The servers that the player has joined, as `servers.toml` holds them.

use serde::{Deserialize, Serialize};
use tallyho_pilot::invitation::Invitation;
use tallyho_sim::data_file::{DataFile, FieldError};

use crate::settings::PersistedFile;

/// Favourites do not count towards this limit.
const MAX_RECENT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedServers {
    version: u32,
    /// Favourites, then the others. In each group, the most recently joined is first.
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
    /// Moves or adds the server to the top of its group.
    pub fn record_visit(&mut self, address: String, name: &str) {
        let favourite = self
            .servers
            .extract_if(.., |server| server.address == address)
            .any(|server| server.favourite);
        self.servers.insert(0, Server { address, name: name.to_owned(), favourite });
        self.servers.sort_by_key(|server| !server.favourite);
        let favourites = self.servers.iter().filter(|server| server.favourite).count();
        self.servers.truncate(favourites + MAX_RECENT);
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
        for Server { address, .. } in &self.servers {
            if let Err(cause) = address.parse::<Invitation>() {
                let problem = format!("holds {address:?}: {cause}");
                return FieldError::require(false, "servers", &problem);
            }
        }
        Ok(())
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
    fn a_favourite_in_a_version_1_file_is_kept_however_many_other_servers_are_joined() {
        let mut saved: SavedServers = tallyho_sim::data_file::parse(
            "",
            include_str!("../../../../tests/fixtures/servers-1.toml"),
        )
        .unwrap();
        for visit in 0..40 {
            saved.record_visit(format!("localhost:{}", 1 + visit % 20), "Tallyho");
        }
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
