//! Records which keys and buttons are pressed, and answers which actions that means.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Bindings;
use super::devices::DeviceEvent;
use crate::settings::{Action, InputButton};

#[derive(Resource, Default)]
pub struct PressedButtons {
    held: Vec<InputButton>,
    /// Since the last frame.
    pub began: Vec<InputButton>,
    /// Hints name the inputs of this one's device.
    pub last: Option<InputButton>,
    pub focused: bool,
    pub lost_focus: bool,
    filter: ActionFilter,
}

/// Which actions are heard.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ActionFilter {
    #[default]
    All,
    /// Only those that work in menus.
    Menu,
    /// The same, but not by keys that type.
    Typing,
    Nothing,
}

impl PressedButtons {
    /// Nothing is held across the way into a menu, or out of one.
    pub fn set_filter(&mut self, filter: ActionFilter) {
        if (std::mem::replace(&mut self.filter, filter) == ActionFilter::All)
            != (filter == ActionFilter::All)
        {
            self.held.clear();
        }
    }

    pub(super) fn is_held(&self, input: InputButton) -> bool {
        self.held.contains(&input)
    }

    fn set(&mut self, input: Option<InputButton>, down: bool) {
        let Some(input) = input else { return };
        if !down {
            self.held.retain(|&held| held != input);
        } else if !self.is_held(input) {
            self.held.push(input);
            self.began.push(input);
            self.last = Some(input);
        }
    }
}

pub(super) fn read(
    mut window: MessageReader<WindowEvent>,
    mut devices: MessageReader<DeviceEvent>,
    mut pressed: ResMut<PressedButtons>,
) {
    pressed.began.clear();
    pressed.lost_focus = false;
    for event in window.read() {
        match event {
            WindowEvent::KeyboardInput(key) if !key.repeat => {
                pressed.set(InputButton::key(key.key_code), key.state.is_pressed())
            }
            WindowEvent::MouseButtonInput(mouse) => {
                pressed.set(InputButton::mouse(mouse.button), mouse.state.is_pressed())
            }
            // A window is told that it has no focus before it is first given any.
            WindowEvent::WindowFocused(change) => {
                pressed.lost_focus = pressed.focused && !change.focused;
                pressed.focused = change.focused;
                pressed.held.clear();
                pressed.began.clear();
            }
            _ => {}
        }
    }
    for event in devices.read() {
        match *event {
            // Unlike keys, these come whichever window is in front.
            DeviceEvent::Button(_, input, down) if pressed.focused => {
                pressed.set(Some(input), down)
            }
            DeviceEvent::Unplugged(_) => pressed.held.retain(|input| input.is_keyboard_or_mouse()),
            _ => {}
        }
    }
}

#[derive(SystemParam)]
pub struct Actions<'w> {
    pub pressed: Res<'w, PressedButtons>,
    pub bindings: Res<'w, Bindings>,
}

impl Actions<'_> {
    fn any_among(&self, action: Action, inputs: &[InputButton]) -> bool {
        let is_heard = |input: &InputButton| match self.pressed.filter {
            ActionFilter::All => true,
            ActionFilter::Menu => action.works_in_menus(),
            ActionFilter::Typing => action.works_in_menus() && input.name().len() > 1,
            ActionFilter::Nothing => false,
        };
        inputs.iter().any(|input| self.bindings.of(action).contains(input) && is_heard(input))
    }

    pub fn began(&self, action: Action) -> bool {
        self.any_among(action, &self.pressed.began)
    }

    /// A tap that began and ended between two frames counts for one.
    pub fn held(&self, action: Action) -> bool {
        self.began(action) || self.any_among(action, &self.pressed.held)
    }

    /// -1, 0 or 1.
    pub fn axis(&self, less: Action, more: Action) -> f64 {
        f64::from(i8::from(self.held(more)) - i8::from(self.held(less)))
    }

    /// What to press for it, on the device that the pilot last used.
    pub fn label(&self, action: Action) -> String {
        self.bindings.label_like(action, self.pressed.last)
    }
}
