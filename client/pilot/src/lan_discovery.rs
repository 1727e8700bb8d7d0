//! Lists the matches that are announced on the local network by mDNS, and pings each of them.

mod address_choice;
mod ping;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use tallyho_transport::lan_announcement::{LanAnnouncement, SERVICE};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::background::Background;
use crate::error::{Error, Reason};
use crate::invitation::Invitation;

/// Announcements beyond this many are ignored.
const MAX_MATCHES: usize = 64;
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const PING_INTERVAL: Duration = Duration::from_secs(1);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

/// What a server announces about itself. The text is safe to show, but nothing proves it true.
#[derive(Clone, Debug, PartialEq)]
pub struct DiscoveredServer {
    pub name: String,
    pub mode: String,
    pub world: String,
    /// How many people are playing. Bots do not count.
    pub people: usize,
    pub max_pilots: usize,
    pub needs_password: bool,
    pub same_version: bool,
    /// `None` unless the server answered the last ping.
    pub ping: Option<Duration>,
    pub invitation: Invitation,
}

/// A running search. Dropping it ends its threads and closes its sockets.
pub struct LanDiscovery {
    list: ServerList,
    _worker: Background,
}

impl LanDiscovery {
    pub fn start() -> Result<LanDiscovery, Error> {
        let daemon = Daemon(ServiceDaemon::new().map_err(Reason::from)?);
        let events = daemon.0.browse(SERVICE).map_err(Reason::from)?;
        let list = ServerList::default();
        let shared_list = list.clone();
        let task = async move {
            tokio::join!(listen(&daemon, events, &shared_list), ping_all(&shared_list));
        };
        Ok(LanDiscovery { list, _worker: Background::spawn("lan-discovery", task)? })
    }

    /// In order of name, and one for each address.
    pub fn matches(&self) -> Vec<DiscoveredServer> {
        let mut matches: Vec<DiscoveredServer> =
            self.list.lock().values().map(|entry| entry.server.clone()).collect();
        matches.sort_by_cached_key(|server| server.name.to_lowercase());
        matches
    }
}

/// Shuts the mDNS library's thread down when dropped. Otherwise it would outlive its last handle.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(ended) = self.0.shutdown() {
            ended.recv_timeout(SHUTDOWN_TIMEOUT).ok();
        }
    }
}

#[derive(Clone, Default)]
struct ServerList(Arc<Mutex<BTreeMap<SocketAddr, Entry>>>);

struct Entry {
    /// The full name of the mDNS service.
    instance: String,
    server: DiscoveredServer,
}

impl ServerList {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<SocketAddr, Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replaces any entry with the same address or instance, so a restarted server is listed once.
    fn add(&self, service: &ResolvedService) {
        let property = |name: &str| service.get_property_val_str(name);
        let Some(announcement) = LanAnnouncement::read(property) else { return };
        let Some(address) = address_choice::address_of(service) else { return };
        let mut list = self.lock();
        let ping = list.remove(&address).and_then(|entry| entry.server.ping);
        list.retain(|_, entry| entry.instance != service.fullname);
        if list.len() >= MAX_MATCHES {
            return;
        }
        let server = DiscoveredServer {
            name: announcement.name,
            mode: announcement.mode,
            world: announcement.world,
            people: announcement.people,
            max_pilots: announcement.max_pilots,
            needs_password: announcement.needs_password,
            same_version: announcement.protocol == tallyho_protocol::VERSION,
            ping,
            invitation: Invitation::from_announcement(address.into(), announcement.key),
        };
        list.insert(address, Entry { instance: service.fullname.clone(), server });
    }
}

async fn listen(Daemon(daemon): &Daemon, mut events: Receiver<ServiceEvent>, list: &ServerList) {
    loop {
        for event in events.drain() {
            match event {
                ServiceEvent::ServiceResolved(service) => list.add(&service),
                ServiceEvent::ServiceRemoved(_, instance) => {
                    list.lock().retain(|_, entry| entry.instance != instance);
                }
                _ => {}
            }
        }
        sleep(POLL_INTERVAL).await;
        // The daemon disconnects a listener that falls behind in a flood. Browsing again makes it
        // repeat all that it knows.
        if events.is_disconnected() {
            sleep(PING_INTERVAL).await;
            if let Ok(fresh) = daemon.browse(SERVICE) {
                list.lock().clear();
                events = fresh;
            }
        }
    }
}

async fn ping_all(list: &ServerList) {
    loop {
        let next = Instant::now() + PING_INTERVAL;
        let probe = |&address| async move { (address, ping::ping(address, next).await) };
        let mut probes: JoinSet<_> = list.lock().keys().map(probe).collect();
        while let Some(Ok((address, ping))) = probes.join_next().await {
            list.lock().entry(address).and_modify(|entry| entry.server.ping = ping);
        }
        sleep_until(next).await;
    }
}
