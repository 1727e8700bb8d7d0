//! The server's main loop. It steps the room 60 times a second, runs the host's commands between
//! ticks, and sleeps while nobody is connected.

use std::sync::Arc;
use std::time::Duration;

use tallyho_platform::runtime::TickTimer;
use tallyho_protocol::CloseReason;
use tallyho_server_core::session::Room;
use tallyho_sim::tick::TICK;
use tallyho_sim::world::World;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};

use super::accept::Endpoints;
use super::batching;
use super::connection::{ConnectionEvent, QuicLink};
use super::handle::{self, Command, LoopEnd, ServerHandle};
use super::handshake::{SharedLimiter, log_refusal};
use super::workers::Workers;
use crate::journal::JournalQueue;
use crate::metrics::Metrics;
use crate::replays::ReplaySaver;
use crate::status::{Status, TickTimes};

/// After a stall, at most this many ticks are run back to back. A loop that is further behind
/// gives up the lost time.
const MAX_CATCH_UP_TICKS: u32 = 6;
/// A tick that starts later than this counts as a stall. Round trips are measured in ticks, so the
/// room must discard those that span one.
const STALL_TICKS: u32 = 2;
const STATUS_INTERVAL_STEPS: u64 = 6;
/// The loop still publishes its status while it sleeps, so that health checks pass.
const ASLEEP_STATUS_INTERVAL: Duration = Duration::from_secs(1);
/// Enough for several ticks of inputs from every seat.
const EVENT_QUEUE_CAPACITY: usize = 8192;
/// How long the loop waits for clients to learn that the server is closing.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Where the loop sends what is to be saved. Each saver writes on a thread of its own, so the disk
/// never delays a tick.
#[derive(Default)]
pub(crate) struct Savers {
    pub replays: Option<ReplaySaver>,
    pub journal: Option<JournalQueue>,
}

pub(super) struct TickLoop {
    room: Room<QuicLink>,
    tick_times: TickTimes,
    handles: LoopEnd,
    limiter: SharedLimiter,
    savers: Savers,
    metrics: Arc<Metrics>,
    workers: Arc<Workers>,
}

impl TickLoop {
    pub fn new(
        room: Room<QuicLink>,
        worlds: Arc<[World]>,
        limiter: SharedLimiter,
        savers: Savers,
        workers: Workers,
    ) -> (TickLoop, ServerHandle) {
        let tick_times = TickTimes::default();
        let metrics = Arc::new(Metrics::default());
        let status = Status::of(&room, &tick_times);
        let (handle, handles) = handle::channel(status, worlds, limiter.clone(), metrics.clone());
        let workers = workers.into();
        (TickLoop { room, tick_times, handles, limiter, savers, metrics, workers }, handle)
    }

    /// Runs until the match is stopped or drained.
    pub async fn run(mut self, endpoints: Endpoints) {
        let (event_sender, mut events) = mpsc::channel(EVENT_QUEUE_CAPACITY);
        let accept = endpoints.clone().accept(
            self.limiter.clone(),
            event_sender,
            self.metrics.clone(),
            self.workers.clone(),
        );
        let accept_task = tokio::spawn(accept);
        let mut timer = TickTimer::default();
        let mut due = Instant::now();
        while !self.room.is_drained() {
            let is_asleep = self.room.is_empty();
            if is_asleep {
                self.room.end_recording();
            }
            self.send_to_savers();
            batching::wake_by(due);
            tokio::select! {
                biased;
                command = self.handles.next_command() => match command {
                    Some(Command::Run { action, published }) => {
                        self.set_clock();
                        action(&mut self.room);
                        self.publish_status();
                        drop(published);
                    }
                    Some(Command::Stall(duration)) => sleep(duration).await,
                    Some(Command::Stop) | None => break,
                },
                // While the loop is awake, events stay queued until the next tick.
                Some(event) = events.recv(), if is_asleep => {
                    due = Instant::now();
                    self.handle_event(event, due);
                }
                () = timer.sleep_until(due) => if is_asleep {
                    self.publish_status();
                    due = Instant::now() + ASLEEP_STATUS_INTERVAL;
                } else {
                    due = self.tick(due, &mut events).await;
                }
            }
        }
        accept_task.abort();
        self.shut_down(&endpoints).await;
    }

    /// Runs the tick that was scheduled for `due`, and returns when the next one is due.
    async fn tick(
        &mut self,
        mut due: Instant,
        events: &mut mpsc::Receiver<ConnectionEvent>,
    ) -> Instant {
        let lateness = due.elapsed();
        if lateness > TICK * STALL_TICKS {
            self.room.note_stall();
        }
        if lateness > TICK * MAX_CATCH_UP_TICKS {
            due = Instant::now();
        }
        let woke_at = Instant::now();
        // Lets the connection tasks read inputs that have already reached the socket.
        tokio::task::yield_now().await;

        // The work is timed on the real clock, because tests pause tokio's.
        let started_at = std::time::Instant::now();
        while let Ok(event) = events.try_recv() {
            self.handle_event(event, due);
        }
        let mut shareable = Duration::ZERO;
        self.room.step_with(|updates| {
            let sending_began = std::time::Instant::now();
            self.workers.send(updates);
            shareable = sending_began.elapsed();
        });
        let duration = started_at.elapsed();

        self.tick_times.record(duration, lateness + woke_at.elapsed());
        self.metrics.tick_seconds.observe(duration.as_secs_f64());
        if self.room.step_count().is_multiple_of(STATUS_INTERVAL_STEPS) {
            self.publish_status();
        }
        self.tick_times.record_serial(started_at.elapsed() - shareable);
        due + TICK
    }

    /// `due` is the scheduled time of the coming tick.
    fn handle_event(&mut self, event: ConnectionEvent, due: Instant) {
        match event {
            ConnectionEvent::Connected(client_info, link) => {
                let address = client_info.address;
                self.set_clock();
                match self.room.admit(*client_info, link) {
                    Ok(()) => self.metrics.joins.inc(),
                    Err(reason) => log_refusal(&self.metrics, address, reason),
                }
            }
            ConnectionEvent::Inputs { from, mut inputs, arrived_at } => {
                inputs.complete_ticks(self.room.game().tick());
                self.room.receive_inputs(from, &inputs, due - arrived_at);
            }
            ConnectionEvent::Request(from, request) => {
                self.set_clock();
                self.room.handle_request(from, &request);
            }
            ConnectionEvent::Closed(id, reason) => self.room.disconnect(id, reason),
            ConnectionEvent::Lost(id) => {
                self.metrics.connections_lost.inc();
                self.room.lose_connection(id);
            }
        }
    }

    fn set_clock(&mut self) {
        self.room.set_clock(tallyho_platform::unix_time().as_secs());
    }

    fn publish_status(&self) {
        self.limiter.lock().forget_absent(self.room.identities());
        self.handles.publish(Status::of(&self.room, &self.tick_times));
    }

    fn send_to_savers(&mut self) {
        if let Some(saver) = &mut self.savers.replays {
            self.room.drain_recording().for_each(|chunk| saver.send(chunk));
        }
        let round_stats = self.room.take_round_stats();
        let entries = Vec::from_iter(self.room.drain_journal());
        if let Some(journal) = &self.savers.journal
            && !(round_stats.is_empty() && entries.is_empty())
        {
            journal.send(entries, round_stats);
        }
    }

    /// Saves the round in progress, and tells every client why its connection is closing.
    async fn shut_down(mut self, endpoints: &Endpoints) {
        self.room.close();
        self.send_to_savers();
        let all_told = endpoints.close(CloseReason::ShuttingDown);
        // Dropping these first lets the other threads finish during the wait.
        self.handles.close();
        drop(self.savers);
        timeout(CLOSE_TIMEOUT, all_told).await.ok();
    }
}
