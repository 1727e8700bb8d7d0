//! The socket from which a pilot reaches a server.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use quinn::AsyncUdpSocket;
use tallyho_transport::quic;

/// For a server on this machine it binds to loopback, so that no port is opened to the network.
pub(crate) fn socket_for(server: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    quic::bind(match (server.is_ipv4(), server.ip().is_loopback()) {
        (true, true) => (Ipv4Addr::LOCALHOST, 0).into(),
        (true, false) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        (false, true) => (Ipv6Addr::LOCALHOST, 0).into(),
        (false, false) => (Ipv6Addr::UNSPECIFIED, 0).into(),
    })
}
