//! The simulation that server and clients share: flight, terrain, weapons, collisions and bots,
//! and the types that describe a match. It is pure, so equal inputs give equal bits everywhere.
//!
//! Units are metres, seconds and radians. Y is up, north is -Z, and the sea lies at Y = 0. In an
//! aircraft's own frame the nose is -Z and the right wing is +X. A name ends in its unit where that
//! helps: `_m`, `_mps` (metres a second), `_mps2`, `_n` (newtons), `_deg`, `_dps` (degrees a second)
//! and `_rps` (radians a second).
//!
//! Start with [`flight::fly`], the one movement step that the server and prediction share.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]
// This crate is pure. `clippy.toml` lists what that rules out.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod aircraft;
pub mod aircraft_state;
pub mod airspace;
pub mod bots;
pub mod choice;
pub mod collision;
pub mod colour;
pub mod controls;
pub mod data_file;
pub mod events;
pub mod flight;
pub mod guns;
pub mod histogram;
pub mod holding_pattern;
pub mod ids;
pub mod insignia;
pub mod lock_on;
pub mod maths;
pub mod motion;
pub mod object_kinds;
pub mod objects;
pub mod performance;
pub mod pilot_names;
pub mod random;
pub mod roster;
pub mod round;
pub mod sight;
pub mod terms;
pub mod terrain;
pub mod text;
pub mod tick;
pub mod units;
pub mod weapons;
pub mod weather;
pub mod world;
