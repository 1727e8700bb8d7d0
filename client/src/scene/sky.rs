//! Sunlight, haze and clouds.

pub(super) mod clouds;
pub(super) mod lighting;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((lighting::plugin, clouds::plugin));
}
