//! Reduces an IP address to the key that bans and per-address limits use, and counts by such keys.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

/// An IPv4 address is its own key. An IPv6 subscriber owns a whole /64 and can use any address in
/// it, so the key is that prefix.
pub(crate) fn address_key(address: IpAddr) -> IpAddr {
    with_ipv6_prefix(address, 64)
}

/// A directory's limits go by the /48. Anyone can have one of those for free, with 65,536 /64s in it.
pub(crate) fn site_key(address: IpAddr) -> IpAddr {
    with_ipv6_prefix(address, 48)
}

fn with_ipv6_prefix(address: IpAddr, bits: u32) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) if !v6.is_loopback() => {
            Ipv6Addr::from_bits(v6.to_bits() & !(u128::MAX >> bits)).into()
        }
        address => address,
    }
}

/// How many of something each key has.
#[derive(Default)]
pub(crate) struct AddressCounts {
    by_key: HashMap<IpAddr, usize>,
    total: usize,
}

impl AddressCounts {
    pub fn of(&self, key: IpAddr) -> usize {
        self.by_key.get(&key).copied().unwrap_or(0)
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn add(&mut self, key: IpAddr) {
        self.total += 1;
        *self.by_key.entry(key).or_default() += 1;
    }

    /// The key must have been added.
    pub fn remove(&mut self, key: IpAddr) {
        self.total -= 1;
        if let Some(count) = self.by_key.remove(&key).filter(|&count| count > 1) {
            self.by_key.insert(key, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_one_ipv4_address_or_one_ipv6_network() {
        let key = |text: &str| address_key(text.parse().unwrap());
        assert_eq!(key("2001:db8::1"), key("2001:db8::ffff:2"));
        assert_ne!(key("2001:db8::1"), key("2001:db8:0:1::1"));
        assert_eq!(key("::ffff:192.0.2.1"), key("192.0.2.1"));
        assert_ne!(key("::ffff:192.0.2.1"), key("::ffff:192.0.2.2"));
    }
}
