//! Turns keys, mouse, fingers, gamepads and sticks into actions, and those into the pilot's intent.
//!
//! The path of a key press: `keys_to_actions` records it and looks it up in `bindings`;
//! `control_inputs` gathers the actions, the `mouse` and the axes of the `devices`; `intent` makes
//! an `Intent` of those, with `mouse_aim` and `levers`; and `send_to_pilot` hands that to the
//! pilot's thread. In a menu, a key press becomes one of the `menu_events` instead.
//!
//! `hardware`, `head_tracking` and `keyboard_layout` talk to the platform, and `stick_setup` finds a
//! stick's axes. The other files handle keys that do not fly the aircraft.

mod bindings;
mod button_labels;
mod control_inputs;
mod devices;
mod display_keys;
mod hardware;
mod head_tracking;
mod intent;
mod keyboard_layout;
mod keys_to_actions;
mod kill_camera_skip;
mod levers;
mod menu_events;
mod mouse;
mod mouse_aim;
mod mouse_capture;
mod next_aircraft;
mod radio_menu;
mod send_to_pilot;
mod spectator_keys;
mod stick_setup;
mod target_selection;
#[cfg(test)]
mod tests;
mod touch;
mod wheel;

use bevy::prelude::*;
pub use bindings::{BindingSlot, Bindings};
pub use devices::Devices;
pub use head_tracking::Head;
pub use intent::FlightInput;
pub use keys_to_actions::{ActionFilter, Actions, PressedButtons};
pub use menu_events::{MenuEvent, MenuEvents};
pub use mouse::Pointer;
pub use next_aircraft::NextAircraft;
pub use radio_menu::{RadioMenu, line_button};
pub use send_to_pilot::Viewpoint;
pub use spectator_keys::{ClickedAction, ToolbarActions};
pub use stick_setup::StickSetup;
pub use target_selection::SelectedTarget;
pub use touch::{BEHIND_MORE, STICK_RADIUS, TouchButton, TouchScreen, touch_label};

use crate::settings::Steering;

pub fn plugin(app: &mut App) {
    app.add_message::<InputNotice>()
        .add_plugins((read_devices, hardware::plugin, head_tracking::plugin))
        .add_plugins((keyboard_layout::plugin, mouse::plugin))
        .add_plugins((
            spectator_keys::plugin,
            kill_camera_skip::plugin,
            display_keys::plugin,
            target_selection::plugin,
            next_aircraft::plugin,
            radio_menu::plugin,
            send_to_pilot::plugin,
        ));
}

/// A choice that a key has just changed. The HUD announces it in the same frame.
#[derive(Message)]
pub enum InputNotice {
    Steering(Steering),
    /// The name of the aircraft type.
    NextAircraft(String),
}

/// The part of the plugin that needs no window, device or match, so that tests can run it alone.
fn read_devices(app: &mut App) {
    app.init_resource::<Bindings>()
        .init_resource::<Devices>()
        .init_resource::<PressedButtons>()
        .init_resource::<MenuEvents>()
        .init_resource::<TouchScreen>()
        .init_resource::<wheel::Wheel>()
        .add_message::<devices::HardwareMessage>()
        .add_message::<devices::ButtonChange>()
        .add_systems(
            PreUpdate,
            (
                bindings::follow_settings,
                devices::track_devices,
                keys_to_actions::record_buttons,
                touch::track_fingers,
                wheel::read_wheel,
                menu_events::queue_menu_events,
            )
                .chain()
                .after(bevy::input::InputSystems),
        );
}
