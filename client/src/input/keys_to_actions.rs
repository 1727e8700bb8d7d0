//! Records which keys and buttons are pressed, and looks up the actions that they trigger.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::devices::ButtonChange;
use super::{Bindings, TouchButton, TouchScreen, touch_label};
use crate::settings::{Action, InputButton};

/// Takes the place of Bevy's `ButtonInput`, so that keys and the buttons of a mouse, a gamepad and
/// a flight stick are all one type, and are all released when the window loses focus.
#[derive(Resource, Default)]
pub struct PressedButtons {
    held: Vec<InputButton>,
    /// The buttons that have gone down since the last frame.
    pub began: Vec<InputButton>,
    /// The most recent press. Hints name buttons on the same device.
    pub last: Option<InputButton>,
    pub focused: bool,
    /// The window lost focus in this frame.
    pub lost_focus: bool,
    filter: ActionFilter,
}

/// Which actions can be triggered.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ActionFilter {
    #[default]
    All,
    /// Only the actions that work in menus.
    Menu,
    /// Like `Menu`, but keys that type a character trigger nothing.
    Typing,
    Nothing,
}

impl PressedButtons {
    /// Opening or closing a menu releases every button, so that none acts on both sides of it.
    pub fn set_filter(&mut self, filter: ActionFilter) {
        let was_in_game = self.filter == ActionFilter::All;
        let is_in_game = filter == ActionFilter::All;
        self.filter = filter;
        if was_in_game != is_in_game {
            self.held.clear();
        }
    }

    /// Returns whether a button has just gone down in the game, and keeps it from its usual action.
    pub(super) fn intercept(&mut self, button: InputButton) -> bool {
        let has_begun = self.filter == ActionFilter::All && self.began.contains(&button);
        if has_begun {
            self.began.retain(|&began| began != button);
            self.held.retain(|&held| held != button);
        }
        has_begun
    }

    pub(super) fn is_held(&self, button: InputButton) -> bool {
        self.held.contains(&button)
    }

    fn set(&mut self, button: Option<InputButton>, down: bool) {
        let Some(button) = button else { return };
        if !down {
            self.held.retain(|&held| held != button);
        } else if !self.is_held(button) {
            self.held.push(button);
            self.began.push(button);
            self.last = Some(button);
        }
    }

    fn apply_window_event(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) if !key.repeat => {
                self.set(InputButton::key(key.key_code), key.state.is_pressed())
            }
            WindowEvent::MouseButtonInput(mouse) => {
                self.set(InputButton::mouse(mouse.button), mouse.state.is_pressed())
            }
            WindowEvent::WindowFocused(change) => {
                // A new window reports "not focused" before its first focus, which is not a loss.
                self.lost_focus = self.focused && !change.focused;
                self.focused = change.focused;
                self.held.clear();
                self.began.clear();
            }
            _ => {}
        }
    }

    fn apply_device_event(&mut self, event: &ButtonChange) {
        match *event {
            // Unlike keys, these buttons arrive even while another window has the focus.
            ButtonChange::Set { button, is_down } if self.focused => {
                self.set(Some(button), is_down)
            }
            ButtonChange::ReleaseAll => self.held.retain(|held| held.is_keyboard_or_mouse()),
            _ => {}
        }
    }
}

/// Reads the combined `WindowEvent`, which keeps key presses and changes of focus in order.
pub(super) fn record_buttons(
    mut window_events: MessageReader<WindowEvent>,
    mut device_events: MessageReader<ButtonChange>,
    mut pressed: ResMut<PressedButtons>,
) {
    pressed.began.clear();
    pressed.lost_focus = false;
    for event in window_events.read() {
        pressed.apply_window_event(event);
    }
    for event in device_events.read() {
        pressed.apply_device_event(event);
    }
}

/// The system parameter through which systems ask about actions, so that none of them names a key.
#[derive(SystemParam)]
pub struct Actions<'w> {
    pub pressed: Res<'w, PressedButtons>,
    pub bindings: Res<'w, Bindings>,
    touch: Res<'w, TouchScreen>,
}

impl Actions<'_> {
    fn is_triggered_by(&self, action: Action, buttons: &[InputButton]) -> bool {
        let is_allowed = |button: &InputButton| match self.pressed.filter {
            ActionFilter::All => true,
            ActionFilter::Menu => action.works_in_menus(),
            // A key with a one-character name types that character.
            ActionFilter::Typing => action.works_in_menus() && button.name().len() > 1,
            ActionFilter::Nothing => false,
        };
        buttons.iter().any(|button| self.bindings.of(action).contains(button) && is_allowed(button))
    }

    /// Whether a button for the action has gone down since the last frame.
    pub fn began(&self, action: Action) -> bool {
        self.is_triggered_by(action, &self.pressed.began) || self.touch.has_begun(action)
    }

    /// A tap that began and ended between two frames counts as held for one frame.
    pub fn held(&self, action: Action) -> bool {
        self.began(action)
            || self.is_triggered_by(action, &self.pressed.held)
            || self.touch.is_held(TouchButton::Action(action))
    }

    /// Two opposite actions as an axis: -1, 0 or 1.
    pub fn axis(&self, less: Action, more: Action) -> f64 {
        f64::from(i8::from(self.held(more)) - i8::from(self.held(less)))
    }

    pub fn uses_touch(&self) -> bool {
        self.touch.is_in_use
    }

    pub fn uses_controller(&self) -> bool {
        !self.uses_touch() && self.pressed.last.is_some_and(|input| !input.is_keyboard_or_mouse())
    }

    /// What to press for the action, on the device that the player last used.
    pub fn label(&self, action: Action) -> String {
        if self.uses_touch() {
            return touch_label(action);
        }
        self.bindings.label_on_device_of(action, self.pressed.last)
    }
}
