//! How many bytes one pilot's snapshots may take. This is the game's congestion control.
//!
//! Loss says little on a radio link, but a round trip that grows is a queue that fills. The rate
//! is cut when it grows and creeps back up when it does not.

use tallyho_protocol::{Message, Snapshot};
use tallyho_sim::tick::{Tick, ticks};

/// The least round trip within this long is taken, which sees through jitter.
const WINDOW_TICKS: i32 = ticks(0.25);
/// A round trip this far above the link's own is a queue.
const QUEUE_TICKS: i32 = 4;
/// The link's own round trip is the least within one to two of these, so that a new route is learnt.
const BASE_TICKS: i32 = ticks(15.0);
/// The share that a cut leaves. Each further cut at the same queue is deeper by as much again.
const CUT: f64 = 0.75;
/// Growth in each window: gentle up to a little beyond the rate that was last cut, and brisk above.
const GENTLE_BYTES: f64 = 4.0;
const BRISK_BYTES: f64 = 40.0;
const BEYOND: f64 = 1.15;
/// A pilot's own aircraft and two others. With less than this a turn, snapshots come less often.
const SMALLEST_SNAPSHOT_BYTES: f64 = 170.0;
/// However many events there are, snapshots make up for no more than this much of them at once.
const MOST_DEBT_BYTES: f64 = 300.0;
const LEAST_BYTES: f64 = 30.0;
/// A pilot who is not heard for this long gets only every sixth snapshot, so that a dead link's
/// congestion window is still open when it comes back.
const SILENCE_TICKS: i32 = ticks(1.0);

/// What a snapshot may take on a free link. It grows with the match, as what is worth telling does.
fn most_bytes(aircraft: usize) -> f64 {
    (196.0 + 7.5 * aircraft.max(16) as f64).min(Snapshot::MAX_BYTES as f64)
}

pub struct SendRate {
    bytes_per_turn: f64,
    saved_bytes: f64,
    heard: Tick,
    seen: Tick,
    window_start: Tick,
    /// Round trips in ticks: the least of this window, and of the one before.
    least: Option<i32>,
    previous: i32,
    base_start: Tick,
    base: [i32; 2],
    last_cut: Option<Tick>,
    cuts_in_a_row: i32,
    gentle_below_bytes: f64,
}

impl SendRate {
    pub fn new(now: Tick) -> SendRate {
        SendRate {
            bytes_per_turn: most_bytes(0),
            saved_bytes: 0.0,
            // Few snapshots go out until the welcome has arrived, or they would queue behind it.
            heard: now + -SILENCE_TICKS,
            seen: now,
            window_start: now,
            least: None,
            previous: 0,
            base_start: now,
            base: [i32::MAX; 2],
            last_cut: None,
            cuts_in_a_row: 0,
            gentle_below_bytes: 0.0,
        }
    }

    /// The pilot's inputs say that the snapshot of `seen` has arrived.
    pub fn hear(&mut self, seen: Option<Tick>, now: Tick) {
        self.heard = now;
        // Only a fresh report is a round trip. A repeated one would make an outage look like a queue.
        if let Some(seen) = seen.filter(|seen| seen.is_after(self.seen) && now - *seen >= 0) {
            self.seen = seen;
            self.least = Some(self.least.unwrap_or(i32::MAX).min(now - seen));
        }
    }

    /// The match is paused or has stalled. No tick passes while the snapshots so far travel, so reports of them
    /// would make the round trip seem shorter than it is.
    pub fn stand_still(&mut self, now: Tick) {
        (self.seen, self.heard) = (now, now);
    }

    /// The newest snapshot that the pilot has reported, or else the tick at which they joined.
    pub fn seen(&self) -> Tick {
        self.seen
    }

    /// Events have gone out. On a link that is held back they take the place of snapshots, or
    /// each burst of them would be a queue.
    pub fn spend(&mut self, bytes: usize, aircraft: usize) {
        if self.bytes_per_turn < most_bytes(aircraft) && self.last_cut.is_some() {
            self.saved_bytes = (self.saved_bytes - bytes as f64).max(-MOST_DEBT_BYTES);
        }
    }

    /// The bytes for this turn's snapshot, or `None` if it is to be skipped.
    pub fn budget(&mut self, now: Tick, aircraft: usize) -> Option<usize> {
        if now - self.window_start >= WINDOW_TICKS {
            self.window_start = now;
            if let Some(round_trip) = self.least.take() {
                self.adapt(round_trip, now);
            }
        }
        self.bytes_per_turn = self.bytes_per_turn.clamp(LEAST_BYTES, most_bytes(aircraft));
        if now - self.heard > SILENCE_TICKS && now.0 % 12 >= 2 {
            return None;
        }
        self.saved_bytes += self.bytes_per_turn;
        (self.saved_bytes >= SMALLEST_SNAPSHOT_BYTES)
            .then(|| std::mem::take(&mut self.saved_bytes).min(most_bytes(aircraft)) as usize)
    }

    fn adapt(&mut self, round_trip: i32, now: Tick) {
        if now - self.base_start >= BASE_TICKS {
            (self.base_start, self.base) = (now, [i32::MAX, self.base[0]]);
        }
        self.base[0] = self.base[0].min(round_trip);
        let queue = round_trip - self.base[0].min(self.base[1]);
        let draining = round_trip < std::mem::replace(&mut self.previous, round_trip);

        // A cut shows only in snapshots that were sent after it.
        let felt = self.last_cut.is_none_or(|cut| self.seen - cut > WINDOW_TICKS);
        if queue < QUEUE_TICKS {
            let is_wary = self.bytes_per_turn < self.gentle_below_bytes;
            self.bytes_per_turn += if is_wary { GENTLE_BYTES } else { BRISK_BYTES };
            self.cuts_in_a_row = 0;
        } else if felt && !draining {
            self.cut(round_trip, now);
        }
    }

    fn cut(&mut self, round_trip: i32, now: Tick) {
        if self.bytes_per_turn <= LEAST_BYTES {
            // A delay that sending next to nothing does not cure is a longer route.
            (self.base, self.gentle_below_bytes) = ([round_trip; 2], 0.0);
            return;
        }
        self.cuts_in_a_row += 1;
        self.gentle_below_bytes = self.bytes_per_turn * BEYOND;
        self.bytes_per_turn *= CUT.powi(self.cuts_in_a_row);
        self.last_cut = Some(now);
    }
}
