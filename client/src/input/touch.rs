//! Follows each finger on a touch screen: one may steer, others hold buttons, and one stands in for
//! the mouse. `ui` says where the buttons are. Positions are in the window's logical pixels.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use tallyho_language::tr;

use super::MenuEvent;
use crate::settings::Action;

/// A finger that has moved further than this is dragging, and no longer tapping.
const TAP_SLOP: f32 = 10.0;
/// How far the thumb moves for full deflection, which is about a centimetre.
pub const STICK_RADIUS: f32 = 56.0;
/// As a share of that.
const STICK_DEAD_ZONE: f32 = 0.08;

/// The actions whose buttons [`TouchButton::More`] shows.
pub const BEHIND_MORE: [Action; 8] = {
    use Action::*;
    [Faster, Slower, Brake, Gear, Flaps, NextTarget, Camera, Scoreboard]
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TouchButton {
    Action(Action),
    /// Shows or hides the buttons that a fight does not need.
    More,
    /// A line of the radio menu.
    RadioLine(usize),
}

#[derive(Resource, Default)]
pub struct TouchScreen {
    /// Whether the player's last input was a finger.
    pub is_in_use: bool,
    /// Each button's centre and radius. `ui` writes these in every frame.
    pub buttons: Vec<(TouchButton, Vec2, f32)>,
    /// Where a thumb becomes the stick. `ui` writes it too.
    pub stick_area: Option<Rect>,
    pub shows_more: bool,
    fingers: Vec<Finger>,
    /// What has been pressed since the last frame.
    began: Vec<Action>,
    pub(super) radio_line: Option<usize>,
    /// Where the finger that stands in for the mouse went down, if it did since the last frame.
    pub(super) pointed_at: Option<Vec2>,
    /// What that finger has done since the last frame.
    pub(super) menu_events: Vec<MenuEvent>,
}

struct Finger {
    id: u64,
    role: Role,
    /// Where it went down. The stick's moves along when the thumb goes past full deflection.
    origin: Vec2,
    position: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Stick,
    Button(TouchButton),
    Pointer(Gesture),
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Tap,
    Scroll,
    Slide,
}

impl TouchScreen {
    #[cfg(target_family = "wasm")]
    pub fn in_use_if(is_in_use: bool) -> TouchScreen {
        TouchScreen { is_in_use, ..default() }
    }

    pub fn is_held(&self, button: TouchButton) -> bool {
        self.fingers.iter().any(|finger| finger.role == Role::Button(button))
    }

    pub(super) fn has_begun(&self, action: Action) -> bool {
        self.began.contains(&action)
    }

    pub(super) fn is_touched(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// The stick's centre and the thumb's position, while it is held.
    pub fn stick(&self) -> Option<[Vec2; 2]> {
        let finger = self.fingers.iter().find(|finger| finger.role == Role::Stick)?;
        Some([finger.origin, finger.position])
    }

    /// Right and up are positive, and the length is at most 1. It grows slowly at first, for aiming.
    pub(super) fn deflection(&self) -> Vec2 {
        let Some([centre, thumb]) = self.stick() else { return Vec2::ZERO };
        let offset = (thumb - centre) * Vec2::new(1.0, -1.0) / STICK_RADIUS;
        let travel =
            ((offset.length() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).clamp(0.0, 1.0);
        offset.normalize_or_zero() * travel * (0.5 + 0.5 * travel)
    }

    /// Where the finger that stands in for the mouse is.
    pub(super) fn pointer(&self) -> Option<Vec2> {
        let is_pointer = |finger: &&Finger| matches!(finger.role, Role::Pointer(_));
        self.fingers.iter().find(is_pointer).map(|finger| finger.position)
    }

    fn press(&mut self, id: u64, at: Vec2) {
        self.is_in_use = true;
        // Buttons reach a little beyond their rims, so the nearest one wins.
        let gap = |&(_, centre, radius): &(TouchButton, Vec2, f32)| centre.distance(at) - radius;
        let nearest = self.buttons.iter().min_by(|one, other| gap(one).total_cmp(&gap(other)));
        let role = match nearest.filter(|button| gap(button) < TAP_SLOP) {
            Some(&(button, ..)) => Role::Button(button),
            None if self.stick().is_none()
                && self.stick_area.is_some_and(|area| area.contains(at)) =>
            {
                Role::Stick
            }
            None if self.pointer().is_none() => Role::Pointer(Gesture::Tap),
            None => return,
        };
        match role {
            Role::Button(TouchButton::Action(action)) => self.began.push(action),
            Role::Button(TouchButton::More) => self.shows_more ^= true,
            Role::Button(TouchButton::RadioLine(line)) => self.radio_line = Some(line),
            Role::Pointer(_) => self.pointed_at = Some(at),
            Role::Stick => {}
        }
        self.fingers.push(Finger { id, role, origin: at, position: at });
    }

    fn drag(&mut self, id: u64, to: Vec2) {
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        let from = std::mem::replace(&mut finger.position, to);
        let offset = to - finger.origin;
        match finger.role {
            Role::Stick => finger.origin = to - offset.clamp_length_max(STICK_RADIUS),
            Role::Button(_) => {}
            Role::Pointer(Gesture::Tap) if offset.length() < TAP_SLOP => {}
            Role::Pointer(Gesture::Tap) if offset.y.abs() > offset.x.abs() => {
                finger.role = Role::Pointer(Gesture::Scroll);
                self.menu_events.push(MenuEvent::Scroll(-offset.y));
            }
            Role::Pointer(Gesture::Tap) => {
                finger.role = Role::Pointer(Gesture::Slide);
                let events =
                    [MenuEvent::Point(finger.origin), MenuEvent::Grab, MenuEvent::Point(to)];
                self.menu_events.extend(events);
            }
            Role::Pointer(Gesture::Scroll) => {
                self.menu_events.push(MenuEvent::Scroll(from.y - to.y))
            }
            Role::Pointer(Gesture::Slide) => self.menu_events.push(MenuEvent::Point(to)),
        }
    }

    /// A tap counts only when the finger lifts, because until then it may become a drag.
    fn lift(&mut self, id: u64, is_cancelled: bool) {
        for finger in self.fingers.extract_if(.., |finger| finger.id == id) {
            let Role::Pointer(gesture) = finger.role else { continue };
            if gesture == Gesture::Tap && !is_cancelled {
                self.menu_events.extend([MenuEvent::Point(finger.origin), MenuEvent::Press]);
            }
            self.menu_events.push(MenuEvent::Release);
        }
    }
}

pub(super) fn track_fingers(
    mut events: MessageReader<WindowEvent>,
    mut screen: ResMut<TouchScreen>,
) {
    screen.began.clear();
    screen.pointed_at = None;
    screen.radio_line = None;
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => screen.press(touch.id, touch.position),
                TouchPhase::Moved => screen.drag(touch.id, touch.position),
                TouchPhase::Ended => screen.lift(touch.id, false),
                TouchPhase::Canceled => screen.lift(touch.id, true),
            },
            WindowEvent::MouseButtonInput(_) => screen.is_in_use = false,
            // An on-screen keyboard sends keys too, but only while the controls are hidden.
            WindowEvent::KeyboardInput(key)
                if key.state.is_pressed() && !screen.buttons.is_empty() =>
            {
                screen.is_in_use = false;
            }
            WindowEvent::WindowFocused(change) if !change.focused => screen.fingers.clear(),
            _ => {}
        }
    }
}

/// What an action's button says.
pub fn touch_label(action: Action) -> String {
    let label = match action {
        Action::Brake => tr!("touch-button-brake"),
        Action::Faster => tr!("touch-button-power-up"),
        Action::Slower => tr!("touch-button-power-down"),
        Action::Rise => tr!("touch-button-rise"),
        Action::Sink => tr!("touch-button-sink"),
        Action::NextTarget => tr!("touch-button-target"),
        Action::NextAircraft => tr!("touch-button-swap"),
        Action::Camera => tr!("touch-button-view"),
        Action::Chat => tr!("touch-button-chat"),
        Action::Special => tr!("touch-button-special"),
        Action::Radio => tr!("touch-button-radio"),
        Action::Mark => tr!("touch-button-mark"),
        _ => return action.label().to_uppercase(),
    };
    label.to_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    const GUNS: TouchButton = TouchButton::Action(Action::Fire);
    const BOOST: TouchButton = TouchButton::Action(Action::Boost);

    fn controls() -> TouchScreen {
        TouchScreen {
            buttons: vec![
                (GUNS, Vec2::new(700.0, 300.0), 50.0),
                (BOOST, Vec2::new(700.0, 210.0), 30.0),
            ],
            stick_area: Some(Rect::new(0.0, 0.0, 400.0, 400.0)),
            ..default()
        }
    }

    #[test]
    fn three_fingers_steer_fire_and_boost_at_once_and_each_lets_go_of_its_own() {
        let mut screen = controls();
        screen.press(1, Vec2::new(100.0, 300.0));
        screen.press(2, Vec2::new(700.0, 247.0));
        screen.press(3, Vec2::new(700.0, 243.0));
        screen.drag(1, Vec2::new(100.0, 100.0));
        screen.drag(2, Vec2::new(500.0, 300.0));
        assert_eq!(screen.deflection(), Vec2::Y);
        assert!(screen.is_held(GUNS) && screen.is_held(BOOST));

        screen.lift(2, false);
        assert!(!screen.is_held(GUNS) && screen.is_held(BOOST));
        // The stick has followed the thumb, so a short way back centres it.
        screen.drag(1, Vec2::new(100.0, 100.0 + STICK_RADIUS));
        assert_eq!(screen.deflection(), Vec2::ZERO);
        assert_eq!(screen.menu_events, []);
    }

    #[test]
    fn in_a_menu_a_tap_presses_and_a_swipe_only_scrolls() {
        let mut screen = TouchScreen::default();
        let at = Vec2::new(100.0, 300.0);
        screen.press(1, at);
        screen.drag(1, at + 3.0);
        screen.lift(1, false);
        screen.press(2, at);
        screen.drag(2, at - Vec2::Y * 40.0);
        screen.lift(2, false);
        use MenuEvent::{Point, Press, Release, Scroll};
        assert_eq!(screen.menu_events, [Point(at), Press, Release, Scroll(40.0), Release]);
    }
}
