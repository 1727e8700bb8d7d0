//! The server without its sockets, files or clock. It is stepped one tick at a time.
//!
//! [`game`] holds the rules, [`session`] the people who are connected, [`replication`] what each
//! of them is sent, and [`recorder`] what goes into a replay.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

pub mod game;
pub mod recorder;
pub mod replication;
pub mod session;
