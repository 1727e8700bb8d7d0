//! Carries one client's traffic after the handshake, and closes the connection if the client floods
//! the server, sends invalid data or stops reading.

use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use quinn::{Connection, ConnectionError, ConnectionStats, RecvStream, SendStream};
use tallyho_protocol::{CloseReason, Inputs, Request, decode};
use tallyho_server_core::session::{Arrival, ClientInfo, Link, LinkId};
use tallyho_transport::quic;
use tallyho_transport::quic::{FrameError, read_frame};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};

use super::handshake::NewClient;
use crate::metrics::Metrics;
use crate::token_bucket::TokenBucket;
use crate::tunnels::{PACKET_BURST, PACKETS_PER_SECOND};

/// A client sends 60 input datagrams a second. The burst allows for a network that stalls and then
/// delivers them all at once.
const INPUTS_PER_SECOND: f64 = 120.0;
const INPUT_BURST: f64 = 600.0;
/// More than a person can make by hand.
const REQUESTS_PER_SECOND: f64 = 15.0;
const REQUEST_BURST: f64 = 60.0;
const PACKET_COUNT_INTERVAL: Duration = Duration::from_millis(500);
/// Batches of game events that may be queued for a client, beyond what QUIC buffers. That is at
/// least 17 seconds' worth.
const OUTGOING_QUEUE_CAPACITY: usize = 512;
/// Longer than QUIC's idle timeout. A dead connection therefore counts as lost, which holds the
/// pilot's seat, and not as a client that has stopped reading.
const WRITE_TIMEOUT: Duration = Duration::from_secs(15);

/// What a connection's task reports to the tick loop.
pub(super) enum ConnectionEvent {
    /// The handshake is complete, and the client asks to join.
    Connected(Box<ClientInfo>, QuicLink),
    Inputs {
        from: LinkId,
        inputs: Inputs,
        arrived_at: Instant,
    },
    Request(LinkId, Request),
    /// One of the two sides closed the connection on purpose.
    Closed(LinkId, CloseReason),
    /// The connection timed out or failed, so the client may come back.
    Lost(LinkId),
}

/// The sending side of a connection, which the room keeps.
pub struct QuicLink {
    connection: Connection,
    outgoing: mpsc::Sender<Vec<u8>>,
    arrival: Arrival,
}

impl QuicLink {
    /// The share of the packets sent so far that were lost, in percent.
    pub(crate) fn loss_percent(&self) -> f64 {
        let path = self.connection.stats().path;
        100.0 * path.lost_packets as f64 / path.sent_packets.max(1) as f64
    }
}

impl Link for QuicLink {
    fn send_snapshot(&self, bytes: Vec<u8>) {
        // This fails only on a connection that is closing, which the connection's task reports.
        self.connection.send_datagram(bytes.into()).ok();
    }

    fn send_events(&self, frames: Vec<u8>) -> bool {
        !matches!(self.outgoing.try_send(frames), Err(mpsc::error::TrySendError::Full(_)))
    }

    fn close(&self, reason: CloseReason) {
        quic::close(&self.connection, reason);
    }

    fn close_with(&self, reason: CloseReason, details: &str) {
        let full_stop = if details.is_empty() { "" } else { "." };
        let message = format!("{}{full_stop}{details}", reason.message());
        self.connection.close(reason.code().into(), message.as_bytes());
    }

    fn round_trip(&self) -> Duration {
        self.connection.rtt()
    }

    fn bytes_on_the_wire(&self) -> Option<u64> {
        Some(quic::bytes_on_the_wire(&self.connection.stats().udp_tx))
    }

    fn arrival(&self) -> Arrival {
        self.arrival
    }
}

/// Offers the client to the tick loop, and then serves the connection until it ends.
pub(super) async fn run(
    client: NewClient,
    id: LinkId,
    arrival: Arrival,
    events: &mpsc::Sender<ConnectionEvent>,
    metrics: &Metrics,
) {
    let NewClient { connection, address, hello, send_stream, recv_stream } = client;
    let identity = quic::peer_fingerprint(&connection).map(|fingerprint| fingerprint.0);
    let (outgoing, queued) = mpsc::channel(OUTGOING_QUEUE_CAPACITY);
    let link = QuicLink { connection: connection.clone(), outgoing, arrival };
    let client_info = Box::new(ClientInfo { hello, identity, address, link: id });
    if events.send(ConnectionEvent::Connected(client_info, link)).await.is_err() {
        return;
    }
    // Each of these returns only when the client breaks a rule or the connection ends. Unlike
    // `select!`, this polls only the one that was woken.
    let mut duties = FuturesUnordered::from_iter([
        read_inputs(&connection, id, events).boxed(),
        write_game_events(send_stream, queued).boxed(),
        read_requests(recv_stream, id, events).boxed(),
        count_packets(&connection, metrics).boxed(),
    ]);
    let reason = duties.next().await.expect("there are duties");
    let last_event = match connection.close_reason() {
        // The connection is still open, so the client broke a rule.
        None => {
            quic::close(&connection, reason);
            ConnectionEvent::Closed(id, reason)
        }
        Some(ConnectionError::ApplicationClosed(_) | ConnectionError::LocallyClosed) => {
            ConnectionEvent::Closed(id, CloseReason::Left)
        }
        Some(_) => ConnectionEvent::Lost(id),
    };
    events.send(last_event).await.ok();
}

async fn read_inputs(
    connection: &Connection,
    id: LinkId,
    events: &mpsc::Sender<ConnectionEvent>,
) -> CloseReason {
    let mut rate_limit = TokenBucket::new(INPUT_BURST, INPUTS_PER_SECOND, Instant::now());
    while let Ok(datagram) = connection.read_datagram().await {
        let arrived_at = Instant::now();
        if !rate_limit.take(1.0, arrived_at) {
            return CloseReason::Flooding;
        }
        let Ok(inputs) = decode::<Inputs>(&datagram) else { return CloseReason::Malformed };
        // If the tick loop's queue is full, the datagram is dropped like any lost packet.
        events.try_send(ConnectionEvent::Inputs { from: id, inputs, arrived_at }).ok();
    }
    CloseReason::Left
}

async fn write_game_events(
    mut stream: SendStream,
    mut queued: mpsc::Receiver<Vec<u8>>,
) -> CloseReason {
    while let Some(frames) = queued.recv().await {
        if !matches!(timeout(WRITE_TIMEOUT, stream.write_all(&frames)).await, Ok(Ok(()))) {
            break;
        }
    }
    CloseReason::NotReading
}

async fn read_requests(
    mut stream: RecvStream,
    id: LinkId,
    events: &mpsc::Sender<ConnectionEvent>,
) -> CloseReason {
    let mut rate_limit = TokenBucket::new(REQUEST_BURST, REQUESTS_PER_SECOND, Instant::now());
    loop {
        let request = match read_frame(&mut stream).await {
            Ok(request) => request,
            Err(FrameError::DecodeError(_)) => return CloseReason::Malformed,
            // A client may finish its side of the stream and still fly on.
            Err(FrameError::Ended) => return std::future::pending().await,
        };
        if !rate_limit.take(1.0, Instant::now()) {
            return CloseReason::Flooding;
        }
        events.send(ConnectionEvent::Request(id, request)).await.ok();
    }
}

/// Polls QUIC's counters, for the traffic metrics and for the limit on packets.
async fn count_packets(connection: &Connection, metrics: &Metrics) -> CloseReason {
    let mut rate_limit = TokenBucket::new(PACKET_BURST, PACKETS_PER_SECOND, Instant::now());
    let mut previous = ConnectionStats::default();
    loop {
        sleep(PACKET_COUNT_INTERVAL).await;
        let current = connection.stats();
        metrics.count_traffic(&previous, &current);
        let received = current.udp_rx.datagrams - previous.udp_rx.datagrams;
        if !rate_limit.take(received as f64, Instant::now()) {
            return CloseReason::Flooding;
        }
        previous = current;
    }
}
