//! A client without its sockets, files, clock or window. It turns the server's messages, or a
//! replay, into a [`view::View`] of the match for each tick.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

pub mod assist;
mod bullets;
pub mod director;
pub mod input_source;
pub mod kill_camera;
pub mod level_cache;
pub mod playback;
pub mod prediction;
pub mod targeting;
pub mod view;
