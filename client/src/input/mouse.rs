//! Captures the mouse while the player flies, frees it otherwise, and reads its motion.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;

use super::mouse_capture::MouseCapture;
use super::wheel::Wheel;
use super::{FlightInput, PressedButtons, TouchScreen};
use crate::frame_steps::FrameStep;
use crate::session::{MatchView, Overlay, is_spectating};
use crate::settings::InputButton;

pub fn plugin(app: &mut App) {
    let systems = (capture_mouse, read_free_cursor.run_if(is_spectating));
    app.init_resource::<Pointer>()
        .add_systems(Update, systems.chain().in_set(FrameStep::ReadMouse));
}

/// This frame's mouse input for the aircraft or the camera. Menus read `MenuEvents` instead.
///
/// Only a spectator has a free cursor, so only they have a position, a drag or a click. Positions
/// are in physical pixels.
#[derive(Resource, Default)]
pub struct Pointer {
    pub motion: Vec2,
    /// See [`Wheel`].
    pub notches: f32,
    pub steps: i32,
    pub position: Option<Vec2>,
    /// Where the left button went down, for as long as it is held.
    pub held_from: Option<Vec2>,
    /// The left button went down in this frame.
    pub has_clicked: bool,
    /// The spectator's toolbar, which `ui` writes. A drag that begins outside it turns the camera.
    pub toolbar: Rect,
    /// A browser has taken the mouse back, as it does for Esc, which then never reaches the game.
    pub has_lost_capture: bool,
    /// A browser will hand over the mouse only on a click.
    pub needs_click: bool,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.held_from.is_some_and(|from| !self.toolbar.contains(from))
    }
}

/// The state that decides whether the mouse belongs to the aircraft.
#[derive(SystemParam)]
struct CaptureConditions<'w> {
    pressed: Res<'w, PressedButtons>,
    flight_input: Res<'w, FlightInput>,
    overlay: Res<'w, Overlay>,
    view: Res<'w, MatchView>,
    touch: Res<'w, TouchScreen>,
}

impl CaptureConditions<'_> {
    fn are_met(&self) -> bool {
        self.pressed.focused
            && !self.touch.is_in_use
            && !self.overlay.is_open()
            && !self.flight_input.autopilot
            && !self.view.is_spectating()
    }
}

fn capture_mouse(
    conditions: CaptureConditions,
    motion: Res<AccumulatedMouseMotion>,
    wheel: Res<Wheel>,
    mut capture: MouseCapture,
    mut pointer: ResMut<Pointer>,
    mut was_captured: Local<bool>,
) {
    let is_wanted = conditions.are_met();
    let is_captured = capture.set(is_wanted) && is_wanted;
    *pointer = Pointer {
        toolbar: pointer.toolbar,
        has_lost_capture: is_wanted && *was_captured && !is_captured,
        needs_click: is_wanted && !is_captured,
        ..default()
    };
    // Motion from before the capture was meant for the menu.
    if is_captured && *was_captured {
        pointer.motion = motion.delta;
        pointer.notches = wheel.notches;
        pointer.steps = wheel.steps;
    }
    *was_captured = is_captured;
}

/// The free cursor as it was in the previous frame.
#[derive(Default)]
pub(super) struct PreviousCursor {
    position: Option<Vec2>,
    held_from: Option<Vec2>,
}

pub(super) fn read_free_cursor(
    pressed: Res<PressedButtons>,
    wheel: Res<Wheel>,
    window: Single<&Window>,
    overlay: Res<Overlay>,
    touch: Res<TouchScreen>,
    mut pointer: ResMut<Pointer>,
    mut previous: Local<PreviousCursor>,
) {
    // Bevy's `ButtonInput` is not used, because it keeps a button held when the window loses focus.
    let left = InputButton::mouse(MouseButton::Left);
    let has_clicked =
        touch.pointed_at.is_some() || left.is_some_and(|left| pressed.began.contains(&left));
    let is_held = touch.pointer().is_some() || left.is_some_and(|left| pressed.is_held(left));
    let finger = touch.pointed_at.or(touch.pointer()).map(|at| at * window.scale_factor());
    let position = if touch.is_in_use { finger } else { window.physical_cursor_position() };
    let position = position.filter(|_| !overlay.is_open());
    let held_from = if has_clicked { position } else { previous.held_from.filter(|_| is_held) };
    let Wheel { notches, steps, .. } = *wheel;
    *pointer = Pointer { position, held_from, has_clicked, notches, steps, ..*pointer };
    if pointer.is_dragging()
        && !has_clicked
        && let Some(to) = position
        && let Some(from) = previous.position
    {
        pointer.motion = (to - from) / window.scale_factor();
    }
    *previous = PreviousCursor { position, held_from };
}
