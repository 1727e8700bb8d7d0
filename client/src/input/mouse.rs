//! Holds the mouse inside the window while the pilot flies, and lets it go when they do not.

use bevy::input::mouse::{AccumulatedMouseMotion, AccumulatedMouseScroll};
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};

use super::{FlightInput, PressedButtons};
use crate::frame_steps::FrameStep;
use crate::session::{MatchView, Overlay, is_spectating};
use crate::settings::InputButton;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(
        Update,
        (hold, point.run_if(is_spectating)).chain().in_set(FrameStep::ReadMouse),
    );
}

/// This frame's movement, if it is meant for the aircraft.
#[derive(Resource, Default)]
pub struct Pointer {
    pub motion: Vec2,
    pub notches: f32,
    /// For a spectator, whose mouse is loose, in the window's own pixels: where it is, where its
    /// button went down while it is held, and whether that was in this frame.
    pub position: Option<Vec2>,
    pub held_from: Option<Vec2>,
    pub has_clicked: bool,
    /// A drag that begins outside this turns the camera.
    pub toolbar: Rect,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.held_from.is_some_and(|from| !self.toolbar.contains(from))
    }
}

pub(super) fn point(
    (pressed, wheel): (Res<PressedButtons>, Res<AccumulatedMouseScroll>),
    (window, overlay): (Single<&Window>, Res<Overlay>),
    mut pointer: ResMut<Pointer>,
    mut before: Local<(Option<Vec2>, Option<Vec2>)>,
) {
    let position = window.physical_cursor_position().filter(|_| !overlay.is_open());
    // Not from Bevy's own record of buttons, which keeps one held when the window loses focus.
    let button = InputButton::mouse(MouseButton::Left);
    let has_clicked = button.is_some_and(|button| pressed.began.contains(&button));
    let held_from = if has_clicked {
        position
    } else {
        before.1.filter(|_| button.is_some_and(|button| pressed.is_held(button)))
    };
    *pointer = Pointer {
        position,
        held_from,
        has_clicked,
        notches: wheel.delta.y.clamp(-1.0, 1.0),
        ..*pointer
    };
    if let Some((now, then)) =
        position.zip(before.0).filter(|_| pointer.is_dragging() && !has_clicked)
    {
        pointer.motion = (now - then) / window.scale_factor();
    }
    *before = (position, held_from);
}

fn hold(
    (pressed, flight_input, overlay, view): (
        Res<PressedButtons>,
        Res<FlightInput>,
        Res<Overlay>,
        Res<MatchView>,
    ),
    (moved, wheel): (Res<AccumulatedMouseMotion>, Res<AccumulatedMouseScroll>),
    mut cursor: Single<&mut CursorOptions>,
    mut pointer: ResMut<Pointer>,
) {
    let captured =
        pressed.focused && !overlay.is_open() && !flight_input.autopilot && !view.is_spectating();
    // What moved before the mouse was caught was meant for the menu.
    let counts = captured && !cursor.visible;
    *pointer = Pointer { toolbar: pointer.toolbar, ..default() };
    if counts {
        (pointer.motion, pointer.notches) = (moved.delta, wheel.delta.y.clamp(-1.0, 1.0));
    }
    // A system that cannot lock the mouse confines it instead.
    let grab_mode = if captured { CursorGrabMode::Locked } else { CursorGrabMode::None };
    // A grab fails while the window manager still has the mouse, and is then tried again.
    if cursor.visible == captured || (captured && cursor.grab_mode == CursorGrabMode::None) {
        (cursor.visible, cursor.grab_mode) = (!captured, grab_mode);
    }
}
