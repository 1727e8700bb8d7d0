//! Whatever takes over the view: loading, the keys, the scoreboard, and a link in trouble.

mod help;
mod loading;
mod scoreboard;
mod trouble;

use bevy::prelude::*;

use crate::hud::Layer;

pub fn plugin(app: &mut App) {
    let from_the_bottom_up = (scoreboard::draw, help::draw, trouble::draw, loading::draw);
    app.add_systems(Update, from_the_bottom_up.chain().in_set(Layer::Screens));
}
