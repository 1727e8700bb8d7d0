//! The operating system services that all of the programs need: the data folder, and stop signals.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

pub mod stop_signal;
pub mod storage;
