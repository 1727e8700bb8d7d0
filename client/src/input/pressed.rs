//! What is held down on every device, and the actions that this comes to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::devices::DeviceEvent;
use super::{Action, Bindings, Input};

#[derive(Resource, Default)]
pub struct Pressed {
    held: Vec<Input>,
    /// Since the last frame.
    pub began: Vec<Input>,
    /// Hints name the inputs of this one's device.
    pub last: Option<Input>,
    pub focused: bool,
    pub lost_focus: bool,
    listening: Listening,
}

/// Which actions are heard.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Listening {
    #[default]
    ToAll,
    /// Only those that work in menus.
    InMenu,
    /// The same, but not by keys that type.
    Typing,
    ToNone,
}

impl Pressed {
    /// Nothing is held across the way into a menu, or out of one.
    pub fn listen(&mut self, listening: Listening) {
        if (std::mem::replace(&mut self.listening, listening) == Listening::ToAll)
            != (listening == Listening::ToAll)
        {
            self.held.clear();
        }
    }

    pub(super) fn is_held(&self, input: Input) -> bool {
        self.held.contains(&input)
    }

    fn set(&mut self, input: Option<Input>, down: bool) {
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
    mut pressed: ResMut<Pressed>,
) {
    pressed.began.clear();
    pressed.lost_focus = false;
    for event in window.read() {
        match event {
            WindowEvent::KeyboardInput(key) if !key.repeat => {
                pressed.set(Input::key(key.key_code), key.state.is_pressed())
            }
            WindowEvent::MouseButtonInput(mouse) => {
                pressed.set(Input::mouse(mouse.button), mouse.state.is_pressed())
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
            DeviceEvent::Unplugged(_) => pressed.held.retain(|input| input.is_on_the_desk()),
            _ => {}
        }
    }
}

#[derive(SystemParam)]
pub struct Actions<'w> {
    pub pressed: Res<'w, Pressed>,
    pub bindings: Res<'w, Bindings>,
}

impl Actions<'_> {
    fn any_among(&self, action: Action, inputs: &[Input]) -> bool {
        let is_heard = |input: &Input| match self.pressed.listening {
            Listening::ToAll => true,
            Listening::InMenu => action.works_in_menus(),
            Listening::Typing => action.works_in_menus() && input.name().len() > 1,
            Listening::ToNone => false,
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
