//! What keys and buttons are called on the screen, in the player's language.

use tallyho_devices::Switch;
use tallyho_language::tr;

use crate::settings::InputButton;

pub(super) fn label(input: InputButton) -> String {
    match input {
        InputButton::Stick(0, Switch::Button(button)) => tr!("key-stick", button = button + 1),
        InputButton::Stick(device, Switch::Button(button)) => {
            tr!("key-device-button", device = device + 1, button = button + 1)
        }
        InputButton::Stick(device, Switch::Hat(hat, direction)) => {
            let arrow = ["▴", "▸", "▾", "◂"][direction as usize];
            tr!("key-device-hat", device = device + 1, hat = hat + 1, arrow = arrow)
        }
        _ => label_of_name(&input.name()),
    }
}

/// Letters, figures and signs are the same in every language.
fn label_of_name(name: &str) -> String {
    let label = match name {
        "Up" => tr!("key-up"),
        "Down" => tr!("key-down"),
        "Left" => tr!("key-left"),
        "Right" => tr!("key-right"),
        "Space" => tr!("key-space"),
        "Enter" => tr!("key-enter"),
        "Backspace" => tr!("key-backspace"),
        "Caps Lock" => tr!("key-caps-lock"),
        "Left Shift" => tr!("key-left-shift"),
        "Right Shift" => tr!("key-right-shift"),
        "Left Ctrl" => tr!("key-left-ctrl"),
        "Right Ctrl" => tr!("key-right-ctrl"),
        "Left Alt" => tr!("key-left-alt"),
        "Right Alt" => tr!("key-right-alt"),
        "Insert" => tr!("key-insert"),
        "Delete" => tr!("key-delete"),
        "Home" => tr!("key-home"),
        "End" => tr!("key-end"),
        "Page Up" => tr!("key-page-up"),
        "Page Down" => tr!("key-page-down"),
        "Left button" => tr!("key-left-button"),
        "Right button" => tr!("key-right-button"),
        "Middle button" => tr!("key-middle-button"),
        "Back button" => tr!("key-back-button"),
        "Forward button" => tr!("key-forward-button"),
        "Pad up" => tr!("key-pad-up"),
        "Pad down" => tr!("key-pad-down"),
        "Pad left" => tr!("key-pad-left"),
        "Pad right" => tr!("key-pad-right"),
        _ => name,
    };
    label.to_owned()
}
