//! Why a port could not be forwarded, and advice for the host.

use std::net::{IpAddr, Ipv4Addr};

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

/// Passes the router's external address only if the internet can reach it.
pub(super) fn require_public(ip: Ipv4Addr) -> Result<Ipv4Addr, ForwardError> {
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
