//! The directory's Prometheus metrics.

use prometheus::{IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts, Registry};

use crate::metrics::{encode, registered};

#[derive(Clone)]
pub(super) struct Metrics {
    registry: Registry,
    pub matches: IntGaugeVec,
    pub relayed_pilots: IntGauge,
    pub introductions: IntCounter,
    pub relayed_bytes: IntCounter,
    pub capped_packets: IntCounter,
    pub refusals: IntCounterVec,
}

impl Default for Metrics {
    fn default() -> Metrics {
        let registry = Registry::new();
        let opts = |name: &str, help: &str| Opts::new(name, help).namespace("tallyho_directory");
        let counter = |name, help| registered(&registry, IntCounter::with_opts(opts(name, help)));
        let matches = opts("matches", "Registered matches: listed or private.");
        let relayed = opts("relayed_pilots", "Pilots who hold a place on the relay.");
        let refusals = opts("refusals_total", "Requests that were refused.");
        Metrics {
            matches: registered(&registry, IntGaugeVec::new(matches, &["kind"])),
            relayed_pilots: registered(&registry, IntGauge::with_opts(relayed)),
            introductions: counter("introductions_total", "Pilots introduced, to join or to ping."),
            relayed_bytes: counter("relayed_bytes_total", "Play relayed, with IP and UDP headers."),
            capped_packets: counter(
                "capped_packets_total",
                "Packets dropped beyond a pilot's cap.",
            ),
            refusals: registered(&registry, IntCounterVec::new(refusals, &["reason"])),
            registry,
        }
    }
}

impl Metrics {
    pub fn encode(&self) -> String {
        encode(&self.registry)
    }
}
