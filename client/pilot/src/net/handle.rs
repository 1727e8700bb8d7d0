//! The handle through which other threads steer a pilot's task and read its views.
//!
//! The input source and the view are latest values, not queues, so neither side waits for the other
//! beyond a brief lock. The queues of events and requests are bounded.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::prediction::{NetStats, Prediction};
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_platform::runtime::Instant;
use tallyho_protocol::{CloseReason, Request};
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::text::printable;
use tallyho_sim::tick::TICK;
use tallyho_transport::quic::Fingerprint;
use tokio::sync::{mpsc, watch};

use super::link_stats::LinkStats;
use super::route::Route;
use crate::error::{Error, Reason};

/// When more events than this are waiting to be taken, the oldest are dropped.
const MAX_EVENTS: usize = 2048;
/// Fewer than the server accepts in one burst.
const MAX_REQUESTS: usize = 16;

/// The state of a pilot's connection.
#[derive(Clone, Debug)]
pub enum Phase {
    Joining,
    /// Connected to the server that has this key.
    Flying(Fingerprint),
    Rejoining(Error),
    Failed(Error),
    Left,
}

/// The pilot leaves the match when the last clone is dropped.
#[derive(Clone)]
pub struct PilotHandle {
    shared: Shared,
    phase: watch::Receiver<Phase>,
    leave: watch::Sender<bool>,
    requests: mpsc::Sender<Request>,
}

/// The task's end of the handle. To the task, it stands for whoever owns the [`PilotHandle`].
pub(super) struct HandleOwner {
    shared: Shared,
    phase: watch::Sender<Phase>,
    leave: watch::Receiver<bool>,
    requests: tokio::sync::Mutex<mpsc::Receiver<Request>>,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<SharedState>>);

struct SharedState {
    input_source: InputSource,
    input_source_expires: Option<Instant>,
    /// The newest view, and the moment that it shows.
    view: Option<(Arc<View>, Instant)>,
    events: VecDeque<ViewEvent>,
    stats: NetStats,
    link: LinkStats,
    route: Option<Route>,
    drops: u32,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, SharedState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn pair() -> (PilotHandle, HandleOwner) {
    let shared = Shared(Arc::new(Mutex::new(SharedState {
        input_source: InputSource::UnarmedAutopilot,
        input_source_expires: None,
        view: None,
        events: VecDeque::new(),
        stats: NetStats::default(),
        link: LinkStats::default(),
        route: None,
        drops: 0,
    })));
    let (phase_sender, phase_receiver) = watch::channel(Phase::Joining);
    let (leave_sender, leave_receiver) = watch::channel(false);
    let (request_sender, request_receiver) = mpsc::channel(MAX_REQUESTS);
    let handle = PilotHandle {
        shared: shared.clone(),
        phase: phase_receiver,
        leave: leave_sender,
        requests: request_sender,
    };
    let owner = HandleOwner {
        shared,
        phase: phase_sender,
        leave: leave_receiver,
        requests: request_receiver.into(),
    };
    (handle, owner)
}

impl PilotHandle {
    /// Waits for a seat, and returns the server's key.
    pub async fn joined(&self) -> Result<Fingerprint, Error> {
        let mut phase = self.phase.clone();
        let settled =
            phase.wait_for(|phase| !matches!(phase, Phase::Joining | Phase::Rejoining(_)));
        match settled.await.as_deref() {
            Ok(Phase::Flying(key)) => Ok(*key),
            Ok(Phase::Failed(error)) => Err(error.clone()),
            _ => Err(Reason::closed(CloseReason::Left).into()),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase.borrow().clone()
    }

    /// The source is used for every tick until it is set again.
    pub fn set_input_source(&self, input_source: InputSource) {
        let mut shared = self.shared.lock();
        shared.input_source = input_source;
        shared.input_source_expires = None;
    }

    /// Sets a source that expires. Unless it is set again within `time`,
    /// [`InputSource::UnarmedAutopilot`] takes over.
    pub fn set_input_source_for(&self, time: Duration, input_source: InputSource) {
        let mut shared = self.shared.lock();
        shared.input_source = input_source;
        shared.input_source_expires = Some(Instant::now() + time);
    }

    /// Queues a request for the server. The queue outlasts a rejoin. If it is full, the request is
    /// dropped.
    pub fn send_request(&self, mut request: Request) {
        if let Request::Chat { text, .. } = &mut request {
            // One character over the limit gets the server's refusal. More might not fit a message.
            *text = printable(text, MAX_CHAT_CHARS + 1);
        }
        self.requests.try_send(request).ok();
    }

    /// The newest view, and its age. There is a view from the moment that the pilot has joined.
    /// A paused view stays one tick old, so that what is drawn from it stands still.
    pub fn view(&self) -> Option<(Arc<View>, Duration)> {
        let (view, view_time) = self.shared.lock().view.clone()?;
        let age = if view.paused { TICK } else { view_time.elapsed() };
        Some((view, age))
    }

    /// What has happened since this was last called.
    pub fn take_events(&self) -> Vec<ViewEvent> {
        self.shared.lock().events.drain(..).collect()
    }

    /// What was measured since this was last called. The figures are up to a second behind.
    pub fn take_stats(&self) -> NetStats {
        std::mem::take(&mut self.shared.lock().stats)
    }

    pub fn link_stats(&self) -> LinkStats {
        self.shared.lock().link.clone()
    }

    /// That of the latest connection.
    pub fn route(&self) -> Option<Route> {
        self.shared.lock().route
    }

    /// How many connections have ended without the pilot asking to leave.
    pub fn drops(&self) -> u32 {
        self.shared.lock().drops
    }

    pub fn leave(&self) {
        self.leave.send_replace(true);
    }
}

impl HandleOwner {
    pub fn input_source(&self) -> InputSource {
        let shared = self.shared.lock();
        let has_expired = shared.input_source_expires.is_some_and(|at| Instant::now() >= at);
        if has_expired { InputSource::UnarmedAutopilot } else { shared.input_source }
    }

    /// Never completes once the last handle has been dropped and the queue is empty.
    pub async fn next_request(&self) -> Request {
        match self.requests.lock().await.recv().await {
            Some(request) => request,
            None => std::future::pending().await,
        }
    }

    /// Like [`Self::next_request`], without waiting.
    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.get_mut().try_recv().ok()
    }

    /// Completes when the pilot is to leave.
    pub async fn asks_to_leave(&self) {
        // An error means that the last handle has been dropped, which also means "leave".
        self.leave.clone().wait_for(|&leave| leave).await.ok();
    }

    pub fn publish_route(&self, route: Route) {
        self.shared.lock().route = Some(route);
    }

    pub fn publish_phase(&self, phase: Phase) {
        let is_disconnected = matches!(phase, Phase::Rejoining(_) | Phase::Failed(_));
        let was_flying = matches!(*self.phase.borrow(), Phase::Flying(_));
        self.shared.lock().drops += u32::from(is_disconnected && was_flying);
        self.phase.send_replace(phase);
    }

    /// Publishes the prediction's view and events. `now` is the prediction's time, and `view_time`
    /// is the moment from which the view's age counts.
    pub fn publish_view(&self, prediction: &mut Prediction, now: Duration, view_time: Instant) {
        let view = Arc::new(prediction.view(now));
        let mut shared = self.shared.lock();
        shared.view = Some((view, view_time));
        shared.events.extend(prediction.drain_events());
        let excess = shared.events.len().saturating_sub(MAX_EVENTS);
        shared.events.drain(..excess);
    }

    /// Adds `stats` to the totals that have not been taken, and replaces the link's figures.
    pub fn publish_stats(&self, stats: &NetStats, link: LinkStats) {
        let mut shared = self.shared.lock();
        shared.stats.merge(stats);
        shared.link = link;
    }
}
