//! The match's UDP socket, with the directory's packets taken out before QUIC sees them. What a
//! joining pilot waits for is answered here at once: a punch for an introduction, a pong for a ping.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tallyho_protocol::directory::{
    Cookie, Nonce, Packet, Reachability, Registered, Signal, is_directory_packet,
};
use tallyho_transport::directory_socket::{DirectorySocket, canonical, packets_in};
use tokio::sync::mpsc;

use super::relay::RelaySocket;

const MAX_QUEUED: usize = 16;

/// The directory's answers to a registration.
pub(super) enum Heard {
    Challenge(Cookie),
    Registered(Registered),
    Probe(Reachability),
    Capped(u32),
    Refused(String),
    OtherVersion,
}

#[derive(Debug)]
pub(super) struct SharedSocket {
    pub udp: DirectorySocket,
    pub relay: Arc<RelaySocket>,
    /// Only the directory knows it, so a packet that repeats it is the directory's.
    nonce: Nonce,
    is_relay_only: bool,
    /// A host who flies in the match joins from this address, or from loopback.
    own_ip: IpAddr,
    heard: mpsc::Sender<Heard>,
}

impl SharedSocket {
    pub fn new(
        udp: DirectorySocket,
        nonce: Nonce,
        is_relay_only: bool,
    ) -> io::Result<(Arc<SharedSocket>, mpsc::Receiver<Heard>)> {
        let own_ip = udp.inner.local_addr()?.ip();
        let (heard, receiver) = mpsc::channel(MAX_QUEUED);
        let relay = RelaySocket::new(udp.clone());
        Ok((Arc::new(SharedSocket { udp, relay, nonce, is_relay_only, own_ip, heard }), receiver))
    }

    /// Any answer from a hidden host's own address would confirm a guess of that address.
    fn is_hidden_from(&self, sender: SocketAddr) -> bool {
        self.is_relay_only && !sender.ip().is_loopback() && sender.ip() != self.own_ip
    }

    fn take(&self, from: SocketAddr, packet: Packet) {
        let is_from_directory = Some(from) == self.relay.directory();
        let heard = match packet {
            Packet::Relayed(ticket, payload) if is_from_directory => {
                return self.relay.deliver(ticket, payload);
            }
            Packet::OtherVersion { .. } if is_from_directory => Some(Heard::OtherVersion),
            Packet::Signal(signal) => self.take_signal(from, is_from_directory, signal),
            _ => None,
        };
        heard.map(|heard| self.heard.try_send(heard));
    }

    fn take_signal(
        &self,
        from: SocketAddr,
        is_from_directory: bool,
        signal: Signal,
    ) -> Option<Heard> {
        let (nonce, heard) = match signal {
            Signal::Introduction(introduction) if introduction.nonce == self.nonce => {
                self.relay.expect(&introduction);
                if !introduction.is_browser && !self.is_relay_only {
                    self.udp.signal(introduction.pilot, &Signal::Punch(introduction.ticket));
                }
                return None;
            }
            Signal::Ping(ticket, time) if is_from_directory || !self.is_hidden_from(from) => {
                if self.relay.knows(ticket) {
                    self.udp.signal(from, &Signal::Pong(ticket, time));
                }
                return None;
            }
            Signal::Challenge(nonce, cookie) => (nonce, Heard::Challenge(cookie)),
            Signal::Registered(registered) => (registered.nonce, Heard::Registered(registered)),
            Signal::Probe(nonce, kind) => (nonce, Heard::Probe(kind)),
            Signal::Capped(nonce, kbps) => (nonce, Heard::Capped(kbps)),
            Signal::Refused(nonce, words) => (nonce, Heard::Refused(words)),
            _ => return None,
        };
        (nonce == self.nonce).then_some(heard)
    }
}

impl AsyncUdpSocket for SharedSocket {
    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let count = ready!(self.udp.inner.poll_recv(context, buffers, metas))?;
        for (buffer, meta) in buffers.iter().zip(&mut metas[..count]) {
            let from = canonical(meta.addr);
            if is_directory_packet(&buffer[..meta.len]) {
                packets_in(buffer, meta).for_each(|packet| self.take(from, packet));
                meta.len = 0;
            } else if self.is_hidden_from(from) {
                meta.len = 0;
            }
        }
        Poll::Ready(Ok(count))
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.udp.inner.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.udp.inner.try_send(transmit)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.udp.inner.local_addr()
    }

    fn max_transmit_segments(&self) -> usize {
        self.udp.inner.max_transmit_segments()
    }

    fn max_receive_segments(&self) -> usize {
        self.udp.inner.max_receive_segments()
    }

    fn may_fragment(&self) -> bool {
        self.udp.inner.may_fragment()
    }
}
