//! Accepts QUIC connections within the rate limits, and starts a task for each.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use quinn::{AsyncUdpSocket, Endpoint, Incoming};
use tallyho_protocol::CloseReason;
use tallyho_server_core::session::{Arrival, LinkId};
use tallyho_transport::quic;
use tallyho_transport::quic::Key;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use super::connection::{self, ConnectionEvent};
use super::gateway::Gateway;
use super::handshake::{self, HandshakeSlot, SharedLimiter};
use super::rate_limits::Decision;
use super::webtransport;
use super::workers::Workers;
use crate::address_key::address_key;
use crate::metrics::Metrics;

/// While many handshakes are open, new ones start this far apart, which leaves CPU time for ticks.
const HANDSHAKE_SPACING: Duration = Duration::from_millis(1);
const TUNNEL_FLUSH_TIME: Duration = Duration::from_millis(50);

/// The ways to a match beside its UDP socket.
#[derive(Clone, Default)]
pub(crate) struct IndirectRoutes {
    pub gateway: Option<Arc<Gateway>>,
    pub relay: Option<Arc<dyn Relay>>,
}

/// A socket whose packets come through a directory.
pub(crate) trait Relay: AsyncUdpSocket {
    /// `address` is that of a connection on this socket.
    fn is_browser(&self, address: SocketAddr) -> bool;
}

/// Where connections arrive. All the endpoints have the server's key, and share its limits.
#[derive(Clone)]
pub(super) struct Endpoints {
    udp: Endpoint,
    /// Its packets come through the gateway's tunnels.
    tunnelled: Option<Endpoint>,
    relayed: Option<Endpoint>,
    routes: IndirectRoutes,
}

impl Endpoints {
    pub fn new(
        socket: Arc<dyn AsyncUdpSocket>,
        key: &Key,
        routes: IndirectRoutes,
    ) -> io::Result<Endpoints> {
        let IndirectRoutes { gateway, relay } = routes.clone();
        let certificate = gateway.as_ref().map(|gateway| gateway.certificate.clone());
        let udp = quic::server_endpoint(socket, key, certificate)?;
        let endpoint_on =
            |socket: Arc<dyn AsyncUdpSocket>| quic::server_endpoint(socket, key, None);
        let tunnelled =
            gateway.map(|gateway| endpoint_on(gateway.tunnels.socket.clone())).transpose()?;
        let relayed = relay.map(|relay| endpoint_on(relay)).transpose()?;
        Ok(Endpoints { udp, tunnelled, relayed, routes })
    }

    pub async fn accept(
        self,
        limiter: SharedLimiter,
        events: mpsc::Sender<ConnectionEvent>,
        metrics: Arc<Metrics>,
        workers: Arc<Workers>,
    ) {
        let services = Services { events, metrics, gateway: self.routes.gateway.clone() };
        let mut last_id = 0;
        while let Some((incoming, arrival)) = self.next_incoming().await {
            // TCP or the directory has proved the address of whoever comes by an indirect route.
            let is_validated = arrival != Arrival::default() || incoming.remote_address_validated();
            let address = address_key(incoming.remote_address().ip());
            let decision = limiter.lock().begin_handshake(address, is_validated, Instant::now());
            match decision {
                Decision::Accept => {
                    last_id += 1;
                    let slot = HandshakeSlot::new(limiter.clone(), address);
                    let serve = services.clone().serve(incoming, slot, LinkId(last_id), arrival);
                    workers.spawn(self.open_connections(), serve);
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

    async fn next_incoming(&self) -> Option<(Incoming, Arrival)> {
        let tunnelled = async { self.tunnelled.as_ref()?.accept().await };
        let relayed = async { self.relayed.as_ref()?.accept().await };
        tokio::select! {
            Some(incoming) = tunnelled => Some((incoming, Arrival { is_browser: true, is_relayed: false })),
            Some(incoming) = relayed => {
                let is_browser = self.routes.relay.as_ref()?.is_browser(incoming.remote_address());
                Some((incoming, Arrival { is_browser, is_relayed: true }))
            }
            incoming = self.udp.accept() => Some((incoming?, Arrival::default())),
        }
    }

    fn indirect(&self) -> impl Iterator<Item = &Endpoint> {
        self.tunnelled.iter().chain(&self.relayed)
    }

    fn open_connections(&self) -> usize {
        self.indirect().chain([&self.udp]).map(Endpoint::open_connections).sum()
    }

    /// Closes every pilot's connection, and completes once they have had time to hear why.
    pub fn close(&self, reason: CloseReason) -> impl Future<Output = ()> {
        let close = move |endpoint: &Endpoint| {
            endpoint.close(reason.code().into(), reason.message().as_bytes());
        };
        self.indirect().for_each(close);
        async move {
            // The UDP endpoint carries the relay and some tunnels, so it must outlast their last packets.
            if self.indirect().any(|endpoint| endpoint.open_connections() > 0) {
                sleep(TUNNEL_FLUSH_TIME).await;
            }
            close(&self.udp);
            join_all(self.indirect().chain([&self.udp]).map(Endpoint::wait_idle)).await;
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
    async fn serve(self, incoming: Incoming, slot: HandshakeSlot, id: LinkId, arrival: Arrival) {
        let Some(connection) = handshake::secure(incoming).await else { return };
        if let Some(gateway) = self.gateway.filter(|_| webtransport::is_wanted_by(&connection)) {
            return webtransport::serve(connection, slot, &gateway).await;
        }
        if let Some(client) = handshake::greet(connection, slot, &self.metrics).await {
            connection::run(client, id, arrival, &self.events, &self.metrics).await;
        }
    }
}
