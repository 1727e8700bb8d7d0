//! One pilot's connection, from its first packet to its last.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use quinn::{
    Connection, ConnectionError, ConnectionStats, Endpoint, Incoming, RecvStream, SendStream,
};
use tallyho_protocol::{CloseReason, Hello, Inputs, decode};
use tallyho_server_core::session::{Applicant, Link, LinkId};
use tallyho_transport::quic;
use tallyho_transport::quic::{FrameError, read_frame};
use tokio::io::AsyncReadExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};
use tracing::info;

use super::News;
use super::rate_limits::{Gate, Verdict, household};
use super::token_bucket::Bucket;
use crate::metrics::Metrics;

/// When many knock at once they are let in this far apart, which leaves the tick its time.
const HANDSHAKE_SPACING: Duration = Duration::from_millis(1);
const HELLO_DEADLINE: Duration = Duration::from_secs(5);
/// A pilot sends 60 datagrams a second. The burst lets a link hand over a long stall's worth at once.
const INPUTS_PER_SECOND: f64 = 120.0;
const INPUT_BURST: f64 = 600.0;
/// More than fingers can ask for.
const REQUESTS_PER_SECOND: f64 = 15.0;
const REQUEST_BURST: f64 = 60.0;
/// Packets of any kind, which catches floods of what QUIC answers by itself.
const PACKETS_PER_SECOND: f64 = 400.0;
const PACKET_BURST: f64 = 2000.0;
/// Batches of events that may wait for a pilot, beyond what QUIC holds: 17 seconds' worth at least.
const EVENT_BATCHES: usize = 512;
/// Longer than a dead link takes to time out, so that it is held a seat and not blamed.
const WRITE_DEADLINE: Duration = Duration::from_secs(15);

pub(crate) struct QuicLink {
    connection: Connection,
    events: mpsc::Sender<Vec<u8>>,
}

impl Link for QuicLink {
    fn send_snapshot(&self, bytes: Vec<u8>) {
        // It fails only on a connection that is ending, which its own task reports.
        self.connection.send_datagram(bytes.into()).ok();
    }

    fn send_events(&self, frames: Vec<u8>) -> bool {
        !matches!(self.events.try_send(frames), Err(mpsc::error::TrySendError::Full(_)))
    }

    fn close(&self, close_reason: CloseReason) {
        quic::close(&self.connection, close_reason);
    }

    fn round_trip(&self) -> Duration {
        self.connection.rtt()
    }
}

/// A place among the open handshakes, given back when it is dropped.
struct Handshake {
    gate: Arc<Mutex<Gate>>,
    address: IpAddr,
}

fn lock(gate: &Mutex<Gate>) -> MutexGuard<'_, Gate> {
    gate.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Handshake {
    fn drop(&mut self) {
        lock(&self.gate).end_handshake(self.address);
    }
}

pub(super) fn note_refusal(metrics: &Metrics, address: IpAddr, close_reason: CloseReason) {
    info!(%address, reason = close_reason.name(), "refused");
    metrics.count_refusal(close_reason);
}

pub(super) async fn accept_all(
    endpoint: Endpoint,
    gate: Gate,
    news: mpsc::Sender<News>,
    metrics: Arc<Metrics>,
) {
    let gate = Arc::new(Mutex::new(gate));
    let mut next_id = 0;
    while let Some(incoming) = endpoint.accept().await {
        let address = household(incoming.remote_address().ip());
        let verdict =
            lock(&gate).knock(address, incoming.remote_address_validated(), Instant::now());
        match verdict {
            Verdict::Proceed => {
                next_id += 1;
                let handshake = Handshake { gate: gate.clone(), address };
                tokio::spawn(attend(
                    incoming,
                    handshake,
                    LinkId(next_id),
                    news.clone(),
                    metrics.clone(),
                ));
                if lock(&gate).is_crowded() {
                    sleep(HANDSHAKE_SPACING).await;
                }
            }
            // An unproven address can always be asked to retry.
            Verdict::ProveAddress => drop(incoming.retry()),
            Verdict::Wait => incoming.ignore(),
            // Not logged, because these can come as fast as packets do.
            Verdict::Refuse => {
                metrics.count_refusal(CloseReason::Throttled);
                incoming.refuse();
            }
        }
    }
}

async fn attend(
    incoming: Incoming,
    handshake: Handshake,
    id: LinkId,
    news: mpsc::Sender<News>,
    metrics: Arc<Metrics>,
) {
    let address = handshake.address;
    let Ok(Ok(connection)) = timeout(HELLO_DEADLINE, incoming.into_future()).await else { return };
    // It has its own time, or a handshake that lost packets would leave it none.
    let greeting = timeout(HELLO_DEADLINE, greet(&connection, &handshake)).await;
    drop(handshake);
    let (hello, sending, receiving) = match greeting.unwrap_or(Err(CloseReason::NoHello.into())) {
        Ok(greeted) => greeted,
        Err(Refusal { close_reason, words }) => {
            note_refusal(&metrics, address, close_reason);
            return connection.close(close_reason.code().into(), words.as_bytes());
        }
    };

    let identity = quic::peer_fingerprint(&connection).map(|fingerprint| fingerprint.0);
    let (events, unsent) = mpsc::channel(EVENT_BATCHES);
    let link = QuicLink { connection: connection.clone(), events };
    let applicant = Box::new(Applicant { hello, identity, address, link: id });
    if news.send(News::Arrived(applicant, link)).await.is_err() {
        return;
    }
    // These only ever end with a fault of the pilot's, or with the connection.
    let fault = tokio::select! {
        fault = read_inputs(&connection, id, &news) => fault,
        fault = write_events(sending, unsent) => fault,
        fault = read_requests(receiving, id, &news) => fault,
        fault = count_packets(&connection, &metrics) => fault,
    };
    let last_word = match connection.close_reason() {
        None => {
            quic::close(&connection, fault);
            News::Ended(id, fault)
        }
        Some(ConnectionError::ApplicationClosed(_) | ConnectionError::LocallyClosed) => {
            News::Ended(id, CloseReason::Left)
        }
        Some(_) => News::Lost(id),
    };
    news.send(last_word).await.ok();
}

struct Refusal {
    close_reason: CloseReason,
    words: String,
}

impl From<CloseReason> for Refusal {
    fn from(close_reason: CloseReason) -> Refusal {
        Refusal { close_reason, words: close_reason.words().to_owned() }
    }
}

async fn greet(
    connection: &Connection,
    handshake: &Handshake,
) -> Result<(Hello, SendStream, RecvStream), Refusal> {
    let (sending, mut receiving) =
        connection.accept_bi().await.map_err(|_| CloseReason::NoHello)?;
    let version = receiving.read_u32_le().await.map_err(|_| CloseReason::NoHello)?;
    if version != tallyho_protocol::VERSION {
        let behind = if version < tallyho_protocol::VERSION {
            "update Tallyho"
        } else {
            "ask its host to update"
        };
        let words = format!(
            "the server (Tallyho {}) speaks protocol version {}, and your program version {version}; {behind}",
            env!("CARGO_PKG_VERSION"),
            tallyho_protocol::VERSION,
        );
        return Err(Refusal { close_reason: CloseReason::OtherVersion, words });
    }
    let hello: Hello = read_frame(&mut receiving).await.map_err(|error| match error {
        FrameError::Ended => CloseReason::NoHello,
        FrameError::DecodeError(_) => CloseReason::Nonsense,
    })?;
    lock(&handshake.gate).check_password(handshake.address, &hello.password, Instant::now())?;
    Ok((hello, sending, receiving))
}

async fn read_inputs(
    connection: &Connection,
    id: LinkId,
    news: &mpsc::Sender<News>,
) -> CloseReason {
    let mut allowance = Bucket::new(INPUT_BURST, INPUTS_PER_SECOND, Instant::now());
    while let Ok(datagram) = connection.read_datagram().await {
        let now = Instant::now();
        if !allowance.take(1.0, now) {
            return CloseReason::Flooding;
        }
        let Ok(inputs) = decode::<Inputs>(&datagram) else { return CloseReason::Nonsense };
        // If the tick is too far behind to take it, it is as good as lost on the way.
        news.try_send(News::Inputs(id, inputs, now)).ok();
    }
    CloseReason::Left
}

async fn write_events(mut stream: SendStream, mut unsent: mpsc::Receiver<Vec<u8>>) -> CloseReason {
    while let Some(frames) = unsent.recv().await {
        if !matches!(timeout(WRITE_DEADLINE, stream.write_all(&frames)).await, Ok(Ok(()))) {
            break;
        }
    }
    CloseReason::NotReading
}

async fn read_requests(
    mut stream: RecvStream,
    id: LinkId,
    news: &mpsc::Sender<News>,
) -> CloseReason {
    let mut allowance = Bucket::new(REQUEST_BURST, REQUESTS_PER_SECOND, Instant::now());
    loop {
        match read_frame(&mut stream).await {
            Ok(_) if !allowance.take(1.0, Instant::now()) => return CloseReason::Flooding,
            Ok(request) => drop(news.send(News::Request(id, request)).await),
            Err(FrameError::DecodeError(_)) => return CloseReason::Nonsense,
            // A pilot need not ask for anything.
            Err(FrameError::Ended) => return std::future::pending().await,
        }
    }
}

async fn count_packets(connection: &Connection, metrics: &Metrics) -> CloseReason {
    let mut allowance = Bucket::new(PACKET_BURST, PACKETS_PER_SECOND, Instant::now());
    let mut counted = ConnectionStats::default();
    loop {
        sleep(Duration::from_millis(500)).await;
        let before = std::mem::replace(&mut counted, connection.stats());
        metrics.count_traffic(&before, &counted);
        if !allowance
            .take((counted.udp_rx.datagrams - before.udp_rx.datagrams) as f64, Instant::now())
        {
            return CloseReason::Flooding;
        }
    }
}
