//! What the function keys show and hide. Unlike the settings, these choices are not stored.

use bevy::prelude::Resource;

#[derive(Resource, Clone, Default)]
pub struct DisplayToggles {
    pub hud: bool,
    pub help: bool,
    pub network_stats: bool,
    pub wireframe: bool,
}
