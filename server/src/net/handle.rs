//! Lets other threads read the match's status and send it commands. The tick loop never waits for
//! them.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock, mpsc as blocking};
use std::time::Duration;

use tallyho_server_core::session::{HostCommand, Room};
use tallyho_sim::world::World;
use tokio::sync::{mpsc, watch};

use super::connection::QuicLink;
use super::handshake::SharedLimiter;
use crate::error::{Error, Reason};
use crate::metrics::Metrics;
use crate::status::Status;

/// A tick loop that has not replied by then is taken to be stuck.
const REPLY_TIMEOUT: Duration = Duration::from_secs(15);

type RoomAction = Box<dyn FnOnce(&mut Room<QuicLink>) + Send>;

/// What a handle asks of the tick loop.
pub(super) enum Command {
    /// The loop drops `published` once the status shows the action's effect, which wakes the
    /// caller.
    Run {
        action: RoomAction,
        published: Option<blocking::Sender<()>>,
    },
    Stall(Duration),
    Stop,
}

/// Watches and commands a running match. The match ends when the last handle is dropped.
#[derive(Clone)]
pub struct ServerHandle {
    commands: mpsc::UnboundedSender<Command>,
    status: watch::Receiver<Arc<Status>>,
    worlds: watch::Sender<Arc<[World]>>,
    limiter: SharedLimiter,
    metrics: Arc<Metrics>,
    /// Set when the loop shuts down in order. A panic leaves it unset.
    ended_cleanly: Arc<OnceLock<()>>,
}

/// The tick loop's end of the channels that the handles use.
pub(super) struct LoopEnd {
    commands: mpsc::UnboundedReceiver<Command>,
    status: watch::Sender<Arc<Status>>,
    ended_cleanly: Arc<OnceLock<()>>,
}

pub(super) fn channel(
    first_status: Status,
    worlds: Arc<[World]>,
    limiter: SharedLimiter,
    metrics: Arc<Metrics>,
) -> (ServerHandle, LoopEnd) {
    let (command_sender, command_receiver) = mpsc::unbounded_channel();
    let (status_sender, status_receiver) = watch::channel(Arc::new(first_status));
    let ended_cleanly = Arc::new(OnceLock::new());
    let handle = ServerHandle {
        commands: command_sender,
        status: status_receiver,
        worlds: watch::Sender::new(worlds),
        limiter,
        metrics,
        ended_cleanly: ended_cleanly.clone(),
    };
    (handle, LoopEnd { commands: command_receiver, status: status_sender, ended_cleanly })
}

impl ServerHandle {
    /// A copy of the status that the loop published last.
    pub fn status(&self) -> Status {
        Status::clone(&self.shared_status())
    }

    /// Like [`Self::status`], without the copy.
    pub(crate) fn shared_status(&self) -> Arc<Status> {
        self.status.borrow().clone()
    }

    /// The worlds that a host command can name.
    pub fn worlds(&self) -> Arc<[World]> {
        self.worlds.borrow().clone()
    }

    /// The room must have been given the same.
    pub(crate) fn set_worlds(&self, worlds: &[World]) {
        self.worlds.send_replace(worlds.into());
    }

    pub(crate) fn needs_password(&self) -> bool {
        self.limiter.lock().has_password()
    }

    /// It holds for whoever joins from now on.
    pub(crate) fn set_password(&self, password: Option<&str>, present: BTreeSet<[u8; 32]>) {
        self.limiter.lock().set_password(password, present);
    }

    pub(crate) fn set_max_per_address(&self, max_per_address: usize) {
        self.limiter.lock().set_max_per_address(max_per_address);
    }

    pub(crate) fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// Checks the command and queues it, without waiting. It runs before the next tick.
    pub fn order(&self, command: HostCommand) -> Result<(), Error> {
        command.check(&self.worlds()).map_err(Reason::Options)?;
        self.queue_action(|room| room.run_command(command));
        Ok(())
    }

    /// Runs `action` between two ticks, and blocks until the status shows its effect. Returns
    /// `None` if the match has ended or is stuck.
    pub(crate) fn with_room<T: Send + 'static>(
        &self,
        action: impl FnOnce(&mut Room<QuicLink>) -> T + Send + 'static,
    ) -> Option<T> {
        let (result_sender, result) = blocking::channel();
        let (published_sender, published) = blocking::channel();
        self.send(Command::Run {
            action: Box::new(move |room| drop(result_sender.send(action(room)))),
            published: Some(published_sender),
        });
        published.recv_timeout(REPLY_TIMEOUT).ok();
        result.try_recv().ok()
    }

    /// Runs `action` before the next tick, without waiting for that.
    pub fn queue_action(&self, action: impl FnOnce(&mut Room<QuicLink>) + Send + 'static) {
        self.send(Command::Run { action: Box::new(action), published: None });
    }

    /// For tests: holds up the tick loop, as an overloaded machine would.
    pub fn stall(&self, duration: Duration) {
        self.send(Command::Stall(duration));
    }

    pub fn stop(&self) {
        self.send(Command::Stop);
    }

    /// Whether the match has been stopped, has drained or has crashed.
    pub(crate) fn has_ended(&self) -> bool {
        self.commands.is_closed()
    }

    pub(crate) fn has_crashed(&self) -> bool {
        self.has_ended() && self.ended_cleanly.get().is_none()
    }

    pub(crate) async fn wait_for_end(&self) {
        self.commands.closed().await;
    }

    fn send(&self, command: Command) {
        // This fails only after the match has ended, when commands no longer matter.
        self.commands.send(command).ok();
    }
}

impl LoopEnd {
    /// Returns `None` once every handle has been dropped.
    pub async fn next_command(&mut self) -> Option<Command> {
        self.commands.recv().await
    }

    pub fn publish(&self, status: Status) {
        self.status.send_replace(Arc::new(status));
    }

    /// Tells the handles that the match has ended without a crash.
    pub fn close(self) {
        self.ended_cleanly.set(()).ok();
    }
}
