//! Runs the room on QUIC: one task beats the tick, and one for each connection feeds it.

mod connection;
mod handle;
mod rate_limits;
mod token_bucket;

use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub(crate) use connection::QuicLink;
use connection::note_refusal;
use handle::Command;
pub use handle::ServerHandle;
use quinn::{AsyncUdpSocket, Endpoint};
use rate_limits::Gate;
pub(crate) use rate_limits::household;
use tallyho_protocol::{CloseReason, Inputs, Request};
use tallyho_server_core::session::{Applicant, LinkId, Room, RoomSettings};
use tallyho_sim::tick::TICK;
use tallyho_transport::quic;
use tallyho_transport::quic::Key;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};

use crate::metrics::Metrics;
use crate::replays::Archive;
use crate::status::{Status, TickTimes};
use crate::store::Bookkeeper;

/// After a stall, no more ticks than this are flown in a rush. The rest of the time is given up.
const CATCH_UP_TICKS: u32 = 6;
/// A tick that is later than this spoils the round trips that are being timed.
const STALL_TICKS: u32 = 2;
const STATUS_EVERY_BEATS: u64 = 6;
/// With nobody to fly for, the match stands still and the loop beats this often.
const SLEEPING_BEAT: Duration = Duration::from_secs(1);
/// Room for several ticks of inputs from every seat.
const NEWS_CAPACITY: usize = 8192;
/// How long pilots are given to hear that the server is closing.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// What connections tell the tick.
enum News {
    Arrived(Box<Applicant>, QuicLink),
    Inputs(LinkId, Inputs, Instant),
    Request(LinkId, Request),
    Ended(LinkId, CloseReason),
    Lost(LinkId),
}

/// Those who take what is to be stored to the disk, each on a thread of their own.
#[derive(Default)]
pub(crate) struct Clerks {
    pub archive: Option<Archive>,
    pub bookkeeper: Option<Bookkeeper>,
}

/// Sets up a match on the socket, inside a tokio runtime. The future runs it until it is stopped or
/// drained. Nothing of it is stored.
pub fn serve(
    socket: Arc<dyn AsyncUdpSocket>,
    key: &Key,
    settings: RoomSettings,
) -> io::Result<(ServerHandle, impl Future<Output = ()> + use<>)> {
    serve_with(socket, key, settings, Clerks::default())
}

pub(crate) fn serve_with(
    socket: Arc<dyn AsyncUdpSocket>,
    key: &Key,
    settings: RoomSettings,
    clerks: Clerks,
) -> io::Result<(ServerHandle, impl Future<Output = ()> + use<>)> {
    let endpoint = quic::endpoint(socket, Some(key))?;
    let gate = Gate::new(settings.limits.max_per_address, settings.password.as_deref());
    let (worlds, metrics) = (settings.worlds.as_slice().into(), Arc::new(Metrics::default()));
    let (room, times) = (Room::new(settings, clerks.archive.is_some()), TickTimes::default());
    let (commands, orders) = mpsc::unbounded_channel();
    let (publisher, status) = watch::channel(Arc::new(Status::of(&room, &times)));
    let closed = Arc::<OnceLock<()>>::default();
    let running = Running {
        room,
        times,
        publisher,
        clerks,
        metrics: metrics.clone(),
        closed: closed.clone(),
    };
    Ok((
        ServerHandle { commands, status, worlds, metrics, closed },
        running.run(endpoint, gate, orders),
    ))
}

struct Running {
    room: Room<QuicLink>,
    times: TickTimes,
    publisher: watch::Sender<Arc<Status>>,
    clerks: Clerks,
    metrics: Arc<Metrics>,
    closed: Arc<OnceLock<()>>,
}

impl Running {
    async fn run(
        mut self,
        endpoint: Endpoint,
        gate: Gate,
        mut orders: mpsc::UnboundedReceiver<Command>,
    ) {
        let (reporter, mut news) = mpsc::channel(NEWS_CAPACITY);
        let accepting =
            connection::accept_all(endpoint.clone(), gate, reporter, self.metrics.clone());
        let (accepting, mut due) = (tokio::spawn(accepting), Instant::now());
        while !self.room.is_drained() {
            let is_asleep = self.room.is_empty();
            if is_asleep {
                self.room.rest();
            }
            self.hand_to_clerks();
            tokio::select! {
                biased;
                order = orders.recv() => match order {
                    Some(Command::Run(errand, _shown)) => {
                        errand(&mut self.room);
                        self.publish();
                    }
                    Some(Command::Stall(time)) => tokio::time::sleep(time).await,
                    Some(Command::Stop) | None => break,
                },
                Some(item) = news.recv(), if is_asleep => {
                    due = Instant::now();
                    self.pass_on(item, due);
                }
                () = sleep_until(due) => if is_asleep {
                    self.publish();
                    due = Instant::now() + SLEEPING_BEAT;
                } else {
                    due = self.tick(due, &mut news).await;
                }
            }
        }
        accepting.abort();
        self.room.close();
        self.hand_to_clerks();
        let close_reason = CloseReason::ShuttingDown;
        endpoint.close(close_reason.code().into(), close_reason.words().as_bytes());
        self.closed.set(()).ok();
        drop((orders, self.clerks));
        timeout(CLOSING_TIME, endpoint.wait_idle()).await.ok();
    }

    /// Gives the time of the next.
    async fn tick(&mut self, mut due: Instant, news: &mut mpsc::Receiver<News>) -> Instant {
        let late = due.elapsed();
        if late > TICK * STALL_TICKS {
            self.room.note_stall();
        }
        if late > TICK * CATCH_UP_TICKS {
            due = Instant::now();
        }
        // Inputs that are already in the socket get their turn before the tick takes its.
        let woke = Instant::now();
        tokio::task::yield_now().await;
        let began = std::time::Instant::now();
        while let Ok(item) = news.try_recv() {
            self.pass_on(item, due);
        }
        self.room.step();
        let time = began.elapsed();
        self.times.record(time, late + woke.elapsed());
        self.metrics.tick_seconds.observe(time.as_secs_f64());
        if self.room.beat().is_multiple_of(STATUS_EVERY_BEATS) {
            self.publish();
        }
        due + TICK
    }

    fn publish(&self) {
        self.publisher.send_replace(Arc::new(Status::of(&self.room, &self.times)));
    }

    fn hand_to_clerks(&mut self) {
        if let Some(archive) = &mut self.clerks.archive {
            self.room.drain_recording().for_each(|footage| archive.take(footage));
        }
        let stints = self.room.take_round_stats();
        if let Some(bookkeeper) = self.clerks.bookkeeper.as_ref().filter(|_| !stints.is_empty()) {
            bookkeeper.take(stints);
        }
    }

    fn pass_on(&mut self, news: News, due: Instant) {
        let Running { room, metrics, .. } = self;
        match news {
            News::Arrived(applicant, link) => {
                match (applicant.address, room.admit(*applicant, link)) {
                    (_, Ok(())) => metrics.joins.inc(),
                    (address, Err(close_reason)) => note_refusal(metrics, address, close_reason),
                }
            }
            News::Inputs(id, inputs, arrived) => room.receive(id, &inputs, due - arrived),
            News::Request(id, request) => room.grant(id, &request),
            News::Ended(id, close_reason) => room.remove(id, close_reason),
            News::Lost(id) => {
                metrics.connections_lost.inc();
                room.lose(id);
            }
        }
    }
}
