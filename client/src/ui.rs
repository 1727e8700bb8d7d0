//! The HUD and the menus. Both are immediate-mode: each frame draws all of them again.
//!
//! `menus` may import from `hud`, and both build on `drawing` and `theme`.

mod control_names;
mod drawing;
pub mod hud;
mod menus;
mod result_title;
pub mod theme;

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
pub use drawing::SafeInsets;

pub fn plugin(app: &mut App) {
    app.add_message::<UiSound>().add_plugins((drawing::plugin, hud::plugin, menus::plugin));
}

/// A sound that the UI asks for. `app` passes it on to `audio` in the same frame.
#[derive(Message, Clone, Copy)]
pub enum UiSound {
    Click,
    Chat,
}
