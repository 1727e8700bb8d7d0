//! Limits how often one address may ask the directory for something, and how many codes it may guess.

use std::collections::HashMap;
use std::net::IpAddr;

use tallyho_protocol::directory::{Code, MAX_LISTED};
use tallyho_server_options::DirectoryLimits;
use tokio::time::Instant;

use super::Refusal;
use crate::address_key::site_key;
use crate::token_bucket::TokenBucket;

const MAX_TRACKED_ADDRESSES: usize = 65_536;
const WRONG_CODES_PER_MINUTE: f64 = 10.0;
/// An address that may have more matches and relayed pilots gets more requests in a burst.
const BASE_BURST: f64 = 64.0;
const BURST_PER_PLACE: f64 = 8.0;
/// An empty bucket is full again after this long.
const REFILL_SECONDS: f64 = 8.0;
/// The list is the one large answer.
const LIST_COST: f64 = 16.0;

#[derive(Clone, Copy)]
pub(super) enum Cost {
    Registration,
    Join,
    Ping,
    List,
    /// The list over HTTP, when it holds this many matches. A short one costs little.
    WebList(usize),
}

pub(super) struct Allowances {
    burst: f64,
    by_address: HashMap<IpAddr, Allowance>,
}

struct Allowance {
    playing: TokenBucket,
    /// A separate bucket, so that neighbours who look at the list cannot keep anyone from joining.
    browsing: TokenBucket,
    wrong_codes: TokenBucket,
    last_wrong_code: Option<Code>,
}

impl Allowances {
    pub fn new(limits: &DirectoryLimits) -> Allowances {
        let places = (limits.max_matches_per_ip + limits.max_relayed_per_ip) as f64;
        Allowances { burst: BASE_BURST + BURST_PER_PLACE * places, by_address: HashMap::new() }
    }

    pub fn spend(&mut self, address: IpAddr, cost: Cost, now: Instant) -> Result<(), Refusal> {
        let allowance = self.of(address, now)?;
        let is_allowed = match cost {
            Cost::Registration | Cost::Join => allowance.playing.take(1.0, now),
            Cost::Ping => allowance.browsing.take(1.0, now),
            Cost::List => allowance.browsing.take(LIST_COST, now),
            Cost::WebList(listed) => {
                let share = listed.clamp(1, MAX_LISTED) as f64 / MAX_LISTED as f64;
                allowance.browsing.take(LIST_COST * share, now)
            }
        };
        if is_allowed { Ok(()) } else { Err(Refusal::Throttled) }
    }

    /// While an address is held back, even a right code is refused, or guessing could go on. The same
    /// wrong code again is free: that is a pilot who is waiting for a match to come back.
    pub fn guess(
        &mut self,
        address: IpAddr,
        code: Code,
        is_right: bool,
        now: Instant,
    ) -> Result<(), Refusal> {
        let allowance = self.of(address, now)?;
        if allowance.last_wrong_code == Some(code) {
            return Ok(());
        }
        if !allowance.wrong_codes.has(1.0, now) {
            return Err(Refusal::Guessing);
        }
        if !is_right {
            allowance.wrong_codes.take(1.0, now);
            allowance.last_wrong_code = Some(code);
        }
        Ok(())
    }

    pub fn forget_unused(&mut self, now: Instant) {
        self.by_address.retain(|_, Allowance { playing, browsing, wrong_codes, .. }| {
            [playing, browsing, wrong_codes].iter().any(|bucket| bucket.fraction_left(now) < 1.0)
        });
    }

    fn of(&mut self, address: IpAddr, now: Instant) -> Result<&mut Allowance, Refusal> {
        let address = site_key(address);
        if self.by_address.len() >= MAX_TRACKED_ADDRESSES && !self.by_address.contains_key(&address)
        {
            return Err(Refusal::Busy);
        }
        let requests = TokenBucket::new(self.burst, self.burst / REFILL_SECONDS, now);
        Ok(self.by_address.entry(address).or_insert(Allowance {
            playing: requests,
            browsing: requests,
            wrong_codes: TokenBucket::new(
                WRONG_CODES_PER_MINUTE,
                WRONG_CODES_PER_MINUTE / 60.0,
                now,
            ),
            last_wrong_code: None,
        }))
    }
}
