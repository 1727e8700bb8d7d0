//! Accepts QUIC connections within the rate limits, and starts a task for each.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use quinn::{AsyncUdpSocket, Endpoint, Incoming};
use tallyho_protocol::CloseReason;
use tallyho_server_core::session::LinkId;
use tallyho_transport::quic;
use tallyho_transport::quic::Key;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::connection::{self, ConnectionEvent};
use super::gateway::Gateway;
use super::handshake::{self, HandshakeSlot, SharedLimiter};
use super::rate_limits::{Decision, JoinLimiter};
use super::webtransport;
use crate::address_key::address_key;
use crate::metrics::Metrics;

/// While many handshakes are open, new ones start this far apart, which leaves CPU time for ticks.
const HANDSHAKE_SPACING: Duration = Duration::from_millis(1);
const TUNNEL_FLUSH_TIME: Duration = Duration::from_millis(50);

/// Where connections arrive. Both endpoints have the server's key, and share its limits.
#[derive(Clone)]
pub(super) struct Endpoints {
    udp: Endpoint,
    /// Its packets come through the gateway's tunnels.
    tunnelled: Option<Endpoint>,
    gateway: Option<Arc<Gateway>>,
}

impl Endpoints {
    pub fn new(
        socket: Arc<dyn AsyncUdpSocket>,
        key: &Key,
        gateway: Option<Arc<Gateway>>,
    ) -> io::Result<Endpoints> {
        let certificate = gateway.as_ref().map(|gateway| gateway.certificate.clone());
        let udp = quic::server_endpoint(socket, key, certificate)?;
        let tunnels = gateway.as_ref().map(|gateway| gateway.socket.clone());
        let tunnelled =
            tunnels.map(|socket| quic::server_endpoint(socket, key, None)).transpose()?;
        Ok(Endpoints { udp, tunnelled, gateway })
    }

    pub async fn accept(
        self,
        limiter: JoinLimiter,
        events: mpsc::Sender<ConnectionEvent>,
        metrics: Arc<Metrics>,
    ) {
        let limiter = SharedLimiter::new(limiter);
        let services = Services { events, metrics, gateway: self.gateway.clone() };
        let mut last_id = 0;
        while let Some((incoming, is_validated)) = self.next_incoming().await {
            let address = address_key(incoming.remote_address().ip());
            let decision = limiter.lock().begin_handshake(address, is_validated, Instant::now());
            match decision {
                Decision::Accept => {
                    last_id += 1;
                    let slot = HandshakeSlot::new(limiter.clone(), address);
                    tokio::spawn(services.clone().serve(incoming, slot, LinkId(last_id)));
                    if limiter.lock().is_busy() {
                        sleep(HANDSHAKE_SPACING).await;
                    }
                }
                // This cannot fail for an address that is not yet validated.
                Decision::Retry => drop(incoming.retry()),
                Decision::Ignore => incoming.ignore(),
                // Counted but not logged, because these can come as fast as packets do.
                Decision::Refuse => {
                    services.metrics.count_refusal(CloseReason::Throttled);
                    incoming.refuse();
                }
            }
        }
    }

    /// With whether its source address is known to be real, as a tunnel's always is.
    async fn next_incoming(&self) -> Option<(Incoming, bool)> {
        let tunnelled = async { self.tunnelled.as_ref()?.accept().await };
        tokio::select! {
            Some(incoming) = tunnelled => Some((incoming, true)),
            incoming = self.udp.accept() => {
                let is_validated = incoming.as_ref()?.remote_address_validated();
                Some((incoming?, is_validated))
            }
        }
    }

    /// Closes every pilot's connection, and completes once they have had time to hear why.
    pub fn close(&self, reason: CloseReason) -> impl Future<Output = ()> {
        let close = move |endpoint: &Endpoint| {
            endpoint.close(reason.code().into(), reason.message().as_bytes());
        };
        self.tunnelled.iter().for_each(close);
        async move {
            // The UDP endpoint carries some of the tunnels, so it must outlast their last packets.
            if self.tunnelled.as_ref().is_some_and(|endpoint| endpoint.open_connections() > 0) {
                sleep(TUNNEL_FLUSH_TIME).await;
            }
            close(&self.udp);
            join_all(self.tunnelled.iter().chain([&self.udp]).map(Endpoint::wait_idle)).await;
        }
    }
}

/// What each connection's task needs.
#[derive(Clone)]
struct Services {
    events: mpsc::Sender<ConnectionEvent>,
    metrics: Arc<Metrics>,
    gateway: Option<Arc<Gateway>>,
}

impl Services {
    async fn serve(self, incoming: Incoming, slot: HandshakeSlot, id: LinkId) {
        let Some(connection) = handshake::secure(incoming).await else { return };
        if let Some(gateway) = self.gateway.filter(|_| webtransport::is_wanted_by(&connection)) {
            return webtransport::serve(connection, slot, &gateway).await;
        }
        if let Some(client) = handshake::greet(connection, slot, &self.metrics).await {
            connection::run(client, id, &self.events, &self.metrics).await;
        }
    }
}
