//! Turns keys, mouse, fingers and gamepad into menu events. They queue, so a slow frame loses none.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{Ime, WindowEvent};
use tallyho_devices::PadButton;

use super::wheel::Wheel;
use super::{Devices, PressedButtons, TouchScreen};
use crate::settings::InputButton;

const MAX_QUEUED: usize = 512;
/// A direction that is held on a gamepad repeats after this delay, and then at this interval.
const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_INTERVAL_SECONDS: f32 = 0.11;
/// A gamepad's stick counts as a direction beyond this deflection.
const STICK_THRESHOLD: f32 = 0.6;

const GAMEPAD_BUTTONS: [(PadButton, MenuEvent); 5] = [
    (PadButton::A, MenuEvent::Accept),
    (PadButton::B, MenuEvent::Back),
    (PadButton::Start, MenuEvent::Back),
    (PadButton::LeftBumper, MenuEvent::Page(-1)),
    (PadButton::RightBumper, MenuEvent::Page(1)),
];

/// The number in an event is its direction: -1 for up, left or back, and 1 for the opposite.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuEvent {
    Vertical(i32),
    Across(i32),
    Tab(i32),
    Page(i32),
    Accept,
    Back,
    Text(String),
    /// Erases the character before the caret, or the one after it.
    Erase(i32),
    /// Moves to the start or to the end.
    Jump(i32),
    SelectAll,
    Paste,
    /// The cursor has moved here, in the window's logical pixels.
    Point(Vec2),
    Press,
    /// Starts a drag, as `Press` does, but presses no button.
    Grab,
    Release,
    /// Moves a screen that does not fit up by this many logical pixels.
    Scroll(f32),
}

#[derive(Resource, Default)]
pub struct MenuEvents {
    pub queue: VecDeque<MenuEvent>,
    /// What an input method is composing. It becomes a [`MenuEvent::Text`] when it is done.
    pub composing: String,
    /// Control, or Command on a Mac.
    is_control_held: bool,
    is_shift_held: bool,
    /// The direction that is held on a gamepad, and the time until it repeats.
    repeating: Option<(MenuEvent, f32)>,
}

impl MenuEvents {
    /// Merges consecutive cursor moves, and consecutive text, into one event.
    fn push(&mut self, menu_event: Option<MenuEvent>) {
        let has_room = self.queue.len() < MAX_QUEUED;
        match (self.queue.back_mut(), menu_event) {
            (Some(MenuEvent::Point(old)), Some(MenuEvent::Point(new))) => *old = new,
            (Some(MenuEvent::Text(old)), Some(MenuEvent::Text(new))) => old.push_str(&new),
            (_, menu_event) => self.queue.extend(menu_event.filter(|_| has_room)),
        }
    }

    fn translate_key(&mut self, key: &KeyboardInput) -> Option<MenuEvent> {
        let down = key.state.is_pressed();
        match key.logical_key {
            Key::Control | Key::Super => self.is_control_held = down,
            Key::Shift => self.is_shift_held = down,
            _ => {}
        }
        Some(match &key.logical_key {
            _ if !down => return None,
            // While an input method composes, it has every key, even Enter and Esc.
            _ if !self.composing.is_empty() => return None,
            Key::ArrowUp => MenuEvent::Vertical(-1),
            Key::ArrowDown => MenuEvent::Vertical(1),
            Key::ArrowLeft => MenuEvent::Across(-1),
            Key::ArrowRight => MenuEvent::Across(1),
            Key::Tab => MenuEvent::Tab(if self.is_shift_held { -1 } else { 1 }),
            Key::PageUp => MenuEvent::Page(-1),
            Key::PageDown => MenuEvent::Page(1),
            Key::Enter if !key.repeat => MenuEvent::Accept,
            Key::Escape if !key.repeat => MenuEvent::Back,
            Key::Enter | Key::Escape => return None,
            Key::Backspace => MenuEvent::Erase(-1),
            Key::Delete => MenuEvent::Erase(1),
            Key::Home => MenuEvent::Jump(-1),
            Key::End => MenuEvent::Jump(1),
            Key::Insert if self.is_shift_held => MenuEvent::Paste,
            Key::Character(letter) if self.is_control_held && letter.eq_ignore_ascii_case("v") => {
                MenuEvent::Paste
            }
            Key::Character(letter) if self.is_control_held && letter.eq_ignore_ascii_case("a") => {
                MenuEvent::SelectAll
            }
            // A held trigger must not press the first button of a screen that appears.
            Key::Space if key.repeat => return None,
            _ => MenuEvent::Text(key.text.as_ref()?.to_string()),
        })
    }

    fn translate_input_method(&mut self, event: &Ime) -> Option<MenuEvent> {
        self.composing.clear();
        match event {
            Ime::Preedit { value, .. } => self.composing.push_str(value),
            Ime::Commit { value, .. } => {
                debug!("the input method has typed");
                return Some(MenuEvent::Text(value.clone()));
            }
            Ime::Enabled { .. } | Ime::Disabled { .. } => {}
        }
        None
    }

    fn translate_window_event(&mut self, event: &WindowEvent) -> Option<MenuEvent> {
        match event {
            WindowEvent::KeyboardInput(key) => self.translate_key(key),
            WindowEvent::Ime(event) => self.translate_input_method(event),
            WindowEvent::CursorMoved(moved) => Some(MenuEvent::Point(moved.position)),
            WindowEvent::MouseButtonInput(mouse) if mouse.button == MouseButton::Left => {
                Some(if mouse.state.is_pressed() { MenuEvent::Press } else { MenuEvent::Release })
            }
            // No event comes for a key or button that is released over another window.
            WindowEvent::WindowFocused(change) => {
                self.is_control_held = false;
                self.is_shift_held = false;
                (!change.focused).then_some(MenuEvent::Release)
            }
            _ => None,
        }
    }

    /// Queues a gamepad's direction when it is first held, and again each time that it repeats.
    fn repeat(&mut self, held: Option<MenuEvent>, seconds: f32) {
        let previous = self.repeating.take();
        let Some(held) = held else { return };
        let wait_seconds = match previous.filter(|(direction, _)| *direction == held) {
            Some((_, wait_seconds)) if wait_seconds > seconds => wait_seconds - seconds,
            Some(_) => {
                self.push(Some(held.clone()));
                REPEAT_INTERVAL_SECONDS
            }
            None => {
                self.push(Some(held.clone()));
                REPEAT_DELAY_SECONDS
            }
        };
        self.repeating = Some((held, wait_seconds));
    }
}

pub(super) fn queue_menu_events(
    mut window_events: MessageReader<WindowEvent>,
    pressed: Res<PressedButtons>,
    devices: Res<Devices>,
    wheel: Res<Wheel>,
    time: Res<Time<Real>>,
    mut touch: ResMut<TouchScreen>,
    mut menu_events: ResMut<MenuEvents>,
) {
    for event in window_events.read() {
        let menu_event = menu_events.translate_window_event(event);
        menu_events.push(menu_event);
    }
    menu_events.push((wheel.steps != 0).then_some(MenuEvent::Page(-wheel.steps)));
    touch.menu_events.drain(..).for_each(|menu_event| menu_events.push(Some(menu_event)));
    menu_events.repeat(gamepad_direction(&pressed, &devices), time.delta_secs());
    for (button, menu_event) in GAMEPAD_BUTTONS {
        menu_events.push(has_begun(&pressed, button).then_some(menu_event));
    }
}

/// The direction that is held on the D-pad or the left stick.
fn gamepad_direction(pressed: &PressedButtons, devices: &Devices) -> Option<MenuEvent> {
    let stick = if pressed.focused { devices.left_stick() } else { Vec2::ZERO };
    let directions = [
        (PadButton::Up, stick.y, MenuEvent::Vertical(-1)),
        (PadButton::Down, -stick.y, MenuEvent::Vertical(1)),
        (PadButton::Left, -stick.x, MenuEvent::Across(-1)),
        (PadButton::Right, stick.x, MenuEvent::Across(1)),
    ];
    directions
        .into_iter()
        .find(|&(button, deflection, _)| deflection > STICK_THRESHOLD || is_held(pressed, button))
        .map(|(.., menu_event)| menu_event)
}

fn has_begun(pressed: &PressedButtons, button: PadButton) -> bool {
    InputButton::pad(button).is_some_and(|button| pressed.began.contains(&button))
}

fn is_held(pressed: &PressedButtons, button: PadButton) -> bool {
    has_begun(pressed, button)
        || InputButton::pad(button).is_some_and(|button| pressed.is_held(button))
}
