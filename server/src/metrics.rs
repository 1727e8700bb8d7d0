//! The Prometheus metrics of `GET /metrics`. Updates are atomic, and never wait for a reader.

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGaugeVec, Opts, Registry, TextEncoder,
};
use quinn::ConnectionStats;
use tallyho_protocol::CloseReason;

use crate::status::Status;

/// The budget for a tick is 16.7 ms.
const TICK_BUCKETS_SECONDS: [f64; 10] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.0167, 0.033, 0.1];
/// Each label is exported at zero from the start, so that its first refusal shows as an increase.
const REFUSAL_REASONS: [CloseReason; 14] = [
    CloseReason::OtherVersion,
    CloseReason::Full,
    CloseReason::CrowdedAddress,
    CloseReason::WrongPassword,
    CloseReason::Throttled,
    CloseReason::NoHello,
    CloseReason::Malformed,
    CloseReason::Displaced,
    CloseReason::Kicked,
    CloseReason::Banned,
    CloseReason::Draining,
    CloseReason::NoRoomToWatch,
    CloseReason::MembersOnly,
    CloseReason::VotedOut,
];

pub(crate) struct Metrics {
    registry: Registry,
    pub tick_seconds: Histogram,
    pub joins: IntCounter,
    pub connections_lost: IntCounter,
    refusals: IntCounterVec,
    pilots: IntGaugeVec,
    sent_bytes: IntCounter,
    received_bytes: IntCounter,
    sent_packets: IntCounter,
    lost_packets: IntCounter,
}

pub(crate) fn registered<T: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<T>,
) -> T {
    let register = |metric: T| registry.register(Box::new(metric.clone())).map(|()| metric);
    metric.and_then(register).expect("the names are valid and distinct")
}

impl Default for Metrics {
    fn default() -> Metrics {
        let registry = Registry::new();
        let opts = |name: &str, help: &str| Opts::new(name, help).namespace("tallyho");
        let counter = |name, help| registered(&registry, IntCounter::with_opts(opts(name, help)));
        let ticks = HistogramOpts::from(opts("tick_seconds", "The time that a tick took."));
        let refusals = opts("refusals_total", "Those who were not let in.");
        let pilots = opts("pilots", "Those in the match: person, bot or spectator.");
        let metrics = Metrics {
            tick_seconds: registered(
                &registry,
                Histogram::with_opts(ticks.buckets(TICK_BUCKETS_SECONDS.into())),
            ),
            joins: counter("joins_total", "Pilots and spectators who were let in."),
            connections_lost: counter(
                "connections_lost_total",
                "Connections that ended without a word.",
            ),
            refusals: registered(&registry, IntCounterVec::new(refusals, &["reason"])),
            pilots: registered(&registry, IntGaugeVec::new(pilots, &["kind"])),
            sent_bytes: counter("sent_bytes_total", "UDP payload sent to pilots."),
            received_bytes: counter("received_bytes_total", "UDP payload received from pilots."),
            sent_packets: counter("sent_packets_total", "QUIC packets sent to pilots."),
            lost_packets: counter("lost_packets_total", "Those of them that were lost."),
            registry,
        };
        for reason in REFUSAL_REASONS {
            metrics.refusals.with_label_values(&[reason.name()]).reset();
        }
        metrics
    }
}

impl Metrics {
    pub fn count_refusal(&self, reason: CloseReason) {
        self.refusals.with_label_values(&[reason.name()]).inc();
    }

    /// Adds what a connection has carried between two readings.
    pub fn count_traffic(&self, before: &ConnectionStats, after: &ConnectionStats) {
        let increase =
            |count: fn(&ConnectionStats) -> u64| count(after).saturating_sub(count(before));
        self.sent_bytes.inc_by(increase(|stats| stats.udp_tx.bytes));
        self.received_bytes.inc_by(increase(|stats| stats.udp_rx.bytes));
        self.sent_packets.inc_by(increase(|stats| stats.path.sent_packets));
        self.lost_packets.inc_by(increase(|stats| stats.path.lost_packets));
    }

    /// Sets the gauges from `status`, and returns every metric in Prometheus's text format.
    pub fn encode(&self, status: &Status) -> String {
        let bots = status.pilots.iter().filter(|pilot| pilot.bot).count();
        let counts = [
            ("person", status.pilots.len() - bots),
            ("bot", bots),
            ("spectator", status.spectators.len()),
        ];
        for (kind, count) in counts {
            self.pilots.with_label_values(&[kind]).set(count as i64);
        }
        encode(&self.registry)
    }
}

pub(crate) fn encode(registry: &Registry) -> String {
    TextEncoder.encode_to_string(&registry.gather()).expect("writing to a string cannot fail")
}
