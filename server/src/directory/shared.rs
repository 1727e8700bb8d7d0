//! What the directory's two threads share, and the loops that pass packets to and from the service.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tallyho_protocol::directory::MAX_PACKET_BYTES;
use tallyho_server_options::DirectoryLimits;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::list::{List, ListRequest};
use super::service::{Output, Service};
use super::sockets::{Sockets, UPKEEP_INTERVAL};
use crate::tunnels::Tunnels;
use crate::worker_thread::StopToken;

const LIST_REBUILD_INTERVAL: Duration = Duration::from_secs(1);
/// Further requests are dropped, and their senders ask again.
const MAX_QUEUED_LIST_REQUESTS: usize = 256;
/// Tunnels beyond the relay's places, so that the relay's caps, which explain themselves, are reached first.
const SPARE_TUNNELS: usize = 64;

pub(super) struct Shared {
    service: Mutex<Service>,
    pub sockets: Sockets,
    pub tunnels: Tunnels,
    list: watch::Sender<Arc<List>>,
    list_requests: mpsc::Sender<ListRequest>,
}

impl Shared {
    /// The receiver is for [`Self::serve_list`].
    pub fn new(
        service: Service,
        sockets: Sockets,
        limits: &DirectoryLimits,
    ) -> (Arc<Shared>, mpsc::Receiver<ListRequest>) {
        let (list_requests, receiver) = mpsc::channel(MAX_QUEUED_LIST_REQUESTS);
        let tunnels = Tunnels::new(
            limits.max_relayed() + SPARE_TUNNELS,
            limits.max_relayed_per_ip + SPARE_TUNNELS,
        );
        let list = watch::Sender::default();
        (
            Arc::new(Shared { service: service.into(), sockets, tunnels, list, list_requests }),
            receiver,
        )
    }

    /// Every relayed packet waits for this lock, so hold it briefly.
    pub fn service(&self) -> MutexGuard<'_, Service> {
        self.service.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The list as it was up to a second ago.
    pub fn list(&self) -> Arc<List> {
        self.list.borrow().clone()
    }

    pub fn carry_out(&self, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Udp(to, packet) => self.sockets.send(to, &packet),
                Output::Probe(kind, to, packet) => self.sockets.probe(kind, to, &packet),
                Output::Browser(to, packet) => self.tunnels.socket.send(to, &packet),
                Output::List(request) => drop(self.list_requests.try_send(request)),
            }
        }
    }

    /// This blocks on the socket, so that no relayed packet waits for an async runtime to wake.
    pub fn serve_udp(&self, stop: &StopToken) {
        // One byte more than is allowed, so that a longer packet is refused and not cut short.
        let mut buffer = [0; MAX_PACKET_BYTES + 1];
        while !stop.wait_for_stop(Duration::ZERO) {
            let began = Instant::now();
            self.service().forget_expired(began);
            while began.elapsed() < UPKEEP_INTERVAL {
                if let Some((from, packet)) = self.sockets.receive(&mut buffer) {
                    let outputs = self.service().receive(from, packet, Instant::now());
                    self.carry_out(outputs);
                }
            }
        }
    }

    /// Sorting and searching the list takes milliseconds, so it is not done on the relay's thread.
    pub async fn serve_list(&self, mut requests: mpsc::Receiver<ListRequest>) {
        let mut rebuild = interval(LIST_REBUILD_INTERVAL);
        rebuild.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = rebuild.tick() => {
                    let entries = self.service().listed();
                    self.list.send_replace(Arc::new(List::new(entries)));
                }
                Some(request) = requests.recv() => for packet in self.list().answer(&request) {
                    self.sockets.send(request.from, &packet);
                },
            }
        }
    }

    pub async fn relay_from_browsers(&self) {
        loop {
            let (from, packet) = poll_fn(|context| self.tunnels.socket.poll_packet(context)).await;
            let outputs = self.service().receive_from_browser(from, &packet, Instant::now());
            self.carry_out(outputs);
        }
    }
}
