//! The pilots who have been introduced to a host, and their places on the relay. The relay passes
//! packets only between the two ends of an introduction.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use tallyho_protocol::directory::{Nonce, Ticket};
use tallyho_server_options::DirectoryLimits;
use tallyho_transport::directory_socket::unguessable;
use tokio::time::Instant;

use super::Refusal;
use crate::address_key::{AddressCounts, site_key};
use crate::token_bucket::TokenBucket;

const MAX_INTRODUCTIONS: usize = 65_536;
/// A little longer than a silent QUIC connection lasts.
const IDLE_TIMEOUT: Duration = Duration::from_secs(12);
/// Enough to find a route, and too few to carry anything else.
const MAX_PINGS: u32 = 128;
/// A pilot may use this many seconds' worth of the cap at once, as a full match's welcome does.
const BURST_SECONDS: f64 = 2.0;
const CAPPED_NOTICE_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pilot {
    Udp(SocketAddr),
    /// The browser's own IP address, with a port that names its tunnel.
    Browser(SocketAddr),
}

impl Pilot {
    pub fn address(self) -> SocketAddr {
        let (Pilot::Udp(address) | Pilot::Browser(address)) = self;
        address
    }
}

pub(super) struct Introductions {
    limits: DirectoryLimits,
    pairs: HashMap<Ticket, Pair>,
    /// So that a call which is sent again gets the same ticket.
    tickets: HashMap<(Pilot, Nonce), Ticket>,
    relayed: AddressCounts,
}

/// A pilot and a host.
pub(super) struct Pair {
    pub pilot: Pilot,
    /// The fingerprint of the host's key.
    pub key: [u8; 32],
    pub has_host_answered: bool,
    nonce: Nonce,
    has_place: bool,
    /// In bytes.
    to_host: TokenBucket,
    to_pilot: TokenBucket,
    pings: u32,
    /// When each was last heard. One end alone cannot keep the pair's place.
    host_heard_at: Instant,
    pilot_heard_at: Instant,
    capped_notice_at: Option<Instant>,
}

pub(super) enum Verdict {
    Pass,
    NoPlace,
    Capped { is_news: bool },
}

impl Pair {
    pub fn pass_ping(&mut self) -> bool {
        self.pings = self.pings.saturating_add(1);
        self.pings <= MAX_PINGS
    }

    pub fn pass_play(&mut self, is_from_host: bool, bytes: usize, now: Instant) -> Verdict {
        if !self.has_place {
            return Verdict::NoPlace;
        }
        self.has_host_answered |= is_from_host;
        let (heard_at, bucket) = if is_from_host {
            (&mut self.host_heard_at, &mut self.to_pilot)
        } else {
            (&mut self.pilot_heard_at, &mut self.to_host)
        };
        *heard_at = now;
        if bucket.take(bytes as f64, now) {
            return Verdict::Pass;
        }
        let is_news = self.capped_notice_at.is_none_or(|at| now - at >= CAPPED_NOTICE_INTERVAL);
        if is_news {
            self.capped_notice_at = Some(now);
        }
        Verdict::Capped { is_news }
    }
}

impl Introductions {
    pub fn new(limits: DirectoryLimits) -> Introductions {
        let relayed = AddressCounts::default();
        Introductions { limits, pairs: HashMap::new(), tickets: HashMap::new(), relayed }
    }

    /// Returns the ticket, and whether it is new.
    pub fn open(
        &mut self,
        pilot: Pilot,
        nonce: Nonce,
        key: [u8; 32],
        now: Instant,
    ) -> Result<(Ticket, bool), Refusal> {
        if let Some(ticket) = self.ticket_of(pilot, nonce) {
            if self.pairs[&ticket].key == key {
                return Ok((ticket, false));
            }
            self.hang_up(ticket, pilot);
        }
        if self.pairs.len() >= MAX_INTRODUCTIONS {
            return Err(Refusal::Busy);
        }
        let bytes_per_second = f64::from(self.limits.relay_kbps) * 1000.0 / 8.0;
        let cap = TokenBucket::new(BURST_SECONDS * bytes_per_second, bytes_per_second, now);
        let pair = Pair {
            pilot,
            key,
            has_host_answered: false,
            nonce,
            has_place: false,
            to_host: cap,
            to_pilot: cap,
            pings: 0,
            host_heard_at: now,
            pilot_heard_at: now,
            capped_notice_at: None,
        };
        let ticket = Ticket(unguessable());
        self.pairs.insert(ticket, pair);
        self.tickets.insert((pilot, nonce), ticket);
        Ok((ticket, true))
    }

    pub fn ticket_of(&self, pilot: Pilot, nonce: Nonce) -> Option<Ticket> {
        self.tickets.get(&(pilot, nonce)).copied()
    }

    pub fn get_mut(&mut self, ticket: Ticket) -> Option<&mut Pair> {
        self.pairs.get_mut(&ticket)
    }

    pub fn relayed_count(&self) -> usize {
        self.relayed.total()
    }

    pub fn check_relay_exists(&self) -> Result<(), Refusal> {
        if self.limits.max_relayed() > 0 { Ok(()) } else { Err(Refusal::NoRelay) }
    }

    pub fn check_room(&self, pilot: IpAddr) -> Result<(), Refusal> {
        self.check_relay_exists()?;
        if self.relayed.total() >= self.limits.max_relayed() {
            return Err(Refusal::RelayFull(self.limits.max_relayed()));
        }
        if self.relayed.of(site_key(pilot)) >= self.limits.max_relayed_per_ip {
            return Err(Refusal::RelayCrowded(self.limits.max_relayed_per_ip));
        }
        Ok(())
    }

    /// Gives an open introduction a place on the relay, unless it has one.
    pub fn reserve(&mut self, ticket: Ticket) -> Result<(), Refusal> {
        let pair = &self.pairs[&ticket];
        let address = pair.pilot.address().ip();
        if !pair.has_place {
            self.check_room(address)?;
            self.relayed.add(site_key(address));
            self.pairs.entry(ticket).and_modify(|pair| pair.has_place = true);
        }
        Ok(())
    }

    /// Ends the introduction, if `pilot` is its pilot.
    pub fn hang_up(&mut self, ticket: Ticket, pilot: Pilot) {
        if self.pairs.get(&ticket).is_some_and(|pair| pair.pilot == pilot)
            && let Some(pair) = self.pairs.remove(&ticket)
        {
            self.tickets.remove(&(pilot, pair.nonce));
            if pair.has_place {
                self.relayed.remove(site_key(pilot.address().ip()));
            }
        }
    }

    pub fn forget_expired(&mut self, now: Instant) {
        let is_idle =
            |pair: &Pair| now - pair.host_heard_at.min(pair.pilot_heard_at) > IDLE_TIMEOUT;
        let idle = self.pairs.iter().filter(|(_, pair)| is_idle(pair));
        for (ticket, pilot) in Vec::from_iter(idle.map(|(&ticket, pair)| (ticket, pair.pilot))) {
            self.hang_up(ticket, pilot);
        }
    }
}
