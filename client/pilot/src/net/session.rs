//! Feeds one sortie from one connection, and beats its tick.

use std::convert::Infallible;
use std::time::Duration;

use quinn::{Connection, ConnectionStats, Endpoint, RecvStream, SendStream};
use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::prediction::{NetStats, Prediction};
use tallyho_protocol::{CloseReason, decode, encode, frame};
use tallyho_sim::events::Event;
use tallyho_sim::tick::TICK;
use tallyho_transport::quic;
use tallyho_transport::quic::{FrameError, read_frame};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use super::Plan;
use super::connect::{Joined, blame};
use super::handle::{LinkStats, Phase, Transmitter};
use crate::error::Reason;

const FIGURES_EVERY: Duration = Duration::from_secs(1);
/// How long the server is given to hear that the pilot has left.
const LEAVING_TIME: Duration = Duration::from_millis(500);
/// IPv4 and UDP.
const HEADER_BYTES: u64 = 28;

/// `Ok` means that the pilot left by choice. `spectates` is left as they were at the end.
pub(super) async fn fly(
    joined: Joined,
    plan: &Plan,
    transmitter: &Transmitter,
    spectates: &mut bool,
) -> Result<(), Reason> {
    let Joined { endpoint, connection, key, events, requests, welcome } = joined;
    let start = Instant::now();
    let mut prediction =
        Prediction::new(welcome, plan.levels.clone(), plan.measure, connection.rtt());
    let (reader, arrived) = mpsc::channel(64);
    transmitter.show(&mut prediction, Duration::ZERO, start);
    transmitter.announce(Phase::Flying(key));

    let failure = tokio::select! {
        error = beat(&mut prediction, start, &connection, arrived, transmitter) => Some(error),
        error = read_events(events, reader) => Some(error),
        never = write_requests(requests, transmitter) => match never {},
        () = transmitter.told_to_leave() => None,
    };
    transmitter.report(&prediction.take_stats(start.elapsed()), LinkStats::default());
    // A program that is flying again has no camera, and wants its seat back.
    *spectates =
        prediction.me().is_none() && matches!(transmitter.input_source(), InputSource::Watching(_));
    if let Some(error) = failure {
        return Err(blame(&connection, error));
    }
    leave(&connection, &endpoint).await;
    Ok(())
}

pub(super) async fn leave(connection: &Connection, endpoint: &Endpoint) {
    quic::close(connection, CloseReason::Left);
    timeout(LEAVING_TIME, endpoint.wait_idle()).await.ok();
}

async fn read_events(mut stream: RecvStream, events: mpsc::Sender<Event>) -> FrameError {
    loop {
        match read_frame(&mut stream).await {
            Ok(event) => drop(events.send(event).await),
            Err(error) => return error,
        }
    }
}

/// A write fails only on a connection that is ending, which the reads report.
async fn write_requests(mut stream: SendStream, transmitter: &Transmitter) -> Infallible {
    loop {
        let request = transmitter.next_request().await;
        stream.write_all(&frame(&request)).await.ok();
    }
}

async fn beat(
    prediction: &mut Prediction,
    start: Instant,
    connection: &Connection,
    mut events: mpsc::Receiver<Event>,
    transmitter: &Transmitter,
) -> FrameError {
    let mut counted = (start, connection.stats());
    loop {
        let due = start + prediction.due();
        let taken = tokio::select! {
            // The tick comes first, so that no flood from the server can hold it up.
            biased;
            () = sleep_until(due) => {
                let inputs = prediction.step(transmitter.input_source(), start.elapsed());
                // It fails only on a connection that is ending, which the reads report.
                connection.send_datagram(encode(&inputs).into()).ok();
                // By the schedule, not by when this thread woke, or frames would jitter with it.
                if prediction.is_watched() {
                    transmitter.show(prediction, start.elapsed(), start + prediction.due().saturating_sub(TICK));
                }
                if counted.0.elapsed() >= FIGURES_EVERY {
                    let before = std::mem::replace(&mut counted, (Instant::now(), connection.stats()));
                    let figures = prediction.take_stats(start.elapsed());
                    let link = LinkStats {
                        lead_seconds: prediction.lead_seconds(),
                        recent: figures.clone(),
                        ..traffic(&before.1, &counted.1, before.0.elapsed())
                    };
                    let down_kbit = link.down_kbps * before.0.elapsed().as_secs_f64();
                    transmitter.report(&NetStats { down_kbit, ..figures }, link);
                }
                Ok(())
            }
            Some(event) = events.recv() => prediction.apply_event(event),
            datagram = connection.read_datagram() => match datagram {
                Ok(bytes) => decode(&bytes).and_then(|snapshot| prediction.apply_snapshot(&snapshot, start.elapsed())),
                Err(_) => return FrameError::Ended,
            },
        };
        if let Err(malformed) = taken {
            return malformed.into();
        }
    }
}

fn traffic(before: &ConnectionStats, after: &ConnectionStats, time: Duration) -> LinkStats {
    let kbps = |before: &quinn::UdpStats, after: &quinn::UdpStats| {
        let bytes =
            after.bytes - before.bytes + (after.datagrams - before.datagrams) * HEADER_BYTES;
        bytes as f64 * 8e-3 / time.as_secs_f64()
    };
    let sent = after.path.sent_packets.saturating_sub(before.path.sent_packets);
    let lost = after.path.lost_packets.saturating_sub(before.path.lost_packets);
    LinkStats {
        round_trip: after.path.rtt,
        loss_percent: (100.0 * lost as f64 / sent.max(1) as f64).min(100.0),
        down_kbps: kbps(&before.udp_rx, &after.udp_rx),
        up_kbps: kbps(&before.udp_tx, &after.udp_tx),
        ..LinkStats::default()
    }
}
