//! Keeps the port forwarded for as long as the host wishes, on a thread that may wait for the router.

mod router;

use std::net::SocketAddr;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use tallyho_shared::quic::Fingerprint;

use crate::reach::{Internet, invitation_to, lan_address};
use router::{Obstacle, Router};

/// The router is asked again after the first pause, and then ever less often while its answer stays
/// the same. That renews the lease, and also notices a restart, a new address or a mended setting.
const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(router::LEASE_SECONDS as u64 / 3);
/// How long a server that is stopping waits for the router. After that, the lease must run out.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// Dropping it closes the port.
pub(crate) struct Forwarder(Arc<Shared>);

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    /// Anything but `Off` means that the host wants the port open.
    internet: Internet,
    /// Counts the host's changes of mind, so that a late answer to an earlier wish is dropped.
    wish: u64,
    /// The router may hold a rule of ours.
    must_close: bool,
    stopping: bool,
}

impl Forwarder {
    /// Nothing is sent until the port is wanted.
    pub fn start(bound: SocketAddr, key: Fingerprint) -> io::Result<Forwarder> {
        let state = State { internet: Internet::Off, wish: 0, must_close: false, stopping: false };
        let shared = Arc::new(Shared { state: Mutex::new(state), changed: Condvar::new() });
        let worker = Worker { shared: shared.clone(), bound, key, router: None };
        thread::Builder::new().name("upnp".to_owned()).spawn(move || worker.run())?;
        Ok(Forwarder(shared))
    }

    pub fn internet(&self) -> Internet {
        self.0.lock().internet.clone()
    }

    /// Wanting it after a failure asks again at once.
    pub fn want(&self, open: bool) {
        self.0.change(|state| {
            state.internet = match (open, &state.internet) {
                (true, Internet::Off | Internet::Failed(_)) => Internet::Asking,
                (true, _) | (false, Internet::Off) => return,
                (false, _) => Internet::Off,
            };
            state.wish += 1;
        });
    }
}

impl Drop for Forwarder {
    fn drop(&mut self) {
        self.want(false);
        self.0.change(|state| state.stopping = true);
        drop(self.0.wait_while(CLOSING_TIME, |state| state.must_close));
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_all();
        result
    }

    fn wait_while(
        &self,
        limit: Duration,
        condition: impl FnMut(&mut State) -> bool,
    ) -> MutexGuard<'_, State> {
        let waited = self.changed.wait_timeout_while(self.lock(), limit, condition);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

struct Worker {
    shared: Arc<Shared>,
    bound: SocketAddr,
    key: Fingerprint,
    /// The one that has forwarded the port.
    router: Option<Router>,
}

impl Worker {
    fn run(mut self) {
        let (mut wish, mut pause) = (0, LONGEST_PAUSE);
        loop {
            let state =
                self.shared.wait_while(pause, |state| state.wish == wish && !state.stopping);
            let (before, stopping) = (state.internet.clone(), state.stopping);
            wish = state.wish;
            drop(state);
            if before == Internet::Off {
                self.router.take().inspect(Router::close);
                self.shared.change(|state| state.must_close = false);
                if stopping {
                    return;
                }
                pause = LONGEST_PAUSE;
            } else if let Some(now) = self.ask(wish) {
                pause = if now == before { (pause * 2).min(LONGEST_PAUSE) } else { FIRST_PAUSE };
                self.shared.change(|state| {
                    state.must_close = self.router.is_some();
                    if state.wish == wish {
                        state.internet = now;
                    }
                });
            }
        }
    }

    /// `None` if the host's wish changed during the search.
    fn ask(&mut self, wish: u64) -> Option<Internet> {
        let local = lan_address(self.bound);
        let open = |public| Internet::Open(invitation_to(public, self.key));
        let failed = |obstacle: Obstacle| Internet::Failed(obstacle.words(local));
        let known = self.router.as_ref().filter(|router| router.local() == local);
        if let Some(Ok(public)) = known.map(Router::forward) {
            return Some(open(public));
        }
        let router = match Router::find(local) {
            Ok(router) => router,
            Err(obstacle) => return Some(failed(obstacle)),
        };
        let still_wanted = self.shared.change(|state| {
            state.must_close |= state.wish == wish;
            state.wish == wish
        });
        if !still_wanted {
            return None;
        }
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
