//! Whatever takes over the view: the menus, loading, the keys, the scores, and a link in trouble.
//!
//! A screen is a system that draws itself afresh each frame with a [`Form`](form::Form).

mod axes;
mod chat;
mod deeds;
mod draft;
mod form;
mod hangar;
mod help;
mod high_scores;
mod hosting;
mod invite;
mod join;
mod keys;
mod loading;
mod menu;
mod outcome;
mod pause;
mod replays;
mod scoreboard;
mod settings;
mod title;
mod trouble;

use bevy::prelude::*;
pub use hangar::NextAircraft;
pub use menu::{Menu, Screen, showing};
pub use outcome::result_title;

use crate::hud::Layer;

/// From the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Depth {
    Loading,
    Menus,
    Notices,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Depth::Loading, Depth::Menus, Depth::Notices).chain().in_set(Layer::Screens),
    )
    .add_plugins((menu::plugin, form::plugin, deeds::plugin, draft::plugin))
    .add_plugins((
        title::plugin,
        hosting::plugin,
        join::plugin,
        hangar::plugin,
        high_scores::plugin,
        replays::plugin,
    ))
    .add_plugins((settings::plugin, keys::plugin, axes::plugin))
    .add_plugins((pause::plugin, invite::plugin, scoreboard::plugin, outcome::plugin, chat::plugin))
    .add_plugins((loading::plugin, trouble::plugin, help::plugin));
}

trait AddScreen {
    fn add_screen<M>(&mut self, screen: Screen, draw: impl IntoSystem<(), (), M>) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(&mut self, screen: Screen, draw: impl IntoSystem<(), (), M>) -> &mut App {
        self.add_systems(
            Update,
            IntoSystem::into_system(draw).run_if(showing(screen)).in_set(Depth::Menus),
        )
    }
}
