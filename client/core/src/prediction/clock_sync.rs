//! Clock synchronisation: decides which tick the client predicts, and when its input is sent.
//!
//! The server rewinds nothing, so an input that arrives after its tick is wasted. An input that
//! arrives early costs too: everything must be predicted further ahead, and so less accurately.
//! The aim is to send each input as late as possible while it still arrives in time.
//!
//! The client never estimates the server's clock, and uses the round trip only for its first guess.
//! Each input carries a timestamp, and each snapshot answers with a [`Deadline`] on the client's
//! own clock: "to be in time for this tick, an input had to leave by then". Latency, jitter, loss
//! and clock drift all show in that one figure. A deadline, less the time that the schedule gives
//! its tick, less a safety margin, is a sample of *slack*:
//!
//! - With positive slack, inputs leave earlier than they need to, and ticks are stretched.
//! - With negative slack, inputs risk being late, and ticks are shortened.
//! - When the slack is too large to slew away soon, the tick number jumps.
//!
//! In a browser, ticks share a thread with frames, and often run well after they are due. The margin
//! grows by that delay.

use std::collections::VecDeque;
use std::time::Duration;

use tallyho_protocol::{Deadline, Timestamp};
use tallyho_sim::tick::{TICK_SECONDS, Tick};

/// How far the clock starts ahead of the round trip, before there is any sample.
const INITIAL_MARGIN_TICKS: i32 = 4;
/// How early an input is meant to arrive. A busy machine wakes a thread 10 to 15 ms late now and
/// then, too seldom for the samples to show.
const MARGIN_SECONDS: f64 = 1.2 * TICK_SECONDS;
/// How long a sample is kept, and how many come in that time at the full rate of snapshots.
const SAMPLE_WINDOW: Duration = Duration::from_secs(3);
const MAX_SAMPLES: usize = 90;
/// The worst one in this many samples is ignored, so that a freak delay does not set the pace.
const OUTLIER_ONE_IN: usize = 30;
/// The most by which a tick is stretched or shortened. The eye does not notice 5%.
const MAX_SLEW_SECONDS: f64 = 0.05 * TICK_SECONDS;
/// The clock jumps when this many samples in a row are off by over `JUMP_SECONDS` the same way.
const JUMP_SAMPLES: usize = 5;
const JUMP_SECONDS: f64 = 8.0 * TICK_SECONDS;
/// The margin covers all but this many of the delayed ticks in the window, which is one tick in 20.
const UNCOVERED_DELAYS: usize = 9;
/// After a stall, up to this many overdue ticks are run back to back. More are skipped.
const MAX_CATCH_UP_TICKS: f64 = 6.0;

pub(super) struct ClockSync {
    /// The schedule: `next_tick` is due at `next_tick_seconds`, and others a whole tick apart.
    next_tick: Tick,
    next_tick_seconds: f64,
    /// Oldest first.
    samples: VecDeque<Sample>,
    /// The least of their slacks, outliers aside. The average would make half the inputs late.
    least_slack_seconds: Option<f64>,
    /// How much later slewing has made the schedule, in all. That uses up slack, and unless the
    /// samples show it, the clock overshoots.
    slewed_seconds: f64,
    /// The ticks that ran later than the margin allows for: when, and by how many seconds more.
    delays: VecDeque<(Duration, f64)>,
}

struct Sample {
    received: Duration,
    /// How much later an input could leave, than by the schedule without any slewing.
    slack_seconds: f64,
}

impl ClockSync {
    /// The server was at `server_tick` half a round trip ago, and an input takes the other half to
    /// reach it, so the clock starts a whole round trip ahead.
    pub fn new(server_tick: Tick, now: Duration, round_trip: Duration) -> ClockSync {
        let lead_ticks = (round_trip.as_secs_f64() / TICK_SECONDS) as i32 + INITIAL_MARGIN_TICKS;
        ClockSync {
            next_tick: server_tick + lead_ticks,
            next_tick_seconds: now.as_secs_f64(),
            samples: VecDeque::new(),
            least_slack_seconds: None,
            slewed_seconds: 0.0,
            delays: VecDeque::new(),
        }
    }

    pub fn next_tick_at(&self) -> Duration {
        Duration::from_secs_f64(self.next_tick_seconds.max(0.0))
    }

    pub fn record_deadline(&mut self, deadline: Deadline, now: Duration) {
        // Timestamps wrap, so only their distance from the present means anything.
        let leave_by = now.as_secs_f64() + deadline.leave_by.seconds_since(Timestamp::at(now));
        let scheduled = self.next_tick_seconds + deadline.tick.seconds_since(self.next_tick);
        let slack_seconds = leave_by - scheduled - MARGIN_SECONDS + self.slewed_seconds;

        let is_expired = |sample: &Sample| sample.received + SAMPLE_WINDOW < now;
        while self.samples.len() == MAX_SAMPLES || self.samples.front().is_some_and(is_expired) {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample { received: now, slack_seconds });

        let mut slacks = Vec::from_iter(self.samples.iter().map(|sample| sample.slack_seconds));
        let outliers = slacks.len() / OUTLIER_ONE_IN;
        self.least_slack_seconds = Some(*slacks.select_nth_unstable_by(outliers, f64::total_cmp).1);
    }

    /// Returns the tick to predict now, and schedules the next. Ticks follow one another, except
    /// after a jump or a stall.
    pub fn advance(&mut self, now: Duration) -> Tick {
        self.jump_if_far_off();
        self.skip_ticks_after_stall(now);
        self.record_delay(now);

        let slew = self.slack_seconds().clamp(-MAX_SLEW_SECONDS, MAX_SLEW_SECONDS);
        self.slewed_seconds += slew;
        let tick = self.next_tick;
        self.next_tick = tick + 1;
        self.next_tick_seconds += TICK_SECONDS + slew;
        tick
    }

    /// Puts the schedule back by one tick. This is called instead of `advance` during a pause.
    pub fn wait_one_tick(&mut self, now: Duration) {
        let earliest = now.as_secs_f64() - TICK_SECONDS;
        self.next_tick_seconds = self.next_tick_seconds.max(earliest) + TICK_SECONDS;
    }

    fn slack_seconds(&self) -> f64 {
        let left =
            |least_seconds| least_seconds - self.slewed_seconds - self.extra_margin_seconds();
        self.least_slack_seconds.map_or(0.0, left)
    }

    fn record_delay(&mut self, now: Duration) {
        while self.delays.pop_front_if(|(when, _)| *when + SAMPLE_WINDOW < now).is_some() {}
        let excess_seconds = now.as_secs_f64() - self.next_tick_seconds - MARGIN_SECONDS;
        if excess_seconds > 0.0 {
            self.delays.push_back((now, excess_seconds));
        }
    }

    /// Zero on a thread that wakes on time, even after a single stall.
    fn extra_margin_seconds(&self) -> f64 {
        let mut delays = Vec::from_iter(self.delays.iter().map(|&(_, seconds)| seconds));
        delays.sort_by(|one, other| other.total_cmp(one));
        delays.get(UNCOVERED_DELAYS).copied().unwrap_or(0.0)
    }

    /// Slewing corrects only 50 ms a second. A larger error, as after a change of route or the
    /// machine's sleep, is corrected at once.
    fn jump_if_far_off(&mut self) {
        let Some(first_recent) = self.samples.len().checked_sub(JUMP_SAMPLES) else { return };
        let recent = || self.samples.range(first_recent..).map(|sample| sample.slack_seconds);
        let least = recent().fold(f64::MAX, f64::min) - self.slewed_seconds;
        let most = recent().fold(f64::MIN, f64::max) - self.slewed_seconds;
        // Jump by the amount on which all the recent samples agree.
        let slack_seconds = if least > JUMP_SECONDS {
            least
        } else if most < -JUMP_SECONDS {
            most
        } else {
            return;
        };
        self.next_tick = self.next_tick + (-slack_seconds / TICK_SECONDS).ceil() as i32;
        self.samples.clear();
        self.least_slack_seconds = None;
    }

    fn skip_ticks_after_stall(&mut self, now: Duration) {
        let overdue_ticks = (now.as_secs_f64() - self.next_tick_seconds) / TICK_SECONDS;
        if overdue_ticks > MAX_CATCH_UP_TICKS {
            self.next_tick = self.next_tick + overdue_ticks as i32;
            self.next_tick_seconds += overdue_ticks.floor() * TICK_SECONDS;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a clock against a server that needs the input of tick N to leave by `leave_by(N)`
    /// seconds. Returns how many seconds early each input left.
    fn run(start_seconds: f64, leave_by: impl Fn(u32) -> f64, steps: usize) -> Vec<f64> {
        let start = Duration::from_secs_f64(start_seconds);
        let mut clock = ClockSync::new(Tick(0), start, Duration::ZERO);
        let step = |_| {
            let now = clock.next_tick_at();
            let tick = clock.advance(now);
            let early = leave_by(tick.0) - now.as_secs_f64();
            let deadline = Deadline { tick, leave_by: Timestamp::at(now).shifted(early) };
            clock.record_deadline(deadline, now);
            early
        };
        (0..steps).map(step).collect()
    }

    fn are_just_in_time(earliness: &[f64]) -> bool {
        earliness.iter().all(|early| (0.0..2.0 * TICK_SECONDS).contains(early))
    }

    #[test]
    fn the_clock_is_steady_while_timestamps_wrap() {
        let start = 54.0;
        let earliness = run(start, |tick| start + f64::from(tick) * TICK_SECONDS, 1200);
        assert!(are_just_in_time(&earliness[180..]));
    }

    #[test]
    fn the_clock_follows_a_server_clock_that_runs_fast_or_slow() {
        for rate in [0.998, 1.002] {
            let earliness = run(0.0, |tick| f64::from(tick) * TICK_SECONDS * rate, 6000);
            assert!(are_just_in_time(&earliness[180..]));
        }
    }

    #[test]
    fn a_thread_that_is_free_only_between_slow_frames_sends_its_inputs_earlier() {
        let frame_seconds = 0.07;
        let mut clock = ClockSync::new(Tick(0), Duration::ZERO, Duration::ZERO);
        let mut step = |_| {
            let frames = (clock.next_tick_at().as_secs_f64() / frame_seconds).ceil();
            let now = Duration::from_secs_f64(frames * frame_seconds);
            let tick = clock.advance(now);
            let early = f64::from(tick.0) * TICK_SECONDS - now.as_secs_f64();
            clock.record_deadline(
                Deadline { tick, leave_by: Timestamp::at(now).shifted(early) },
                now,
            );
            early
        };
        let earliness = Vec::from_iter((0..1500).map(&mut step).skip(500));
        assert!(earliness.iter().filter(|&&early| early < -1e-3).count() <= 50);
        assert!(earliness.iter().all(|&early| early < frame_seconds + TICK_SECONDS));
    }

    #[test]
    fn a_clock_that_stood_still_while_the_machine_slept_jumps_to_the_present() {
        let slept = |tick| if tick < 300 { 0.0 } else { 8.0 };
        let earliness = run(0.0, |tick| f64::from(tick) * TICK_SECONDS - slept(tick), 600);
        assert!(are_just_in_time(&earliness[330..]));
    }
}
