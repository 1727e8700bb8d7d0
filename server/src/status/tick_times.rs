//! Measures how long ticks take, for `/status` and the graph on the host's page.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tallyho_sim::histogram::{Histogram, Percentiles};
use tallyho_sim::tick::TICKS_PER_SECOND;

/// Percentiles cover the current window and the one before it: the last 10 to 20 seconds.
const WINDOW_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
const HISTORY_SECONDS: usize = 120;

/// For each second that the match ran, oldest first: its mean and its longest tick, in
/// milliseconds.
pub(crate) type TickHistory = Arc<VecDeque<[f32; 2]>>;

#[derive(Default)]
pub(crate) struct TickTimes {
    current_window: Histogram,
    previous_window: Histogram,
    longest_since_due: Duration,
    serial_ms: Histogram,
    history: TickHistory,
    this_second_ms: Vec<f32>,
}

impl TickTimes {
    /// `duration` is the tick's own work. `since_due` also counts how late the tick started.
    pub fn record(&mut self, duration: Duration, since_due: Duration) {
        self.longest_since_due = self.longest_since_due.max(since_due);
        if self.current_window.count() >= WINDOW_TICKS {
            self.previous_window = std::mem::take(&mut self.current_window);
        }
        self.current_window.record(duration.as_secs_f64() * 1e3);
        self.this_second_ms.push(duration.as_secs_f32() * 1e3);
        if self.this_second_ms.len() == TICKS_PER_SECOND as usize {
            self.finish_second();
        }
    }

    /// For the part of a tick that no other thread could have done.
    pub fn record_serial(&mut self, duration: Duration) {
        self.serial_ms.record(duration.as_secs_f64() * 1e3);
    }

    /// Since the server started.
    pub(super) fn serial_ms(&self) -> Percentiles {
        self.serial_ms.spread()
    }

    fn finish_second(&mut self) {
        let mean_ms = self.this_second_ms.iter().sum::<f32>() / TICKS_PER_SECOND as f32;
        let longest_ms = self.this_second_ms.drain(..).fold(0.0, f32::max);
        let history = Arc::make_mut(&mut self.history);
        history.push_back([mean_ms, longest_ms]);
        history.drain(..history.len().saturating_sub(HISTORY_SECONDS));
    }

    pub(super) fn percentiles_ms(&self) -> Percentiles {
        let mut both = self.previous_window.clone();
        both.merge(&self.current_window);
        both.spread()
    }

    pub(super) fn longest_since_due(&self) -> Duration {
        self.longest_since_due
    }

    pub(super) fn history(&self) -> TickHistory {
        self.history.clone()
    }
}
