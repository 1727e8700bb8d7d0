//! Waits on tokio's paused clock, which jumps ahead whenever every task is asleep.

use std::time::Duration;

use tokio::time::{Instant, sleep};

const POLL_SECONDS: f64 = 0.01;

/// Lets the server and the clients run for this much simulated time.
pub async fn run_for(seconds: f64) {
    sleep(Duration::from_secs_f64(seconds)).await;
}

/// Runs until `condition` holds, and panics if that takes more than `seconds`.
pub async fn within(seconds: f64, what: &str, mut condition: impl FnMut() -> bool) {
    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed().as_secs_f64() < seconds, "not within {seconds} s: {what}");
        run_for(POLL_SECONDS).await;
    }
}
