//! The UPnP requests to a router, and advice for the host when one fails. Every request may block.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use igd_next::PortMappingProtocol::{self, TCP, UDP};
use igd_next::{AddPortError, Gateway, GetExternalIpError, RequestError, SearchOptions};

pub(super) const LEASE_SECONDS: u32 = 900;
/// A router has three seconds to answer the search, and its description must then be fetched.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Router {
    gateway: Gateway,
    /// The server's address on the router's network.
    local: SocketAddr,
    /// The port for browsers, once it has been forwarded.
    tcp_port: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ForwardError {
    /// The server has only a loopback or an IPv6 address.
    NoNetwork,
    NoRouter,
    Refused,
    PortTaken,
    NoPublicAddress,
    /// The router's external address is a private one.
    DoubleNat(Ipv4Addr),
    /// The router's external address is inside the provider's own network.
    CarrierGradeNat(Ipv4Addr),
}

impl Router {
    /// Searches for the router of the network on which the server has the address `local`.
    pub fn find(local: SocketAddr) -> Result<Router, ForwardError> {
        if local.ip().is_loopback() || local.is_ipv6() {
            return Err(ForwardError::NoNetwork);
        }
        let mut options = SearchOptions::default();
        options.bind_addr = (local.ip(), 0).into();
        options.timeout = Some(SEARCH_TIMEOUT);
        let gateway = igd_next::search_gateway(options).map_err(|error| {
            tracing::debug!("no router found: {:?}", error.to_string());
            ForwardError::NoRouter
        })?;
        Ok(Router { gateway, local, tcp_port: None })
    }

    pub fn local_address(&self) -> SocketAddr {
        self.local
    }

    /// Adds or renews the rule for pilots, and returns the server's public address.
    pub fn forward(&self) -> Result<SocketAddr, ForwardError> {
        let public = match self.gateway.get_external_ip() {
            Ok(IpAddr::V4(ip)) => require_public(ip)?,
            Err(GetExternalIpError::ActionNotAuthorized) => return Err(ForwardError::Refused),
            Err(GetExternalIpError::RequestError(error)) if is_unreachable(&error) => {
                return Err(ForwardError::NoRouter);
            }
            _ => return Err(ForwardError::NoPublicAddress),
        };
        self.add_rule(UDP, self.local.port())?;
        Ok((public, self.local.port()).into())
    }

    /// Adds or renews the rule for browsers.
    pub fn forward_tcp(&mut self, port: u16) -> Result<(), ForwardError> {
        let added = self.add_rule(TCP, port);
        match added {
            Ok(()) => self.tcp_port = Some(port),
            // The rule belongs to another machine, so this server must not remove it.
            Err(ForwardError::PortTaken) => self.tcp_port = None,
            Err(_) => {}
        }
        added
    }

    fn add_rule(&self, protocol: PortMappingProtocol, port: u16) -> Result<(), ForwardError> {
        let to = (self.local.ip(), port).into();
        let add = |seconds| self.gateway.add_port(protocol, port, to, seconds, "Tallyho");
        let added = match add(LEASE_SECONDS) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
            added => added,
        };
        match added {
            Ok(()) => Ok(()),
            Err(AddPortError::PortInUse) => Err(ForwardError::PortTaken),
            Err(AddPortError::RequestError(error)) if is_unreachable(&error) => {
                Err(ForwardError::NoRouter)
            }
            Err(_) => Err(ForwardError::Refused),
        }
    }

    pub fn remove_rules(&self) {
        let tcp_rule = self.tcp_port.map(|port| (TCP, port));
        for (protocol, port) in [(UDP, self.local.port())].into_iter().chain(tcp_rule) {
            if self.gateway.remove_port(protocol, port).is_err() {
                tracing::warn!(
                    "the router may still forward {protocol} port {port}; look in its settings"
                );
            }
        }
    }
}

fn is_unreachable(error: &RequestError) -> bool {
    matches!(error, RequestError::AttoHttpError(_) | RequestError::IoError(_))
}

/// Passes the router's external address only if the internet can reach it.
fn require_public(ip: Ipv4Addr) -> Result<Ipv4Addr, ForwardError> {
    match ip.octets() {
        // Carrier-grade NAT, and DS-Lite.
        [100, 64..=127, ..] | [192, 0, 0, _] => Err(ForwardError::CarrierGradeNat(ip)),
        [0 | 127 | 224.., ..] | [169, 254, ..] => Err(ForwardError::NoPublicAddress),
        _ if ip.is_private() => Err(ForwardError::DoubleNat(ip)),
        _ => Ok(ip),
    }
}

impl ForwardError {
    /// The cause and the remedy, for the host. `ports` names what was to be forwarded, as in "UDP
    /// port 7667".
    pub fn advice(self, ip: IpAddr, ports: &str) -> String {
        let by_hand = format!("forward {ports} to {ip}");
        match self {
            ForwardError::NoNetwork => format!(
                "This match listens on {ip}, where no router can forward to it. Connect to a \
                 network with IPv4, and host a match that others can join."
            ),
            ForwardError::NoRouter => format!(
                "No router answered. In your router's settings, switch on UPnP, or {by_hand}."
            ),
            ForwardError::Refused => format!(
                "Your router refused to open the port. In its settings, allow UPnP for this \
                 machine, or {by_hand}."
            ),
            ForwardError::PortTaken => format!(
                "Your router already forwards {ports} to another machine. Remove that rule \
                 in its settings, or host on another port."
            ),
            ForwardError::NoPublicAddress => {
                "Your router has no public address. Check that it is online; if it is, ask your \
                 provider for a public IPv4 address, or host through a directory."
                    .to_owned()
            }
            ForwardError::DoubleNat(external) => format!(
                "Your router is behind another, and has no public address. On yours, {by_hand}; on \
                 the outer one, forward it to {external}. If you cannot, host through a directory."
            ),
            ForwardError::CarrierGradeNat(external) => format!(
                "Your provider shares one public address among its customers, and your router has \
                 only {external}. Ask the provider for a public IPv4 address, or host through a directory."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_that_the_internet_routes_is_public() {
        let check = |text: &str| require_public(text.parse().unwrap());
        for text in ["100.63.255.255", "100.128.0.0", "172.32.0.1", "192.0.1.1", "223.1.1.1"] {
            assert!(check(text).is_ok(), "{text}");
        }
        for text in ["100.64.0.0", "100.127.255.255", "192.0.0.2"] {
            assert!(matches!(check(text), Err(ForwardError::CarrierGradeNat(_))), "{text}");
        }
        for text in ["10.0.0.2", "172.31.0.1", "192.168.0.2"] {
            assert!(matches!(check(text), Err(ForwardError::DoubleNat(_))), "{text}");
        }
        for text in ["0.0.0.0", "127.0.0.1", "169.254.1.1", "255.255.255.255"] {
            assert_eq!(check(text), Err(ForwardError::NoPublicAddress), "{text}");
        }
    }
}
