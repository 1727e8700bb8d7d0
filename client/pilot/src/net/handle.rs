//! The line between a flying pilot and the program that watches and steers it, from any thread.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::prediction::{NetStats, Prediction};
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_protocol::{CloseReason, Request};
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::text::printable;
use tallyho_sim::tick::TICK;
use tallyho_transport::quic::Fingerprint;
use tokio::sync::{mpsc, watch};
use tokio::time::Instant;

use crate::error::{Error, Reason};

/// Beyond this many that nobody has taken, the oldest are dropped.
const MAX_HAPPENINGS: usize = 2048;
/// Fewer than the server takes at once.
const MAX_REQUESTS: usize = 16;

#[derive(Clone, Debug)]
pub enum Phase {
    Joining,
    /// With the server that has this key.
    Flying(Fingerprint),
    Rejoining(Error),
    Failed(Error),
    Left,
}

/// The link over the last second. Rates include IP and UDP headers.
#[derive(Clone, Debug, Default)]
pub struct LinkStats {
    pub round_trip: Duration,
    /// Of the packets that the pilot sent.
    pub loss_percent: f64,
    pub down_kbps: f64,
    pub up_kbps: f64,
    /// How far ahead of the newest snapshot the pilot flies.
    pub lead_seconds: f64,
    pub recent: NetStats,
}

struct Board {
    input_source: InputSource,
    helm_lapses: Option<Instant>,
    view: Option<(Arc<View>, Instant)>,
    events: VecDeque<ViewEvent>,
    figures: NetStats,
    link: LinkStats,
    drops: u32,
}

#[derive(Clone)]
struct SharedBoard(Arc<Mutex<Board>>);

impl SharedBoard {
    fn lock(&self) -> MutexGuard<'_, Board> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The pilot leaves the match when the last clone is dropped.
#[derive(Clone)]
pub struct PilotHandle {
    board: SharedBoard,
    phase: watch::Receiver<Phase>,
    leaving: watch::Sender<bool>,
    requests: mpsc::Sender<Request>,
}

/// The pilot's end.
pub(super) struct Transmitter {
    board: SharedBoard,
    phase: watch::Sender<Phase>,
    leaving: watch::Receiver<bool>,
    requests: tokio::sync::Mutex<mpsc::Receiver<Request>>,
}

pub(super) fn pair() -> (PilotHandle, Transmitter) {
    let board = SharedBoard(Arc::new(Mutex::new(Board {
        input_source: InputSource::Caretaker,
        helm_lapses: None,
        view: None,
        events: VecDeque::new(),
        figures: NetStats::default(),
        link: LinkStats::default(),
        drops: 0,
    })));
    let (announcer, phase) = watch::channel(Phase::Joining);
    let (leaving, listener) = watch::channel(false);
    let (requests, asked) = mpsc::channel(MAX_REQUESTS);
    let transmitter = Transmitter {
        board: board.clone(),
        phase: announcer,
        leaving: listener,
        requests: asked.into(),
    };
    (PilotHandle { board, phase, leaving, requests }, transmitter)
}

impl PilotHandle {
    /// Waits for a seat, and gives the server's key.
    pub async fn joined(&self) -> Result<Fingerprint, Error> {
        let mut phase = self.phase.clone();
        let settled =
            phase.wait_for(|phase| !matches!(phase, Phase::Joining | Phase::Rejoining(_)));
        match settled.await.as_deref() {
            Ok(Phase::Flying(key)) => Ok(*key),
            Ok(Phase::Failed(error)) => Err(error.clone()),
            _ => Err(Reason::dismissed(CloseReason::Left).into()),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase.borrow().clone()
    }

    pub fn set_input_source(&self, input_source: InputSource) {
        let mut board = self.board.lock();
        (board.input_source, board.helm_lapses) = (input_source, None);
    }

    /// Unless it is set again within `time`, the caretaker takes over.
    pub fn set_helm_for(&self, time: Duration, input_source: InputSource) {
        let mut board = self.board.lock();
        (board.input_source, board.helm_lapses) = (input_source, Some(Instant::now() + time));
    }

    /// It waits for the pilot to rejoin, if need be, unless too many are waiting already.
    pub fn ask(&self, mut request: Request) {
        if let Request::Chat { text, .. } = &mut request {
            // One character too many earns the server's refusal. Any more might not fit a message.
            *text = printable(text, MAX_CHAT_CHARS + 1);
        }
        self.requests.try_send(request).ok();
    }

    /// The newest view, and its age. There is one from the moment that the pilot has joined.
    /// A paused view stays one tick old, so that what is drawn from it stands still.
    pub fn view(&self) -> Option<(Arc<View>, Duration)> {
        let (view, at) = self.board.lock().view.clone()?;
        let age = if view.paused { TICK } else { at.elapsed() };
        Some((view, age))
    }

    pub fn take_events(&self) -> Vec<ViewEvent> {
        self.board.lock().events.drain(..).collect()
    }

    /// What was measured since this was last called, but for up to the last second.
    pub fn take_stats(&self) -> NetStats {
        std::mem::take(&mut self.board.lock().figures)
    }

    pub fn link(&self) -> LinkStats {
        self.board.lock().link.clone()
    }

    /// How often a connection has ended against the pilot's will.
    pub fn drops(&self) -> u32 {
        self.board.lock().drops
    }

    pub fn leave(&self) {
        self.leaving.send_replace(true);
    }
}

impl Transmitter {
    pub fn announce(&self, phase: Phase) {
        let is_loss = matches!(phase, Phase::Rejoining(_) | Phase::Failed(_));
        let was_flying = matches!(*self.phase.borrow(), Phase::Flying(_));
        self.board.lock().drops += u32::from(is_loss && was_flying);
        self.phase.send_replace(phase);
    }

    pub async fn told_to_leave(&self) {
        // An error means that nobody is listening any more, which is as good.
        self.leaving.clone().wait_for(|&leaving| leaving).await.ok();
    }

    pub async fn next_request(&self) -> Request {
        match self.requests.lock().await.recv().await {
            Some(request) => request,
            None => std::future::pending().await,
        }
    }

    pub fn input_source(&self) -> InputSource {
        let board = self.board.lock();
        let lapsed = board.helm_lapses.is_some_and(|at| Instant::now() >= at);
        if lapsed { InputSource::Caretaker } else { board.input_source }
    }

    /// Publishes the sortie's view as that of the moment `at`.
    pub fn show(&self, prediction: &mut Prediction, now: Duration, at: Instant) {
        let view = Arc::new(prediction.view(now));
        let mut board = self.board.lock();
        board.view = Some((view, at));
        board.events.extend(prediction.drain_events());
        let excess = board.events.len().saturating_sub(MAX_HAPPENINGS);
        board.events.drain(..excess);
    }

    pub fn report(&self, figures: &NetStats, link: LinkStats) {
        let mut board = self.board.lock();
        board.figures.merge(figures);
        board.link = link;
    }
}
