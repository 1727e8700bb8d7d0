//! The interface to a server that the game runs itself. `app` implements it, for a desktop and for a
//! browser.

use std::path::PathBuf;

use tallyho_pilot::Options;
pub use tallyho_server_core::session::HostCommand;
pub use tallyho_server_options::{MatchOptions, NetworkOptions};
use tallyho_sim::bots::Skill;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;
pub use tallyho_transport::invitation::Invitations;
#[cfg(not(target_family = "wasm"))]
pub use tallyho_transport::invitation::{
    BrowserLink, DirectoryInvitation, PortForwarding, Registration,
};

use super::Joining;
use crate::failure::Failure;

/// Starts servers.
pub trait Host: Send + Sync {
    /// Starting may take a second, so this is called on the main thread only in a browser.
    fn start(&self, new: NewMatch) -> Result<Box<dyn HostedMatch>, Failure>;

    /// The replay folders of the game's own server, and of a dedicated server that shares its data
    /// folder.
    fn replay_folders(&self) -> [PathBuf; 2];
}

#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page hosts only solo matches"))]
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
    /// Starts to join the match as its host.
    fn join(&mut self, options: Options) -> Joining;

    /// Called once in each frame, for a server that has no thread of its own.
    fn run_frame(&mut self) {}

    fn status(&self) -> HostStatus;

    fn command(&self, command: HostCommand);

    /// The invitations for friends, unless the match is solo.
    fn invitations(&self) -> Option<Invitations>;

    /// For a match that has invitations.
    #[cfg(not(target_family = "wasm"))]
    fn open_to_internet(&self, _open: bool) {}

    /// For a match that has a directory: whether it is in the list.
    #[cfg(not(target_family = "wasm"))]
    fn set_public(&self, _is_public: bool) {}
}

/// What a host can change in the middle of a round.
pub struct HostStatus {
    /// Bots join until the match has this many pilots.
    pub fill: usize,
    pub bot_skill: Skill,
    pub time_of_day: TimeOfDay,
    pub weather: Weather,
}
