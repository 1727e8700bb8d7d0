//! Accepts QUIC connections within the rate limits, and starts a task for each.

use std::sync::Arc;
use std::time::Duration;

use quinn::{Endpoint, Incoming};
use tallyho_protocol::CloseReason;
use tallyho_server_core::session::LinkId;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::connection::{self, ConnectionEvent};
use super::handshake::{self, HandshakeSlot, SharedLimiter};
use super::rate_limits::{Decision, JoinLimiter};
use crate::address_key::address_key;
use crate::metrics::Metrics;

/// While many handshakes are open, new ones start this far apart, which leaves CPU time for ticks.
const HANDSHAKE_SPACING: Duration = Duration::from_millis(1);

pub(super) async fn accept_connections(
    endpoint: Endpoint,
    limiter: JoinLimiter,
    events: mpsc::Sender<ConnectionEvent>,
    metrics: Arc<Metrics>,
) {
    let limiter = SharedLimiter::new(limiter);
    let mut last_id = 0;
    while let Some(incoming) = endpoint.accept().await {
        let address = address_key(incoming.remote_address().ip());
        let is_validated = incoming.remote_address_validated();
        let decision = limiter.lock().begin_handshake(address, is_validated, Instant::now());
        match decision {
            Decision::Accept => {
                last_id += 1;
                let id = LinkId(last_id);
                let slot = HandshakeSlot::new(limiter.clone(), address);
                tokio::spawn(serve_client(incoming, slot, id, events.clone(), metrics.clone()));
                if limiter.lock().is_busy() {
                    sleep(HANDSHAKE_SPACING).await;
                }
            }
            // This cannot fail for an address that is not yet validated.
            Decision::Retry => drop(incoming.retry()),
            Decision::Ignore => incoming.ignore(),
            // Counted but not logged, because these can come as fast as packets do.
            Decision::Refuse => {
                metrics.count_refusal(CloseReason::Throttled);
                incoming.refuse();
            }
        }
    }
}

async fn serve_client(
    incoming: Incoming,
    slot: HandshakeSlot,
    id: LinkId,
    events: mpsc::Sender<ConnectionEvent>,
    metrics: Arc<Metrics>,
) {
    if let Some(client) = handshake::complete(incoming, slot, &metrics).await {
        connection::run(client, id, &events, &metrics).await;
    }
}
