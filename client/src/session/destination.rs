//! Which match or replay to enter.

use std::path::PathBuf;

use bevy::prelude::Resource;
use tallyho_pilot::invitation::Invitation;
use tallyho_server_core::game::Variety;
use tallyho_transport::address::{Address, DirectoryChoice};
use tallyho_transport::quic::Fingerprint;

use super::{MatchOptions, NetworkOptions};

#[derive(Clone)]
pub enum Destination {
    /// A match on the game's own server. Without `network`, it is solo.
    Host {
        game: Box<MatchOptions>,
        network: Option<NetworkOptions>,
        password: String,
    },
    /// A match on another server. A `trusted` key replaces any key that is pinned for it.
    Join {
        server: Invitation,
        password: String,
        trusted: Option<Fingerprint>,
    },
    Replay {
        file: PathBuf,
        at_seconds: f64,
    },
}

impl Destination {
    pub fn solo(game: &MatchOptions) -> Destination {
        Destination::Host { game: Box::new(game.clone()), network: None, password: String::new() }
    }

    /// The player's directory looks up a bare code, and makes a hosted match reachable.
    pub(super) fn with_directory(mut self, directory: Option<Address>) -> Destination {
        match &mut self {
            Destination::Host { network: Some(network), .. } => {
                network.registration.directory = Some(DirectoryChoice(directory));
            }
            Destination::Join { server, .. } => *server = server.clone().or_directory(directory),
            _ => {}
        }
        self
    }
}

/// The command line's options, which the menus start from when they make a [`Destination`].
#[derive(Resource)]
pub struct MatchDefaults {
    pub game: MatchOptions,
    /// Which of the world, the time of day and the weather were left to their defaults.
    pub unchosen: Variety,
    pub network: NetworkOptions,
    /// The password for joining a match.
    pub password: String,
    /// The local network is not to be used to announce or find a match.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no local network"))]
    pub no_lan: bool,
}

impl MatchDefaults {
    /// A solo match in which whatever the player has not chosen varies from round to round.
    pub fn fly_now(&self) -> Destination {
        Destination::solo(&MatchOptions { variety: self.unchosen, ..self.game.clone() })
    }

    pub fn join(&self, server: Invitation) -> Destination {
        Destination::Join { server, password: self.password.clone(), trusted: None }
    }
}

/// In a browser, the server that the page came from, which is the only one that it can join.
#[derive(Resource, Default)]
pub struct PageServer(pub Option<Invitation>);
