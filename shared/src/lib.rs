//! What Tallyho's server and pilots share: the simulation, the protocol and the link settings.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
//!
//! Units are metres, seconds and radians. Y is up, north is -Z, and the sea lies at Y = 0. In an
//! aircraft's own frame the nose is -Z and the right wing is +X.
#![doc(hidden)]

// Pure: no clock, file, socket or unseeded randomness.
pub mod aircraft;
pub mod airspace;
pub mod bots;
pub mod collision;
pub mod colour;
pub mod controls;
pub mod data_file;
pub mod flight;
pub mod guns;
pub mod histogram;
pub mod holding;
pub mod ids;
pub mod maths;
pub mod missiles;
pub mod named;
pub mod names;
pub mod objects;
pub mod protocol;
pub mod random;
pub mod replay;
pub mod steering;
pub mod terrain;
pub mod text;
pub mod tick;
pub mod world;

// These touch the outside world, or name what does. Nothing above names them.
pub mod invitation;
pub mod notice;
pub mod quic;
pub mod stop_signal;
pub mod storage;
