//! What is written and drawn over the scene. Every frame draws all of it afresh with a [`Pen`].

mod feed;
mod figures;
mod gauges;
mod labels;
mod markers;
pub mod pen;
mod radar;
mod sight;
pub mod theme;

use bevy::prelude::*;

use crate::display::Display;
use crate::steps::Step;
use crate::world::Ground;
pub use feed::Feed;

/// From the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Tied to things in the sky.
    Sky,
    Instruments,
    Screens,
}

pub fn plugin(app: &mut App) {
    let shown = |display: Res<Display>, ground: Res<Ground>| display.hud && ground.loaded;
    let layers = (Layer::Sky.run_if(shown), Layer::Instruments.run_if(shown), Layer::Screens);
    app.configure_sets(Update, layers.chain().after(Step::Draw)).add_plugins((
        labels::plugin,
        markers::plugin,
        sight::plugin,
        gauges::plugin,
        radar::plugin,
        feed::plugin,
        figures::plugin,
    ));
}
