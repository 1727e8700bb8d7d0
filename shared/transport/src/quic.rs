//! QUIC for both ends: sockets, endpoints, their settings, and the keys that identify peers.

#[cfg(target_family = "wasm")]
mod browser_runtime;
mod config;
mod congestion;
mod fingerprint;
mod frames;
mod key;
#[cfg(not(target_family = "wasm"))]
mod socket;
mod trust;
mod web_certificate;

use std::io;
use std::sync::Arc;

#[cfg(target_family = "wasm")]
use browser_runtime::BrowserRuntime as Runtime;
pub use config::{WEBTRANSPORT_ALPN, client_config};
pub use fingerprint::Fingerprint;
pub use frames::{FrameError, read_frame};
pub use key::{Key, PublicKey, SERVER_NAME};
#[cfg(not(target_family = "wasm"))]
use quinn::TokioRuntime as Runtime;
use quinn::{AsyncUdpSocket, Endpoint, EndpointConfig};
#[cfg(not(target_family = "wasm"))]
pub use socket::{bind, bind_std};
use tallyho_protocol::CloseReason;
pub use trust::{ServerTrust, peer_fingerprint};
pub use web_certificate::WebCertificate;

/// An endpoint that only makes a connection.
pub fn client_endpoint(socket: Arc<dyn AsyncUdpSocket>) -> io::Result<Endpoint> {
    // Its socket serves one connection, so the server's packets need not spend 8 bytes on naming it.
    let mut config = EndpointConfig::default();
    config.cid_generator(|| Box::new(quinn_proto::RandomConnectionIdGenerator::new(0)));
    Endpoint::new_with_abstract_socket(config, None, socket, Arc::new(Runtime))
}

/// An endpoint that accepts pilots. With a certificate for them, it accepts browsers' WebTransport
/// connections too.
pub fn server_endpoint(
    socket: Arc<dyn AsyncUdpSocket>,
    key: &Key,
    web_certificate: Option<Arc<WebCertificate>>,
) -> io::Result<Endpoint> {
    let server = Some(config::server_config(key, web_certificate));
    Endpoint::new_with_abstract_socket(key.endpoint_config(), server, socket, Arc::new(Runtime))
}

/// Closes a connection with the reason's code and message.
pub fn close(connection: &quinn::Connection, reason: CloseReason) {
    connection.close(reason.code().into(), reason.message().as_bytes());
}

/// With the IPv4 and UDP headers of each packet.
pub fn bytes_on_the_wire(counters: &quinn::UdpStats) -> u64 {
    const HEADER_BYTES: u64 = 28;
    counters.bytes + counters.datagrams * HEADER_BYTES
}
