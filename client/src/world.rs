//! Land, water, sky and light.

mod atlas;
mod clouds;
pub mod forest;
mod ground;
pub mod light;
mod quadtree;
mod shade;
pub mod textures;
pub mod tile;

use bevy::prelude::*;
pub use ground::Ground;

pub fn plugin(app: &mut App) {
    app.add_plugins((light::plugin, ground::plugin, clouds::plugin));
}
