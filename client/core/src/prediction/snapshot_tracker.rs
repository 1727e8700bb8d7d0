//! Tracks the newest snapshot (they may arrive out of order), and whether the match is paused.

use std::time::Duration;

use tallyho_protocol::Snapshot;
use tallyho_sim::tick::Tick;

#[derive(Default)]
pub(super) struct SnapshotTracker {
    newest_tick: Option<Tick>,
    /// Whether the match is paused at `newest_tick`.
    paused: bool,
    halve_inputs: bool,
    /// When the last snapshot arrived, whatever its tick.
    last_arrival: Duration,
}

impl SnapshotTracker {
    pub fn record(&mut self, snapshot: &Snapshot, now: Duration) {
        self.last_arrival = now;
        if self.newest_tick.is_none_or(|newest| snapshot.tick.is_after(newest)) {
            self.newest_tick = Some(snapshot.tick);
            self.paused = snapshot.paused;
            self.halve_inputs = snapshot.halve_inputs;
        } else if self.newest_tick == Some(snapshot.tick) {
            // A paused server repeats its last tick, and the ordinary snapshot of that tick may
            // arrive after a repeat. So only a later tick ends a pause.
            self.paused |= snapshot.paused;
        }
    }

    pub fn newest_tick(&self) -> Option<Tick> {
        self.newest_tick
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether the server wants a datagram only on every other tick.
    pub fn are_inputs_halved(&self) -> bool {
        self.halve_inputs && !self.paused
    }

    /// Whether this is one of the ticks that then have none. On a short link, each of the others comes
    /// soon after a snapshot, so that QUIC's acknowledgement of it needs no packet of its own.
    pub fn skips_datagram(&self, tick: Tick) -> bool {
        self.are_inputs_halved() && self.newest_tick.is_some_and(|newest| (tick - newest) % 2 == 0)
    }

    /// How long no snapshot has arrived.
    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.last_arrival)
    }
}
