//! Parses the address of a server or a directory leniently, as people type or paste it.

use std::fmt;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};
use tallyho_protocol::{DEFAULT_PORT, directory};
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
        Address::parse(text, DEFAULT_PORT)
    }
}

/// The value of `--directory`: an address, or `None` for "off".
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct DirectoryChoice(pub Option<Address>);

impl FromStr for DirectoryChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<DirectoryChoice, Self::Err> {
        let is_off = ["", "off", "false"].iter().any(|off| text.trim().eq_ignore_ascii_case(off));
        Ok(DirectoryChoice(if is_off { None } else { Some(Address::of_directory(text)?) }))
    }
}

impl TryFrom<String> for DirectoryChoice {
    type Error = &'static str;

    fn try_from(text: String) -> Result<DirectoryChoice, Self::Error> {
        text.parse()
    }
}

impl Serialize for DirectoryChoice {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.0.as_ref().map_or("off".to_owned(), Address::to_string))
    }
}

/// Finds a link in the text, and returns its host, with any port, and its path.
pub fn split_link(text: &str) -> Option<(&str, &str)> {
    let (_, rest) = text.split_once("http://").or(text.split_once("https://"))?;
    let link = rest.split(char::is_whitespace).next()?;
    Some(link.split_at(link.find(['/', '?', '#']).unwrap_or(link.len())))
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
    /// It also takes the link to the directory's page, which is on the same port.
    pub fn of_directory(text: &str) -> Result<Address, &'static str> {
        let text = split_link(text).map_or(text, |(host, _)| host);
        Address::parse(text, directory::DEFAULT_PORT).map_err(|cause| match cause {
            BAD_HOST => "write it as HOST or HOST:PORT, such as example.org or 192.0.2.1:7669",
            cause => cause,
        })
    }

    fn parse(text: &str, default_port: u16) -> Result<Address, &'static str> {
        let text = printable(text, usize::MAX);
        let text = text
            .trim_end_matches('.')
            .trim_matches(|letter| SURROUNDING_PUNCTUATION.contains(letter));
        match text.rsplit_once(':') {
            // A bare IPv6 address has colons too.
            Some((host, port)) if canonical_ip(text).is_none() => {
                Address::new(host.trim(), port.trim().parse().map_err(|_| BAD_PORT)?)
            }
            _ => Address::new(text, default_port),
        }
    }

    pub fn new(host: &str, port: u16) -> Result<Address, &'static str> {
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

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    #[must_use]
    pub fn with_port(&self, port: u16) -> Address {
        Address { host: self.host.clone(), port }
    }

    /// A directory's address as one would say it, without the usual port.
    pub fn directory_name(&self) -> String {
        if self.port == directory::DEFAULT_PORT { self.host.clone() } else { self.to_string() }
    }

    /// IPv4 comes first, because more people have it. This may block on a DNS lookup.
    pub fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        let mut found = Vec::from_iter((self.host.as_str(), self.port).to_socket_addrs()?);
        found.sort_by_key(SocketAddr::is_ipv6);
        Ok(found)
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
    fn a_directory_has_its_own_usual_port_and_may_be_given_as_its_page() {
        for (typed, meant) in [
            ("Example.org ", Some("example.org:7669")),
            ("http://example.org:80/", Some("example.org:80")),
            ("https://example.org/sky/", Some("example.org:7669")),
            ("::1", Some("[::1]:7669")),
            (" Off", None),
        ] {
            let DirectoryChoice(address) = typed.parse().expect(typed);
            assert_eq!(address.as_ref().map(Address::to_string).as_deref(), meant);
            let said = address.as_ref().map(Address::directory_name).unwrap_or_default();
            assert_eq!(said.parse(), Ok(DirectoryChoice(address)));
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
