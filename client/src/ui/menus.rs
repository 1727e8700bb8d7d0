//! Everything that covers the view: the menus, the loading screen, the scores and errors.
//!
//! A screen is a system that draws itself in each frame with a [`Form`](form::Form), which has the
//! widgets. `navigation` decides which [`Screen`] is shown. Each other file is a screen or two.

mod axis_tuning;
mod briefing;
mod chat_entry;
mod confirm;
mod connection_status;
#[cfg(not(target_family = "wasm"))]
mod directory;
mod error_screen;
mod form;
mod hangar;
mod help;
mod high_scores;
mod host_match;
#[cfg(not(target_family = "wasm"))]
mod invite;
#[cfg_attr(target_family = "wasm", path = "menus/join_by_link.rs")]
mod join;
mod key_bindings;
mod land_map;
mod league;
mod loading;
mod logbook;
mod medals;
mod missions;
mod navigation;
mod pause;
mod person;
#[cfg(not(target_family = "wasm"))]
mod public_matches;
mod replays;
mod round_result;
mod round_setup;
mod scoreboard;
mod settings;
mod sky_icons;
mod stick_setup;
mod title;

use bevy::prelude::*;
use navigation::{Menu, Screen, showing};

use super::drawing::UiLayer;

/// The order within [`UiLayer::Menus`]. What is drawn later lies on top.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MenuStep {
    /// Takes the next menu event, and draws the loading screen.
    Begin,
    /// The screen that is shown draws its widgets, and one of them may consume the event.
    Screen,
    /// Moves the focus or goes back, if no widget has consumed the event.
    Navigate,
    /// Carries out what the screen has asked for, and draws notices over it.
    Finish,
    Help,
}

pub fn plugin(app: &mut App) {
    let steps =
        (MenuStep::Begin, MenuStep::Screen, MenuStep::Navigate, MenuStep::Finish, MenuStep::Help);
    app.configure_sets(Update, steps.chain().in_set(UiLayer::Menus))
        .add_plugins((navigation::plugin, form::plugin, confirm::plugin, round_setup::plugin))
        .add_plugins((title::plugin, host_match::plugin, join::plugin, hangar::plugin))
        .add_plugins((high_scores::plugin, logbook::plugin, replays::plugin))
        .add_plugins((land_map::plugin, missions::plugin, briefing::plugin))
        .add_plugins((settings::plugin, key_bindings::plugin, axis_tuning::plugin))
        .add_plugins((stick_setup::plugin, pause::plugin, scoreboard::plugin))
        .add_plugins((round_result::plugin, chat_entry::plugin, person::plugin, league::plugin))
        .add_plugins((
            loading::plugin,
            connection_status::plugin,
            error_screen::plugin,
            help::plugin,
        ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((invite::plugin, directory::plugin, public_matches::plugin));
}

trait AddScreen {
    /// Runs `draw` in every frame in which `screen` is shown.
    fn add_screen<M>(&mut self, screen: Screen, draw: impl IntoSystem<(), (), M>) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(&mut self, screen: Screen, draw: impl IntoSystem<(), (), M>) -> &mut App {
        self.add_systems(
            Update,
            IntoSystem::into_system(draw).run_if(showing(screen)).in_set(MenuStep::Screen),
        )
    }
}
