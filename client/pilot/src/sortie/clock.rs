//! Decides when each tick's input leaves: as late as it can and still be in time.
//!
//! Snapshots say by when recent inputs would have had to leave. Each such deadline gives a slack:
//! how much later the schedule could be. The clock runs a little fast or slow until nearly the
//! least of recent slacks is a small margin, and jumps if it is far off.

use std::collections::VecDeque;
use std::time::Duration;

use tallyho_shared::protocol::{Deadline, Stamp};
use tallyho_shared::tick::{TICK_SECONDS, Tick};

/// Three seconds of snapshots.
const SAMPLES: usize = 90;
/// One sample in this many may be late, so that a freak delay does not set the pace.
const TOLERATED_ONE_IN: usize = 30;
const MARGIN_SECONDS: f64 = 0.6 * TICK_SECONDS;
/// The most by which a tick is stretched or squeezed. The eye does not notice this.
const SLEW_SECONDS: f64 = 0.05 * TICK_SECONDS;
/// When this many samples in a row are off by `JUMP_SECONDS` the same way, the clock jumps.
const JUMP_SAMPLES: usize = 5;
const JUMP_SECONDS: f64 = 8.0 * TICK_SECONDS;
/// After a stall, no more ticks than this are flown in a rush. The rest are skipped.
const CATCH_UP_TICKS: f64 = 6.0;

pub(super) struct Clock {
    next: Tick,
    due_seconds: f64,
    /// Against the present schedule, oldest first.
    slacks: VecDeque<f64>,
}

impl Clock {
    /// The server was at `tick` half a round trip ago, and an input takes the other half.
    pub fn new(tick: Tick, now: Duration, round_trip: Duration) -> Clock {
        let ahead = (round_trip.as_secs_f64() / TICK_SECONDS) as i32 + 4;
        Clock { next: tick + ahead, due_seconds: now.as_secs_f64(), slacks: VecDeque::new() }
    }

    pub fn due(&self) -> Duration {
        Duration::from_secs_f64(self.due_seconds.max(0.0))
    }

    pub fn hear(&mut self, deadline: Deadline, now: Duration) {
        let leave_by = now.as_secs_f64() + deadline.leave_by.seconds_since(Stamp::at(now));
        let scheduled = self.due_seconds + deadline.tick.seconds_since(self.next);
        if self.slacks.len() == SAMPLES {
            self.slacks.pop_front();
        }
        self.slacks.push_back(leave_by - scheduled - MARGIN_SECONDS);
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
        self.slacks.iter_mut().for_each(|slack| *slack -= slew);
        self.due_seconds += TICK_SECONDS + slew;
        let tick = self.next;
        self.next = tick + 1;
        tick
    }

    fn usual_slack(&self) -> f64 {
        let mut slacks = Vec::from(self.slacks.clone());
        if slacks.is_empty() {
            return 0.0;
        }
        *slacks.select_nth_unstable_by(self.slacks.len() / TOLERATED_ONE_IN, f64::total_cmp).1
    }

    fn jump_if_far_off(&mut self) {
        let Some(older) = self.slacks.len().checked_sub(JUMP_SAMPLES) else { return };
        let recent = || self.slacks.range(older..).copied();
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
