//! The servers that the pilot has joined, as `servers.toml` holds them.

use serde::{Deserialize, Serialize};
use tallyho_pilot::invitation::Invitation;
use tallyho_sim::data_file::{DataFile, FieldError};

use crate::kept::Keepsake;

/// Favourites do not count.
const MAX_RECENT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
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

impl Known {
    pub fn visit(&mut self, address: String, name: &str) {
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

impl Default for Known {
    fn default() -> Known {
        Known { version: Known::VERSION, servers: Vec::new() }
    }
}

impl DataFile for Known {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        let unusable = self.servers.iter().find_map(|server| {
            Some((&server.address, server.address.parse::<Invitation>().err()?))
        });
        unusable.map_or(Ok(()), |(address, cause)| {
            FieldError::unless(false, "servers", &format!("holds {address:?}: {cause}"))
        })
    }
}

impl Keepsake for Known {
    const FILE: &str = "servers.toml";
    const ABOUT: &str = "The Tallyho servers that you have lately joined, and your favourites.";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_favourite_of_a_version_1_file_outlasts_any_number_of_visits() {
        let mut known: Known = tallyho_sim::data_file::parse(
            "",
            include_str!("../../../tests/fixtures/servers-1.toml"),
        )
        .unwrap();
        (0..40).for_each(|port| known.visit(format!("localhost:{}", 1 + port % 20), "Tallyho"));
        known.visit("example.org:7667".to_owned(), "Renamed");
        let listed = Vec::from_iter(
            known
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
