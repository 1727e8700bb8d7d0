//! What is asked of a router by UPnP, and what its answers mean for the host. Every call may block.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, Gateway, GetExternalIpError, RequestError, SearchOptions};

pub(super) const LEASE_SECONDS: u32 = 900;
/// Routers are told to answer within three seconds, and must then describe themselves.
const SEARCH_TIME: Duration = Duration::from_secs(5);

pub(super) struct Router {
    gateway: Gateway,
    local: SocketAddr,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Obstacle {
    NoNetwork,
    NoRouter,
    Refused,
    PortTaken,
    Offline,
    BehindRouter(Ipv4Addr),
    BehindProvider(Ipv4Addr),
}

impl Router {
    /// The router of the network on which the server has the address `local`.
    pub fn find(local: SocketAddr) -> Result<Router, Obstacle> {
        if local.ip().is_loopback() || local.is_ipv6() {
            return Err(Obstacle::NoNetwork);
        }
        let mut options = SearchOptions::default();
        (options.bind_addr, options.timeout) = ((local.ip(), 0).into(), Some(SEARCH_TIME));
        let gateway = igd_next::search_gateway(options).map_err(|error| {
            tracing::debug!("no router found: {:?}", error.to_string());
            Obstacle::NoRouter
        })?;
        Ok(Router { gateway, local })
    }

    pub fn local(&self) -> SocketAddr {
        self.local
    }

    /// Makes or renews the rule, and gives the address at which the internet reaches the server.
    pub fn forward(&self) -> Result<SocketAddr, Obstacle> {
        let public = match self.gateway.get_external_ip() {
            Ok(IpAddr::V4(ip)) => public(ip)?,
            Err(GetExternalIpError::ActionNotAuthorized) => return Err(Obstacle::Refused),
            Err(GetExternalIpError::RequestError(error)) if is_silence(&error) => {
                return Err(Obstacle::NoRouter);
            }
            _ => return Err(Obstacle::Offline),
        };
        let port = self.local.port();
        let add = |seconds| self.gateway.add_port(UDP, port, self.local, seconds, "Tallyho");
        let added = match add(LEASE_SECONDS) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
            added => added,
        };
        match added {
            Ok(()) => Ok((public, port).into()),
            Err(AddPortError::PortInUse) => Err(Obstacle::PortTaken),
            Err(AddPortError::RequestError(error)) if is_silence(&error) => Err(Obstacle::NoRouter),
            Err(_) => Err(Obstacle::Refused),
        }
    }

    pub fn close(&self) {
        let port = self.local.port();
        if self.gateway.remove_port(UDP, port).is_err() {
            tracing::warn!("the router may still forward UDP port {port}; look in its settings");
        }
    }
}

fn is_silence(error: &RequestError) -> bool {
    matches!(error, RequestError::AttoHttpError(_) | RequestError::IoError(_))
}

/// The router's outer address, if the internet can reach it.
fn public(ip: Ipv4Addr) -> Result<Ipv4Addr, Obstacle> {
    match ip.octets() {
        // Carrier-grade NAT, and DS-Lite.
        [100, 64..=127, ..] | [192, 0, 0, _] => Err(Obstacle::BehindProvider(ip)),
        [0 | 127 | 224.., ..] | [169, 254, ..] => Err(Obstacle::Offline),
        _ if ip.is_private() => Err(Obstacle::BehindRouter(ip)),
        _ => Ok(ip),
    }
}

impl Obstacle {
    pub fn words(self, local: SocketAddr) -> String {
        let (ip, port) = (local.ip(), local.port());
        let by_hand = format!("forward UDP port {port} to {ip}");
        match self {
            Obstacle::NoNetwork => format!(
                "This match listens on {ip}, where no router can forward to it. Connect to a \
                 network with IPv4, and host a match that others can join."
            ),
            Obstacle::NoRouter => format!(
                "No router answered. In your router's settings, switch on UPnP, or {by_hand}."
            ),
            Obstacle::Refused => format!(
                "Your router refused to open the port. In its settings, allow UPnP for this \
                 machine, or {by_hand}."
            ),
            Obstacle::PortTaken => format!(
                "Your router already forwards UDP port {port} to another machine. Remove that rule \
                 in its settings, or host on another port."
            ),
            Obstacle::Offline => "Your router has no public address. Check that it is online; if \
                 it is, ask your provider for a public IPv4 address, or let a friend host."
                .to_owned(),
            Obstacle::BehindRouter(outer) => format!(
                "Your router is behind another, and has no public address. On yours, {by_hand}; on \
                 the outer one, forward it to {outer}. If you cannot, let a friend host."
            ),
            Obstacle::BehindProvider(outer) => format!(
                "Your provider shares one public address among its customers, and your router has \
                 only {outer}. Ask the provider for a public IPv4 address, or let a friend host."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_that_the_internet_routes_is_public() {
        let of = |text: &str| public(text.parse().unwrap());
        for text in ["100.63.255.255", "100.128.0.0", "172.32.0.1", "192.0.1.1", "223.1.1.1"] {
            assert!(of(text).is_ok(), "{text}");
        }
        for text in ["100.64.0.0", "100.127.255.255", "192.0.0.2"] {
            assert!(matches!(of(text), Err(Obstacle::BehindProvider(_))), "{text}");
        }
        for text in ["10.0.0.2", "172.31.0.1", "192.168.0.2"] {
            assert!(matches!(of(text), Err(Obstacle::BehindRouter(_))), "{text}");
        }
        for text in ["0.0.0.0", "127.0.0.1", "169.254.1.1", "255.255.255.255"] {
            assert_eq!(of(text), Err(Obstacle::Offline), "{text}");
        }
    }
}
