//! Completes the QUIC handshake, reads the client's hello, and checks its version and password.
//!
//! Bans and free seats are checked afterwards, by the room: see `server/core/src/session/`.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use quinn::{Connection, Incoming, RecvStream, SendStream};
use tallyho_protocol::{CloseReason, Hello, VERSION};
use tallyho_transport::quic::{FrameError, peer_fingerprint, read_frame};
use tokio::io::AsyncReadExt;
use tokio::time::{Instant, timeout};
use tracing::info;

use super::rate_limits::JoinLimiter;
use crate::metrics::Metrics;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// Counted from the end of the handshake, so that a handshake which lost packets does not use it
/// up.
pub(super) const HELLO_TIMEOUT: Duration = Duration::from_secs(5);

/// The limiter, shared by the accept loop and every open handshake.
#[derive(Clone)]
pub(super) struct SharedLimiter(Arc<Mutex<JoinLimiter>>);

impl SharedLimiter {
    pub fn new(limiter: JoinLimiter) -> SharedLimiter {
        SharedLimiter(Arc::new(Mutex::new(limiter)))
    }

    pub fn lock(&self) -> MutexGuard<'_, JoinLimiter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A handshake that the limiter has accepted. It counts as open until this is dropped.
pub(super) struct HandshakeSlot {
    limiter: SharedLimiter,
    address: IpAddr,
}

impl HandshakeSlot {
    pub fn new(limiter: SharedLimiter, address: IpAddr) -> HandshakeSlot {
        HandshakeSlot { limiter, address }
    }
}

impl Drop for HandshakeSlot {
    fn drop(&mut self) {
        self.limiter.lock().end_handshake(self.address);
    }
}

/// A client that has sent a valid hello.
pub(super) struct NewClient {
    pub connection: Connection,
    pub address: IpAddr,
    pub hello: Hello,
    /// The reliable stream, which carries events to the client and requests from it.
    pub send_stream: SendStream,
    pub recv_stream: RecvStream,
}

/// Why a hello is refused, with the text that the client is sent.
struct HelloError {
    reason: CloseReason,
    message: String,
}

impl From<CloseReason> for HelloError {
    fn from(reason: CloseReason) -> HelloError {
        HelloError { reason, message: reason.message().to_owned() }
    }
}

/// QUIC's own handshake. Returns `None` if it fails.
pub(super) async fn secure(incoming: Incoming) -> Option<Connection> {
    timeout(HANDSHAKE_TIMEOUT, incoming.into_future()).await.ok()?.ok()
}

/// Returns `None` if the client is refused, and has been told why.
pub(super) async fn greet(
    connection: Connection,
    slot: HandshakeSlot,
    metrics: &Metrics,
) -> Option<NewClient> {
    let address = slot.address;
    let result = timeout(HELLO_TIMEOUT, read_hello(&connection, &slot)).await;
    drop(slot);
    match result.unwrap_or(Err(CloseReason::NoHello.into())) {
        Ok(client) => Some(client),
        Err(HelloError { reason, message }) => {
            log_refusal(metrics, address, reason);
            connection.close(reason.code().into(), message.as_bytes());
            None
        }
    }
}

async fn read_hello(
    connection: &Connection,
    slot: &HandshakeSlot,
) -> Result<NewClient, HelloError> {
    let (send_stream, mut recv_stream) =
        connection.accept_bi().await.map_err(|_| CloseReason::NoHello)?;
    let version = recv_stream.read_u32_le().await.map_err(|_| CloseReason::NoHello)?;
    if version != VERSION {
        return Err(version_mismatch(version));
    }
    let hello: Hello = read_frame(&mut recv_stream).await.map_err(|error| match error {
        FrameError::Ended => CloseReason::NoHello,
        FrameError::DecodeError(_) => CloseReason::Malformed,
    })?;
    let address = slot.address;
    let key = peer_fingerprint(connection);
    let mut limiter = slot.limiter.lock();
    if !key.is_some_and(|key| limiter.is_exempt(&key.0)) {
        limiter.check_password(address, &hello.password, Instant::now())?;
    }
    Ok(NewClient { connection: connection.clone(), address, hello, send_stream, recv_stream })
}

fn version_mismatch(client_version: u32) -> HelloError {
    let remedy = if client_version < VERSION { "update Tallyho" } else { "ask its host to update" };
    let message = format!(
        "the server (Tallyho {}) speaks protocol version {VERSION}, and your program version \
         {client_version}; {remedy}",
        env!("CARGO_PKG_VERSION"),
    );
    HelloError { reason: CloseReason::OtherVersion, message }
}

pub(super) fn log_refusal(metrics: &Metrics, address: IpAddr, reason: CloseReason) {
    info!(%address, reason = reason.name(), "refused");
    metrics.count_refusal(reason);
}
