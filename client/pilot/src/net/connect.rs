//! Connects to a server and gets a seat: the QUIC handshake, the hello and the welcome.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use quinn::{Connection, Endpoint, RecvStream, SendStream};
use tallyho_platform::runtime::{Instant, timeout};
use tallyho_protocol::{CloseReason, DecodeError, Hello, frame};
use tallyho_sim::events::{Event, Welcome};
use tallyho_transport::quic;
use tallyho_transport::quic::{Fingerprint, FrameError, ServerTrust, read_frame};

use super::plan::JoinPlan;
use crate::error::Reason;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// A full match's welcome takes some seconds on a slow link.
const WELCOME_TIMEOUT: Duration = Duration::from_secs(15);

/// A connection on which the server has welcomed the pilot.
pub(super) struct Joined {
    pub endpoint: Endpoint,
    pub connection: Connection,
    /// The server's key.
    pub key: Fingerprint,
    /// The two directions of the reliable stream.
    pub events: RecvStream,
    pub requests: SendStream,
    pub welcome: Welcome,
}

pub(super) async fn connect(plan: &JoinPlan, hello: &Hello) -> Result<Joined, Reason> {
    let (endpoint, connection) = race_handshakes(plan).await?;
    let key = quic::peer_fingerprint(&connection).ok_or(DecodeError::Unreadable)?;
    match timeout(WELCOME_TIMEOUT, exchange_greetings(&connection, hello)).await {
        Ok(Ok((requests, events, welcome))) => {
            Ok(Joined { endpoint, connection, key, events, requests, welcome })
        }
        Ok(Err(error)) => Err(close_on_error(&connection, error)),
        Err(_) => Err(Reason::Unreachable(plan.label.clone())),
    }
}

/// Tries all the server's addresses at once, and keeps the first to complete a handshake.
///
/// If none does, the most informative failure is reported: a refusal, or else silence, or else an
/// address that this machine cannot use.
async fn race_handshakes(plan: &JoinPlan) -> Result<(Endpoint, Connection), Reason> {
    let mut attempts: FuturesUnordered<_> =
        plan.addresses.iter().map(|&address| handshake(plan.clone(), address)).collect();
    let deadline = Instant::now() + HANDSHAKE_TIMEOUT;
    let mut first_refusal = None;
    let mut unusable = None;
    while let Ok(Some(outcome)) = timeout(deadline - Instant::now(), attempts.next()).await {
        match outcome {
            Ok(connected) => return Ok(connected),
            Err(reason @ (Reason::System(_) | Reason::BadOption(_))) => unusable = Some(reason),
            Err(reason) => first_refusal = first_refusal.or(Some(reason)),
        }
    }
    let is_any_silent = !attempts.is_empty();
    Err(match (first_refusal, unusable) {
        (Some(refusal), _) => refusal,
        (None, Some(unusable)) if !is_any_silent => unusable,
        (None, _) => Reason::Unreachable(plan.label.clone()),
    })
}

async fn handshake(plan: JoinPlan, address: SocketAddr) -> Result<(Endpoint, Connection), Reason> {
    let endpoint = quic::client_endpoint((plan.sockets)(address)?)?;
    let trust = ServerTrust::expecting(plan.expected);
    let config = quic::client_config(plan.key.as_deref(), trust.clone());
    let connecting = endpoint.connect_with(config, address, quic::SERVER_NAME).map_err(|_| {
        Reason::BadOption(format!(
            "{address} is not an address to join; use the server's own, or localhost"
        ))
    })?;
    let error = match connecting.await {
        Ok(connection) => return Ok((endpoint, connection)),
        Err(error) => error,
    };
    if let Some(expected) = plan.expected
        && let Some(shown) = trust.unexpected()
    {
        return Err(Reason::KeyChanged { server: plan.label, expected, shown, pins: plan.pins });
    }
    Err(error.into())
}

/// Opens the reliable stream, sends the protocol version and the hello, and reads the welcome.
async fn exchange_greetings(
    connection: &Connection,
    hello: &Hello,
) -> Result<(SendStream, RecvStream, Welcome), FrameError> {
    let (mut requests, mut events) = connection.open_bi().await.map_err(|_| FrameError::Ended)?;
    let greeting = [&tallyho_protocol::VERSION.to_le_bytes(), &frame(hello)[..]].concat();
    // A server that refuses may stop the stream. The read that follows finds out why.
    requests.write_all(&greeting).await.ok();
    match read_frame(&mut events).await? {
        Event::Welcome(welcome) => Ok((requests, events, *welcome)),
        _ => Err(DecodeError::OutOfRange.into()),
    }
}

/// Returns why a connection has failed. If it is still open, the fault is in what the server sent,
/// and it is closed with that reason.
pub(super) fn close_on_error(connection: &Connection, error: FrameError) -> Reason {
    let already_closed = connection.close_reason();
    quic::close(connection, CloseReason::Malformed);
    match (error, already_closed) {
        (FrameError::DecodeError(malformed), _) => malformed.into(),
        (FrameError::Ended, Some(reason)) => reason.into(),
        (FrameError::Ended, None) => DecodeError::Unreadable.into(),
    }
}
