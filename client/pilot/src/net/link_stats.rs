//! Round trip, loss and bandwidth, worked out from QUIC's counters.

use std::time::Duration;

use quinn::{ConnectionStats, UdpStats};
use tallyho_client_core::prediction::NetStats;
use tallyho_transport::quic::bytes_on_the_wire;

const KBIT_PER_BYTE: f64 = 8e-3;

/// The connection over the last second. Rates include IP and UDP headers.
#[derive(Clone, Debug, Default)]
pub struct LinkStats {
    pub round_trip: Duration,
    /// Of the packets that the pilot sent.
    pub loss_percent: f64,
    pub down_kbps: f64,
    pub up_kbps: f64,
    /// How far the predicted tick is ahead of the newest snapshot.
    pub lead_seconds: f64,
    /// What the prediction measured in that second.
    pub recent: NetStats,
}

impl LinkStats {
    /// From two readings of the counters. It leaves out the figures that come from the prediction.
    pub(super) fn between(
        before: &ConnectionStats,
        after: &ConnectionStats,
        elapsed: Duration,
    ) -> LinkStats {
        let sent = after.path.sent_packets.saturating_sub(before.path.sent_packets);
        let lost = after.path.lost_packets.saturating_sub(before.path.lost_packets);
        LinkStats {
            round_trip: after.path.rtt,
            loss_percent: (100.0 * lost as f64 / sent.max(1) as f64).min(100.0),
            down_kbps: kbps(&before.udp_rx, &after.udp_rx, elapsed),
            up_kbps: kbps(&before.udp_tx, &after.udp_tx, elapsed),
            ..LinkStats::default()
        }
    }
}

fn kbps(before: &UdpStats, after: &UdpStats, elapsed: Duration) -> f64 {
    let bytes = bytes_on_the_wire(after) - bytes_on_the_wire(before);
    bytes as f64 * KBIT_PER_BYTE / elapsed.as_secs_f64()
}
