//! Announces the match on the local network, by mDNS.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use tallyho_transport::lan_announcement::{LanAnnouncement, SERVICE};

/// Changes are announced no more often than this.
const REVIEW_EVERY: Duration = Duration::from_secs(2);
/// How long a server that died without a goodbye stays listed.
const RECORD_SECONDS: u32 = 20;
const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// Dropping it withdraws the announcement.
pub(crate) struct Announcer(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Announcer {
    /// Keeps announcing whatever `notice` gives. A server that only this machine can reach opens no
    /// socket for it. A failure is only a warning, because the match can still be joined by address.
    pub fn start(
        bound: SocketAddr,
        notice: impl Fn() -> LanAnnouncement + Send + 'static,
    ) -> Option<Announcer> {
        if bound.ip().to_canonical().is_loopback() {
            return None;
        }
        let responder = Responder::open(bound).inspect_err(warn).ok()?;
        let (alive, stopped) = mpsc::channel();
        let work = move || responder.keep_up(notice, &stopped).unwrap_or_else(|error| warn(&error));
        let thread = thread::Builder::new().name("lan".to_owned()).spawn(work);
        Some(Announcer(Some((alive, thread.inspect_err(warn).ok()?))))
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            // A thread that panicked has said so already.
            thread.join().ok();
        }
    }
}

fn warn(error: &impl std::fmt::Display) {
    tracing::warn!(
        "cannot announce the match on the local network ({error}); give pilots its invitation"
    );
}

struct Responder {
    daemon: ServiceDaemon,
    bound: SocketAddr,
    /// Random, so it need not be probed for, and tells nothing of the machine.
    instance: String,
}

impl Responder {
    fn open(bound: SocketAddr) -> mdns_sd::Result<Responder> {
        let instance = format!("tallyho-{:016x}", RandomState::new().hash_one(()));
        let responder = Responder { daemon: ServiceDaemon::new()?, bound, instance };
        let served = match bound.ip().to_canonical() {
            ip if !ip.is_unspecified() => IfKind::Addr(ip),
            IpAddr::V4(_) => IfKind::IPv4,
            IpAddr::V6(_) => IfKind::All,
        };
        responder.daemon.disable_interface(IfKind::All)?;
        responder.daemon.enable_interface(served)?;
        responder.daemon.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        Ok(responder)
    }

    fn keep_up(
        &self,
        notice: impl Fn() -> LanAnnouncement,
        stopped: &mpsc::Receiver<()>,
    ) -> mdns_sd::Result<()> {
        let (mut announced, mut serial) = (None, 0);
        loop {
            let now = notice();
            if announced.as_ref() != Some(&now) {
                serial += 1;
                self.announce(&now, serial)?;
                announced = Some(now);
            }
            if stopped.recv_timeout(REVIEW_EVERY) != Err(RecvTimeoutError::Timeout) {
                return Ok(());
            }
        }
    }

    fn announce(&self, notice: &LanAnnouncement, serial: u64) -> mdns_sd::Result<()> {
        let mut pairs = notice.pairs();
        // A listener sees no news in a record that it still has cached, as when a pilot comes and goes.
        pairs.push(("serial", serial.to_string()));
        let ip = Some(self.bound.ip().to_canonical()).filter(|ip| !ip.is_unspecified());
        let (host, port) = (format!("{}.local.", self.instance), self.bound.port());
        let mut service =
            ServiceInfo::new(SERVICE, &self.instance, &host, ip.as_slice(), port, &pairs[..])?;
        service.set_requires_probe(false);
        service.set_host_ttl(RECORD_SECONDS)?;
        service.set_other_ttl(RECORD_SECONDS)?;
        self.daemon.register(if ip.is_some() { service } else { service.enable_addr_auto() })
    }
}

impl Drop for Responder {
    /// The daemon says goodbye for its services as it ends.
    fn drop(&mut self) {
        if let Ok(ended) = self.daemon.shutdown() {
            ended.recv_timeout(GOODBYE_TIME).ok();
        }
    }
}
