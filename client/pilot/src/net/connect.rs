//! Connects to a server and gets a seat: the QUIC handshake, the hello and the welcome.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use quinn::{Connection, Endpoint, RecvStream, SendStream};
use tallyho_platform::runtime::{Instant, sleep, timeout};
use tallyho_protocol::directory::MatchId;
use tallyho_protocol::{CloseReason, DecodeError, Hello, frame};
use tallyho_sim::events::{Event, Welcome};
use tallyho_transport::quic;
use tallyho_transport::quic::{Fingerprint, FrameError, ServerTrust, read_frame};

use super::plan::JoinPlan;
use super::route::{Path, Route};
#[cfg(not(target_family = "wasm"))]
use super::route_search::find_path;
#[cfg(target_family = "wasm")]
use super::tunnel::find_path;
use crate::error::Reason;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// Through a directory, the search for a route comes first.
const VIA_TIMEOUT: Duration = Duration::from_secs(8);
/// Each call takes a place on the relay, so a directory's further addresses are only fallbacks.
const NEXT_DIRECTORY_DELAY: Duration = Duration::from_secs(1);
/// A full match's welcome takes some seconds on a slow link.
const WELCOME_TIMEOUT: Duration = Duration::from_secs(15);

/// A connection on which the server has welcomed the pilot.
pub(super) struct Joined {
    pub endpoint: Endpoint,
    pub connection: Connection,
    pub route: Route,
    /// The server's key.
    pub key: Fingerprint,
    /// The two directions of the reliable stream.
    pub events: RecvStream,
    pub requests: SendStream,
    pub welcome: Welcome,
}

pub(super) async fn connect(plan: &JoinPlan, hello: &Hello) -> Result<Joined, Reason> {
    let (endpoint, connection, route) = race_handshakes(plan).await?;
    let key = quic::peer_fingerprint(&connection).ok_or(DecodeError::Unreadable)?;
    match timeout(WELCOME_TIMEOUT, exchange_greetings(&connection, hello)).await {
        Ok(Ok((requests, events, welcome))) => {
            Ok(Joined { endpoint, connection, route, key, events, requests, welcome })
        }
        Ok(Err(error)) => Err(close_on_error(&connection, error)),
        Err(_) => Err(Reason::Unreachable(plan.label.clone())),
    }
}

enum Attempt {
    Straight(SocketAddr, Route),
    Via { directory: SocketAddr, wanted: MatchId, delay: Duration },
}

fn attempts_of(plan: &JoinPlan) -> impl Iterator<Item = Attempt> {
    let at_addresses = (0..).zip(&plan.addresses).map(|(index, &address)| match plan.via {
        Some(wanted) => {
            Attempt::Via { directory: address, wanted, delay: NEXT_DIRECTORY_DELAY * index }
        }
        None => Attempt::Straight(address, Route::Direct),
    });
    at_addresses.chain(plan.last_direct.map(|(address, route)| Attempt::Straight(address, route)))
}

type Connected = (Endpoint, Connection, Route);

/// Tries all the server's addresses at once, and keeps the first to complete a handshake.
///
/// If none does, the most informative failure is reported: a refusal, or else silence, or else an
/// address that this machine cannot use.
async fn race_handshakes(plan: &JoinPlan) -> Result<Connected, Reason> {
    let mut attempts: FuturesUnordered<_> =
        attempts_of(plan).map(|attempt| handshake(plan.clone(), attempt)).collect();
    let deadline =
        Instant::now() + if plan.via.is_some() { VIA_TIMEOUT } else { HANDSHAKE_TIMEOUT };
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
        #[cfg(target_family = "wasm")]
        (None, _) if plan.via.is_some() => super::tunnel::cause_of_silence(),
        (None, _) => Reason::Unreachable(plan.label.clone()),
    })
}

async fn open_path(plan: &JoinPlan, attempt: Attempt) -> Result<Path, Reason> {
    match attempt {
        Attempt::Straight(address, route) => {
            Ok(Path { socket: (plan.sockets)(address)?, address, route, key: None })
        }
        Attempt::Via { directory, wanted, delay } => {
            sleep(delay).await;
            find_path((plan.sockets)(directory)?, directory, wanted).await
        }
    }
}

async fn handshake(plan: JoinPlan, attempt: Attempt) -> Result<Connected, Reason> {
    let Path { socket, address, route, key } = open_path(&plan, attempt).await?;
    let endpoint = quic::client_endpoint(socket)?;
    let trust = ServerTrust::expecting(plan.expected.or(key));
    let config = quic::client_config(plan.key.as_deref(), trust.clone());
    let connecting = endpoint.connect_with(config, address, quic::SERVER_NAME).map_err(|_| {
        Reason::BadOption(format!(
            "{address} is not an address to join; use the server's own, or localhost"
        ))
    })?;
    let error = match connecting.await {
        Ok(connection) => return Ok((endpoint, connection, route)),
        Err(error) => error,
    };
    // A match at a directory is known by its key, so there is no new key that a pilot might accept.
    if plan.via.is_some() && trust.unexpected().is_some() {
        return Err(Reason::from_directory(
            "the directory led to a server with another key than expected; ask the host for a new invitation",
        ));
    }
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
