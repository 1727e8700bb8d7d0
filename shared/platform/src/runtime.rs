//! Timers and tasks for async code that also runs in a browser. Elsewhere they are tokio's, so
//! tests can pause their clock.

#[cfg(target_family = "wasm")]
mod browser;
mod tick_timer;

#[cfg(target_family = "wasm")]
pub use browser::{Instant, Sleep, in_background, sleep, sleep_until, spawn, timeout};
pub use tick_timer::TickTimer;
#[cfg(not(target_family = "wasm"))]
pub use tokio::time::{Instant, sleep, sleep_until, timeout};

/// Does a few milliseconds of work for a background task. Such a task has a thread of its own here,
/// so there is nothing to wait for.
#[cfg(not(target_family = "wasm"))]
pub async fn in_background<T>(work: impl FnOnce() -> T) -> T {
    work()
}
