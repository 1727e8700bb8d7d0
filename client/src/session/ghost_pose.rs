//! The ghost of the player's best race, at the moment of one frame.

use bevy::prelude::*;

/// `None` while there is no ghost to show.
#[derive(Resource, Default)]
pub struct Ghost(pub Option<GhostPose>);

#[derive(Clone, Copy)]
pub struct GhostPose {
    /// An index into the level's aircraft types.
    pub aircraft: usize,
    /// In the world.
    pub position: Vec3,
    pub orientation: Quat,
}
