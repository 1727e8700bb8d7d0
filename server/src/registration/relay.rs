//! The socket on which QUIC meets relayed pilots.
//!
//! Each appears at their real IP address, which the directory gave in their introduction. So bans and
//! `--max-per-ip` work as for anyone else. The port is made up, and only tells them apart.

use std::collections::HashMap;
use std::io::{self, IoSliceMut};
use std::net::{Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tallyho_protocol::directory::{Introduction, Ticket, relayed_packet};
use tallyho_transport::directory_socket::DirectorySocket;
use tallyho_transport::tunnel::fill_buffer;
use tokio::sync::mpsc;
use tokio::time::Instant;

use crate::net::Relay;

/// Far fewer than there are ports.
const MAX_PILOTS: usize = 8192;
/// Longer than the directory keeps an idle introduction.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);
/// Beyond this, packets are dropped, as a full UDP buffer drops them.
const MAX_QUEUED_PACKETS: usize = 4096;

#[derive(Debug)]
pub(super) struct RelaySocket {
    udp: DirectorySocket,
    state: Mutex<State>,
    packet_sender: mpsc::Sender<(SocketAddr, Vec<u8>)>,
    packets: Mutex<mpsc::Receiver<(SocketAddr, Vec<u8>)>>,
}

#[derive(Debug, Default)]
struct State {
    directory: Option<SocketAddr>,
    pilots: HashMap<Ticket, Pilot>,
    tickets: HashMap<SocketAddr, Ticket>,
    last_port: u16,
}

/// Someone who has been introduced, whichever route they then take.
#[derive(Debug)]
struct Pilot {
    address: SocketAddr,
    is_browser: bool,
    has_played: bool,
    heard_at: Instant,
}

impl State {
    fn retain(&mut self, keep: impl Fn(&Pilot) -> bool) {
        self.pilots.retain(|_, pilot| keep(pilot));
        self.tickets.retain(|_, ticket| self.pilots.contains_key(ticket));
    }
}

impl RelaySocket {
    pub fn new(udp: DirectorySocket) -> Arc<RelaySocket> {
        let (packet_sender, packets) = mpsc::channel(MAX_QUEUED_PACKETS);
        Arc::new(RelaySocket {
            udp,
            state: Mutex::default(),
            packet_sender,
            packets: packets.into(),
        })
    }

    pub fn directory(&self) -> Option<SocketAddr> {
        self.state().directory
    }

    pub fn set_directory(&self, directory: SocketAddr) {
        self.state().directory = Some(directory);
    }

    pub fn knows(&self, ticket: Ticket) -> bool {
        self.state().pilots.contains_key(&ticket)
    }

    /// A flood of calls pushes out only other calls, and never someone who is flying.
    pub fn expect(&self, introduction: &Introduction) {
        let mut state = self.state();
        if state.pilots.len() >= MAX_PILOTS {
            state.retain(|pilot| pilot.has_played);
        }
        if state.pilots.len() >= MAX_PILOTS || state.pilots.contains_key(&introduction.ticket) {
            return;
        }
        let address = loop {
            state.last_port = state.last_port.wrapping_add(1).max(1);
            let address = (introduction.pilot.ip().to_canonical(), state.last_port).into();
            if !state.tickets.contains_key(&address) {
                break address;
            }
        };
        let is_browser = introduction.is_browser;
        let pilot = Pilot { address, is_browser, has_played: false, heard_at: Instant::now() };
        state.pilots.insert(introduction.ticket, pilot);
        state.tickets.insert(address, introduction.ticket);
    }

    pub fn deliver(&self, ticket: Ticket, packet: &[u8]) {
        if let Some(pilot) = self.state().pilots.get_mut(&ticket) {
            pilot.has_played = true;
            pilot.heard_at = Instant::now();
            self.packet_sender.try_send((pilot.address, packet.to_vec())).ok();
        }
    }

    pub fn forget_idle(&self) {
        self.state().retain(|pilot| pilot.heard_at.elapsed() < IDLE_TIMEOUT);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Relay for RelaySocket {
    fn is_browser(&self, address: SocketAddr) -> bool {
        let state = self.state();
        state.tickets.get(&address).is_some_and(|ticket| state.pilots[ticket].is_browser)
    }
}

impl AsyncUdpSocket for RelaySocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.udp.inner.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        let state = self.state();
        if let Some((directory, &ticket)) =
            state.directory.zip(state.tickets.get(&transmit.destination))
        {
            self.udp.send(directory, &relayed_packet(ticket, transmit.contents));
        }
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut packets = self.packets.lock().unwrap_or_else(PoisonError::into_inner);
        let (from, packet) =
            ready!(packets.poll_recv(context)).expect("the socket holds a sender itself");
        metas[0] = fill_buffer(&mut buffers[0], from, &packet);
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok((Ipv4Addr::UNSPECIFIED, 0).into())
    }
}
