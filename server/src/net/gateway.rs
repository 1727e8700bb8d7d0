//! What a server needs in order to take browsers: their connections and tunnels, and a certificate for WebTransport.

use std::sync::Arc;

use tallyho_server_core::session::Limits;
use tallyho_transport::quic::WebCertificate;

use crate::address_key::address_key;
use crate::connection_slots::ConnectionSlots;
use crate::tunnels::Tunnels;

/// There are more tunnels than places in the match, so that someone for whom there is no place gets
/// far enough to be told why.
const TUNNELS_PER_PLACE: usize = 2;
const SPARE_TUNNELS_PER_ADDRESS: usize = 2;
const SPARE_TUNNELS: usize = 64;
/// Further connections to the port for browsers are closed at once.
const MAX_CONNECTIONS: usize = 256;
/// A browser opens up to six. An address gets this many for each of its `--max-per-ip` pilots, and
/// for one more.
const CONNECTIONS_PER_BROWSER: usize = 6;

pub(crate) struct Gateway {
    pub connections: Arc<ConnectionSlots>,
    pub tunnels: Tunnels,
    pub certificate: Arc<WebCertificate>,
}

impl Gateway {
    pub fn new(limits: &Limits) -> Arc<Gateway> {
        let gateway = Gateway {
            connections: ConnectionSlots::new(0, 0, address_key),
            tunnels: Tunnels::new(0, 0),
            certificate: Arc::default(),
        };
        gateway.set_limits(limits);
        Arc::new(gateway)
    }

    pub fn set_limits(&self, limits: &Limits) {
        let per_address = limits.max_per_address;
        self.connections.set_limits(MAX_CONNECTIONS, CONNECTIONS_PER_BROWSER * (per_address + 1));
        self.tunnels.slots.set_limits(
            TUNNELS_PER_PLACE * (limits.max_pilots + limits.max_spectators) + SPARE_TUNNELS,
            TUNNELS_PER_PLACE * per_address + SPARE_TUNNELS_PER_ADDRESS,
        );
    }
}
