//! Keys and mouse: what each does, and the intent that they make.

mod actions;
mod pointer;
mod stick;

use bevy::prelude::*;

pub use actions::{Action, Actions, BINDINGS};
pub use pointer::Pointer;
pub use stick::{Steering, Stick};

pub fn plugin(app: &mut App) {
    app.add_plugins((pointer::plugin, stick::plugin));
}
