//! Limits what a client can do before it has joined: open handshakes, join attempts and password
//! guesses. The limits on a connected client's traffic are in `connection.rs`.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;

use ring::digest::{Digest, SHA256, digest};
use subtle::ConstantTimeEq;
use tallyho_protocol::CloseReason;
use tokio::time::Instant;

use crate::token_bucket::TokenBucket;

/// From this many open handshakes on, a client must first validate its source address.
const BUSY_HANDSHAKES: usize = 16;
const MAX_HANDSHAKES: usize = 512;
/// One address may have `--max-per-ip` handshakes open, but never fewer than this.
const MIN_HANDSHAKES_PER_ADDRESS: usize = 8;
const MAX_TRACKED_ADDRESSES: usize = 65_536;
const WRONG_PASSWORDS_PER_MINUTE: f64 = 5.0;
const PRUNE_INTERVAL_SECONDS: u64 = 5;

/// What to do with a connection's first packet.
#[derive(Debug, PartialEq)]
pub(super) enum Decision {
    /// Call [`JoinLimiter::end_handshake`] afterwards.
    Accept,
    /// Send a QUIC Retry, which makes the client prove that the source address is its own.
    Retry,
    /// Send nothing. The client sends the packet again, and by then there may be room.
    Ignore,
    Refuse,
}

/// Every address here is an [`address_key`](crate::address_key::address_key).
pub(super) struct JoinLimiter {
    max_per_address: usize,
    password: Option<Digest>,
    /// The keys of those who have been here since before the password was set.
    exempt: BTreeSet<[u8; 32]>,
    open_handshakes: usize,
    addresses: HashMap<IpAddr, AddressUsage>,
    pruned_at: Instant,
}

impl JoinLimiter {
    pub fn new(max_per_address: usize, password: Option<&str>) -> JoinLimiter {
        JoinLimiter {
            max_per_address,
            password: password.map(digest_of),
            exempt: BTreeSet::new(),
            open_handshakes: 0,
            addresses: HashMap::new(),
            pruned_at: Instant::now(),
        }
    }

    pub fn set_max_per_address(&mut self, max_per_address: usize) {
        self.max_per_address = max_per_address;
    }

    pub fn set_password(&mut self, password: Option<&str>, present: BTreeSet<[u8; 32]>) {
        self.password = password.map(digest_of);
        self.exempt = present;
    }

    pub fn is_exempt(&self, identity: &[u8; 32]) -> bool {
        self.exempt.contains(identity)
    }

    /// Whoever has left, or was kicked, needs the password from now on.
    pub fn forget_absent(&mut self, present: impl Iterator<Item = [u8; 32]>) {
        if !self.exempt.is_empty() {
            self.exempt = present.filter(|identity| self.is_exempt(identity)).collect();
        }
    }

    pub fn has_password(&self) -> bool {
        self.password.is_some()
    }

    /// `is_validated` says whether the client has already answered a Retry.
    pub fn begin_handshake(
        &mut self,
        address: IpAddr,
        is_validated: bool,
        now: Instant,
    ) -> Decision {
        self.prune(now);
        if !is_validated && self.needs_validation(address, now) {
            return Decision::Retry;
        }
        let can_track =
            self.addresses.len() < MAX_TRACKED_ADDRESSES || self.addresses.contains_key(&address);
        if self.open_handshakes >= MAX_HANDSHAKES || !can_track {
            return Decision::Ignore;
        }
        let usage = self
            .addresses
            .entry(address)
            .or_insert_with(|| AddressUsage::new(self.max_per_address, now));
        if usage.open_handshakes >= self.max_per_address.max(MIN_HANDSHAKES_PER_ADDRESS) {
            return Decision::Ignore;
        }
        if !usage.attempts.take(1.0, now) {
            return Decision::Refuse;
        }
        usage.open_handshakes += 1;
        self.open_handshakes += 1;
        Decision::Accept
    }

    /// Anyone can forge a source address. Unvalidated packets may therefore use only the first part
    /// of each limit, so that they cannot lock out the address's real owner.
    fn needs_validation(&self, address: IpAddr, now: Instant) -> bool {
        if self.is_busy() || self.addresses.len() >= MAX_TRACKED_ADDRESSES / 2 {
            return true;
        }
        let Some(usage) = self.addresses.get(&address) else { return false };
        usage.open_handshakes > 0 || usage.attempts.fraction_left(now) < 0.5
    }

    pub fn is_busy(&self) -> bool {
        self.open_handshakes >= BUSY_HANDSHAKES
    }

    pub fn end_handshake(&mut self, address: IpAddr) {
        self.open_handshakes -= 1;
        if let Some(usage) = self.addresses.get_mut(&address) {
            usage.open_handshakes -= 1;
        }
    }

    /// The address must have an open handshake. While it is throttled, even the right password is
    /// refused, since otherwise guessing could go on.
    pub fn check_password(
        &mut self,
        address: IpAddr,
        given: &str,
        now: Instant,
    ) -> Result<(), CloseReason> {
        let Some(password) = &self.password else { return Ok(()) };
        let usage = self.addresses.get_mut(&address).ok_or(CloseReason::Throttled)?;
        if !usage.wrong_passwords.has(1.0, now) {
            return Err(CloseReason::Throttled);
        }
        // Digests all have one length, so the time taken does not reveal the password's length.
        if digest_of(given).as_ref().ct_eq(password.as_ref()).into() {
            return Ok(());
        }
        usage.wrong_passwords.take(1.0, now);
        Err(CloseReason::WrongPassword)
    }

    fn prune(&mut self, now: Instant) {
        if (now - self.pruned_at).as_secs() >= PRUNE_INTERVAL_SECONDS {
            self.pruned_at = now;
            self.addresses.retain(|_, usage| usage.is_in_use(now));
        }
    }
}

fn digest_of(password: &str) -> Digest {
    digest(&SHA256, password.as_bytes())
}

/// How much of its limits one address has used.
struct AddressUsage {
    open_handshakes: usize,
    attempts: TokenBucket,
    wrong_passwords: TokenBucket,
}

impl AddressUsage {
    /// An address that may hold more seats is allowed more attempts.
    fn new(max_per_address: usize, now: Instant) -> AddressUsage {
        let seats = max_per_address as f64;
        let attempt_burst = 32.0 + 2.0 * seats;
        let attempts_per_second = seats / 4.0 + 1.0;
        AddressUsage {
            open_handshakes: 0,
            attempts: TokenBucket::new(attempt_burst, attempts_per_second, now),
            wrong_passwords: TokenBucket::new(
                WRONG_PASSWORDS_PER_MINUTE,
                WRONG_PASSWORDS_PER_MINUTE / 60.0,
                now,
            ),
        }
    }

    /// False once the entry is the same as a new one, and so can be forgotten.
    fn is_in_use(&self, now: Instant) -> bool {
        self.open_handshakes > 0
            || self.attempts.fraction_left(now) < 1.0
            || self.wrong_passwords.fraction_left(now) < 1.0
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
        let mut limiter = JoinLimiter::new(8, None);
        let now = Instant::now();
        for number in 0..MAX_HANDSHAKES {
            assert_eq!(limiter.begin_handshake(address(number), true, now), Decision::Accept);
        }
        assert_eq!(limiter.begin_handshake(address(9999), true, now), Decision::Ignore);
        limiter.end_handshake(address(0));
        assert_eq!(limiter.begin_handshake(address(9999), true, now), Decision::Accept);
    }

    #[test]
    fn forged_packets_cannot_use_up_the_attempts_of_the_address_that_they_name() {
        let mut limiter = JoinLimiter::new(8, None);
        let now = Instant::now();
        for _ in 0..1000 {
            if limiter.begin_handshake(address(1), false, now) == Decision::Accept {
                limiter.end_handshake(address(1));
            }
        }
        assert_eq!(limiter.begin_handshake(address(1), true, now), Decision::Accept);
    }
}
