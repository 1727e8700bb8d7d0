//! The addresses at which others can join a server: on the local network, and from the internet.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use tallyho_transport::invitation;
use tallyho_transport::quic::Fingerprint;

pub(crate) fn invitation_to(address: SocketAddr, key: Fingerprint) -> String {
    invitation::write(&address.ip().to_string(), address.port(), key)
}

pub(crate) fn link_to(address: SocketAddr) -> String {
    format!("http://{address}/")
}

/// Calls `bind`. `[::]` means "every address", also on a machine that has no IPv6.
pub(crate) fn bind_any_version<T>(
    address: SocketAddr,
    bind: impl Fn(SocketAddr) -> io::Result<T>,
) -> io::Result<T> {
    bind(address).or_else(|error| {
        if address.ip() == Ipv6Addr::UNSPECIFIED && error.kind() != io::ErrorKind::AddrInUse {
            return bind((Ipv4Addr::UNSPECIFIED, address.port()).into());
        }
        Err(error)
    })
}

/// The address at which other machines on the local network reach a socket. On a machine with no
/// network, this is loopback.
pub(crate) fn lan_address(bound: SocketAddr) -> SocketAddr {
    let ip = bound.ip().to_canonical();
    if !ip.is_unspecified() {
        return (ip, bound.port()).into();
    }
    let default_ip = default_route_ip();
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.is_oper_up() || Some(interface.ip()) == default_ip);
    interfaces.retain(|interface| match interface.ip() {
        IpAddr::V4(v4) => !v4.is_loopback(),
        // A link-local IPv6 address is useless without the name of the client's own interface.
        IpAddr::V6(v6) => ip.is_ipv6() && !v6.is_loopback() && !v6.is_unicast_link_local(),
    });
    // The drawbacks, worst first. A VPN tunnel may hold the default route, but the local network is
    // not behind it. Preferring the default route otherwise skips the bridges of containers.
    let best = interfaces.iter().min_by_key(|interface| {
        let is_tunnel = interface.is_p2p();
        let is_off_default_route = Some(interface.ip()) != default_ip;
        (is_tunnel, interface.is_link_local(), interface.ip().is_ipv6(), is_off_default_route)
    });
    let best_ip = best.map_or(Ipv4Addr::LOCALHOST.into(), |interface| interface.ip());
    (best_ip, bound.port()).into()
}

/// This machine's address on its default route. Connecting a UDP socket picks a route, but sends
/// nothing. The target is an address reserved for documentation.
fn default_route_ip() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
