//! Congestion control: how many bytes one client's snapshots may take.
//!
//! It goes by delay, because loss says little on a wireless link. A round trip that grows means
//! that a queue is filling, so the rate is cut. Otherwise the rate creeps back up. Round trips are
//! measured in ticks, from a snapshot to the inputs that acknowledge it.

use tallyho_protocol::{Message, Snapshot};
use tallyho_sim::tick::{Tick, ticks};

/// A client is sent at most one snapshot in this many ticks.
pub(super) const SNAPSHOT_INTERVAL_TICKS: u32 = 2;

/// The rate adapts once in this long, to the least round trip within it, which filters out jitter.
const WINDOW_TICKS: i32 = ticks(0.25);
/// A round trip this far above the base round trip means congestion.
const CONGESTED_TICKS: i32 = 4;
/// The base round trip is the least within one to two of these, so that a new route is learnt.
const BASE_PERIOD_TICKS: i32 = ticks(15.0);

/// A first cut multiplies the rate by this, a second in a row by its square, and so on.
const CUT_FACTOR: f64 = 0.75;
/// Growth in each window. It is slow up to `SLOW_GROWTH_MARGIN` times the rate that was last cut,
/// and fast above that.
const SLOW_GROWTH_BYTES: f64 = 4.0;
const FAST_GROWTH_BYTES: f64 = 40.0;
const SLOW_GROWTH_MARGIN: f64 = 1.15;
const MIN_BYTES_PER_INTERVAL: f64 = 30.0;

/// A pilot's own aircraft and two others. At a lower rate, snapshots are skipped to save up.
const MIN_SNAPSHOT_BYTES: f64 = 176.0;
/// However large a burst of events is, it takes no more than this from later snapshots.
const MAX_DEBT_BYTES: f64 = 300.0;

/// A client that sends nothing for this long gets one snapshot in `SILENT_INTERVALS`, so
/// that QUIC's congestion window is still open when a dead link comes back.
const SILENCE_TICKS: i32 = ticks(1.0);
const SILENT_INTERVALS: u32 = 6;

/// The size of a snapshot on a free link. It grows with the match, which has more worth sending.
fn max_bytes_per_interval(aircraft_count: usize) -> f64 {
    const BASE_BYTES: f64 = 200.0;
    const BYTES_PER_AIRCRAFT: f64 = 7.5;
    const MIN_AIRCRAFT: usize = 16;
    let bytes = BASE_BYTES + BYTES_PER_AIRCRAFT * aircraft_count.max(MIN_AIRCRAFT) as f64;
    bytes.min(Snapshot::MAX_BYTES as f64)
}

pub(super) struct SendRate {
    bytes_per_interval: f64,
    /// Saved up from skipped snapshots. It is negative while events are being paid for.
    credit_bytes: f64,
    last_input: Tick,
    newest_ack: Tick,
    window_start: Tick,
    /// The least round trip of this window so far.
    round_trip: Option<i32>,
    /// The least round trip of the last window that had any.
    previous_round_trip: i32,
    base_round_trip: BaseRoundTrip,
    last_cut: Option<Tick>,
    cuts_in_a_row: i32,
    slow_growth_below_bytes: f64,
}

impl SendRate {
    pub fn new(now: Tick) -> SendRate {
        SendRate {
            bytes_per_interval: max_bytes_per_interval(0),
            credit_bytes: 0.0,
            // A new client counts as silent, or its snapshots would queue behind the welcome.
            last_input: now.before(SILENCE_TICKS),
            newest_ack: now,
            window_start: now,
            round_trip: None,
            previous_round_trip: 0,
            base_round_trip: BaseRoundTrip::new(now),
            last_cut: None,
            cuts_in_a_row: 0,
            slow_growth_below_bytes: 0.0,
        }
    }

    /// Inputs have arrived. `ack` is the tick of the newest snapshot that the client has.
    pub fn receive_ack(&mut self, ack: Option<Tick>, now: Tick) {
        self.last_input = now;
        let Some(ack) = ack else { return };
        // A repeated acknowledgement is no round trip, and would make an outage look like a queue.
        if ack.is_after(self.newest_ack) && now - ack >= 0 {
            self.newest_ack = ack;
            self.round_trip = Some(self.round_trip.unwrap_or(i32::MAX).min(now - ack));
        }
    }

    /// For a pause or a stall. No tick passes while the snapshots sent so far travel, so their
    /// acknowledgements would make the round trip seem shorter than it is.
    pub fn ignore_pending_acks(&mut self, now: Tick) {
        self.newest_ack = now;
        self.last_input = now;
    }

    /// The newest snapshot that the client has acknowledged, or else the tick at which it joined.
    pub fn newest_ack(&self) -> Tick {
        self.newest_ack
    }

    /// The time from a snapshot to the inputs that acknowledge it, as it has lately been.
    pub fn round_trip_ticks(&self) -> i32 {
        self.previous_round_trip
    }

    /// On a link whose rate has been cut, events take their bytes from the snapshots. Otherwise
    /// each burst of events would build a queue.
    pub fn charge_for_events(&mut self, bytes: usize, aircraft_count: usize) {
        if self.bytes_per_interval < max_bytes_per_interval(aircraft_count)
            && self.last_cut.is_some()
        {
            self.credit_bytes = (self.credit_bytes - bytes as f64).max(-MAX_DEBT_BYTES);
        }
    }

    /// The bytes for the snapshot that is due, or `None` if it is to be skipped.
    pub fn take_budget(&mut self, now: Tick, aircraft_count: usize) -> Option<usize> {
        if now - self.window_start >= WINDOW_TICKS {
            self.window_start = now;
            if let Some(round_trip) = self.round_trip.take() {
                self.adapt(round_trip, now);
            }
        }
        let max_bytes = max_bytes_per_interval(aircraft_count);
        self.bytes_per_interval = self.bytes_per_interval.clamp(MIN_BYTES_PER_INTERVAL, max_bytes);

        let is_silent = now - self.last_input > SILENCE_TICKS;
        let interval = now.0 / SNAPSHOT_INTERVAL_TICKS;
        if is_silent && !interval.is_multiple_of(SILENT_INTERVALS) {
            return None;
        }
        self.credit_bytes += self.bytes_per_interval;
        if self.credit_bytes < MIN_SNAPSHOT_BYTES {
            return None;
        }
        Some(std::mem::take(&mut self.credit_bytes).min(max_bytes) as usize)
    }

    fn adapt(&mut self, round_trip: i32, now: Tick) {
        let queue_ticks = round_trip - self.base_round_trip.update(round_trip, now);
        let is_queue_draining = round_trip < self.previous_round_trip;
        self.previous_round_trip = round_trip;
        // A cut shows only in the round trips of snapshots that were sent after it.
        let has_last_cut_shown =
            self.last_cut.is_none_or(|cut| self.newest_ack - cut > WINDOW_TICKS);
        if queue_ticks < CONGESTED_TICKS {
            self.grow();
        } else if has_last_cut_shown && !is_queue_draining {
            self.cut(round_trip, now);
        }
    }

    fn grow(&mut self) {
        let is_slow = self.bytes_per_interval < self.slow_growth_below_bytes;
        self.bytes_per_interval += if is_slow { SLOW_GROWTH_BYTES } else { FAST_GROWTH_BYTES };
        self.cuts_in_a_row = 0;
    }

    fn cut(&mut self, round_trip: i32, now: Tick) {
        if self.bytes_per_interval <= MIN_BYTES_PER_INTERVAL {
            // A delay that remains at the lowest rate is a longer route, and not a queue.
            self.base_round_trip.reset_to(round_trip);
            self.slow_growth_below_bytes = 0.0;
            return;
        }
        self.cuts_in_a_row += 1;
        self.slow_growth_below_bytes = self.bytes_per_interval * SLOW_GROWTH_MARGIN;
        self.bytes_per_interval *= CUT_FACTOR.powi(self.cuts_in_a_row);
        self.last_cut = Some(now);
    }
}

/// The link's round trip without a queue, in ticks: the least of this period and the last.
struct BaseRoundTrip {
    period_start: Tick,
    this_period: i32,
    last_period: i32,
}

impl BaseRoundTrip {
    fn new(now: Tick) -> BaseRoundTrip {
        BaseRoundTrip { period_start: now, this_period: i32::MAX, last_period: i32::MAX }
    }

    /// Adds a measurement, and returns the base round trip.
    fn update(&mut self, round_trip: i32, now: Tick) -> i32 {
        if now - self.period_start >= BASE_PERIOD_TICKS {
            self.period_start = now;
            self.last_period = self.this_period;
            self.this_period = i32::MAX;
        }
        self.this_period = self.this_period.min(round_trip);
        self.this_period.min(self.last_period)
    }

    fn reset_to(&mut self, round_trip: i32) {
        self.this_period = round_trip;
        self.last_period = round_trip;
    }
}
