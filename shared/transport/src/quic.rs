//! QUIC for both ends: sockets, endpoints, their settings, and the keys that identify peers.

mod config;
mod congestion;
mod fingerprint;
mod frames;
mod key;
mod trust;

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;

pub use config::client_config;
pub use fingerprint::Fingerprint;
pub use frames::{FrameError, read_frame};
pub use key::{Key, SERVER_NAME};
use quinn::{AsyncUdpSocket, Runtime};
use socket2::{Domain, Socket, Type};
use tallyho_protocol::CloseReason;
pub use trust::{ServerTrust, peer_fingerprint};

/// Hundreds of clients' inputs can arrive while the server runs one tick.
const SOCKET_BUFFER_BYTES: usize = 4 << 20;

/// A UDP socket for the current tokio runtime. If bound to `[::]`, it serves both IP versions.
pub fn bind(address: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Some systems refuse a size that others silently cap. Their default is enough for a small match.
    socket.set_recv_buffer_size(SOCKET_BUFFER_BYTES).ok();
    socket.bind(&address.into())?;
    quinn::TokioRuntime.wrap_udp_socket(UdpSocket::from(socket))
}

/// With a server's key, the endpoint accepts connections. Without, it can only make them.
pub fn endpoint(socket: Arc<dyn AsyncUdpSocket>, key: Option<&Key>) -> io::Result<quinn::Endpoint> {
    let config = key.map_or_else(quinn::EndpointConfig::default, Key::endpoint_config);
    let server = key.map(config::server_config);
    quinn::Endpoint::new_with_abstract_socket(config, server, socket, Arc::new(quinn::TokioRuntime))
}

/// Closes a connection with the reason's code and message.
pub fn close(connection: &quinn::Connection, reason: CloseReason) {
    connection.close(reason.code().into(), reason.message().as_bytes());
}
