//! Keeps the game's text in the language of the settings, or else of the system.

use bevy::prelude::*;
use tallyho_language::Language;

use super::Settings;

#[derive(Resource, Clone, Copy)]
pub struct SystemLanguage(pub Language);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, follow_settings);
}

fn follow_settings(settings: Res<Settings>, system: Res<SystemLanguage>) {
    settings.language.unwrap_or(system.0).make_current();
}
