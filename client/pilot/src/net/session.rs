//! Serves one connection from the welcome to its close: runs the tick loop beside the reader and
//! the writer of the reliable stream.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::Either;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use quinn::{Connection, Endpoint, RecvStream, SendStream};
use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::prediction::Prediction;
use tallyho_platform::runtime::{Instant, timeout};
use tallyho_protocol::{CloseReason, frame};
use tallyho_sim::events::Event;
use tallyho_transport::quic;
use tallyho_transport::quic::{FrameError, read_frame};
use tokio::sync::mpsc;

use super::connect::{Joined, close_on_error};
use super::handle::{HandleOwner, Phase};
use super::link_stats::LinkStats;
use super::plan::JoinPlan;
use super::tick_loop::TickLoop;
use crate::error::Reason;

/// How many events may wait for the tick loop before reading stops.
const MAX_QUEUED_EVENTS: usize = 64;
/// How long a leaving pilot waits for the close to reach the server.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// `Ok` means that the pilot left by choice. `rejoin_as_spectator` is set either way.
pub(super) async fn run(
    joined: Joined,
    plan: &JoinPlan,
    owner: &HandleOwner,
    rejoin_as_spectator: &mut bool,
) -> Result<(), Reason> {
    let Joined { endpoint, connection, key, events, requests, welcome, .. } = joined;
    let start = Instant::now();
    let mut prediction =
        Prediction::new(welcome, plan.levels.clone(), plan.measure, connection.rtt());
    // The view comes first, so that whoever sees the phase finds a view.
    owner.publish_view(&mut prediction, Duration::ZERO, start);
    owner.publish_phase(Phase::Flying(key));

    let (event_sender, event_receiver) = mpsc::channel(MAX_QUEUED_EVENTS);
    let tick_loop = TickLoop::new(&mut prediction, start, &connection, owner);
    // The tick loop wakes far more often than these do, and this way they are not polled with it.
    let mut beside = FuturesUnordered::from_iter([
        Either::Left(read_events(events, event_sender).map(Some)),
        Either::Right(async {
            tokio::select! {
                never = write_requests(requests, owner) => match never {},
                () = owner.asks_to_leave() => None,
            }
        }),
    ]);
    let failure = tokio::select! {
        error = tick_loop.run(event_receiver) => Some(error),
        Some(failure) = beside.next() => failure,
    };

    owner.publish_stats(&prediction.take_stats(start.elapsed()), LinkStats::default());
    // A seatless pilot whose program sends controls, not a camera, wants a seat back.
    *rejoin_as_spectator =
        prediction.me().is_none() && matches!(owner.input_source(), InputSource::Watching(_));
    if let Some(error) = failure {
        return Err(close_on_error(&connection, error));
    }
    leave(&connection, &endpoint).await;
    Ok(())
}

pub(super) async fn leave(connection: &Connection, endpoint: &Endpoint) {
    quic::close(connection, CloseReason::Left);
    timeout(CLOSE_TIMEOUT, endpoint.wait_idle()).await.ok();
}

/// The tick loop cannot read the stream itself: its `select!` would cancel a half-read frame.
async fn read_events(mut stream: RecvStream, events: mpsc::Sender<Event>) -> FrameError {
    loop {
        match read_frame(&mut stream).await {
            Ok(event) => drop(events.send(event).await),
            Err(error) => return error,
        }
    }
}

async fn write_requests(mut stream: SendStream, owner: &HandleOwner) -> Infallible {
    loop {
        let request = owner.next_request().await;
        // A write fails only on a connection that is closing, which the reads report.
        stream.write_all(&frame(&request)).await.ok();
    }
}
