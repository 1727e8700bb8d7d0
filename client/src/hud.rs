//! What is written and drawn over the scene. Every frame draws all of it afresh with a [`Pen`].

mod chat;
mod feed;
mod figures;
mod gauges;
mod hints;
mod labels;
mod lettering;
mod markers;
pub mod pen;
mod radar;
mod sight;
mod standing;
mod status;
pub mod theme;
mod watching;
mod waypoints;
mod weapons;

use bevy::prelude::*;
pub use chat::Chat;
pub use feed::Feed;
pub use hints::Lesson;
use pen::Nib;

use crate::display::Display;
use crate::screens::Menu;
use crate::settings::Settings;
use crate::steps::Step;
use crate::world::Ground;

/// From the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Tied to things in the sky.
    Sky,
    Instruments,
    Screens,
}

pub fn plugin(app: &mut App) {
    let shown = |display: Res<Display>, ground: Res<Ground>, menu: Res<Menu>| {
        display.hud && !display.help && ground.loaded && !menu.hides_hud()
    };
    let layers = (Layer::Sky.run_if(shown), Layer::Instruments.run_if(shown), Layer::Screens);
    // Screens fill the page already, so only the layers beneath them follow the HUD's scale.
    let scaled = |settings: Res<Settings>, mut nib: ResMut<Nib>| {
        *nib = Nib {
            zoom: f32::from(settings.hud.scale_percent) / 100.0,
            colour_blind: settings.hud.colour_blind,
        };
    };
    let unscaled = |mut nib: ResMut<Nib>| nib.zoom = 1.0;
    app.insert_resource(Nib { zoom: 1.0, colour_blind: false })
        .configure_sets(Update, layers.chain().after(Step::Draw))
        .add_systems(
            Update,
            (scaled.in_set(Step::Draw), unscaled.after(Layer::Instruments).before(Layer::Screens)),
        )
        .add_plugins((
            labels::plugin,
            markers::plugin,
            waypoints::plugin,
            weapons::plugin,
            sight::plugin,
        ))
        .add_plugins((
            gauges::plugin,
            status::plugin,
            radar::plugin,
            standing::plugin,
            feed::plugin,
        ))
        .add_plugins((chat::plugin, hints::plugin, figures::plugin, watching::plugin));
}
