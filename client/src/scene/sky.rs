//! Sunlight, haze and weather.
//!
//! `lighting` keeps the [`lighting::Environment`], and `uniforms` tells the shaders about it, which
//! is all that the deck of cloud and the fog need. The other modules each draw one thing.

mod cloud_shadows;
mod clouds;
pub(super) mod lighting;
pub mod lightning;
mod precipitation;
mod uniforms;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        lighting::plugin,
        lightning::plugin,
        cloud_shadows::plugin,
        uniforms::plugin,
        clouds::plugin,
        precipitation::plugin,
    ));
}
