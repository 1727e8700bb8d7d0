//! Statistics on a pilot's connection and prediction. `docs/performance.md` defines each measure.

use std::time::Duration;

use tallyho_sim::histogram::Histogram;

/// Totals over a span of time.
#[derive(Clone, Debug, Default)]
pub struct NetStats {
    /// By the pilot's own clock, so that a server that falls behind shows in the rate of snapshots.
    pub elapsed: Duration,
    pub snapshots: u64,
    /// The server's ticks that the snapshots spanned.
    pub ticks: u64,
    /// How many of those ticks the server ran without the pilot's input.
    pub late_inputs: u64,
    /// With QUIC, UDP and IPv4 headers.
    pub down_kbit: f64,
    pub up_kbit: f64,
    /// Errors of position: of the pilot's own aircraft, of nearby aircraft and of nearby missiles.
    pub own_error_m: Histogram,
    pub near_error_m: Histogram,
    pub missile_error_m: Histogram,
    /// The error of attitude of nearby aircraft.
    pub near_error_deg: Histogram,
    /// How far reconciliation moved the pilot's own aircraft, whenever it moved it at all.
    pub corrections_m: Histogram,
    /// The hits that the pilot saw their bullets make, and how many of them the server counted.
    pub hits_seen: u64,
    pub hits_confirmed: u64,
    /// The hits that the server counted for the pilot's bullets, and that the pilot did not see.
    pub hits_unseen: u64,
}

impl NetStats {
    pub fn merge(&mut self, other: &NetStats) {
        self.elapsed += other.elapsed;
        self.snapshots += other.snapshots;
        self.ticks += other.ticks;
        self.late_inputs += other.late_inputs;
        self.down_kbit += other.down_kbit;
        self.up_kbit += other.up_kbit;
        self.own_error_m.merge(&other.own_error_m);
        self.near_error_m.merge(&other.near_error_m);
        self.missile_error_m.merge(&other.missile_error_m);
        self.near_error_deg.merge(&other.near_error_deg);
        self.corrections_m.merge(&other.corrections_m);
        self.hits_seen += other.hits_seen;
        self.hits_confirmed += other.hits_confirmed;
        self.hits_unseen += other.hits_unseen;
    }

    pub fn snapshots_per_second(&self) -> f64 {
        self.per_second(self.snapshots as f64)
    }

    pub fn down_kbps(&self) -> f64 {
        self.per_second(self.down_kbit)
    }

    pub fn up_kbps(&self) -> f64 {
        self.per_second(self.up_kbit)
    }

    pub fn late_inputs_percent(&self) -> f64 {
        100.0 * self.late_inputs as f64 / self.ticks.max(1) as f64
    }

    fn per_second(&self, total: f64) -> f64 {
        total / self.elapsed.as_secs_f64().max(1e-3)
    }
}
