//! The socket of a relayed pilot. It wraps each QUIC packet for the directory, and unwraps those that
//! come back. To QUIC, the directory's address is the server's.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tallyho_protocol::directory::{Packet, RELAY_HEADER_BYTES, Signal, Ticket, relayed_packet};
use tallyho_transport::directory_socket::{DirectorySocket, packets_in};

#[derive(Debug)]
pub(super) struct RelaySocket {
    udp: DirectorySocket,
    directory: SocketAddr,
    ticket: Ticket,
}

impl RelaySocket {
    #[expect(clippy::new_ret_no_self, reason = "only QUIC uses it")]
    pub fn new(
        udp: DirectorySocket,
        directory: SocketAddr,
        ticket: Ticket,
    ) -> Arc<dyn AsyncUdpSocket> {
        Arc::new(RelaySocket { udp, directory, ticket })
    }

    /// The packets in a buffer are all of one length, but for the last. So they still are when each
    /// has lost its header.
    fn unwrap_in_place(&self, buffer: &mut [u8], meta: &mut RecvMeta) {
        let mut unwrapped = Vec::new();
        for packet in packets_in(buffer, meta) {
            match packet {
                Packet::Relayed(ticket, payload) if ticket == self.ticket => {
                    unwrapped.extend(payload)
                }
                _ => {}
            }
        }
        buffer[..unwrapped.len()].copy_from_slice(&unwrapped);
        meta.len = unwrapped.len();
        meta.stride = meta.stride.saturating_sub(RELAY_HEADER_BYTES);
    }
}

/// Frees the pilot's place on the relay at once.
impl Drop for RelaySocket {
    fn drop(&mut self) {
        self.udp.signal(self.directory, &Signal::HangUp(self.ticket));
    }
}

impl AsyncUdpSocket for RelaySocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.udp.inner.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.udp.send(self.directory, &relayed_packet(self.ticket, transmit.contents));
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let count = ready!(self.udp.inner.poll_recv(context, buffers, metas))?;
        for (buffer, meta) in buffers.iter_mut().zip(&mut metas[..count]) {
            self.unwrap_in_place(buffer, meta);
        }
        Poll::Ready(Ok(count))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.udp.inner.local_addr()
    }

    fn max_receive_segments(&self) -> usize {
        self.udp.inner.max_receive_segments()
    }
}
