//! Keeps the server's ports forwarded for as long as the host wants that. Calls to the `router`
//! block, so a worker thread makes them.

mod error;
mod pcp;
mod router;
mod upnp;
mod wan_service;

use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use error::ForwardError;
use router::{Router, Transport};
use tallyho_transport::invitation::{BrowserLink, PortForwarding};
use tallyho_transport::quic::Fingerprint;

use crate::public_address::{invitation_to, lan_address, link_to};

/// The request is repeated, with exponential backoff while the answer stays the same. That renews
/// the lease, and also notices a restarted router, a new public address or a corrected setting.
const MIN_REFRESH_INTERVAL: Duration = Duration::from_secs(5);
const MAX_REFRESH_INTERVAL: Duration = Duration::from_secs(router::LEASE_SECONDS as u64 / 3);
/// How long a stopping server waits for the router to close the port. If that is too short, the
/// port stays open until the lease expires.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Dropping it closes the port.
pub(crate) struct PortForwarder {
    state: ForwardingState,
    /// Wakes the worker. The worker ends when this is dropped.
    wake: Option<SyncSender<()>>,
    /// Disconnects when the worker has ended. The mutex is only there to keep `Server` `Sync`.
    worker_ended: Mutex<Receiver<()>>,
}

/// Holds both what the host wants and what the router answered: any value but `Off` means that the
/// port is wanted.
#[derive(Clone)]
pub(crate) struct ForwardingState(Arc<Mutex<PortForwarding>>);

impl ForwardingState {
    pub fn get(&self) -> PortForwarding {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, PortForwarding> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PortForwarder {
    /// Nothing is sent on the network until [`Self::set_wanted`] asks for the port. `web` is where
    /// browsers are served, if anywhere.
    pub fn start(
        bound: SocketAddr,
        web: Option<SocketAddr>,
        key: Fingerprint,
    ) -> io::Result<PortForwarder> {
        let state = ForwardingState(Arc::new(Mutex::new(PortForwarding::Off)));
        let worker = Worker { state: state.clone(), bound, web, key, router: None };
        let (wake, wake_receiver) = mpsc::sync_channel(1);
        let (worker_alive, worker_ended) = mpsc::channel();
        thread::Builder::new().name("router".to_owned()).spawn(move || {
            worker.run(&wake_receiver);
            drop(worker_alive);
        })?;
        Ok(PortForwarder { state, wake: Some(wake), worker_ended: worker_ended.into() })
    }

    pub fn state(&self) -> ForwardingState {
        self.state.clone()
    }

    /// After a failure, `true` asks the router again at once.
    pub fn set_wanted(&self, is_wanted: bool) {
        let mut state = self.state.lock();
        *state = match (is_wanted, &*state) {
            (true, PortForwarding::Off | PortForwarding::Failed(_)) => PortForwarding::Asking,
            (true, _) | (false, PortForwarding::Off) => return,
            (false, _) => PortForwarding::Off,
        };
        if let Some(wake) = &self.wake {
            // If the channel is full, the worker is already due to wake.
            wake.try_send(()).ok();
        }
    }
}

impl Drop for PortForwarder {
    fn drop(&mut self) {
        self.wake = None;
        self.set_wanted(false);
        if let Ok(worker_ended) = self.worker_ended.get_mut() {
            worker_ended.recv_timeout(CLOSE_TIMEOUT).ok();
        }
    }
}

struct Worker {
    state: ForwardingState,
    bound: SocketAddr,
    web: Option<SocketAddr>,
    key: Fingerprint,
    router: Option<Router>,
}

impl Worker {
    fn run(mut self, wake: &Receiver<()>) {
        let mut interval = MAX_REFRESH_INTERVAL;
        while wake.recv_timeout(interval) != Err(RecvTimeoutError::Disconnected) {
            let previous = self.state.lock().clone();
            if previous == PortForwarding::Off {
                self.close_port();
                interval = MAX_REFRESH_INTERVAL;
                continue;
            }
            let Some(outcome) = self.open_port() else { continue };
            interval = if outcome == previous {
                (interval * 2).min(self.longest_interval())
            } else {
                MIN_REFRESH_INTERVAL
            };
            // The host may have switched forwarding off while the router was answering.
            let mut state = self.state.lock();
            if *state != PortForwarding::Off {
                *state = outcome;
            }
        }
        self.close_port();
    }

    /// A third of the lease, so that one renewal may fail.
    fn longest_interval(&self) -> Duration {
        let lease = self.router.as_ref().map_or(router::LEASE_SECONDS, Router::lease_seconds);
        Duration::from_secs(u64::from(lease) / 3).clamp(MIN_REFRESH_INTERVAL, MAX_REFRESH_INTERVAL)
    }

    fn close_port(&mut self) {
        if let Some(router) = self.router.take() {
            router.remove_rules();
        }
    }

    /// Opens the port or renews its lease. Returns `None` if the host switched forwarding off
    /// during the search for a router.
    fn open_port(&mut self) -> Option<PortForwarding> {
        let local = lan_address(self.bound);
        // A port that listens on loopback, or on another network, is of no use to the router.
        let web = self.web.filter(|web| web.ip().is_unspecified() || web.ip() == local.ip());
        let web_port = web.map(|web| web.port());
        let failed = |error: ForwardError| {
            let tcp = web_port.filter(|_| error != ForwardError::PortTaken);
            let tcp = tcp.map(|port| format!(" and TCP port {port}")).unwrap_or_default();
            let ports = format!("UDP port {}{tcp}", local.port());
            PortForwarding::Failed(error.advice(local.ip(), &ports))
        };
        // A rule that points to this machine's former address would block the new rule.
        if let Some(old) = self.router.take_if(|old| old.local_address() != local) {
            old.remove_rules();
        }
        let router = match self.router.take().map_or_else(|| Router::new(local), Ok) {
            Ok(router) => self.router.insert(router),
            Err(error) => return Some(failed(error)),
        };
        let mut forwarded = router.forward(Transport::Udp, local.port());
        if forwarded.is_err() {
            router.search();
            if *self.state.lock() == PortForwarding::Off {
                return None;
            }
            forwarded = router.forward(Transport::Udp, local.port());
        }
        Some(forwarded.map_or_else(failed, |public| PortForwarding::Open {
            invitation: invitation_to(public, self.key),
            // The port for pilots stays open, whatever the router says to this one.
            link: web_port.map_or(BrowserLink::Off, |port| open_to_browsers(router, port)),
        }))
    }
}

fn open_to_browsers(router: &mut Router, port: u16) -> BrowserLink {
    match router.forward(Transport::Tcp, port) {
        Ok(public) => BrowserLink::At(link_to(public)),
        Err(error) => {
            let ip = router.local_address().ip();
            BrowserLink::Unavailable(error.advice(ip, &format!("TCP port {port}")))
        }
    }
}
