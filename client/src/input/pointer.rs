//! Holds the mouse inside the window while the pilot flies, and lets it go when they do not.

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions, WindowFocused};

use super::{Action, Actions, Stick};
use crate::steps::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, hold.in_set(Step::Receive));
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// The pilot has freed the mouse or gone to another window, and the aircraft flies level.
    pub released: bool,
    /// This frame's movement, if it is meant for the game.
    pub motion: Vec2,
    pub focused: bool,
}

fn hold(
    (actions, stick, moved): (Actions, Res<Stick>, Res<AccumulatedMouseMotion>),
    mut focus: MessageReader<WindowFocused>,
    mut cursor: Single<&mut CursorOptions>,
    mut pointer: ResMut<Pointer>,
) {
    // A window is told that it has no focus before it is first given any.
    for change in focus.read() {
        if std::mem::replace(&mut pointer.focused, change.focused) != change.focused {
            pointer.released = !change.focused;
        }
    }
    pointer.released ^= actions.began(Action::Release);
    pointer.released &= !actions.began(Action::Fire);

    let captured = pointer.focused && !pointer.released && !stick.autopilot;
    // A system that cannot lock the mouse confines it instead.
    let grab_mode = if captured { CursorGrabMode::Locked } else { CursorGrabMode::None };
    // A grab fails while the window manager still has the mouse, and is then tried again.
    if cursor.visible == captured || (captured && cursor.grab_mode == CursorGrabMode::None) {
        (cursor.visible, cursor.grab_mode) = (!captured, grab_mode);
    }
    pointer.motion = if captured { moved.delta } else { Vec2::ZERO };
}
