//! What the programs need from an operating system, or from a browser in its place: stored files,
//! clocks, timers, randomness and stop signals.
//!
//! This crate serves its sibling crates only, and any release may change it. Outside programs use
//! `tallyho-server` and `tallyho-pilot`.
#![doc(hidden)]

pub mod runtime;
#[cfg(not(target_family = "wasm"))]
pub mod stop_signal;
pub mod storage;

use std::time::Duration;

/// The standard library's, which panics in a browser, or else the browser's.
pub use web_time::Instant;

/// For a choice between two behaviours that both compile everywhere.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// The time since 1970.
pub fn unix_time() -> Duration {
    web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Different at every call and in every run. Not for secrets.
#[cfg(not(target_family = "wasm"))]
pub fn random_number() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// In a browser, the standard library's hashers are not seeded.
#[cfg(target_family = "wasm")]
pub fn random_number() -> u64 {
    getrandom::u64().expect("every browser has randomness")
}
