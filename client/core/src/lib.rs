//! The logic of a client, with no socket, file, clock or window. It turns the server's messages, or
//! a replay, into one [`view::View`] of the match for each tick.
//!
//! The netcode is in [`prediction`], and [`playback`] plays replays. [`input_source`], [`assist`]
//! and [`targeting`] turn a player's input into controls. [`director`] and [`kill_camera`] choose
//! what a camera shows.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]
// This crate is pure. `clippy.toml` lists what that rules out.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod assist;
mod bullets;
pub mod contacts;
pub mod director;
pub mod input_source;
pub mod kill_camera;
pub mod level_cache;
pub mod playback;
pub mod prediction;
pub mod targeting;
pub mod view;
