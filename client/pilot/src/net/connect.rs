//! From an address to a seat: the handshake, the hello and the welcome.

use std::net::SocketAddr;
use std::time::Duration;

use quinn::{Connection, Endpoint, RecvStream, SendStream};
use tallyho_protocol::{CloseReason, DecodeError, Hello, frame};
use tallyho_sim::events::{Event, Welcome};
use tallyho_transport::quic;
use tallyho_transport::quic::{Fingerprint, FrameError, ServerTrust, read_frame};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};

use super::Plan;
use crate::error::Reason;

const HANDSHAKE_DEADLINE: Duration = Duration::from_secs(5);
/// A full match's welcome takes some seconds on a slow link.
const WELCOME_DEADLINE: Duration = Duration::from_secs(15);

pub(super) struct Joined {
    pub endpoint: Endpoint,
    pub connection: Connection,
    pub key: Fingerprint,
    pub events: RecvStream,
    pub requests: SendStream,
    pub welcome: Welcome,
}

pub(super) async fn connect(plan: &Plan, hello: &Hello) -> Result<Joined, Reason> {
    let silence = |_| Reason::Unreachable(plan.label.clone());
    let (endpoint, connection) = reach(plan).await?;
    let key = quic::peer_fingerprint(&connection).ok_or(DecodeError::Unreadable)?;
    match timeout(WELCOME_DEADLINE, greet(&connection, hello)).await.map_err(silence)? {
        Ok((requests, events, welcome)) => {
            Ok(Joined { endpoint, connection, key, events, requests, welcome })
        }
        Err(error) => Err(blame(&connection, error)),
    }
}

/// The first of the server's addresses to complete a handshake. If none does, a refusal tells more
/// than silence, and silence more than an address that this machine cannot use.
async fn reach(plan: &Plan) -> Result<(Endpoint, Connection), Reason> {
    let mut tries: JoinSet<_> =
        plan.addresses.iter().map(|&to| shake_hands(plan.clone(), to)).collect();
    let deadline = Instant::now() + HANDSHAKE_DEADLINE;
    let (mut refusal, mut unusable) = (None, None);
    while let Ok(Some(Ok(outcome))) = timeout_at(deadline, tries.join_next()).await {
        match outcome {
            Ok(reached) => return Ok(reached),
            Err(reason @ (Reason::System(_) | Reason::Options(_))) => unusable = Some(reason),
            Err(reason) => refusal = refusal.or(Some(reason)),
        }
    }
    let failure = refusal.or(unusable.filter(|_| tries.is_empty()));
    Err(failure.unwrap_or_else(|| Reason::Unreachable(plan.label.clone())))
}

async fn shake_hands(plan: Plan, address: SocketAddr) -> Result<(Endpoint, Connection), Reason> {
    let endpoint = quic::endpoint((plan.sockets)(address)?, None)?;
    let trust = ServerTrust::expecting(plan.expected);
    let config = quic::pilot_config(plan.key.as_deref(), trust.clone());
    let connecting = endpoint.connect_with(config, address, quic::SERVER_NAME).map_err(|_| {
        Reason::Options(format!(
            "{address} is not an address to join; use the server's own, or localhost"
        ))
    })?;
    match (connecting.await, plan.expected.zip(trust.unexpected())) {
        (Ok(connection), _) => Ok((endpoint, connection)),
        (Err(error), None) => Err(error.into()),
        (Err(_), Some((expected, shown))) => {
            Err(Reason::KeyChanged { server: plan.label, expected, shown, pins: plan.pins })
        }
    }
}

async fn greet(
    connection: &Connection,
    hello: &Hello,
) -> Result<(SendStream, RecvStream, Welcome), FrameError> {
    let (mut sending, mut events) = connection.open_bi().await.map_err(|_| FrameError::Ended)?;
    let greeting = [&tallyho_protocol::VERSION.to_le_bytes(), &frame(hello)[..]].concat();
    // A server that refuses may stop the stream. The read that follows finds out why.
    sending.write_all(&greeting).await.ok();
    match read_frame(&mut events).await? {
        Event::Welcome(welcome) => Ok((sending, events, *welcome)),
        _ => Err(DecodeError::OutOfRange.into()),
    }
}

/// Why a connection cannot go on. If the fault is in what the server sent, the server is told.
pub(super) fn blame(connection: &Connection, error: FrameError) -> Reason {
    let closed = connection.close_reason();
    quic::close(connection, CloseReason::Nonsense);
    match (error, closed) {
        (FrameError::DecodeError(malformed), _) => malformed.into(),
        (FrameError::Ended, Some(reason)) => reason.into(),
        (FrameError::Ended, None) => DecodeError::Unreadable.into(),
    }
}
