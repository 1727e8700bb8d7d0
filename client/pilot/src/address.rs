//! Parses a server's address leniently, as people type or paste it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use tallyho_protocol::DEFAULT_PORT;
use tallyho_sim::text::printable;

/// The limit of DNS.
const MAX_NAME_BYTES: usize = 253;
const BAD_HOST: &str = "write it as HOST or HOST:PORT, such as example.org:7667 or [::1]:7667";
const BAD_PORT: &str = "the port must be a number from 1 to 65535";
/// What may come with an address that is copied from a chat or a sentence.
const SURROUNDING_PUNCTUATION: &str = " \"'`<>()“”‘’„«»,;!";

/// A host and port in canonical form. It displays the same however it was typed, so pins are stored
/// under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: String,
    port: u16,
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Address, Self::Err> {
        let text = printable(text, usize::MAX);
        let text = text
            .trim_end_matches('.')
            .trim_matches(|letter| SURROUNDING_PUNCTUATION.contains(letter));
        match text.rsplit_once(':') {
            // A bare IPv6 address has colons too.
            Some((host, port)) if canonical_ip(text).is_none() => {
                Address::new(host.trim(), port.trim().parse().map_err(|_| BAD_PORT)?)
            }
            _ => Address::new(text, DEFAULT_PORT),
        }
    }
}

/// The usual spelling of an IP address, without brackets. `None` if the text is no IP address.
fn canonical_ip(typed: &str) -> Option<String> {
    let typed = typed.replace(' ', "");
    let bare = typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&typed);
    if let Some((ip, zone)) = bare.split_once('%') {
        let ip: Ipv6Addr = ip.parse().ok()?;
        return is_name(zone).then(|| format!("{ip}%{zone}"));
    }
    let ip: IpAddr = bare.parse().ok().or_else(|| parse_zero_padded(bare))?;
    Some(ip.to_canonical().to_string())
}

/// Routers show addresses such as 192.168.001.010, which the system's resolver would read as octal.
fn parse_zero_padded(text: &str) -> Option<IpAddr> {
    let octets: Vec<u8> = text.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let octets: [u8; 4] = octets.try_into().ok()?;
    Some(Ipv4Addr::from(octets).into())
}

fn is_name(text: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&text.len())
        && text.chars().all(|letter| letter.is_alphanumeric() || "-._".contains(letter))
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Address {
        let host = match address {
            SocketAddr::V6(v6) if v6.scope_id() != 0 => format!("{}%{}", v6.ip(), v6.scope_id()),
            _ => address.ip().to_canonical().to_string(),
        };
        Address { host, port: address.port() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Address { host, port } = self;
        if host.contains(':') {
            write!(out, "[{host}]:{port}")
        } else {
            write!(out, "{host}:{port}")
        }
    }
}

impl Address {
    pub(crate) fn new(host: &str, port: u16) -> Result<Address, &'static str> {
        if port == 0 {
            return Err(BAD_PORT);
        }
        // A name needs a letter, or the resolver would accept a mistyped IP such as 192.168.1.
        let is_host_name = is_name(host) && host.chars().any(char::is_alphabetic);
        let host = match canonical_ip(host) {
            Some(ip) => ip,
            None if is_host_name => host.to_lowercase(),
            None => return Err(BAD_HOST),
        };
        Ok(Address { host, port })
    }

    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    pub(crate) fn port(&self) -> u16 {
        self.port
    }

    /// This may block on a DNS lookup.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn resolve(&self) -> Result<Vec<SocketAddr>, crate::error::Reason> {
        use std::net::ToSocketAddrs;

        use crate::error::Reason;

        let found = (self.host.as_str(), self.port).to_socket_addrs();
        found
            .map(Vec::from_iter)
            .map_err(|source| Reason::UnknownHost { host: self.host.clone(), source })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_understood_as_people_type_it() {
        for (typed, meant) in [
            (" Example.ORG ", "example.org:7667"),
            ("example.org : 80", "example.org:80"),
            ("“example.org:80”.", "example.org:80"),
            ("\u{feff}example.org\u{a0}\r\n", "example.org:7667"),
            ("127.0.0.1", "127.0.0.1:7667"),
            ("192. 168. 1. 5 :9", "192.168.1.5:9"),
            ("192.168.001.010", "192.168.1.10:7667"),
            ("::ffff:192.0.2.1", "192.0.2.1:7667"),
            ("::1", "[::1]:7667"),
            ("[0:0::1]", "[::1]:7667"),
            ("[::1]:9", "[::1]:9"),
            ("[ 2001:DB8::1 ] : 9", "[2001:db8::1]:9"),
            ("2001:db8::1:80", "[2001:db8::1:80]:7667"),
            ("2001:db8::1:17667", "[2001:db8::1]:17667"),
            ("2001:db8:0:0:0:0:0:1:80", "[2001:db8::1]:80"),
            ("fe80::1%eth0", "[fe80::1%eth0]:7667"),
            ("fe80::1%eth0:9", "[fe80::1%eth0]:9"),
            ("[FE80::1%3]:9", "[fe80::1%3]:9"),
        ] {
            let address: Address = typed.parse().expect(typed);
            assert_eq!(address.to_string(), meant);
            assert_eq!(meant.parse(), Ok(address));
        }
    }

    #[test]
    fn a_malformed_address_is_refused() {
        let ports = [":7667", "host:", "host:0", "host:65536", "host:port", "http://x"];
        let hosts = ["", "two words", "a\x1b[b", "7667", "192.168.1", "192.168.1.256", "fe80::1%"];
        for typed in ports.into_iter().chain(hosts) {
            assert!(typed.parse::<Address>().is_err(), "{typed:?}");
        }
    }

    #[test]
    fn a_link_local_address_keeps_its_interface() {
        let address: SocketAddr = "[fe80::1%3]:9".parse().unwrap();
        assert_eq!(Address::from(address).resolve().unwrap(), [address]);
    }
}
