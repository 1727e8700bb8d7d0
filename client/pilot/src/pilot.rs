//! A pilot on a thread of its own, for programs that are not async.

use std::fs::File;
use std::net::SocketAddr;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use tallyho_transport::quic::Fingerprint;
use tokio::runtime::{Builder, Runtime};

use crate::address::Address;
use crate::error::{Error, Reason};
use crate::invitation::Invitation;
use crate::net::{self, Phase, PilotHandle};
use crate::options::Options;
use crate::sky::{Orders, Sky};

/// A pilot in a match. Dropping it leaves the match.
pub struct Pilot {
    handle: PilotHandle,
    thread: Option<JoinHandle<()>>,
    _identity: Option<File>,
}

impl Pilot {
    /// Joins the server at `HOST[:PORT]` or in an invitation, and returns once the pilot has a seat.
    /// The server's key is pinned on first use; an invitation's key acts as [`Options::fingerprint`].
    /// Until its first orders, the aircraft flies itself and holds its fire.
    pub fn join(server: &str, options: Options) -> Result<Pilot, Error> {
        let invitation: Invitation =
            server.parse().map_err(|cause| Reason::Options(format!("{server:?}: {cause}")))?;
        let (pilot, answer) = launch(&invitation, invitation.address().resolve()?, &options)?;
        options.pin(invitation.address(), answer.wait()?)?;
        Ok(pilot)
    }

    /// The sky as it is now. While the pilot is rejoining, it is the last one seen. An error means
    /// that the pilot is out of the match for good.
    pub fn sky(&self) -> Result<Sky, Error> {
        match self.handle.phase() {
            Phase::Failed(error) => Err(error),
            _ => Ok(self.handle.view().map(|(view, _)| Sky::of(&view)).unwrap_or_default()),
        }
    }

    /// The orders stand until the next. A pilot who has lost the seat by giving none gets it back.
    pub fn order(&self, orders: Orders) {
        self.handle.set_input_source(orders.input_source());
    }

    /// Leaves, without waiting for the server to hear of it.
    pub(crate) fn abandon(mut self) {
        self.thread = None;
    }
}

impl Drop for Pilot {
    fn drop(&mut self) {
        self.handle.leave();
        // A thread that panicked has said so already.
        self.thread.take().map(JoinHandle::join);
    }
}

/// Joins without pinning, and gives the server's key.
pub fn join(address: &Address, options: &Options) -> Result<(Pilot, Fingerprint), Error> {
    let (pilot, answer) = launch(&address.clone().into(), address.resolve()?, options)?;
    Ok((pilot, answer.wait()?))
}

/// The server's answer to a pilot who has set out.
pub(crate) struct Answer(mpsc::Receiver<Result<Fingerprint, Error>>);

impl Answer {
    /// Waits for a seat, and gives the server's key.
    pub fn wait(self) -> Result<Fingerprint, Error> {
        self.0.recv().map_err(|gone| Reason::System(std::io::Error::other(gone)))?
    }
}

/// Starts the pilot's thread. It waits for the disk, but not for the network.
pub(crate) fn launch(
    invitation: &Invitation,
    addresses: Vec<SocketAddr>,
    options: &Options,
) -> Result<(Pilot, Answer), Error> {
    let (plan, _identity) = options.plan(invitation, addresses, "pilot-key.toml")?;
    let (handle, flying) = net::fly(plan);
    let (runtime, listener) = (new_runtime()?, handle.clone());
    let (answer, answered) = mpsc::channel();
    let fly = move || {
        let report = async move { answer.send(listener.joined().await).ok() };
        runtime.block_on(async { tokio::join!(flying, report) });
    };
    let thread =
        thread::Builder::new().name("pilot".to_owned()).spawn(fly).map_err(Reason::System)?;
    Ok((Pilot { handle, thread: Some(thread), _identity }, Answer(answered)))
}

pub fn handle_of(pilot: &Pilot) -> &PilotHandle {
    &pilot.handle
}

pub(crate) fn new_runtime() -> Result<Runtime, Reason> {
    Ok(Builder::new_current_thread().enable_all().build()?)
}
