//! The directory's UDP sockets: its own port, and two more from which it probes hosts.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

use tallyho_protocol::directory::Reachability;
use tallyho_transport::directory_socket::{as_ipv6, canonical};
use tallyho_transport::quic;

use crate::error::Reason;
use crate::public_address::bind_any_version;

/// How often what has expired is forgotten, and how soon the thread notices that it is to stop.
pub(super) const UPKEEP_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct Sockets {
    main: UdpSocket,
    pub address: SocketAddr,
    /// No host is told this one's port, so only an open router lets its probes in.
    unannounced: UdpSocket,
    /// Hosts punch a hole to this one. Nothing reads either of the two.
    announced: UdpSocket,
    pub probe_port: u16,
}

impl Sockets {
    pub fn bind(wanted: SocketAddr) -> Result<Sockets, Reason> {
        let main = bind_any_version(wanted, quic::bind_std)
            .map_err(|error| Reason::cannot_listen("UDP", "--bind", wanted, error))?;
        Sockets::around(main).map_err(Reason::System)
    }

    fn around(main: UdpSocket) -> io::Result<Sockets> {
        main.set_read_timeout(Some(UPKEEP_INTERVAL))?;
        let address = main.local_addr()?;
        let for_probes = || {
            let socket = quic::bind_std((address.ip(), 0).into())?;
            socket2::SockRef::from(&socket).set_recv_buffer_size(1).map(|()| socket)
        };
        let announced = for_probes()?;
        let probe_port = announced.local_addr()?.port();
        Ok(Sockets { main, address, unannounced: for_probes()?, announced, probe_port })
    }

    /// `None` if nothing has come for [`UPKEEP_INTERVAL`]. Windows also reports here that an earlier
    /// packet was not delivered, which is no reason to stop.
    pub fn receive<'a>(&self, buffer: &'a mut [u8]) -> Option<(SocketAddr, &'a [u8])> {
        let (length, from) = self.main.recv_from(buffer).ok()?;
        Some((canonical(from), &buffer[..length]))
    }

    pub fn send(&self, to: SocketAddr, packet: &[u8]) {
        self.send_from(&self.main, to, packet);
    }

    pub fn probe(&self, kind: Reachability, to: SocketAddr, packet: &[u8]) {
        let socket = if kind == Reachability::Direct { &self.unannounced } else { &self.announced };
        self.send_from(socket, to, packet);
    }

    /// A packet that cannot be sent is lost, as any may be.
    fn send_from(&self, socket: &UdpSocket, to: SocketAddr, packet: &[u8]) {
        socket.send_to(packet, if self.address.is_ipv6() { as_ipv6(to) } else { to }).ok();
    }
}
