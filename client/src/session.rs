//! Gives the layers above one view of the match, wherever that view comes from.
//!
//! - `connection` holds the [`Session`], which enters and leaves matches and replays. `hosting` is
//!   its interface to a server that the game runs itself.
//! - `view` is the [`MatchView`] that each frame draws. `view_sources` fills it from the pilot's
//!   thread, `replay_player`, `kill_camera` or `attract_flight`, and `spectator` chooses whom it
//!   follows. `conditions` and `warnings` are derived from the view.
//! - `presentation` is what the layers above report back: an open menu, terrain that is loading.

mod attract_flight;
mod conditions;
mod connection;
mod destination;
mod ghost_pose;
mod hosting;
mod kill_camera;
mod presentation;
mod replay_player;
mod spectator;
mod view;
mod view_sources;
pub mod warnings;
mod worker;

use bevy::prelude::*;
pub use conditions::{
    InitResettingResource, camera_cut, is_flying, is_spectating, round_changed, session_changed,
};
pub use connection::{Session, SessionError};
pub use destination::{Destination, MatchDefaults, PageServer};
pub use ghost_pose::{Ghost, GhostPose};
#[cfg(not(target_family = "wasm"))]
pub use hosting::{BrowserLink, DirectoryInvitation, PortForwarding, Registration};
pub use hosting::{
    Host, HostCommand, HostStatus, HostedMatch, Invitations, MatchOptions, NetworkOptions, NewMatch,
};
pub use kill_camera::KillCameraPlayer;
pub use presentation::{Overlay, TerrainLoading};
pub use replay_player::ReplayPlayer;
pub use spectator::{CameraSubject, Spectator};
#[cfg(target_family = "wasm")]
pub use tallyho_pilot::browser::{Joining, Pilot, handle_of};
#[cfg(not(target_family = "wasm"))]
pub use tallyho_pilot::{Pilot, joining::Joining, pilot::handle_of};
pub use view::MatchView;

/// The app must already have its [`Session`].
pub fn plugin(app: &mut App) {
    app.init_resource::<PageServer>().init_resource::<Ghost>().add_plugins((
        connection::plugin,
        view_sources::plugin,
        spectator::plugin,
        kill_camera::plugin,
        presentation::plugin,
    ));
}
