//! The server without its sockets, files or clock. It is stepped one tick at a time.
//!
//! | Module | Job | Imports |
//! |---|---|---|
//! | [`session`] | the people who are connected, and the order of a server tick | all below |
//! | `replication` | the snapshots and events that each client is sent | `game`, `link` |
//! | [`recorder`] | what goes into a replay | `game` |
//! | [`game`] | the rules of the match | `missions` |
//! | [`missions`] | mission files: reading and checking them, and finding their places on the land | |
//! | `link` | the trait through which everything reaches a client | |
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]
// This crate is pure. `clippy.toml` lists what that rules out.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod game;
mod link;
pub mod missions;
pub mod recorder;
mod replication;
pub mod session;
