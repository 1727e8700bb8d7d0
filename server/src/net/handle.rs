//! The way to a running match from other threads. The tick never waits for any of them.

use std::sync::{Arc, OnceLock, mpsc as blocking};
use std::time::Duration;

use tallyho_server_core::session::{HostCommand, Room};
use tallyho_sim::world::World;
use tokio::sync::{mpsc, watch};

use super::connection::QuicLink;
use crate::error::{Error, Reason};
use crate::metrics::Metrics;
use crate::status::Status;

/// A tick that takes longer than this is stuck.
const ANSWER_DEADLINE: Duration = Duration::from_secs(3);

type Errand = Box<dyn FnOnce(&mut Room<QuicLink>) + Send>;

pub(super) enum Command {
    /// The sender is dropped once the status shows what came of it.
    Run(Errand, Option<blocking::Sender<()>>),
    Stall(Duration),
    Stop,
}

/// Watches and commands a running match. The match ends when the last is dropped.
#[derive(Clone)]
pub struct ServerHandle {
    pub(super) commands: mpsc::UnboundedSender<Command>,
    pub(super) status: watch::Receiver<Arc<Status>>,
    pub(super) worlds: Arc<[World]>,
    pub(crate) metrics: Arc<Metrics>,
    /// Set as the match comes to a proper end.
    pub(super) closed: Arc<OnceLock<()>>,
}

impl ServerHandle {
    pub fn status(&self) -> Status {
        Status::clone(&self.latest())
    }

    /// The same, without copying it.
    pub(crate) fn latest(&self) -> Arc<Status> {
        self.status.borrow().clone()
    }

    /// Those that an order can name.
    pub fn worlds(&self) -> &[World] {
        &self.worlds
    }

    /// It never waits. The order is carried out before the next tick.
    pub fn order(&self, order: HostCommand) -> Result<(), Error> {
        order.check(&self.worlds).map_err(Reason::Options)?;
        self.send(Command::Run(Box::new(|room| room.obey(order)), None));
        Ok(())
    }

    /// Has this done between two ticks, and waits for it. `None` if the match is over or stuck.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Room<QuicLink>) -> T + Send + 'static,
    ) -> Option<T> {
        let ((answer, answered), (shown, is_shown)) = (blocking::channel(), blocking::channel());
        self.send(Command::Run(Box::new(move |room| drop(answer.send(errand(room)))), Some(shown)));
        is_shown.recv_timeout(ANSWER_DEADLINE).ok();
        answered.try_recv().ok()
    }

    /// Holds up the tick, as an overloaded machine would.
    pub fn stall(&self, time: Duration) {
        self.send(Command::Stall(time));
    }

    pub fn stop(&self) {
        self.send(Command::Stop);
    }

    /// Whether the match has been stopped or drained.
    pub fn has_ended(&self) -> bool {
        self.commands.is_closed()
    }

    pub(crate) fn has_crashed(&self) -> bool {
        self.has_ended() && self.closed.get().is_none()
    }

    pub(crate) async fn ended(&self) {
        self.commands.closed().await;
    }

    fn send(&self, command: Command) {
        // A match that has ended needs no more commands.
        self.commands.send(command).ok();
    }
}
