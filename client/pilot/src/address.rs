//! A server's address, as people type it.

use std::fmt;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use tallyho_shared::protocol::DEFAULT_PORT;

use crate::error::Reason;

/// Its text is the same however it was typed, so it can name a pin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: String,
    port: u16,
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Address, Self::Err> {
        let text = text.trim();
        let ip =
            |host: &str| host.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>().ok();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if ip(text).is_none() => {
                let port = port.trim().parse().ok().filter(|&port| port != 0);
                (host.trim(), port.ok_or("the port must be a number from 1 to 65535")?)
            }
            _ => (text, DEFAULT_PORT),
        };
        let is_name = (1..=253).contains(&host.len())
            && host.chars().all(|letter| letter.is_alphanumeric() || "-._".contains(letter));
        let host =
            ip(host).map(|ip| ip.to_string()).or_else(|| is_name.then(|| host.to_lowercase()));
        let host =
            host.ok_or("write it as HOST or HOST:PORT, such as example.org:7667 or [::1]:7667")?;
        Ok(Address { host, port })
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Address {
        Address { host: address.ip().to_string(), port: address.port() }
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
    pub(crate) fn resolve(&self) -> Result<Vec<SocketAddr>, Reason> {
        let found = (self.host.as_str(), self.port).to_socket_addrs();
        found
            .map(Vec::from_iter)
            .map_err(|source| Reason::Unknown { host: self.host.clone(), source })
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
            ("127.0.0.1", "127.0.0.1:7667"),
            ("::1", "[::1]:7667"),
            ("[0:0::1]", "[::1]:7667"),
            ("[::1]:9", "[::1]:9"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn what_is_no_address_is_refused() {
        for typed in
            ["", ":7667", "host:0", "host:65536", "host:port", "two words", "a\x1bb", "http://x"]
        {
            assert!(typed.parse::<Address>().is_err(), "{typed:?}");
        }
    }
}
