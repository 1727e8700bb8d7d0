//! Every key and button, and its name in the settings.
//!
//! A key is named for its position on a US keyboard, whatever is printed on it.

use std::str::FromStr;

use bevy::prelude::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};
use tallyho_devices::{HatDirection, PadButton, Switch};

/// Of sticks, throttles and pedals.
pub const MAX_DEVICES: u8 = 16;
const STICK_BUTTONS: u8 = 128;
const HATS: u8 = 4;

#[rustfmt::skip]
const KEYS: &[(KeyCode, &str)] = {
    use KeyCode::*;
    &[
        (KeyA, "A"), (KeyB, "B"), (KeyC, "C"), (KeyD, "D"), (KeyE, "E"), (KeyF, "F"), (KeyG, "G"),
        (KeyH, "H"), (KeyI, "I"), (KeyJ, "J"), (KeyK, "K"), (KeyL, "L"), (KeyM, "M"), (KeyN, "N"),
        (KeyO, "O"), (KeyP, "P"), (KeyQ, "Q"), (KeyR, "R"), (KeyS, "S"), (KeyT, "T"), (KeyU, "U"),
        (KeyV, "V"), (KeyW, "W"), (KeyX, "X"), (KeyY, "Y"), (KeyZ, "Z"), (Digit0, "0"),
        (Digit1, "1"), (Digit2, "2"), (Digit3, "3"), (Digit4, "4"), (Digit5, "5"), (Digit6, "6"),
        (Digit7, "7"), (Digit8, "8"), (Digit9, "9"), (F1, "F1"), (F2, "F2"), (F3, "F3"), (F4, "F4"),
        (F5, "F5"), (F6, "F6"), (F7, "F7"), (F8, "F8"), (F9, "F9"), (F10, "F10"), (F11, "F11"),
        (F12, "F12"), (Numpad0, "Num 0"), (Numpad1, "Num 1"), (Numpad2, "Num 2"),
        (Numpad3, "Num 3"), (Numpad4, "Num 4"), (Numpad5, "Num 5"), (Numpad6, "Num 6"),
        (Numpad7, "Num 7"), (Numpad8, "Num 8"), (Numpad9, "Num 9"), (Backquote, "`"), (Minus, "-"),
        (Equal, "="), (BracketLeft, "["), (BracketRight, "]"), (Backslash, "\\"), (Semicolon, ";"),
        (Quote, "'"), (Comma, ","), (Period, "."), (Slash, "/"), (IntlBackslash, "<"),
        (ArrowUp, "Up"), (ArrowDown, "Down"), (ArrowLeft, "Left"), (ArrowRight, "Right"),
        (Space, "Space"), (Enter, "Enter"), (Tab, "Tab"), (Escape, "Esc"), (Backspace, "Backspace"),
        (CapsLock, "Caps Lock"), (ShiftLeft, "Left Shift"), (ShiftRight, "Right Shift"),
        (ControlLeft, "Left Ctrl"), (ControlRight, "Right Ctrl"), (AltLeft, "Left Alt"),
        (AltRight, "Right Alt"), (Insert, "Insert"), (Delete, "Delete"), (Home, "Home"),
        (End, "End"), (PageUp, "Page Up"), (PageDown, "Page Down"), (Pause, "Pause"),
        (NumpadAdd, "Num +"), (NumpadSubtract, "Num -"), (NumpadMultiply, "Num *"),
        (NumpadDivide, "Num /"), (NumpadDecimal, "Num ."), (NumpadEnter, "Num Enter"),
    ]
};

#[rustfmt::skip]
const PAD_BUTTONS: &[(PadButton, &str)] = {
    use PadButton::*;
    &[
        (A, "Pad A"), (B, "Pad B"), (X, "Pad X"), (Y, "Pad Y"), (LeftBumper, "Pad LB"),
        (RightBumper, "Pad RB"), (LeftTrigger, "Pad LT"), (RightTrigger, "Pad RT"),
        (LeftStick, "Pad L3"), (RightStick, "Pad R3"), (Back, "Pad Back"), (Start, "Pad Start"),
        (Up, "Pad up"), (Down, "Pad down"), (Left, "Pad left"), (Right, "Pad right"),
    ]
};

const MOUSE_BUTTONS: &[(MouseButton, &str)] = &[
    (MouseButton::Left, "Left button"),
    (MouseButton::Right, "Right button"),
    (MouseButton::Middle, "Middle button"),
    (MouseButton::Back, "Back button"),
    (MouseButton::Forward, "Forward button"),
];

/// A key or a button. The first three hold an index into their table above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum InputButton {
    Key(u8),
    Mouse(u8),
    Pad(u8),
    /// With the place of its device in the settings, where 0 is the flight stick.
    Stick(u8, Switch),
}

fn index_in<T: PartialEq>(table: &[(T, &str)], wanted: T) -> Option<u8> {
    table.iter().position(|(known, _)| *known == wanted).map(|index| index as u8)
}

impl InputButton {
    pub fn key(code: KeyCode) -> Option<InputButton> {
        index_in(KEYS, code).map(InputButton::Key)
    }

    pub fn mouse(button: MouseButton) -> Option<InputButton> {
        index_in(MOUSE_BUTTONS, button).map(InputButton::Mouse)
    }

    pub fn pad(button: PadButton) -> Option<InputButton> {
        index_in(PAD_BUTTONS, button).map(InputButton::Pad)
    }

    /// The flight stick's first hat acts as a gamepad's D-pad, and so also works the menus.
    pub fn stick(device: u8, switch: Switch) -> Option<InputButton> {
        match switch {
            Switch::Hat(0, direction) if device == 0 => InputButton::pad(match direction {
                HatDirection::Up => PadButton::Up,
                HatDirection::Right => PadButton::Right,
                HatDirection::Down => PadButton::Down,
                HatDirection::Left => PadButton::Left,
            }),
            Switch::Button(STICK_BUTTONS..) | Switch::Hat(HATS.., _) => None,
            _ => Some(InputButton::Stick(device, switch)),
        }
    }

    /// As the settings store it. Numbers count from 1 here.
    pub fn name(self) -> String {
        match self {
            InputButton::Key(index) => KEYS[usize::from(index)].1.to_owned(),
            InputButton::Mouse(index) => MOUSE_BUTTONS[usize::from(index)].1.to_owned(),
            InputButton::Pad(index) => PAD_BUTTONS[usize::from(index)].1.to_owned(),
            InputButton::Stick(0, Switch::Button(button)) => format!("Stick {}", button + 1),
            InputButton::Stick(device, Switch::Button(button)) => {
                format!("Device {} button {}", device + 1, button + 1)
            }
            InputButton::Stick(device, Switch::Hat(hat, direction)) => {
                let direction = ["up", "right", "down", "left"][direction as usize];
                format!("Device {} hat {} {direction}", device + 1, hat + 1)
            }
        }
    }

    pub fn is_d_pad(self) -> bool {
        use PadButton::{Down, Left, Right, Up};
        [Up, Right, Down, Left].map(InputButton::pad).contains(&Some(self))
    }

    pub fn is_keyboard_or_mouse(self) -> bool {
        matches!(self, InputButton::Key(_) | InputButton::Mouse(_))
    }
}

impl FromStr for InputButton {
    type Err = String;

    fn from_str(text: &str) -> Result<InputButton, String> {
        let mut all = (0..KEYS.len() as u8)
            .map(InputButton::Key)
            .chain((0..MOUSE_BUTTONS.len() as u8).map(InputButton::Mouse))
            .chain((0..PAD_BUTTONS.len() as u8).map(InputButton::Pad))
            .chain((0..MAX_DEVICES).flat_map(|device| {
                let hats =
                    (0..HATS).flat_map(|hat| HatDirection::ALL.map(|to| Switch::Hat(hat, to)));
                let switches = (0..STICK_BUTTONS).map(Switch::Button).chain(hats);
                switches.filter_map(move |switch| InputButton::stick(device, switch))
            }));
        all.find(|input| input.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            format!(r#"{text:?} is no key or button; they are named as "W", "Left Shift", "Right button", "Pad A", "Stick 3", "Device 2 button 3" or "Device 2 hat 1 up""#)
        })
    }
}

impl TryFrom<String> for InputButton {
    type Error = String;

    fn try_from(text: String) -> Result<InputButton, String> {
        text.parse()
    }
}

impl From<InputButton> for String {
    fn from(input: InputButton) -> String {
        input.name()
    }
}
