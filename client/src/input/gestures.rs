//! What keys, mouse and gamepad mean in a menu. They queue, so a slow frame loses none.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{Ime, WindowEvent};
use gilrs::Button;

use super::{Devices, Input, Pressed};

const MAX_QUEUED: usize = 512;
/// A direction that is held on a gamepad repeats after the first time, and then at the second.
const REPEAT_SECONDS: [f32; 2] = [0.4, 0.11];

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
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
pub struct Gestures {
    pub queue: VecDeque<Gesture>,
    /// What an input method is composing. It becomes a [`Gesture::Text`] when it is done.
    pub composing: String,
    /// Control or Command, and Shift.
    commanding: bool,
    shifted: bool,
    /// The direction that is held on a gamepad, and the time until it repeats.
    repeating: Option<(Gesture, f32)>,
}

impl Gestures {
    fn push(&mut self, gesture: Option<Gesture>) {
        let has_room = self.queue.len() < MAX_QUEUED;
        match (self.queue.back_mut(), gesture) {
            (Some(Gesture::Point(old)), Some(Gesture::Point(new))) => *old = new,
            (Some(Gesture::Text(old)), Some(Gesture::Text(new))) => old.push_str(&new),
            (_, gesture) => self.queue.extend(gesture.filter(|_| has_room)),
        }
    }

    fn of_key(&mut self, key: &KeyboardInput) -> Option<Gesture> {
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
            Key::ArrowUp => Gesture::Vertical(-1),
            Key::ArrowDown => Gesture::Vertical(1),
            Key::ArrowLeft => Gesture::Across(-1),
            Key::ArrowRight => Gesture::Across(1),
            Key::Tab => Gesture::Tab(if self.shifted { -1 } else { 1 }),
            Key::PageUp => Gesture::Page(-1),
            Key::PageDown => Gesture::Page(1),
            Key::Enter if !key.repeat => Gesture::Accept,
            Key::Escape if !key.repeat => Gesture::Back,
            Key::Enter | Key::Escape => return None,
            Key::Backspace => Gesture::Erase(-1),
            Key::Delete => Gesture::Erase(1),
            Key::Home => Gesture::Jump(-1),
            Key::End => Gesture::Jump(1),
            Key::Insert if self.shifted => Gesture::Paste,
            Key::Character(letter) if self.commanding && letter.eq_ignore_ascii_case("v") => {
                Gesture::Paste
            }
            Key::Character(letter) if self.commanding && letter.eq_ignore_ascii_case("a") => {
                Gesture::SelectAll
            }
            // A held trigger must not press the first button of a screen that appears.
            Key::Space if key.repeat => return None,
            _ => Gesture::Text(key.text.as_ref()?.to_string()),
        })
    }

    fn of_input_method(&mut self, event: &Ime) -> Option<Gesture> {
        self.composing.clear();
        match event {
            Ime::Preedit { value, .. } => self.composing.push_str(value),
            Ime::Commit { value, .. } => {
                debug!("the input method has typed");
                return Some(Gesture::Text(value.clone()));
            }
            Ime::Enabled { .. } | Ime::Disabled { .. } => {}
        }
        None
    }

    fn repeat(&mut self, held: Option<Gesture>, seconds: f32) {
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
    (pressed, devices, time): (Res<Pressed>, Res<Devices>, Res<Time<Real>>),
    mut gestures: ResMut<Gestures>,
) {
    for event in events.read() {
        let gesture = match event {
            WindowEvent::KeyboardInput(key) => gestures.of_key(key),
            WindowEvent::Ime(event) => gestures.of_input_method(event),
            WindowEvent::CursorMoved(moved) => Some(Gesture::Point(moved.position)),
            WindowEvent::MouseButtonInput(mouse) if mouse.button == MouseButton::Left => {
                Some(if mouse.state.is_pressed() { Gesture::Press } else { Gesture::Release })
            }
            WindowEvent::MouseWheel(wheel) if wheel.y != 0.0 => {
                Some(Gesture::Page(-wheel.y.signum() as i32))
            }
            // A key or button that is let go over another window is never told of.
            WindowEvent::WindowFocused(change) => {
                (gestures.commanding, gestures.shifted) = (false, false);
                (!change.focused).then_some(Gesture::Release)
            }
            _ => None,
        };
        gestures.push(gesture);
    }

    let began = |button| Input::pad(button).is_some_and(|input| pressed.began.contains(&input));
    let held =
        |button| began(button) || Input::pad(button).is_some_and(|input| pressed.is_held(input));
    let thumb = if pressed.focused { devices.thumb() } else { Vec2::ZERO };
    let directions = [
        (Button::DPadUp, thumb.y, Gesture::Vertical(-1)),
        (Button::DPadDown, -thumb.y, Gesture::Vertical(1)),
        (Button::DPadLeft, -thumb.x, Gesture::Across(-1)),
        (Button::DPadRight, thumb.x, Gesture::Across(1)),
    ];
    let direction = directions.into_iter().find(|&(button, push, _)| push > 0.6 || held(button));
    gestures.repeat(direction.map(|(.., gesture)| gesture), time.delta_secs());
    for (button, gesture) in [
        (Button::South, Gesture::Accept),
        (Button::East, Gesture::Back),
        (Button::Start, Gesture::Back),
        (Button::LeftTrigger, Gesture::Page(-1)),
        (Button::RightTrigger, Gesture::Page(1)),
    ] {
        gestures.push(began(button).then_some(gesture));
    }
}
