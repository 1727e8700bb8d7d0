//! Congestion control: how many bytes one client's snapshots may take.
//!
//! It goes by delay, because loss says little on a wireless link. A round trip that grows means
//! that a queue is filling, so the rate is cut. Otherwise the rate creeps back up. Round trips are
//! measured in ticks, from a snapshot to the inputs that acknowledge it.
//!
//! If inputs come late while the round trip grows, the queue is on the client's uplink, and the client
//! is asked to send half as many datagrams.

use tallyho_protocol::Inputs;
use tallyho_sim::tick::{Tick, ticks};

/// A client is sent at most one snapshot in this many ticks.
pub(super) const SNAPSHOT_INTERVAL_TICKS: u32 = 2;

/// The rate adapts once in this long, to the least round trip within it, which filters out jitter.
const WINDOW_TICKS: i32 = ticks(0.25);
/// A round trip this far above the base round trip, in two windows in a row, means congestion. Heavy
/// jitter often does as much in one.
const CONGESTED_TICKS: i32 = 4;
/// While the rate grows fast, so does any queue. Then the first of the two windows needs only this.
const EARLY_WARNING_TICKS: i32 = 2;
/// The base round trip is the least within one to two of these, so that a new route is learnt.
const BASE_PERIOD_TICKS: i32 = ticks(15.0);

/// A first cut multiplies the rate by this, a second in a row by its square, and so on.
const CUT_FACTOR: f64 = 0.75;
/// Growth in each window. It is slow up to `SLOW_GROWTH_MARGIN` times the rate that was last cut,
/// and fast above that. The faster it is, the longer the queue grows before a narrow link shows.
const SLOW_GROWTH_BYTES: f64 = 2.0;
const FAST_GROWTH_BYTES: f64 = 10.0;
const SLOW_GROWTH_MARGIN: f64 = 1.15;
/// By how much the rate may exceed what is being sent. Snapshots seldom fill their budget exactly.
const UNPROVEN_BYTES: f64 = 30.0;
const MIN_BYTES_PER_INTERVAL: f64 = 20.0;

/// The header and three near aircraft. At a lower rate, snapshots are skipped to save up.
const MIN_SNAPSHOT_BYTES: f64 = 105.0;
/// No more are skipped in a row, even if events take the whole rate. Without a snapshot there is no
/// acknowledgement, and so the rate could never recover.
const MAX_SKIPPED: u32 = 5;
/// Events and a pilot's own flight are sent at once, and paid for by later snapshots. However large
/// a burst of them is, the debt is at most this many intervals' bytes.
const MAX_DEBT_INTERVALS: f64 = 12.0;
/// A piece is at least the queue of events divided by this, so that the queue never grows for long.
const MAX_EVENT_PIECES: usize = 6;
/// On a free link, each snapshot pays this share of the debt, but gives up at most the second share
/// of its own bytes, so that none is left empty.
const INSTALMENT_SHARE: f64 = 1.0 / 16.0;
const MAX_INSTALMENT: f64 = 0.55;

/// This many late datagrams in one window, and a round trip this far above the base, mean that the
/// uplink is congested.
const UPLINK_LATE_DATAGRAMS: u32 = 7;
const UPLINK_CONGESTED_TICKS: i32 = 2;
/// Inputs are then halved for this long. Each try of the full rate on a thin link makes some late.
const HALVING_TICKS: i32 = ticks(240.0);

/// A client that sends nothing for this long gets one snapshot in `SILENT_INTERVALS`, so
/// that QUIC's congestion window is still open when a dead link comes back.
const SILENCE_TICKS: i32 = ticks(1.0);
const SILENT_INTERVALS: u32 = 6;

/// What snapshots and events may take on a free link. It grows with the match, which has more worth
/// sending.
fn max_bytes_per_interval(pilot_count: usize) -> f64 {
    const SMALL_MATCH_BYTES: f64 = 139.0;
    const SMALL_MATCH_PILOTS: f64 = 16.0;
    const BYTES_PER_DOUBLING: f64 = 79.0;
    let doublings = (pilot_count as f64 / SMALL_MATCH_PILOTS).log2().max(0.0);
    SMALL_MATCH_BYTES + BYTES_PER_DOUBLING * doublings
}

pub(super) struct SendRate {
    bytes_per_interval: f64,
    /// Saved up from skipped snapshots, or left over by the last.
    credit_bytes: f64,
    debt_bytes: f64,
    skipped: u32,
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
    /// In this window so far.
    spent_bytes: f64,
    late_datagrams: u32,
    uplink_congested: Option<Tick>,
}

impl SendRate {
    pub fn new(now: Tick) -> SendRate {
        SendRate {
            bytes_per_interval: max_bytes_per_interval(0),
            credit_bytes: 0.0,
            debt_bytes: 0.0,
            skipped: 0,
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
            spent_bytes: 0.0,
            late_datagrams: 0,
            uplink_congested: None,
        }
    }

    /// Reads the acknowledgement that comes with inputs.
    pub fn receive(&mut self, inputs: &Inputs, now: Tick) {
        self.last_input = now;
        // Only a pilot who is flying sends a checksum. A spectator's inputs are meant to be late.
        self.late_datagrams += u32::from(inputs.checksum.is_some() && !inputs.tick.is_after(now));
        let Some(ack) = inputs.newest_snapshot else { return };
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

    /// Whether the client is to send a datagram only on every other tick.
    pub fn halves_inputs(&self, now: Tick) -> bool {
        self.uplink_congested.is_some_and(|when| now - when < HALVING_TICKS)
    }

    /// How much of a queue of events to send at once. On a link whose rate has been cut, a large
    /// event goes in pieces, or it would delay the snapshots behind it.
    pub fn event_bytes(&self, queued_bytes: usize, pilot_count: usize) -> usize {
        if !self.is_cut(pilot_count) {
            return queued_bytes;
        }
        let piece_bytes = (self.bytes_per_interval as usize).max(queued_bytes / MAX_EVENT_PIECES);
        queued_bytes.min(piece_bytes)
    }

    fn is_cut(&self, pilot_count: usize) -> bool {
        self.bytes_per_interval < max_bytes_per_interval(pilot_count) && self.last_cut.is_some()
    }

    /// Pays for what has been sent.
    pub fn spend(&mut self, bytes: usize) {
        self.spent_bytes += bytes as f64;
        let balance = self.credit_bytes - bytes as f64;
        self.credit_bytes = balance.clamp(0.0, MIN_SNAPSHOT_BYTES);
        let max_debt = MAX_DEBT_INTERVALS * self.bytes_per_interval;
        self.debt_bytes = (self.debt_bytes - balance.min(0.0)).min(max_debt);
    }

    /// The bytes for the snapshot that is due, or `None` if it is to be skipped.
    pub fn take_budget(&mut self, now: Tick, pilot_count: usize) -> Option<usize> {
        let max_bytes = max_bytes_per_interval(pilot_count);
        if now - self.window_start >= WINDOW_TICKS {
            if let Some(round_trip) = self.round_trip.take() {
                self.adapt(round_trip, max_bytes, now);
            }
            self.window_start = now;
            self.spent_bytes = 0.0;
            self.late_datagrams = 0;
        }
        self.bytes_per_interval = self.bytes_per_interval.clamp(MIN_BYTES_PER_INTERVAL, max_bytes);

        let is_silent = now - self.last_input > SILENCE_TICKS;
        let interval = now.0 / SNAPSHOT_INTERVAL_TICKS;
        if is_silent && !interval.is_multiple_of(SILENT_INTERVALS) {
            return None;
        }
        // On a link whose rate has been cut, any debt that is left unpaid builds a queue.
        let is_cut = self.is_cut(pilot_count);
        let instalment = if is_cut {
            self.debt_bytes.min(self.bytes_per_interval)
        } else {
            (INSTALMENT_SHARE * self.debt_bytes)
                .ceil()
                .min(MAX_INSTALMENT * self.bytes_per_interval)
        };
        self.debt_bytes = (self.debt_bytes - instalment).max(0.0);
        self.credit_bytes += self.bytes_per_interval - instalment;
        if is_cut && self.credit_bytes < MIN_SNAPSHOT_BYTES && self.skipped < MAX_SKIPPED {
            self.skipped += 1;
            return None;
        }
        self.skipped = 0;
        Some(self.credit_bytes.max(if is_cut { MIN_SNAPSHOT_BYTES } else { 0.0 }) as usize)
    }

    fn adapt(&mut self, round_trip: i32, max_bytes: f64, now: Tick) {
        let base = self.base_round_trip.update(round_trip, now);
        let queue_ticks = round_trip - base;
        let is_growing_fast =
            (self.slow_growth_below_bytes..max_bytes).contains(&self.bytes_per_interval);
        let warning_ticks = if is_growing_fast { EARLY_WARNING_TICKS } else { CONGESTED_TICKS };
        let was_congested = self.previous_round_trip - base >= warning_ticks;
        if queue_ticks >= UPLINK_CONGESTED_TICKS && self.late_datagrams >= UPLINK_LATE_DATAGRAMS {
            self.uplink_congested = Some(now);
        }
        let is_queue_draining = round_trip < self.previous_round_trip;
        self.previous_round_trip = round_trip;
        // A cut shows only in the round trips of snapshots that were sent after it.
        let has_last_cut_shown =
            self.last_cut.is_none_or(|cut| self.newest_ack - cut > WINDOW_TICKS);
        if queue_ticks < CONGESTED_TICKS {
            self.grow(now);
        } else if was_congested && has_last_cut_shown && !is_queue_draining {
            self.cut(round_trip, now);
        }
    }

    /// For each interval of this window.
    fn used_bytes(&self, now: Tick) -> f64 {
        self.spent_bytes * f64::from(SNAPSHOT_INTERVAL_TICKS) / f64::from(now - self.window_start)
    }

    fn grow(&mut self, now: Tick) {
        self.cuts_in_a_row = 0;
        // Once a link has proved narrow, a rate that is not being used is not raised any further.
        let proven_bytes = (self.used_bytes(now) + UNPROVEN_BYTES).max(max_bytes_per_interval(0));
        if self.last_cut.is_some() && self.bytes_per_interval > proven_bytes {
            return;
        }
        let is_slow = self.bytes_per_interval < self.slow_growth_below_bytes;
        self.bytes_per_interval += if is_slow { SLOW_GROWTH_BYTES } else { FAST_GROWTH_BYTES };
    }

    fn cut(&mut self, round_trip: i32, now: Tick) {
        if self.bytes_per_interval <= MIN_BYTES_PER_INTERVAL {
            // A delay that remains at the lowest rate is a longer route, and not a queue.
            self.base_round_trip.reset_to(round_trip);
            self.slow_growth_below_bytes = 0.0;
            return;
        }
        // A quiet sky leaves some of the rate unused, and to cut only that would relieve nothing.
        let used_bytes = self.used_bytes(now).max(CUT_FACTOR * self.bytes_per_interval);
        self.bytes_per_interval = self.bytes_per_interval.min(used_bytes);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_that_take_the_whole_of_a_cut_rate_still_leave_five_snapshots_a_second() {
        let mut rate = SendRate::new(Tick(0));
        rate.cut(10, Tick(1));
        let is_sent = |interval: &u32| {
            let now = Tick(interval * SNAPSHOT_INTERVAL_TICKS);
            rate.last_input = now;
            let budget = rate.take_budget(now, 1024);
            rate.spend(500 + budget.unwrap_or(0));
            budget.is_some()
        };
        assert_eq!((0..30).filter(is_sent).count(), 5);
    }

    #[test]
    fn a_rate_that_was_partly_unused_is_cut_below_what_was_sent() {
        let mut rate = SendRate { bytes_per_interval: 450.0, ..SendRate::new(Tick(0)) };
        rate.spend(8 * 360);
        rate.cut(10, Tick(8 * SNAPSHOT_INTERVAL_TICKS));
        assert_eq!(rate.bytes_per_interval, 360.0 * CUT_FACTOR);
    }
}
