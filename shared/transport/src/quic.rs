//! The link settings of both ends.

mod frames;
mod key;
mod trust;
mod window;

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

pub use frames::{FrameError, read_frame};
pub use key::{Fingerprint, Key};
use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{AckFrequencyConfig, AsyncUdpSocket, Runtime, TransportConfig, VarInt};
use socket2::{Domain, Socket, Type};
use tallyho_protocol::CloseReason;
pub use trust::{ServerTrust, peer_fingerprint};

/// Never changes: the protocol's version is in the first message.
const ALPN: &[u8] = b"tallyho";
/// Servers are known by their keys, so every certificate bears this one name.
pub const SERVER_NAME: &str = "tallyho";
/// A link that is silent for this long is lost.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// Hundreds of pilots' inputs can arrive while one tick is worked out.
const SOCKET_BUFFER_BYTES: usize = 4 << 20;

pub fn server_config(key: &Key) -> quinn::ServerConfig {
    let mut tls = rustls::ServerConfig::builder_with_provider(trust::provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect("ring speaks TLS 1.3")
        .with_client_cert_verifier(Arc::new(trust::AnyPilot))
        .with_cert_resolver(key.resolver());
    tls.alpn_protocols = vec![ALPN.to_vec()];
    // A resumed handshake would show no key to pin.
    tls.send_tls13_tickets = 0;
    let crypto = QuicServerConfig::try_from(tls).expect("ring has QUIC's initial cipher");

    let mut transport = transport();
    // A pilot opens one stream and says one short hello on it.
    transport.max_concurrent_bidi_streams(1u8.into());
    transport.stream_receive_window(2048u16.into()).receive_window(2048u16.into());
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(crypto));
    config.transport_config(Arc::new(transport));
    config.max_incoming(1024).incoming_buffer_size(16 << 10).incoming_buffer_size_total(4 << 20);
    config
}

/// A pilot without a key flies as a guest.
pub fn pilot_config(key: Option<&Key>, trust: Arc<ServerTrust>) -> quinn::ClientConfig {
    let tls = rustls::ClientConfig::builder_with_provider(trust::provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect("ring speaks TLS 1.3")
        .dangerous()
        .with_custom_certificate_verifier(trust);
    let mut tls = match key {
        Some(key) => tls.with_client_cert_resolver(key.resolver()),
        None => tls.with_no_client_auth(),
    };
    tls.alpn_protocols = vec![ALPN.to_vec()];
    let crypto = QuicClientConfig::try_from(tls).expect("ring has QUIC's initial cipher");

    let mut transport = transport();
    transport.max_concurrent_bidi_streams(0u8.into());
    transport.stream_receive_window(VarInt::from_u32(64 << 10));
    let mut config = quinn::ClientConfig::new(Arc::new(crypto));
    config.transport_config(Arc::new(transport));
    config
}

fn transport() -> TransportConfig {
    // An acknowledgement often costs a packet of its own, so they are few and cover much.
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(10u8.into());
    acks.reordering_threshold(0u8.into());
    acks.max_ack_delay(Some(Duration::from_millis(50)));

    let mut transport = TransportConfig::default();
    transport
        .max_concurrent_uni_streams(0u8.into())
        .max_idle_timeout(IDLE_TIMEOUT.try_into().ok())
        .keep_alive_interval(Some(Duration::from_secs(1)))
        // Lost handshake packets are sent again after three of these.
        .initial_rtt(Duration::from_millis(100))
        .ack_frequency_config(Some(acks))
        // Nothing that is sent needs more than the smallest packet size.
        .mtu_discovery_config(None)
        .congestion_controller_factory(Arc::new(window::FixedWindow))
        // A datagram that cannot leave at once is stale, and must give way to the next.
        .datagram_send_buffer_size(4 << 10)
        .datagram_receive_buffer_size(Some(32 << 10))
        .send_window(64 << 10);
    transport
}

/// A UDP socket for the current tokio runtime. Bound to `[::]`, it takes both IP versions.
pub fn bind(address: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Some systems refuse a size that others silently cap. Their default serves a small match.
    socket.set_recv_buffer_size(SOCKET_BUFFER_BYTES).ok();
    socket.bind(&address.into())?;
    quinn::TokioRuntime.wrap_udp_socket(UdpSocket::from(socket))
}

/// With a key, an endpoint that accepts pilots; without, one that only connects.
pub fn endpoint(socket: Arc<dyn AsyncUdpSocket>, key: Option<&Key>) -> io::Result<quinn::Endpoint> {
    let config = key.map_or_else(quinn::EndpointConfig::default, Key::endpoint_config);
    let server = key.map(server_config);
    quinn::Endpoint::new_with_abstract_socket(config, server, socket, Arc::new(quinn::TokioRuntime))
}

pub fn close(connection: &quinn::Connection, close_reason: CloseReason) {
    connection.close(close_reason.code().into(), close_reason.words().as_bytes());
}
