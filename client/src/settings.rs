//! What the player has chosen, and the files that store it. This is the lowest layer.
//!
//! `file` is `settings.toml`, and `persisted` keeps any such file saved. The vocabulary of the
//! controls is here too (`actions`, `buttons`, `axes`), because the file stores it; `input` gives
//! it effect. `quality` holds the graphics presets. `logbook` is what the player has achieved, and
//! `unlocks` what that earns.

mod actions;
mod axes;
mod buttons;
mod controls;
mod display_toggles;
mod file;
mod language;
mod logbook;
pub mod persisted;
mod quality;
#[cfg(test)]
mod tests;
mod units;
mod unlocks;

pub use actions::{Action, ActionGroup};
pub use axes::{ControlAxis, Tuning};
use bevy::prelude::App;
pub use buttons::{InputButton, MAX_DEVICES};
pub use controls::{Controls, KeyLayout, KnownDevice, Steering};
pub use display_toggles::DisplayToggles;
pub use file::{
    FIELD_OF_VIEW_DEG, HUD_SCALE_PERCENT, Hint, PERCENT, Picture, SettingsFile, Volumes,
};
pub use language::SystemLanguage;
pub use logbook::{Best, LogbookFile};
pub use persisted::{DataDir, Persisted, PersistedFile};
pub use quality::{AutomaticQuality, Quality, QualityPreset, ScenePixels};
pub use units::Units;
pub use unlocks::{Reward, UNLOCKS};

pub type Settings = Persisted<SettingsFile>;
pub type Logbook = Persisted<LogbookFile>;

pub fn plugin(app: &mut App) {
    let logbook = Logbook::open(&app.world().resource::<DataDir>().0);
    app.insert_resource(logbook)
        .add_plugins((persisted::plugin::<SettingsFile>, persisted::plugin::<LogbookFile>))
        .add_plugins(language::plugin);
}
