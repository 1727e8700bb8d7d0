//! Finds out what is printed on the keys, so that labels follow the keyboard's layout.
//!
//! The window system tells only of keys that are pressed, so the settings remember those. X11 can
//! also be asked about all of them.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::frame_steps::FrameStep;
use crate::settings::{InputButton, Settings, SettingsFile};

pub fn plugin(app: &mut App) {
    #[cfg(target_os = "linux")]
    app.world_mut().resource_mut::<Settings>().override_with(|settings| {
        ask_x11().into_iter().flatten().for_each(|(key, cap)| note(settings, key, cap));
    });
    app.add_systems(Update, learn.in_set(FrameStep::Prepare));
}

/// Only keys that are named by a letter or a sign move between layouts.
fn note(settings: &mut SettingsFile, key: InputButton, cap: char) {
    let (name, cap) = (key.name(), cap.to_uppercase().next().unwrap_or(cap));
    if name.len() > 1
        || name.starts_with(|first: char| first == cap || first.is_ascii_digit())
        || cap.is_control()
    {
        settings.controls.key_caps.remove(&key);
    } else {
        settings.controls.key_caps.insert(key, cap);
    }
}

fn learn(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
) {
    use KeyCode::*;
    let modifiers = [ShiftLeft, ShiftRight, AltLeft, AltRight, ControlLeft, ControlRight];
    let is_plain = !held.any_pressed(modifiers) && !held.any_just_released(modifiers);
    for event in keys.read().filter(|event| is_plain && event.state.is_pressed()) {
        if let (Some(key), Key::Character(text)) =
            (InputButton::key(event.key_code), &event.logical_key)
            && let Ok(cap) = text.parse()
        {
            note(&mut settings, key, cap);
        }
    }
}

#[cfg(target_os = "linux")]
fn ask_x11() -> Option<Vec<(InputButton, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;

    /// Runs of neighbouring keys, each with the X11 code of its first.
    const ROWS: [(u8, &str); 6] = [
        (20, "-="),
        (24, "QWERTYUIOP[]"),
        (38, "ASDFGHJKL;'`"),
        (51, "\\"),
        (52, "ZXCVBNM,./"),
        (94, "<"),
    ];
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(8, 100).ok()?.reply().ok()?;
    let cap = |(code, name): (u8, char)| {
        let symbol = mapping
            .keysyms
            .get(usize::from(code - 8) * usize::from(mapping.keysyms_per_keycode))?;
        Some((name.to_string().parse().ok()?, xkeysym::Keysym::new(*symbol).key_char()?))
    };
    Some(
        ROWS.iter()
            .flat_map(|&(first, names)| (first..).zip(names.chars()))
            .filter_map(cap)
            .collect(),
    )
}
