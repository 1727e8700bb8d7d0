//! Chooses among the addresses that a server announces.

use std::net::{IpAddr, SocketAddr, SocketAddrV6};

use if_addrs::IfAddr;
use mdns_sd::{ResolvedService, ScopedIp};

pub(super) fn address_of(service: &ResolvedService) -> Option<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let own: Vec<IfAddr> = interfaces.into_iter().map(|interface| interface.addr).collect();
    let announced = service.addresses.iter().map(|ip| match (ip, ip.to_ip_addr()) {
        (ScopedIp::V6(scoped), IpAddr::V6(v6)) if v6.is_unicast_link_local() => {
            SocketAddrV6::new(v6, service.port, 0, scoped.scope_id().index).into()
        }
        (_, ip) => (ip, service.port).into(),
    });
    choose(announced, &own)
}

/// Accepts only an address on one of this machine's networks, so that no announcement can aim pings
/// or pilots at a stranger, or at this machine's loopback ports. A routable address is preferred to
/// a link-local one, and then IPv4, which is the least likely to change.
fn choose(announced: impl Iterator<Item = SocketAddr>, own: &[IfAddr]) -> Option<SocketAddr> {
    let is_local = |ip| own.iter().any(|own| !own.is_loopback() && shares_network(own, ip));
    let local = announced.filter(|address| address.port() != 0 && is_local(address.ip()));
    local.min_by_key(|&address| match address.ip() {
        IpAddr::V4(v4) => (v4.is_link_local(), address),
        IpAddr::V6(v6) => (v6.is_unicast_link_local(), address),
    })
}

fn shares_network(own: &IfAddr, ip: IpAddr) -> bool {
    match (own, ip) {
        (IfAddr::V4(own), IpAddr::V4(ip)) => own.ip & own.netmask == ip & own.netmask,
        (IfAddr::V6(own), IpAddr::V6(ip)) => own.ip & own.netmask == ip & own.netmask,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use if_addrs::{Ifv4Addr, Ifv6Addr};

    use super::*;

    fn chosen(announced: &str) -> Option<String> {
        let v4 = |ip: [u8; 4]| {
            let ip = ip.into();
            let netmask = [255, 255, 255, 0].into();
            IfAddr::V4(Ifv4Addr { ip, netmask, prefixlen: 24, broadcast: None })
        };
        let v6 = |ip: &str| {
            let ip = ip.parse().unwrap();
            let netmask = (u128::MAX << 64).into();
            IfAddr::V6(Ifv6Addr { ip, netmask, prefixlen: 64, broadcast: None })
        };
        let own = [v4([127, 0, 0, 1]), v4([10, 0, 0, 1]), v6("fe80::1"), v6("fd00::1")];
        let announced = announced.split(' ').map(|address| address.parse().unwrap());
        choose(announced, &own).map(|address| address.to_string())
    }

    #[test]
    fn on_a_shared_network_ipv4_is_preferred_and_link_local_comes_last() {
        assert_eq!(chosen("[fd00::2]:1 9.0.0.2:1 10.0.0.2:1").unwrap(), "10.0.0.2:1");
        assert_eq!(chosen("[fe80::2%3]:1 [fd00::2]:1").unwrap(), "[fd00::2]:1");
        assert_eq!(chosen("[fe80::2%3]:1").unwrap(), "[fe80::2%3]:1");
    }

    #[test]
    fn an_announcement_cannot_point_elsewhere() {
        assert_eq!(chosen("192.0.2.1:1 127.0.0.1:1 10.0.0.2:0 [fd01::2]:1"), None);
    }
}
