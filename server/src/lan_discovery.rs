//! Announces the match on the local network, by mDNS.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use tallyho_transport::lan_announcement::{LanAnnouncement, SERVICE};

use crate::worker_thread::{StopToken, WorkerThread};

/// Changes are announced no more often than this.
const UPDATE_INTERVAL: Duration = Duration::from_secs(2);
/// How long a server stays listed if it dies without sending an mDNS goodbye.
const RECORD_TTL_SECONDS: u32 = 20;
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);

/// Keeps announcing whatever `current` returns. Dropping the thread withdraws the announcement.
///
/// A server that is bound to loopback opens no mDNS socket. A failure is only a warning, because
/// the match can still be joined by address. In both cases this returns `None`.
pub(crate) fn spawn_announcer(
    bound: SocketAddr,
    current: impl Fn() -> LanAnnouncement + Send + 'static,
) -> Option<WorkerThread> {
    if bound.ip().to_canonical().is_loopback() {
        return None;
    }
    let responder = Responder::open(bound).inspect_err(warn_of_failure).ok()?;
    let work = move |stop| {
        if let Err(error) = responder.run(current, &stop) {
            warn_of_failure(&error);
        }
    };
    WorkerThread::spawn("lan", work).inspect_err(warn_of_failure).ok()
}

fn warn_of_failure(error: &impl std::fmt::Display) {
    tracing::warn!(
        "cannot announce the match on the local network ({error}); give pilots its invitation"
    );
}

struct Responder {
    daemon: ServiceDaemon,
    bound: SocketAddr,
    /// Random, so it needs no probing for conflicts, and reveals nothing about the machine.
    instance_name: String,
}

impl Responder {
    fn open(bound: SocketAddr) -> mdns_sd::Result<Responder> {
        let instance_name = format!("tallyho-{:016x}", RandomState::new().hash_one(()));
        let responder = Responder { daemon: ServiceDaemon::new()?, bound, instance_name };
        // Announce only on the interfaces through which the server can be joined.
        let interfaces = match bound.ip().to_canonical() {
            ip if !ip.is_unspecified() => IfKind::Addr(ip),
            IpAddr::V4(_) => IfKind::IPv4,
            IpAddr::V6(_) => IfKind::All,
        };
        responder.daemon.disable_interface(IfKind::All)?;
        responder.daemon.enable_interface(interfaces)?;
        responder.daemon.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        Ok(responder)
    }

    fn run(&self, current: impl Fn() -> LanAnnouncement, stop: &StopToken) -> mdns_sd::Result<()> {
        let mut announced = None;
        let mut serial = 0;
        loop {
            let announcement = current();
            if announced.as_ref() != Some(&announcement) {
                serial += 1;
                self.announce(&announcement, serial)?;
                announced = Some(announcement);
            }
            if stop.wait_for_stop(UPDATE_INTERVAL) {
                return Ok(());
            }
        }
    }

    fn announce(&self, announcement: &LanAnnouncement, serial: u64) -> mdns_sd::Result<()> {
        let mut txt = announcement.pairs();
        // A listener ignores a record that it still has cached, as when a pilot joins and then
        // leaves. The serial number makes each record differ from all earlier ones.
        txt.push(("serial", serial.to_string()));
        let ip = Some(self.bound.ip().to_canonical()).filter(|ip| !ip.is_unspecified());
        let host = format!("{}.local.", self.instance_name);
        let port = self.bound.port();
        let mut service =
            ServiceInfo::new(SERVICE, &self.instance_name, &host, ip.as_slice(), port, &txt[..])?;
        service.set_requires_probe(false);
        service.set_host_ttl(RECORD_TTL_SECONDS)?;
        service.set_other_ttl(RECORD_TTL_SECONDS)?;
        self.daemon.register(if ip.is_some() { service } else { service.enable_addr_auto() })
    }
}

impl Drop for Responder {
    /// The daemon sends a goodbye for its services as it shuts down.
    fn drop(&mut self) {
        if let Ok(finished) = self.daemon.shutdown() {
            finished.recv_timeout(GOODBYE_TIMEOUT).ok();
        }
    }
}
