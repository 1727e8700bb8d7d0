//! The interface to a server that the game runs itself. `app::hosting` implements it.
//!
//! Beneath `app`, only this file names the server's crate, and only for plain data and the map.

use std::net::SocketAddr;
use std::path::PathBuf;

pub use tallyho_server::map::draw_map;
pub use tallyho_server::options::{MatchOptions, NetworkOptions};
pub use tallyho_server::public_address::{Invitations, PortForwarding};
pub use tallyho_server_core::session::HostCommand;
use tallyho_sim::bots::Skill;
use tallyho_sim::world::TimeOfDay;

use crate::failure::Failure;

/// Starts servers.
pub trait Host: Send + Sync {
    /// Starting may take a second, so this is never called on the main thread.
    fn start(&self, new: NewMatch) -> Result<Box<dyn HostedMatch>, Failure>;

    /// The replay folders of the game's own server, and of a dedicated server that shares its data
    /// folder.
    fn replay_folders(&self) -> [PathBuf; 2];
}

pub struct NewMatch<'a> {
    /// The call sign of the player who hosts.
    pub host_name: &'a str,
    pub password: &'a str,
    pub game: MatchOptions,
    /// `None` for a solo match.
    pub network: Option<NetworkOptions>,
}

/// A running server. Dropping it ends the match for everyone.
pub trait HostedMatch: Send + Sync {
    /// The address at which this machine can join.
    fn address(&self) -> SocketAddr;

    fn fingerprint(&self) -> String;

    fn status(&self) -> HostStatus;

    fn command(&self, command: HostCommand);

    /// The invitations for friends, unless the match is solo.
    fn invitations(&self) -> Option<Invitations>;

    fn open_to_internet(&self, open: bool);
}

/// What a host can change in the middle of a round.
pub struct HostStatus {
    /// Bots join until the match has this many pilots.
    pub fill: usize,
    pub bot_skill: Skill,
    pub time_of_day: TimeOfDay,
}
