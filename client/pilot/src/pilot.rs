//! A pilot on a thread of its own, for programs that are not async.

use std::fs::File;
use std::thread::{self, JoinHandle};

use tallyho_shared::quic::Fingerprint;
use tokio::runtime::{Builder, Runtime};

use crate::address::Address;
use crate::error::{Error, Reason};
use crate::net::{self, Phase, Radio};
use crate::options::Options;
use crate::sky::{Orders, Sky};

/// A pilot in a match. Dropping it leaves the match.
pub struct Pilot {
    radio: Radio,
    thread: Option<JoinHandle<()>>,
    _identity: Option<File>,
}

impl Pilot {
    /// Joins the server at `HOST[:PORT]`, and returns once the pilot has a seat. The server's key
    /// is pinned on first use. Until its first orders, the aircraft flies itself and holds its fire.
    pub fn join(server: &str, options: Options) -> Result<Pilot, Error> {
        let address =
            server.parse().map_err(|cause| Reason::Options(format!("{server:?}: {cause}")))?;
        let (pilot, key) = join(&address, &options)?;
        options.pins()?.set(&address, key).map_err(Reason::Storage)?;
        Ok(pilot)
    }

    /// The sky as it is now. While the pilot is rejoining, it is the last one seen. An error means
    /// that the pilot is out of the match for good.
    pub fn sky(&self) -> Result<Sky, Error> {
        match self.radio.phase() {
            Phase::Failed(error) => Err(error),
            _ => Ok(self.radio.view().map(|(view, _)| Sky::of(&view)).unwrap_or_default()),
        }
    }

    /// The orders stand until the next.
    pub fn order(&self, orders: Orders) {
        self.radio.set_helm(orders.helm());
    }
}

impl Drop for Pilot {
    fn drop(&mut self) {
        self.radio.leave();
        // A thread that panicked has said so already.
        self.thread.take().map(JoinHandle::join);
    }
}

/// Joins without pinning, and gives the server's key.
pub fn join(address: &Address, options: &Options) -> Result<(Pilot, Fingerprint), Error> {
    let (plan, _identity) = options.plan(address, "pilot-key.toml")?;
    let (radio, flying) = net::fly(plan);
    let (runtime, listener) = (new_runtime()?, radio.clone());
    let (answer, answered) = std::sync::mpsc::channel();
    let fly = move || {
        let report = async move { answer.send(listener.joined().await).ok() };
        runtime.block_on(async { tokio::join!(flying, report) });
    };
    let thread =
        thread::Builder::new().name("pilot".to_owned()).spawn(fly).map_err(Reason::System)?;
    let pilot = Pilot { radio, thread: Some(thread), _identity };
    let key = answered.recv().map_err(|gone| Reason::System(std::io::Error::other(gone)))??;
    Ok((pilot, key))
}

pub fn radio_of(pilot: &Pilot) -> &Radio {
    &pilot.radio
}

pub(crate) fn new_runtime() -> Result<Runtime, Reason> {
    Ok(Builder::new_current_thread().enable_all().build()?)
}
