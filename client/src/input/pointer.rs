//! Holds the mouse inside the window while the pilot flies, and lets it go when they do not.

use bevy::input::mouse::{AccumulatedMouseMotion, AccumulatedMouseScroll};
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};

use super::{Pressed, Stick};
use crate::screens::Menu;
use crate::steps::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, hold.in_set(Step::Receive));
}

/// This frame's movement, if it is meant for the aircraft.
#[derive(Resource, Default)]
pub struct Pointer {
    pub motion: Vec2,
    pub notches: f32,
}

fn hold(
    (pressed, stick, menu): (Res<Pressed>, Res<Stick>, Res<Menu>),
    (moved, wheel): (Res<AccumulatedMouseMotion>, Res<AccumulatedMouseScroll>),
    mut cursor: Single<&mut CursorOptions>,
    mut pointer: ResMut<Pointer>,
) {
    let captured = pressed.focused && !menu.is_open() && !stick.autopilot;
    // What moved before the mouse was caught was meant for the menu.
    let counts = captured && !cursor.visible;
    *pointer = if counts {
        Pointer { motion: moved.delta, notches: wheel.delta.y.clamp(-1.0, 1.0) }
    } else {
        default()
    };
    // A system that cannot lock the mouse confines it instead.
    let grab_mode = if captured { CursorGrabMode::Locked } else { CursorGrabMode::None };
    // A grab fails while the window manager still has the mouse, and is then tried again.
    if cursor.visible == captured || (captured && cursor.grab_mode == CursorGrabMode::None) {
        (cursor.visible, cursor.grab_mode) = (!captured, grab_mode);
    }
}
