//! The TLS and QUIC settings of server and client.

use std::sync::Arc;
use std::time::Duration;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{AckFrequencyConfig, TransportConfig};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::{CertifiedKey, SingleCertAndKey};

use super::congestion::FixedWindow;
use super::key::Key;
use super::trust::{AcceptAnyClient, ServerTrust, crypto_provider};
use super::web_certificate::WebCertificate;

/// Never changes. The protocol version is in the first message, where a mismatch can be explained.
const ALPN: &[u8] = b"tallyho";
/// WebTransport is a part of HTTP/3.
pub const WEBTRANSPORT_ALPN: &[u8] = b"h3";
/// Browsers need these one-way streams at once, before their protocol is known. A pilot who wrote to
/// one would only use up its own receive window.
const HTTP3_CONTROL_STREAMS: u8 = 3;

/// A connection that is silent for this long is lost.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(1);
/// Assumed until the first measurement. A lost handshake packet is resent after three times this.
const INITIAL_RTT: Duration = Duration::from_millis(100);

/// An acknowledgement often costs a packet of its own, so one is sent only after more than this many
/// packets, or after the delay below.
const ACK_THRESHOLD_PACKETS: u32 = 10;
const MAX_ACK_DELAY: Duration = Duration::from_millis(50);

/// Small, because a datagram that cannot leave at once is stale and should give way to the next.
const DATAGRAM_SEND_BUFFER_BYTES: usize = 4 << 10;
const DATAGRAM_RECEIVE_BUFFER_BYTES: usize = 32 << 10;
const STREAM_SEND_WINDOW_BYTES: u64 = 64 << 10;
/// A client sends only a hello and short requests on its stream.
const SERVER_RECEIVE_WINDOW_BYTES: u32 = 2 << 10;
const CLIENT_RECEIVE_WINDOW_BYTES: u32 = 64 << 10;

/// These bound the memory of connection attempts that the server has not yet accepted or refused.
const MAX_INCOMING: usize = 1024;
const INCOMING_BUFFER_BYTES: u64 = 16 << 10;
const INCOMING_BUFFERS_TOTAL_BYTES: u64 = 4 << 20;

/// Pilots and browsers share a port, and each is shown the certificate for its protocol.
#[derive(Debug)]
struct Certificates {
    for_pilots: Arc<SingleCertAndKey>,
    for_browsers: Option<Arc<WebCertificate>>,
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        let is_pilot = hello.alpn().into_iter().flatten().any(|protocol| protocol == ALPN);
        match &self.for_browsers {
            Some(certificate) if !is_pilot => Some(certificate.current()),
            _ => self.for_pilots.resolve(hello),
        }
    }
}

pub(super) fn server_config(
    key: &Key,
    for_browsers: Option<Arc<WebCertificate>>,
) -> quinn::ServerConfig {
    let mut protocols = vec![ALPN.to_vec()];
    protocols.extend(for_browsers.is_some().then(|| WEBTRANSPORT_ALPN.to_vec()));
    let control_streams = if for_browsers.is_some() { HTTP3_CONTROL_STREAMS } else { 0 };
    let certificates = Certificates { for_pilots: key.certificate_resolver(), for_browsers };
    let mut tls = rustls::ServerConfig::builder_with_provider(crypto_provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect("ring speaks TLS 1.3")
        .with_client_cert_verifier(Arc::new(AcceptAnyClient))
        .with_cert_resolver(Arc::new(certificates));
    tls.alpn_protocols = protocols;
    // No session resumption, because a resumed handshake shows no key to check against the pin.
    tls.send_tls13_tickets = 0;
    let crypto = QuicServerConfig::try_from(tls).expect("ring has QUIC's initial cipher");

    let mut transport = transport_config();
    // The client opens the connection's only stream.
    transport
        .max_concurrent_bidi_streams(1u8.into())
        .max_concurrent_uni_streams(control_streams.into())
        .stream_receive_window(SERVER_RECEIVE_WINDOW_BYTES.into())
        .receive_window(SERVER_RECEIVE_WINDOW_BYTES.into());
    let mut config = quinn::ServerConfig::with_crypto(Arc::new(crypto));
    config
        .transport_config(Arc::new(transport))
        .max_incoming(MAX_INCOMING)
        .incoming_buffer_size(INCOMING_BUFFER_BYTES)
        .incoming_buffer_size_total(INCOMING_BUFFERS_TOTAL_BYTES);
    // A client makes each connection from a new endpoint, so it could never use such a token.
    config.validation_token.sent(0);
    config
}

/// A client without a key joins as a guest.
pub fn client_config(key: Option<&Key>, trust: Arc<ServerTrust>) -> quinn::ClientConfig {
    let tls = rustls::ClientConfig::builder_with_provider(crypto_provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect("ring speaks TLS 1.3")
        .dangerous()
        .with_custom_certificate_verifier(trust);
    let mut tls = match key {
        Some(key) => tls.with_client_cert_resolver(key.certificate_resolver()),
        None => tls.with_no_client_auth(),
    };
    tls.alpn_protocols = vec![ALPN.to_vec()];
    let crypto = QuicClientConfig::try_from(tls).expect("ring has QUIC's initial cipher");

    let mut transport = transport_config();
    transport
        .max_concurrent_bidi_streams(0u8.into())
        .stream_receive_window(CLIENT_RECEIVE_WINDOW_BYTES.into());
    let mut config = quinn::ClientConfig::new(Arc::new(crypto));
    config.transport_config(Arc::new(transport));
    config
}

/// The settings that both ends share.
fn transport_config() -> TransportConfig {
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(ACK_THRESHOLD_PACKETS.into());
    acks.max_ack_delay(Some(MAX_ACK_DELAY));
    // Zero means that a packet out of order does not trigger an immediate acknowledgement.
    acks.reordering_threshold(0u8.into());

    let mut transport = TransportConfig::default();
    transport
        .max_concurrent_uni_streams(0u8.into())
        .max_idle_timeout(IDLE_TIMEOUT.try_into().ok())
        .keep_alive_interval(Some(KEEP_ALIVE_INTERVAL))
        .initial_rtt(INITIAL_RTT)
        .ack_frequency_config(Some(acks))
        // Every datagram fits QUIC's minimum packet size.
        .mtu_discovery_config(None)
        .congestion_controller_factory(Arc::new(FixedWindow))
        .datagram_send_buffer_size(DATAGRAM_SEND_BUFFER_BYTES)
        .datagram_receive_buffer_size(Some(DATAGRAM_RECEIVE_BUFFER_BYTES))
        .send_window(STREAM_SEND_WINDOW_BYTES);
    transport
}
