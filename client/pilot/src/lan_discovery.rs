//! Lists the matches that are announced on the local network.

mod neighbour;
mod ping;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use tallyho_transport::lan_announcement::{LanAnnouncement, SERVICE};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::error::{Error, Reason};
use crate::invitation::Invitation;
use crate::pilot::new_runtime;

/// Announcements beyond this many are ignored.
const MAX_MATCHES: usize = 64;
const LISTEN_EVERY: Duration = Duration::from_millis(50);
const PING_EVERY: Duration = Duration::from_secs(1);
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// What a server says of itself. Its text is safe to show, but nothing proves it true.
#[derive(Clone, Debug, PartialEq)]
pub struct DiscoveredServer {
    pub name: String,
    pub mode: String,
    pub world: String,
    /// Bots do not count.
    pub people: usize,
    pub max_pilots: usize,
    pub needs_password: bool,
    pub same_version: bool,
    /// `None` until the server answers, and whenever it has not.
    pub ping: Option<Duration>,
    pub invitation: Invitation,
}

/// Dropping it ends its threads and closes its sockets.
pub struct LanDiscovery {
    list: List,
    watching: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl LanDiscovery {
    pub fn start() -> Result<LanDiscovery, Error> {
        let (list, daemon) = (List::default(), Daemon(ServiceDaemon::new().map_err(Reason::from)?));
        let events = daemon.0.browse(SERVICE).map_err(Reason::from)?;
        let (runtime, shared) = (new_runtime()?, list.clone());
        let (alive, dropped) = oneshot::channel();
        let watch = move || {
            runtime.block_on(async {
                tokio::select! {
                    () = listen(&daemon.0, events, &shared) => {}
                    () = ping_all(&shared) => {}
                    _ = dropped => {}
                }
            });
        };
        let thread = thread::Builder::new().name("lookout".to_owned()).spawn(watch);
        Ok(LanDiscovery { list, watching: Some((alive, thread.map_err(Reason::System)?)) })
    }

    /// In order of name, and one for each address.
    pub fn matches(&self) -> Vec<DiscoveredServer> {
        let mut matches: Vec<DiscoveredServer> =
            self.list.lock().values().map(|entry| entry.found.clone()).collect();
        matches.sort_by_cached_key(|found| found.name.to_lowercase());
        matches
    }
}

impl Drop for LanDiscovery {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.watching.take() {
            drop(alive);
            // A thread that panicked has said so already.
            thread.join().ok();
        }
    }
}

/// Left to itself, the library's thread outlives its last handle.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(ended) = self.0.shutdown() {
            ended.recv_timeout(CLOSING_TIME).ok();
        }
    }
}

#[derive(Clone, Default)]
struct List(Arc<Mutex<BTreeMap<SocketAddr, Entry>>>);

struct Entry {
    instance: String,
    found: DiscoveredServer,
}

impl List {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<SocketAddr, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A server that has restarted takes the place of its former self.
    fn note(&self, service: &ResolvedService) {
        let notice = LanAnnouncement::read(|name| service.get_property_val_str(name));
        let Some((notice, address)) = notice.zip(neighbour::address_of(service)) else { return };
        let mut list = self.lock();
        let ping = list.remove(&address).and_then(|entry| entry.found.ping);
        list.retain(|_, entry| entry.instance != service.fullname);
        if list.len() < MAX_MATCHES {
            let LanAnnouncement {
                protocol,
                key,
                name,
                mode,
                world,
                people,
                max_pilots,
                needs_password,
            } = notice;
            let found = DiscoveredServer {
                name,
                mode,
                world,
                people,
                max_pilots,
                needs_password,
                same_version: protocol == tallyho_protocol::VERSION,
                ping,
                invitation: Invitation::overheard(address.into(), key),
            };
            list.insert(address, Entry { instance: service.fullname.clone(), found });
        }
    }
}

async fn listen(daemon: &ServiceDaemon, mut events: Receiver<ServiceEvent>, list: &List) {
    loop {
        for event in events.drain() {
            match event {
                ServiceEvent::ServiceResolved(service) => list.note(&service),
                ServiceEvent::ServiceRemoved(_, instance) => {
                    list.lock().retain(|_, entry| entry.instance != instance);
                }
                _ => {}
            }
        }
        sleep(LISTEN_EVERY).await;
        // The daemon hangs up on a listener that a flood has left behind. Asked again, it tells all
        // that it knows.
        if events.is_disconnected() {
            sleep(PING_EVERY).await;
            if let Ok(fresh) = daemon.browse(SERVICE) {
                list.lock().clear();
                events = fresh;
            }
        }
    }
}

async fn ping_all(list: &List) {
    loop {
        let next = Instant::now() + PING_EVERY;
        let probe = |&address| async move { (address, ping::ping(address, next).await) };
        let mut probes: JoinSet<_> = list.lock().keys().map(probe).collect();
        while let Some(Ok((address, ping))) = probes.join_next().await {
            list.lock().entry(address).and_modify(|entry| entry.found.ping = ping);
        }
        sleep_until(next).await;
    }
}
