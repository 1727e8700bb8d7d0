//! Decides when each tick's input leaves: as late as it can and still be in time.
//!
//! Snapshots say by when recent inputs would have had to leave. Each such deadline gives a slack:
//! how much later the schedule could be. The clock runs a little fast or slow until nearly the
//! least of recent slacks is a small margin, and jumps if it is far off.

use std::collections::VecDeque;
use std::time::Duration;

use tallyho_protocol::{Deadline, Timestamp};
use tallyho_sim::tick::{TICK_SECONDS, Tick};

/// Samples are kept for this long, and no more of them than come at the full rate of snapshots.
const MEMORY: Duration = Duration::from_secs(3);
const SAMPLES: usize = 90;
/// One sample in this many may be late, so that a freak delay does not set the pace.
const TOLERATED_ONE_IN: usize = 30;
/// A busy machine wakes a thread 10 to 15 ms late now and then, too seldom for the samples to show.
const MARGIN_SECONDS: f64 = 1.2 * TICK_SECONDS;
/// The most by which a tick is stretched or squeezed. The eye does not notice this.
const SLEW_SECONDS: f64 = 0.05 * TICK_SECONDS;
/// When this many samples in a row are off by `JUMP_SECONDS` the same way, the clock jumps.
const JUMP_SAMPLES: usize = 5;
const JUMP_SECONDS: f64 = 8.0 * TICK_SECONDS;
/// After a stall, no more ticks than this are flown in a rush. The rest are skipped.
const CATCH_UP_TICKS: f64 = 6.0;

pub(super) struct ClockSync {
    next: Tick,
    due_seconds: f64,
    /// When each was heard, and the slack against the present schedule. Oldest first.
    slacks: VecDeque<(Duration, f64)>,
}

impl ClockSync {
    /// The server was at `tick` half a round trip ago, and an input takes the other half.
    pub fn new(tick: Tick, now: Duration, round_trip: Duration) -> ClockSync {
        let ahead = (round_trip.as_secs_f64() / TICK_SECONDS) as i32 + 4;
        ClockSync { next: tick + ahead, due_seconds: now.as_secs_f64(), slacks: VecDeque::new() }
    }

    pub fn due(&self) -> Duration {
        Duration::from_secs_f64(self.due_seconds.max(0.0))
    }

    pub fn hear(&mut self, deadline: Deadline, now: Duration) {
        let leave_by = now.as_secs_f64() + deadline.leave_by.seconds_since(Timestamp::at(now));
        let scheduled = self.due_seconds + deadline.tick.seconds_since(self.next);
        while self.slacks.len() == SAMPLES
            || self.slacks.front().is_some_and(|&(heard, _)| heard + MEMORY < now)
        {
            self.slacks.pop_front();
        }
        self.slacks.push_back((now, leave_by - scheduled - MARGIN_SECONDS));
    }

    /// The tick whose input is due now. It follows the last, unless the clock has jumped.
    pub fn advance(&mut self, now: Duration) -> Tick {
        self.jump_if_far_off();
        let overdue = (now.as_secs_f64() - self.due_seconds) / TICK_SECONDS;
        if overdue > CATCH_UP_TICKS {
            self.next = self.next + overdue as i32;
            self.due_seconds += overdue.floor() * TICK_SECONDS;
        }
        let slew = self.usual_slack().clamp(-SLEW_SECONDS, SLEW_SECONDS);
        self.slacks.iter_mut().for_each(|(_, slack)| *slack -= slew);
        self.due_seconds += TICK_SECONDS + slew;
        let tick = self.next;
        self.next = tick + 1;
        tick
    }

    /// Lets the time of a tick pass without one, because the server's has stopped too.
    pub fn wait(&mut self, now: Duration) {
        self.due_seconds = self.due_seconds.max(now.as_secs_f64() - TICK_SECONDS) + TICK_SECONDS;
    }

    fn usual_slack(&self) -> f64 {
        let mut slacks = Vec::from_iter(self.slacks.iter().map(|&(_, slack)| slack));
        if slacks.is_empty() {
            return 0.0;
        }
        *slacks.select_nth_unstable_by(self.slacks.len() / TOLERATED_ONE_IN, f64::total_cmp).1
    }

    fn jump_if_far_off(&mut self) {
        let Some(older) = self.slacks.len().checked_sub(JUMP_SAMPLES) else { return };
        let recent = || self.slacks.range(older..).map(|&(_, slack)| slack);
        let (least, most) = (recent().fold(f64::MAX, f64::min), recent().fold(f64::MIN, f64::max));
        let off = match (least > JUMP_SECONDS, most < -JUMP_SECONDS) {
            (true, _) => least,
            (_, true) => most,
            _ => return,
        };
        self.next = self.next + (-off / TICK_SECONDS).ceil() as i32;
        self.slacks.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a clock against a server that needs the input of tick N to leave by `leave_by(N)`
    /// seconds. Gives by how much each input was early.
    fn run(start_seconds: f64, leave_by: impl Fn(u32) -> f64, steps: usize) -> Vec<f64> {
        let mut clock =
            ClockSync::new(Tick(0), Duration::from_secs_f64(start_seconds), Duration::ZERO);
        let step = |_| {
            let now = clock.due();
            let tick = clock.advance(now);
            let early = leave_by(tick.0) - now.as_secs_f64();
            clock.hear(Deadline { tick, leave_by: Timestamp::at(now).shifted(early) }, now);
            early
        };
        (0..steps).map(step).collect()
    }

    fn are_just_in_time(earliness: &[f64]) -> bool {
        earliness.iter().all(|early| (0.0..2.0 * TICK_SECONDS).contains(early))
    }

    #[test]
    fn the_clock_is_steady_while_its_stamps_wrap_after_71_minutes() {
        let start = f64::from(u32::MAX) / 1e6 - 10.0;
        assert!(are_just_in_time(
            &run(start, |tick| start + f64::from(tick) * TICK_SECONDS, 1200)[180..]
        ));
    }

    #[test]
    fn the_clock_keeps_up_with_a_server_whose_own_runs_fast_or_slow() {
        for rate in [0.998, 1.002] {
            assert!(are_just_in_time(
                &run(0.0, |tick| f64::from(tick) * TICK_SECONDS * rate, 6000)[180..]
            ));
        }
    }

    #[test]
    fn a_clock_that_stood_still_while_the_machine_slept_jumps_to_the_present() {
        let slept = |tick| if tick < 300 { 0.0 } else { 8.0 };
        assert!(are_just_in_time(
            &run(0.0, |tick| f64::from(tick) * TICK_SECONDS - slept(tick), 600)[330..]
        ));
    }
}
