//! Hides the cursor and keeps it in the window, or lets it go.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::CursorOptions;

#[derive(SystemParam)]
pub(super) struct MouseCapture<'w, 's> {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the page locks the pointer"))]
    cursor: Single<'w, 's, &'static mut CursorOptions>,
}

impl MouseCapture<'_, '_> {
    /// Returns whether the mouse is captured.
    #[cfg(not(target_family = "wasm"))]
    pub fn set(&mut self, is_wanted: bool) -> bool {
        use bevy::window::CursorGrabMode;

        let was_captured = !self.cursor.visible;
        // A grab fails while the window manager still has the mouse, and is then tried again.
        let has_grab_failed = is_wanted && self.cursor.grab_mode == CursorGrabMode::None;
        if is_wanted != was_captured || has_grab_failed {
            self.cursor.visible = !is_wanted;
            // On a platform that cannot lock the cursor, Bevy confines it instead.
            self.cursor.grab_mode =
                if is_wanted { CursorGrabMode::Locked } else { CursorGrabMode::None };
        }
        is_wanted
    }

    /// A browser may refuse or end a lock, and Bevy would not say so.
    #[cfg(target_family = "wasm")]
    pub fn set(&mut self, is_wanted: bool) -> bool {
        crate::page::want_pointer_lock(is_wanted)
    }
}
