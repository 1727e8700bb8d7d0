//! Real UDP sockets.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;

use quinn::{AsyncUdpSocket, Runtime};
use socket2::{Domain, Socket, Type};

/// Hundreds of clients' inputs can arrive while the server runs one tick.
const SOCKET_BUFFER_BYTES: usize = 4 << 20;

/// A UDP socket for the current tokio runtime. If bound to `[::]`, it serves both IP versions.
pub fn bind(address: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    quinn::TokioRuntime.wrap_udp_socket(bind_std(address)?)
}

/// Like [`bind`], for a thread that blocks on the socket.
pub fn bind_std(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Some systems refuse a size that others silently cap. Their default is enough for a small match.
    socket.set_recv_buffer_size(SOCKET_BUFFER_BYTES).ok();
    socket.bind(&address.into())?;
    Ok(socket.into())
}
