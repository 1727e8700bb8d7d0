//! The ways by which a pilot's packets can reach a server.

use std::net::SocketAddr;
use std::sync::Arc;

use quinn::AsyncUdpSocket;
use tallyho_sim::named_enum;
use tallyho_transport::quic::Fingerprint;

named_enum! {
    /// The best comes first.
    #[derive(PartialOrd, Ord)]
    Route {
        /// To the host's address on a network that the pilot shares, as a directory told it.
        Local = "local",
        Direct = "direct",
        /// Through a hole that the host has punched in its router.
        Punched = "punched",
        /// Through the directory.
        Relayed = "relayed",
    }
}

/// A route that is ready for a QUIC handshake.
pub(super) struct Path {
    pub socket: Arc<dyn AsyncUdpSocket>,
    pub address: SocketAddr,
    pub route: Route,
    /// The server's key, if a directory has named it.
    pub key: Option<Fingerprint>,
}
