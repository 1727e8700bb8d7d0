//! Sends and receives a directory's packets on a socket that QUIC uses too.

use std::future::poll_fn;
use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::sync::Arc;
use std::task::ready;

use quinn::AsyncUdpSocket;
use quinn::udp::{RecvMeta, Transmit};
use ring::rand::{SystemRandom, generate};
use tallyho_protocol::directory::{MAX_PACKET_BYTES, Packet, Signal};

#[derive(Clone, Debug)]
pub struct DirectorySocket {
    pub inner: Arc<dyn AsyncUdpSocket>,
    is_ipv6: bool,
}

impl DirectorySocket {
    pub fn new(udp: Arc<dyn AsyncUdpSocket>) -> io::Result<DirectorySocket> {
        Ok(DirectorySocket { is_ipv6: udp.local_addr()?.is_ipv6(), inner: udp })
    }

    /// A new socket drops whatever is sent before this has completed.
    pub async fn ready(&self) -> io::Result<()> {
        let mut poller = self.inner.clone().create_io_poller();
        poll_fn(|context| poller.as_mut().poll_writable(context)).await
    }

    /// Whether the socket is of an IP version that can send there.
    pub fn can_reach(&self, address: SocketAddr) -> bool {
        self.is_ipv6 || address.is_ipv4()
    }

    /// A packet that cannot be sent is lost, as any may be.
    pub fn send(&self, to: SocketAddr, contents: &[u8]) {
        let destination = if self.is_ipv6 { as_ipv6(to) } else { to };
        let transmit =
            Transmit { destination, ecn: None, contents, segment_size: None, src_ip: None };
        self.inner.try_send(&transmit).ok();
    }

    pub fn signal(&self, to: SocketAddr, signal: &Signal) {
        self.send(to, &signal.to_packet());
    }

    /// Waits for packets, and passes each one that is a directory's to `take`, with its source. This
    /// is for a socket that QUIC is not yet reading. It loses nothing if it is cancelled.
    pub async fn receive(&self, mut take: impl FnMut(SocketAddr, Packet)) -> io::Result<()> {
        let mut buffer = vec![0; MAX_PACKET_BYTES * self.inner.max_receive_segments()];
        poll_fn(|context| {
            let mut meta = [RecvMeta::default()];
            ready!(self.inner.poll_recv(context, &mut [IoSliceMut::new(&mut buffer)], &mut meta))?;
            packets_in(&buffer, &meta[0]).for_each(|packet| take(canonical(meta[0].addr), packet));
            Ok(()).into()
        })
        .await
    }
}

/// The system may put several packets from one sender into one buffer.
pub fn packets_in<'a>(
    buffer: &'a [u8],
    meta: &RecvMeta,
) -> impl Iterator<Item = Packet<'a>> + use<'a> {
    buffer[..meta.len].chunks(meta.stride.max(1)).filter_map(|bytes| Packet::decode(bytes).ok())
}

/// A socket that serves both IP versions writes an IPv4 address as an IPv6 one. This undoes that.
pub fn canonical(address: SocketAddr) -> SocketAddr {
    (address.ip().to_canonical(), address.port()).into()
}

/// The opposite of [`canonical`].
pub fn as_ipv6(address: SocketAddr) -> SocketAddr {
    match address {
        SocketAddr::V4(v4) => (v4.ip().to_ipv6_mapped(), v4.port()).into(),
        v6 => v6,
    }
}

/// For a nonce or a ticket.
pub fn unguessable() -> [u8; 8] {
    generate(&SystemRandom::new()).expect("the system has randomness").expose()
}
