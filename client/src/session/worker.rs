//! Does the slow parts of entering and leaving a match off the main thread, where there is another.

#[cfg(target_family = "wasm")]
mod inline;
#[cfg(not(target_family = "wasm"))]
mod thread;

#[cfg(target_family = "wasm")]
pub use inline::Worker;
#[cfg(not(target_family = "wasm"))]
pub use thread::Worker;
