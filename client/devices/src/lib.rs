//! Gamepads, flight sticks, throttles, pedals and head trackers, as one stream of [`DeviceEvent`]s.
//!
//! On a desktop, `sdl` reads the devices and `layout` gives their axes the same numbers on every
//! system. Linux needs two more files: `sysfs` says what a device is, and `joydev` reads the pedals
//! that SDL overlooks. A `browser` has an API of its own.
//!
//! This crate serves its sibling crates only, and any release may change it.
#![doc(hidden)]

#[cfg(target_family = "wasm")]
mod browser;
mod event;
#[cfg(not(target_family = "wasm"))]
mod head_tracker;
#[cfg(target_os = "linux")]
mod joydev;
#[cfg(not(target_family = "wasm"))]
mod layout;
#[cfg(not(target_family = "wasm"))]
mod sdl;
#[cfg(not(target_family = "wasm"))]
mod sysfs;
#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub use browser::Hardware;
pub use event::{Description, DeviceEvent, DeviceKind, HatDirection, HeadPose, PadButton, Switch};
#[cfg(not(target_family = "wasm"))]
pub use head_tracker::HeadTracker;
#[cfg(not(target_family = "wasm"))]
pub use sdl::Hardware;

/// A trigger counts as pressed beyond this share of its travel.
const PRESS_THRESHOLD: f32 = 0.4;
const MAX_NAME_CHARS: usize = 40;
const RUMBLE_MS: u32 = 150;
/// A rumble that is stronger than this uses the heavy motor.
const STRONG_RUMBLE: f32 = 0.5;
