//! Holds the kill camera, which replays how the player was shot down.

use bevy::prelude::*;
use tallyho_client_core::kill_camera::KillCamera;

use super::InitResettingResource;

pub fn plugin(app: &mut App) {
    app.init_resource_per_session::<KillCameraPlayer>();
}

/// The client core's [`KillCamera`] as a resource. The core chooses what it shows.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct KillCameraPlayer(KillCamera);
