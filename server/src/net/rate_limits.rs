//! The limits that stand before a seat: on handshakes, on tries, and on guessing the password.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use ring::digest::{Digest, SHA256, digest};
use subtle::ConstantTimeEq;
use tallyho_protocol::CloseReason;
use tokio::time::Instant;

use super::token_bucket::Bucket;

/// From this many open handshakes on, a newcomer must first prove that the address is theirs.
const HANDSHAKES_UNPROVEN: usize = 16;
const MAX_HANDSHAKES: usize = 512;
const MAX_ADDRESSES: usize = 65_536;
const WRONG_PASSWORDS_A_MINUTE: f64 = 5.0;

#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    /// Call [`Gate::end_handshake`] afterwards.
    Proceed,
    ProveAddress,
    /// Say nothing. QUIC sends the packet again, and by then there may be room.
    Wait,
    Refuse,
}

struct Visitor {
    handshakes: usize,
    tries: Bucket,
    wrong_passwords: Bucket,
}

pub(super) struct Gate {
    max_per_address: usize,
    password: Option<Digest>,
    handshakes: usize,
    visitors: HashMap<IpAddr, Visitor>,
    tidied: Instant,
}

/// The address that limits count. One IPv6 household has a whole /64.
pub(crate) fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) if !v6.is_loopback() => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Gate {
    pub fn new(max_per_address: usize, password: Option<&str>) -> Gate {
        Gate {
            max_per_address,
            password: password.map(|password| digest(&SHA256, password.as_bytes())),
            handshakes: 0,
            visitors: HashMap::new(),
            tidied: Instant::now(),
        }
    }

    pub fn knock(&mut self, address: IpAddr, proven: bool, now: Instant) -> Verdict {
        self.tidy(now);
        // Anyone can forge a source address. Unproven packets may use only the first part of any
        // allowance, so they cannot lock its real owner out.
        let known = self.visitors.get(&address);
        let is_busy = |visitor: &Visitor| visitor.handshakes > 0 || visitor.tries.level(now) < 0.5;
        let crowded = self.is_crowded() || self.visitors.len() >= MAX_ADDRESSES / 2;
        if !proven && (crowded || known.is_some_and(is_busy)) {
            return Verdict::ProveAddress;
        }
        if self.handshakes >= MAX_HANDSHAKES
            || known.is_none() && self.visitors.len() >= MAX_ADDRESSES
        {
            return Verdict::Wait;
        }
        let seats = self.max_per_address as f64;
        let visitor = self.visitors.entry(address).or_insert_with(|| Visitor {
            handshakes: 0,
            tries: Bucket::new(32.0 + 2.0 * seats, seats / 4.0 + 1.0, now),
            wrong_passwords: Bucket::new(
                WRONG_PASSWORDS_A_MINUTE,
                WRONG_PASSWORDS_A_MINUTE / 60.0,
                now,
            ),
        });
        if visitor.handshakes >= self.max_per_address.max(8) {
            return Verdict::Wait;
        }
        if !visitor.tries.take(1.0, now) {
            return Verdict::Refuse;
        }
        visitor.handshakes += 1;
        self.handshakes += 1;
        Verdict::Proceed
    }

    pub fn is_crowded(&self) -> bool {
        self.handshakes >= HANDSHAKES_UNPROVEN
    }

    pub fn end_handshake(&mut self, address: IpAddr) {
        self.handshakes -= 1;
        if let Some(visitor) = self.visitors.get_mut(&address) {
            visitor.handshakes -= 1;
        }
    }

    /// For an address whose handshake is open. While it is throttled, not even the right password
    /// is looked at, or guessing could go on.
    pub fn check_password(
        &mut self,
        address: IpAddr,
        given: &str,
        now: Instant,
    ) -> Result<(), CloseReason> {
        let Some(password) = &self.password else { return Ok(()) };
        let visitor = self.visitors.get_mut(&address);
        let visitor = visitor.filter(|visitor| visitor.wrong_passwords.has(1.0, now));
        let visitor = visitor.ok_or(CloseReason::Throttled)?;
        // Digests are of one length, so the time taken tells nothing of the password's.
        if digest(&SHA256, given.as_bytes()).as_ref().ct_eq(password.as_ref()).into() {
            return Ok(());
        }
        visitor.wrong_passwords.take(1.0, now);
        Err(CloseReason::WrongPassword)
    }

    /// Forgets the addresses against which nothing stands.
    fn tidy(&mut self, now: Instant) {
        if (now - self.tidied).as_secs() >= 5 {
            self.tidied = now;
            self.visitors.retain(|_, Visitor { handshakes, tries, wrong_passwords }| {
                *handshakes > 0 || tries.level(now) < 1.0 || wrong_passwords.level(now) < 1.0
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    fn address(number: usize) -> IpAddr {
        Ipv4Addr::from_bits(number as u32).into()
    }

    #[test]
    fn open_handshakes_are_capped_over_all_addresses() {
        let (mut gate, now) = (Gate::new(8, None), Instant::now());
        for number in 0..MAX_HANDSHAKES {
            assert_eq!(gate.knock(address(number), true, now), Verdict::Proceed);
        }
        assert_eq!(gate.knock(address(9999), true, now), Verdict::Wait);
        gate.end_handshake(address(0));
        assert_eq!(gate.knock(address(9999), true, now), Verdict::Proceed);
    }

    #[test]
    fn forged_packets_cannot_use_up_the_tries_of_the_address_that_they_name() {
        let (mut gate, now) = (Gate::new(8, None), Instant::now());
        for _ in 0..1000 {
            if gate.knock(address(1), false, now) == Verdict::Proceed {
                gate.end_handshake(address(1));
            }
        }
        assert_eq!(gate.knock(address(1), true, now), Verdict::Proceed);
    }

    #[test]
    fn a_household_is_one_ipv4_address_or_one_ipv6_network() {
        let of = |text: &str| household(text.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_eq!(of("::ffff:192.0.2.1"), of("192.0.2.1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
