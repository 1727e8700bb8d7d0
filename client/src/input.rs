//! Keys, mouse, gamepads and flight sticks: what each does, and the intent that they make.

mod actions;
mod axes;
mod bindings;
mod devices;
mod gestures;
mod hardware;
mod key_caps;
mod names;
mod pointer;
mod pressed;
mod stick;
#[cfg(test)]
mod tests;

pub use actions::{Action, Group};
pub use axes::{Channel, Tuning};
use bevy::prelude::*;
pub use bindings::{Bindings, Layout, Slot};
pub use devices::{DeviceKind, Devices};
pub use gestures::{Gesture, Gestures};
pub use names::Input;
pub use pointer::Pointer;
pub use pressed::{Actions, Listening, Pressed};
pub use stick::{Steering, Stick};

pub fn plugin(app: &mut App) {
    app.add_plugins((readers, hardware::plugin, key_caps::plugin, pointer::plugin, stick::plugin));
}

/// The part that needs no window, device or match.
fn readers(app: &mut App) {
    app.init_resource::<Bindings>()
        .init_resource::<Devices>()
        .init_resource::<Pressed>()
        .init_resource::<Gestures>()
        .add_message::<devices::DeviceEvent>()
        .add_systems(
            PreUpdate,
            (bindings::follow_settings, devices::read, pressed::read, gestures::read)
                .chain()
                .after(bevy::input::InputSystems),
        );
}
