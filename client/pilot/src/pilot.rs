//! [`Pilot`], the blocking API. It runs a pilot's async task on a thread of its own.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use tallyho_transport::quic::{Fingerprint, Key};

use crate::background::new_runtime;
use crate::error::{Error, Reason};
use crate::event::Event;
use crate::identity::{IdentityLock, KEY_FILE};
use crate::invitation::Invitation;
use crate::net::{self, Phase, PilotHandle};
use crate::options::Options;
use crate::orders::Orders;
use crate::sky::Sky;

/// A pilot in a match. Dropping it leaves the match.
pub struct Pilot {
    handle: PilotHandle,
    thread: Option<JoinHandle<()>>,
    _identity: IdentityLock,
}

impl Pilot {
    /// Joins the server at `HOST[:PORT]`, in an invitation or at `CODE@DIRECTORY`, and returns once
    /// the pilot has a seat. The server's key is pinned on first use; an invitation's key acts as
    /// [`Options::fingerprint`]. Until its first orders, the aircraft flies itself and holds its fire.
    pub fn join(server: &str, options: Options) -> Result<Pilot, Error> {
        let invitation: Invitation =
            server.parse().map_err(|cause| Reason::BadOption(format!("{server:?}: {cause}")))?;
        let addresses = invitation.resolve()?;
        let (pilot, pending) = spawn(&invitation, addresses, &options)?;
        let key = pending.wait()?;
        options.pin(&invitation, key)?;
        Ok(pilot)
    }

    /// The sky as it is now. While the pilot is rejoining, it is the last sky seen. An error means
    /// that the pilot is out of the match for good.
    pub fn sky(&self) -> Result<Sky, Error> {
        match self.handle.phase() {
            Phase::Failed(error) => Err(error),
            _ => Ok(self.handle.view().map(|(view, _)| Sky::of(view)).unwrap_or_default()),
        }
    }

    /// What has happened since this was last called, oldest first. Call it at least once a second:
    /// in a heavy fight, only the last few seconds are kept.
    pub fn events(&self) -> Vec<Event> {
        let Some((view, _)) = self.handle.view() else { return Vec::new() };
        let events = self.handle.take_events().into_iter();
        events.filter_map(|event| Event::of(event, &view.roster)).collect()
    }

    /// The orders stay in force until the next call. A pilot who has lost their seat for giving no
    /// orders gets it back.
    pub fn order(&self, orders: Orders) {
        self.handle.set_input_source(orders.input_source());
    }

    /// Leaves the match without waiting for the thread, and so for the network.
    pub(crate) fn abandon(mut self) {
        self.thread = None;
    }
}

impl Drop for Pilot {
    fn drop(&mut self) {
        self.handle.leave();
        // A thread that panicked has printed its message already.
        self.thread.take().map(JoinHandle::join);
    }
}

/// The outcome of a join that is under way.
pub(crate) struct PendingJoin(mpsc::Receiver<Result<Fingerprint, Error>>);

impl PendingJoin {
    /// Waits for a seat, and returns the server's key.
    pub fn wait(self) -> Result<Fingerprint, Error> {
        self.0.recv().map_err(|gone| Reason::System(std::io::Error::other(gone)))?
    }
}

/// Starts a pilot's thread. It blocks on the disk, but not on the network.
pub(crate) fn spawn(
    invitation: &Invitation,
    addresses: Vec<SocketAddr>,
    options: &Options,
) -> Result<(Pilot, PendingJoin), Error> {
    let (plan, _identity) = options.plan(invitation, addresses, KEY_FILE)?;
    let (handle, task) = net::fly(plan);
    let runtime = new_runtime()?;
    let (outcome_sender, outcome_receiver) = mpsc::channel();
    let report_outcome = {
        let handle = handle.clone();
        async move { outcome_sender.send(handle.joined().await).ok() }
    };
    let run = move || {
        runtime.block_on(async { tokio::join!(task, report_outcome) });
    };
    let thread =
        thread::Builder::new().name("pilot".to_owned()).spawn(run).map_err(Reason::System)?;
    Ok((Pilot { handle, thread: Some(thread), _identity }, PendingJoin(outcome_receiver)))
}

/// A function and not a method, to keep it out of the documented API.
pub fn handle_of(pilot: &Pilot) -> &PilotHandle {
    &pilot.handle
}

/// The fingerprint of the key with which a pilot joins from this data folder.
pub fn identity_in(data_dir: &Path) -> Result<[u8; 32], Error> {
    let key = Key::load_or_create(&data_dir.join(KEY_FILE)).map_err(Reason::from)?;
    Ok(key.fingerprint().0)
}
