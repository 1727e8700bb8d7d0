//! Where others reach a server: on the local network, and from the internet.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use tallyho_transport::invitation;
use tallyho_transport::quic::Fingerprint;

#[derive(Clone, Debug, PartialEq)]
pub struct Reach {
    /// The invitation for the local network.
    pub lan: String,
    pub internet: Internet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Internet {
    Off,
    /// The router has not answered yet.
    Asking,
    /// The invitation for friends elsewhere.
    Open(String),
    /// Why not, and what to do, in sentences that name no flag. The router is asked again later.
    Failed(String),
}

pub(crate) fn invitation_to(address: SocketAddr, key: Fingerprint) -> String {
    invitation::write(&address.ip().to_string(), address.port(), key)
}

/// The address at which neighbours reach a socket. On a machine with no network, it is loopback.
pub(crate) fn lan_address(bound: SocketAddr) -> SocketAddr {
    let ip = bound.ip().to_canonical();
    if !ip.is_unspecified() {
        return (ip, bound.port()).into();
    }
    let (outward, mut interfaces) = (outward_ip(), if_addrs::get_if_addrs().unwrap_or_default());
    interfaces.retain(|one| one.is_oper_up() || Some(one.ip()) == outward);
    interfaces.retain(|one| match one.ip() {
        IpAddr::V4(v4) => !v4.is_loopback(),
        // A link-local address is of no use without the name of the guest's own interface.
        IpAddr::V6(v6) => ip.is_ipv6() && !v6.is_loopback() && !v6.is_unicast_link_local(),
    });
    // A tunnel may hold the default route, but no neighbour is on it. Bridges for containers do not.
    let best = interfaces.iter().min_by_key(|one| {
        (one.is_p2p(), one.is_link_local(), one.ip().is_ipv6(), Some(one.ip()) != outward)
    });
    (best.map_or(Ipv4Addr::LOCALHOST.into(), |one| one.ip()), bound.port()).into()
}

/// This machine's address on its default route. Connecting a UDP socket sends nothing.
fn outward_ip() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
