//! Finds out what is printed on the keys, so that labels follow the keyboard's layout.
//!
//! Bevy reports a key's character only when the key is pressed, so the settings remember each one
//! that has been seen. X11 can also be asked for all of them at once.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::frame_steps::FrameStep;
use crate::settings::{InputButton, Settings, SettingsFile};

pub fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    app.world_mut().resource_mut::<Settings>().override_with(|settings| {
        for (key, cap) in x11_key_caps().unwrap_or_default() {
            record_key_cap(settings, key, cap);
        }
    });
    app.add_systems(Update, learn_key_caps.in_set(FrameStep::Prepare));
}

/// Stores a key's cap if it differs from a US keyboard's. Only letters and punctuation can differ.
fn record_key_cap(settings: &mut SettingsFile, key: InputButton, cap: char) {
    let us_name = key.name();
    let cap = cap.to_uppercase().next().unwrap_or(cap);
    let keeps_us_name = us_name.len() > 1
        || us_name.starts_with(|first: char| first == cap || first.is_ascii_digit())
        || cap.is_control();
    if keeps_us_name {
        settings.controls.key_caps.remove(&key);
    } else {
        settings.controls.key_caps.insert(key, cap);
    }
}

fn learn_key_caps(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
) {
    use KeyCode::*;
    let modifiers = [ShiftLeft, ShiftRight, AltLeft, AltRight, ControlLeft, ControlRight];
    // A modifier changes the character, which is then not the one on the cap.
    let is_unmodified = !held.any_pressed(modifiers) && !held.any_just_released(modifiers);
    for event in keys.read().filter(|event| is_unmodified && event.state.is_pressed()) {
        if let Some(key) = InputButton::key(event.key_code)
            && let Key::Character(text) = &event.logical_key
            && let Ok(cap) = text.parse()
        {
            record_key_cap(&mut settings, key, cap);
        }
    }
}

#[cfg(target_os = "linux")]
fn x11_key_caps() -> Option<Vec<(InputButton, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;

    const FIRST_KEY_CODE: u8 = 8;
    /// Runs of keys with consecutive X11 codes: the first code, and the keys' US names.
    const ROWS: [(u8, &str); 6] = [
        (20, "-="),
        (24, "QWERTYUIOP[]"),
        (38, "ASDFGHJKL;'`"),
        (51, "\\"),
        (52, "ZXCVBNM,./"),
        (94, "<"),
    ];
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(FIRST_KEY_CODE, 100).ok()?.reply().ok()?;
    let cap = |(code, name): (u8, char)| {
        let index = usize::from(code - FIRST_KEY_CODE) * usize::from(mapping.keysyms_per_keycode);
        let symbol = mapping.keysyms.get(index)?;
        Some((name.to_string().parse().ok()?, xkeysym::Keysym::new(*symbol).key_char()?))
    };
    let keys = ROWS.iter().flat_map(|&(first, names)| (first..).zip(names.chars()));
    Some(keys.filter_map(cap).collect())
}
