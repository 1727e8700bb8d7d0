//! Carries QUIC packets as messages, for a browser, which has no UDP.
//!
//! To quinn, a [`TunnelSocket`] is a UDP socket. Behind it is one [`Tunnel`] for each peer, whose
//! owner moves the messages over a WebSocket or as WebTransport datagrams. Keys, pins, limits and
//! everything above them are therefore the same in a browser as anywhere else.

mod fragments;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, IoSliceMut};
use std::net::{Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::task::{Context, Poll, ready};

pub use fragments::MAX_MESSAGE_BYTES;
use fragments::{Reassembler, Splitter};
use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tokio::sync::mpsc;

/// Beyond these, packets are dropped, as a full UDP buffer drops them. So a peer who does not read
/// costs a bounded amount of memory, and holds up nobody.
const MAX_QUEUED_FOR_PEER: usize = 64;
const MAX_QUEUED_FROM_PEERS: usize = 4096;

#[derive(Debug)]
struct Route {
    messages: mpsc::Sender<Vec<u8>>,
    splitter: Splitter,
}

#[derive(Debug)]
pub struct TunnelSocket {
    routes: Mutex<HashMap<SocketAddr, Route>>,
    packet_sender: mpsc::Sender<(SocketAddr, Vec<u8>)>,
    packets: Mutex<mpsc::Receiver<(SocketAddr, Vec<u8>)>>,
}

/// The two directions of one peer's tunnel.
pub struct Tunnel {
    pub inbound: Inbound,
    pub outbound: Outbound,
}

pub struct Inbound {
    peer: SocketAddr,
    packets: mpsc::Sender<(SocketAddr, Vec<u8>)>,
    reassembler: Reassembler,
}

/// Dropping it frees the peer's address.
pub struct Outbound {
    peer: SocketAddr,
    socket: Weak<TunnelSocket>,
    messages: mpsc::Receiver<Vec<u8>>,
}

impl TunnelSocket {
    pub fn new() -> Arc<TunnelSocket> {
        let (packet_sender, packets) = mpsc::channel(MAX_QUEUED_FROM_PEERS);
        Arc::new(TunnelSocket { routes: Mutex::default(), packet_sender, packets: packets.into() })
    }

    /// quinn sees the tunnel's packets as coming from `peer`. `None` if that address has a tunnel.
    pub fn open(self: &Arc<Self>, peer: SocketAddr) -> Option<Tunnel> {
        let (sender, messages) = mpsc::channel(MAX_QUEUED_FOR_PEER);
        match lock(&self.routes).entry(peer) {
            Entry::Occupied(_) => return None,
            Entry::Vacant(free) => {
                free.insert(Route { messages: sender, splitter: Splitter::default() })
            }
        };
        let packets = self.packet_sender.clone();
        Some(Tunnel {
            inbound: Inbound { peer, packets, reassembler: Reassembler::default() },
            outbound: Outbound { peer, socket: Arc::downgrade(self), messages },
        })
    }

    /// The packet is dropped if `peer` has no tunnel, or has stopped reading.
    pub fn send(&self, peer: SocketAddr, packet: &[u8]) {
        if let Some(route) = lock(&self.routes).get_mut(&peer) {
            for message in route.splitter.split(packet) {
                route.messages.try_send(message).ok();
            }
        }
    }

    /// The next packet from any peer.
    pub fn poll_packet(&self, context: &mut Context) -> Poll<(SocketAddr, Vec<u8>)> {
        let received = lock(&self.packets).poll_recv(context);
        received.map(|packet| packet.expect("the socket holds a sender itself"))
    }
}

impl Inbound {
    /// Takes a message from the peer. One that makes no sense is ignored, as a stray packet is.
    pub fn deliver(&mut self, message: &[u8]) {
        if let Some(packet) = self.reassembler.add(message) {
            self.packets.try_send((self.peer, packet)).ok();
        }
    }
}

impl Outbound {
    /// The next message for the peer, or `None` once the socket is gone.
    pub async fn next_message(&mut self) -> Option<Vec<u8>> {
        self.messages.recv().await
    }
}

impl Drop for Outbound {
    fn drop(&mut self) {
        if let Some(socket) = self.socket.upgrade() {
            lock(&socket.routes).remove(&self.peer);
        }
    }
}

impl AsyncUdpSocket for TunnelSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.send(transmit.destination, transmit.contents);
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let (peer, packet) = ready!(self.poll_packet(context));
        metas[0] = fill_buffer(&mut buffers[0], peer, &packet);
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok((Ipv4Addr::UNSPECIFIED, 0).into())
    }
}

/// Hands a packet to quinn. One that is too long is cut short, as UDP does it.
pub fn fill_buffer(buffer: &mut [u8], from: SocketAddr, packet: &[u8]) -> RecvMeta {
    let len = packet.len().min(buffer.len());
    buffer[..len].copy_from_slice(&packet[..len]);
    RecvMeta { addr: from, len, stride: len, ..RecvMeta::default() }
}

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
