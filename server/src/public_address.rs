//! The addresses at which others can join a server: on the local network, and from the internet.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use netdev::Interface;
use netdev::interface::types::InterfaceType;
use tallyho_transport::invitation;
use tallyho_transport::quic::Fingerprint;

/// On Windows, these adapters pose as Ethernet, and some have a gateway. Only their descriptions tell.
const VPN_WORDS: [&str; 7] =
    ["vpn", "tap-", "hamachi", "zerotier", "anyconnect", "pangp", "fortinet"];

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
    let best = home_address(&netdev::get_interfaces(), ip.is_ipv6());
    (best.unwrap_or(Ipv4Addr::LOCALHOST.into()), bound.port()).into()
}

/// The router of the network on which this machine has the address `local`.
pub(crate) fn gateway_of(local: IpAddr) -> Option<Ipv4Addr> {
    let mut interfaces = netdev::get_interfaces().into_iter();
    interfaces
        .find(|interface| interface.ip_addrs().contains(&local))?
        .gateway?
        .ipv4
        .first()
        .copied()
}

fn home_address(interfaces: &[Interface], takes_ipv6: bool) -> Option<IpAddr> {
    let is_usable = |ip: &IpAddr| match ip {
        IpAddr::V4(v4) => !v4.is_loopback(),
        // A link-local IPv6 address is useless without the name of the client's own interface.
        IpAddr::V6(v6) => takes_ipv6 && !v6.is_loopback() && !v6.is_unicast_link_local(),
    };
    let running = interfaces.iter().filter(|interface| interface.is_running() || interface.default);
    let candidates = running.flat_map(|interface| {
        interface.ip_addrs().into_iter().filter(is_usable).map(move |ip| (interface, ip))
    });
    // The drawbacks, worst first. A VPN may hold the default route, but the home network is not
    // behind it. The adapters of containers and virtual machines lead to no router.
    let best = candidates.min_by_key(|(interface, ip)| {
        let is_link_local = matches!(ip, IpAddr::V4(v4) if v4.is_link_local());
        let has_no_router = interface.gateway.is_none();
        let is_virtual = !interface.is_physical();
        (
            is_vpn(interface),
            is_link_local,
            ip.is_ipv6(),
            has_no_router,
            !interface.default,
            is_virtual,
        )
    });
    best.map(|(_, ip)| ip)
}

fn is_vpn(interface: &Interface) -> bool {
    use InterfaceType::{Ppp, ProprietaryVirtual, Tunnel};

    let description = interface.description.as_deref().unwrap_or_default().to_lowercase();
    interface.is_point_to_point()
        || matches!(interface.if_type, Tunnel | Ppp | ProprietaryVirtual)
        || VPN_WORDS.iter().any(|word| description.contains(word))
}

#[cfg(test)]
mod tests {
    use netdev::NetworkDevice;

    use super::*;

    /// Up and running, on every system.
    const RUNNING: u32 = 0x41;

    fn adapter(description: &str, if_type: InterfaceType, ip: &str, has_router: bool) -> Interface {
        Interface {
            description: Some(description.to_owned()),
            if_type,
            ipv4: vec![format!("{ip}/24").parse().unwrap()],
            gateway: has_router.then(NetworkDevice::new),
            flags: RUNNING,
            ..Interface::dummy()
        }
    }

    #[test]
    fn the_home_network_is_chosen_over_each_kind_of_vpn_and_virtual_adapter() {
        use InterfaceType::{Ethernet, ProprietaryVirtual, Wireless80211};

        let home = adapter("Intel(R) Wi-Fi 6 AX201 160MHz", Wireless80211, "192.168.1.20", true);
        let on_default_route = |interface| Interface { default: true, ..interface };
        for other in [
            on_default_route(adapter("WireGuard Tunnel", ProprietaryVirtual, "10.2.0.2", true)),
            on_default_route(adapter("TAP-Windows Adapter V9", Ethernet, "10.8.0.6", true)),
            adapter("Famatech Radmin VPN Ethernet Adapter", Ethernet, "26.1.2.3", true),
            adapter("Hyper-V Virtual Ethernet Adapter", Ethernet, "172.20.0.1", false),
            adapter("VirtualBox Host-Only Ethernet Adapter", Ethernet, "192.168.56.1", false),
        ] {
            let alone = home_address(std::slice::from_ref(&other), true);
            assert_eq!(alone, other.ip_addrs().first().copied());
            let chosen = home_address(&[other.clone(), home.clone()], true);
            assert_eq!(chosen, "192.168.1.20".parse().ok(), "{:?}", other.description);
        }
    }
}
