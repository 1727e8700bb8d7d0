//! What every program asks of the operating system: its data folder, and the signal to stop.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

pub mod stop_signal;
pub mod storage;
