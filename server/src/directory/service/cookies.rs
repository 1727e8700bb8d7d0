//! Proof that a request comes from the address that it names. A cookie is a keyed hash of the address
//! and the time, so a forged request costs the directory no memory.

use std::net::SocketAddr;
use std::time::Duration;

use ring::hmac;
use ring::rand::SystemRandom;
use subtle::ConstantTimeEq;
use tallyho_protocol::directory::Cookie;
use tokio::time::Instant;

/// A cookie is good in the period in which it was made, and in the next.
const PERIOD: Duration = Duration::from_secs(30);

pub(super) struct Cookies {
    secret: hmac::Key,
    began: Instant,
}

impl Cookies {
    pub fn new() -> Cookies {
        let secret = hmac::Key::generate(hmac::HMAC_SHA256, &SystemRandom::new());
        Cookies { secret: secret.expect("the system has randomness"), began: Instant::now() }
    }

    pub fn make(&self, address: SocketAddr, now: Instant) -> Cookie {
        self.of_period(address, self.period(now))
    }

    pub fn is_valid(&self, cookie: Cookie, address: SocketAddr, now: Instant) -> bool {
        let current = self.period(now);
        let is_of = |period| self.of_period(address, period).0.ct_eq(&cookie.0).into();
        is_of(current) || is_of(current - 1)
    }

    /// The first is 1.
    fn period(&self, now: Instant) -> u64 {
        1 + (now - self.began).as_secs() / PERIOD.as_secs()
    }

    fn of_period(&self, address: SocketAddr, period: u64) -> Cookie {
        let hash = hmac::sign(&self.secret, format!("{period} {address}").as_bytes());
        Cookie(std::array::from_fn(|index| hash.as_ref()[index]))
    }
}
