//! What keys, mouse and gamepad mean in a menu. They queue, so a slow frame loses none.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{Ime, WindowEvent};
use gilrs::Button;

use super::{Devices, PressedButtons};
use crate::settings::InputButton;

const MAX_QUEUED: usize = 512;
/// A direction that is held on a gamepad repeats after the first time, and then at the second.
const REPEAT_SECONDS: [f32; 2] = [0.4, 0.11];

#[derive(Clone, Debug, PartialEq)]
pub enum MenuEvent {
    /// Down is positive.
    Vertical(i32),
    Across(i32),
    Tab(i32),
    Page(i32),
    Accept,
    Back,
    Text(String),
    /// The character before the caret, or the one after it.
    Erase(i32),
    /// To the start or to the end.
    Jump(i32),
    SelectAll,
    Paste,
    /// In the window's logical pixels.
    Point(Vec2),
    Press,
    Release,
}

#[derive(Resource, Default)]
pub struct MenuEvents {
    pub queue: VecDeque<MenuEvent>,
    /// What an input method is composing. It becomes a [`MenuEvent::Text`] when it is done.
    pub composing: String,
    /// Control or Command, and Shift.
    commanding: bool,
    shifted: bool,
    /// The direction that is held on a gamepad, and the time until it repeats.
    repeating: Option<(MenuEvent, f32)>,
}

impl MenuEvents {
    fn push(&mut self, menu_event: Option<MenuEvent>) {
        let has_room = self.queue.len() < MAX_QUEUED;
        match (self.queue.back_mut(), menu_event) {
            (Some(MenuEvent::Point(old)), Some(MenuEvent::Point(new))) => *old = new,
            (Some(MenuEvent::Text(old)), Some(MenuEvent::Text(new))) => old.push_str(&new),
            (_, menu_event) => self.queue.extend(menu_event.filter(|_| has_room)),
        }
    }

    fn of_key(&mut self, key: &KeyboardInput) -> Option<MenuEvent> {
        let down = key.state.is_pressed();
        match key.logical_key {
            Key::Control | Key::Super => self.commanding = down,
            Key::Shift => self.shifted = down,
            _ => {}
        }
        Some(match &key.logical_key {
            _ if !down => return None,
            // While it composes, every key is the input method's, Enter and Esc too.
            _ if !self.composing.is_empty() => return None,
            Key::ArrowUp => MenuEvent::Vertical(-1),
            Key::ArrowDown => MenuEvent::Vertical(1),
            Key::ArrowLeft => MenuEvent::Across(-1),
            Key::ArrowRight => MenuEvent::Across(1),
            Key::Tab => MenuEvent::Tab(if self.shifted { -1 } else { 1 }),
            Key::PageUp => MenuEvent::Page(-1),
            Key::PageDown => MenuEvent::Page(1),
            Key::Enter if !key.repeat => MenuEvent::Accept,
            Key::Escape if !key.repeat => MenuEvent::Back,
            Key::Enter | Key::Escape => return None,
            Key::Backspace => MenuEvent::Erase(-1),
            Key::Delete => MenuEvent::Erase(1),
            Key::Home => MenuEvent::Jump(-1),
            Key::End => MenuEvent::Jump(1),
            Key::Insert if self.shifted => MenuEvent::Paste,
            Key::Character(letter) if self.commanding && letter.eq_ignore_ascii_case("v") => {
                MenuEvent::Paste
            }
            Key::Character(letter) if self.commanding && letter.eq_ignore_ascii_case("a") => {
                MenuEvent::SelectAll
            }
            // A held trigger must not press the first button of a screen that appears.
            Key::Space if key.repeat => return None,
            _ => MenuEvent::Text(key.text.as_ref()?.to_string()),
        })
    }

    fn of_input_method(&mut self, event: &Ime) -> Option<MenuEvent> {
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

    fn repeat(&mut self, held: Option<MenuEvent>, seconds: f32) {
        let left = match (&held, self.repeating.take()) {
            (Some(held), Some((before, left))) if *held == before && left > seconds => {
                left - seconds
            }
            (_, before) => {
                let is_again = before.map(|(before, _)| before) == held;
                self.push(held.clone());
                REPEAT_SECONDS[usize::from(is_again)]
            }
        };
        self.repeating = held.map(|held| (held, left));
    }
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    (pressed, devices, time): (Res<PressedButtons>, Res<Devices>, Res<Time<Real>>),
    mut menu_events: ResMut<MenuEvents>,
) {
    for event in events.read() {
        let menu_event = match event {
            WindowEvent::KeyboardInput(key) => menu_events.of_key(key),
            WindowEvent::Ime(event) => menu_events.of_input_method(event),
            WindowEvent::CursorMoved(moved) => Some(MenuEvent::Point(moved.position)),
            WindowEvent::MouseButtonInput(mouse) if mouse.button == MouseButton::Left => {
                Some(if mouse.state.is_pressed() { MenuEvent::Press } else { MenuEvent::Release })
            }
            WindowEvent::MouseWheel(wheel) if wheel.y != 0.0 => {
                Some(MenuEvent::Page(-wheel.y.signum() as i32))
            }
            // A key or button that is let go over another window is never told of.
            WindowEvent::WindowFocused(change) => {
                (menu_events.commanding, menu_events.shifted) = (false, false);
                (!change.focused).then_some(MenuEvent::Release)
            }
            _ => None,
        };
        menu_events.push(menu_event);
    }

    let began =
        |button| InputButton::pad(button).is_some_and(|input| pressed.began.contains(&input));
    let held = |button| {
        began(button) || InputButton::pad(button).is_some_and(|input| pressed.is_held(input))
    };
    let thumb = if pressed.focused { devices.thumb() } else { Vec2::ZERO };
    let directions = [
        (Button::DPadUp, thumb.y, MenuEvent::Vertical(-1)),
        (Button::DPadDown, -thumb.y, MenuEvent::Vertical(1)),
        (Button::DPadLeft, -thumb.x, MenuEvent::Across(-1)),
        (Button::DPadRight, thumb.x, MenuEvent::Across(1)),
    ];
    let direction = directions.into_iter().find(|&(button, push, _)| push > 0.6 || held(button));
    menu_events.repeat(direction.map(|(.., menu_event)| menu_event), time.delta_secs());
    for (button, menu_event) in [
        (Button::South, MenuEvent::Accept),
        (Button::East, MenuEvent::Back),
        (Button::Start, MenuEvent::Back),
        (Button::LeftTrigger, MenuEvent::Page(-1)),
        (Button::RightTrigger, MenuEvent::Page(1)),
    ] {
        menu_events.push(began(button).then_some(menu_event));
    }
}
