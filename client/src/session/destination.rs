//! Which match or replay to enter.

use std::path::PathBuf;

use bevy::prelude::Resource;
use tallyho_pilot::invitation::Invitation;
use tallyho_transport::quic::Fingerprint;

use super::{MatchOptions, NetworkOptions};

#[derive(Clone)]
pub enum Destination {
    /// A match on the game's own server. Without `network`, it is solo.
    Host {
        game: MatchOptions,
        network: Option<NetworkOptions>,
        password: String,
    },
    /// A `trusted` key takes the place of any that is pinned.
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
        Destination::Host { game: game.clone(), network: None, password: String::new() }
    }
}

/// What the menus start from when they make a [`Destination`]. It comes from the command line.
#[derive(Resource)]
pub struct MatchDefaults {
    pub game: MatchOptions,
    pub network: NetworkOptions,
    /// For joining a match.
    pub password: String,
    /// The local network is not to be used to announce or find a match.
    pub no_lan: bool,
}
