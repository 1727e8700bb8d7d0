//! Turns keys, mouse, gamepads and flight sticks into actions, and actions into the pilot's intent.
//!
//! The way of a key press: `keys_to_actions` records it and looks it up in `bindings`; `intent`
//! makes an `Intent` of the actions, the `mouse` and the axes of the `devices`; `send_to_pilot`
//! hands that to the pilot's thread. In a menu it becomes one of the `menu_events` instead.
//!
//! `gamepads` and `keyboard_layout` ask the platform. The other files act on keys that do not fly.

mod bindings;
mod devices;
mod display_keys;
mod gamepads;
mod intent;
mod keyboard_layout;
mod keys_to_actions;
mod kill_camera_skip;
mod menu_events;
mod mouse;
mod next_aircraft;
mod send_to_pilot;
mod spectator_keys;
mod target_selection;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use bindings::{BindingSlot, Bindings};
pub use devices::Devices;
pub use intent::FlightInput;
pub use keys_to_actions::{ActionFilter, Actions, PressedButtons};
pub use menu_events::{MenuEvent, MenuEvents};
pub use mouse::Pointer;
pub use next_aircraft::NextAircraft;
pub use send_to_pilot::Viewpoint;
pub use spectator_keys::ClickedAction;
pub use target_selection::SelectedTarget;

use crate::settings::Steering;

pub fn plugin(app: &mut App) {
    app.add_message::<InputNotice>()
        .add_plugins((read_devices, gamepads::plugin, keyboard_layout::plugin, mouse::plugin))
        .add_plugins((
            spectator_keys::plugin,
            kill_camera_skip::plugin,
            display_keys::plugin,
            target_selection::plugin,
            next_aircraft::plugin,
            send_to_pilot::plugin,
        ));
}

/// What a key has just changed. The HUD tells the player in the same frame.
#[derive(Message)]
pub enum InputNotice {
    Steering(Steering),
    /// By name.
    NextAircraft(String),
}

/// The part that needs no window, device or match.
fn read_devices(app: &mut App) {
    app.init_resource::<Bindings>()
        .init_resource::<Devices>()
        .init_resource::<PressedButtons>()
        .init_resource::<MenuEvents>()
        .add_message::<devices::DeviceEvent>()
        .add_systems(
            PreUpdate,
            (bindings::follow_settings, devices::read, keys_to_actions::read, menu_events::read)
                .chain()
                .after(bevy::input::InputSystems),
        );
}
