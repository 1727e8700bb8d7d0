//! Keeps the port forwarded for as long as the host wishes, on a thread that may wait for the router.

mod router;

use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use router::{Obstacle, Router};
use tallyho_transport::quic::Fingerprint;

use crate::public_address::{Internet, invitation_to, lan_address};

/// The router is asked again after the first pause, and then ever less often while its answer stays
/// the same. That renews the lease, and also notices a restart, a new address or a mended setting.
const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(router::LEASE_SECONDS as u64 / 3);
/// How long a server that is stopping waits for the router. After that, the lease must run out.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// Dropping it closes the port.
pub(crate) struct Forwarder {
    state: State,
    /// Wakes the worker, which ends when this is gone.
    bell: Option<SyncSender<()>>,
    /// Hangs up when the worker has ended. The mutex only keeps a `Server` `Sync`.
    ended: Mutex<Receiver<()>>,
}

/// Both the host's wish and the router's answer: anything but `Off` means that the port is wanted.
#[derive(Clone)]
struct State(Arc<Mutex<Internet>>);

impl Forwarder {
    /// Nothing is sent until the port is wanted.
    pub fn start(bound: SocketAddr, key: Fingerprint) -> io::Result<Forwarder> {
        let state = State(Arc::new(Mutex::new(Internet::Off)));
        let worker = Worker { state: state.clone(), bound, key, router: None };
        let ((bell, rung), (alive, ended)) = (mpsc::sync_channel(1), mpsc::channel());
        thread::Builder::new().name("upnp".to_owned()).spawn(move || {
            worker.run(&rung);
            drop(alive);
        })?;
        Ok(Forwarder { state, bell: Some(bell), ended: ended.into() })
    }

    pub fn internet(&self) -> Internet {
        self.state.lock().clone()
    }

    /// Wanting it after a failure asks again at once.
    pub fn want(&self, open: bool) {
        let mut internet = self.state.lock();
        *internet = match (open, &*internet) {
            (true, Internet::Off | Internet::Failed(_)) => Internet::Asking,
            (true, _) | (false, Internet::Off) => return,
            (false, _) => Internet::Off,
        };
        if let Some(bell) = &self.bell {
            // One ring that is yet to be heard is enough.
            bell.try_send(()).ok();
        }
    }
}

impl Drop for Forwarder {
    fn drop(&mut self) {
        self.bell = None;
        self.want(false);
        if let Ok(ended) = self.ended.get_mut() {
            ended.recv_timeout(CLOSING_TIME).ok();
        }
    }
}

impl State {
    fn lock(&self) -> MutexGuard<'_, Internet> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Worker {
    state: State,
    bound: SocketAddr,
    key: Fingerprint,
    /// The one that has forwarded the port.
    router: Option<Router>,
}

impl Worker {
    fn run(mut self, bell: &Receiver<()>) {
        let mut pause = LONGEST_PAUSE;
        while bell.recv_timeout(pause) != Err(RecvTimeoutError::Disconnected) {
            let before = self.state.lock().clone();
            if before == Internet::Off {
                self.close();
                pause = LONGEST_PAUSE;
            } else if let Some(now) = self.ask() {
                pause = if now == before { (pause * 2).min(LONGEST_PAUSE) } else { FIRST_PAUSE };
                let mut internet = self.state.lock();
                if *internet != Internet::Off {
                    *internet = now;
                }
            }
        }
        self.close();
    }

    fn close(&mut self) {
        self.router.take().inspect(Router::close);
    }

    /// `None` if the host gave up during the search.
    fn ask(&mut self) -> Option<Internet> {
        let local = lan_address(self.bound);
        let open = |public| Internet::Open(invitation_to(public, self.key));
        let failed = |obstacle: Obstacle| Internet::Failed(obstacle.words(local));
        let known = self.router.as_ref().filter(|router| router.local() == local);
        if let Some(Ok(public)) = known.map(Router::forward) {
            return Some(open(public));
        }
        let router = match Router::find(local) {
            Ok(_) if *self.state.lock() == Internet::Off => return None,
            Ok(router) => router,
            Err(obstacle) => return Some(failed(obstacle)),
        };
        // A rule that leads to an address which this machine has given up would be in the way.
        self.router.take_if(|old| old.local() != local).inspect(Router::close);
        let outcome = router.forward();
        match outcome {
            Ok(_) => self.router = Some(router),
            // The rule is another's now, and not ours to remove.
            Err(Obstacle::PortTaken) => self.router = None,
            Err(_) => {}
        }
        Some(outcome.map_or_else(failed, open))
    }
}
