//! The directory's decisions. It is given each packet with its source and the time, and returns what
//! is to be sent. All its state is soft: after a restart, hosts register again by themselves.
//!
//! A request must first prove its address with one of the `cookies`, and is then counted towards that
//! address's `allowances`. Hosts are in the `registry`, and pilots in the `introductions`.

mod allowances;
mod cookies;
mod introductions;
mod refusal;
mod registry;
#[cfg(test)]
mod tests;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use allowances::{Allowances, Cost};
use cookies::Cookies;
use introductions::{Introductions, Pilot, Verdict};
pub(super) use refusal::Refusal;
pub(super) use registry::{Match, Registry};
use tallyho_protocol::directory::{
    Call, Code, Cookie, Introduced, Introduction, MatchId, Nonce, Packet, Reachability, Register,
    Registered, Signal, Ticket, WebAddress, relayed_packet, version_notice,
};
use tallyho_server_core::session::Sanction;
use tallyho_server_options::DirectoryLimits;
use tallyho_transport::quic::Key;
use tokio::time::Instant;

use super::list::{ListEntry, ListRequest};
use super::metrics::Metrics;

/// A UDP thread that has done no upkeep for this long is stuck.
const MAX_HEALTHY_AGE: Duration = Duration::from_secs(3);
/// The IPv4 and UDP headers of one packet.
const HEADER_BYTES: usize = 28;

#[derive(Debug, PartialEq)]
pub(super) enum Output {
    Udp(SocketAddr, Vec<u8>),
    /// From the port whose probes show this reachability.
    Probe(Reachability, SocketAddr, Vec<u8>),
    /// A QUIC packet for the tunnel that has this address.
    Browser(SocketAddr, Vec<u8>),
    List(ListRequest),
}

fn send(to: SocketAddr, signal: &Signal) -> Output {
    Output::Udp(to, signal.to_packet())
}

pub(super) struct Service {
    limits: DirectoryLimits,
    cookies: Cookies,
    allowances: Allowances,
    pub registry: Registry,
    introductions: Introductions,
    metrics: Metrics,
    probe_port: u16,
    web: WebAddress,
    upkeep_at: Instant,
}

impl Service {
    pub fn new(
        key: &Key,
        limits: DirectoryLimits,
        blocks: Vec<Sanction>,
        probe_port: u16,
        web: WebAddress,
    ) -> Service {
        let metrics = Metrics::default();
        for label in Refusal::LABELS {
            metrics.refusals.with_label_values(&[label]).reset();
        }
        Service {
            limits,
            cookies: Cookies::new(),
            allowances: Allowances::new(&limits),
            registry: Registry::new(key, limits, blocks),
            introductions: Introductions::new(limits),
            metrics,
            probe_port,
            web,
            upkeep_at: Instant::now(),
        }
    }

    pub fn receive(&mut self, from: SocketAddr, bytes: &[u8], now: Instant) -> Vec<Output> {
        let signal = match Packet::decode(bytes) {
            Ok(Packet::Relayed(ticket, payload)) => {
                return self.relay(ticket, Pilot::Udp(from), payload, now);
            }
            Ok(Packet::Signal(signal)) => signal,
            Ok(Packet::OtherVersion { is_notice: false }) => {
                return vec![Output::Udp(from, version_notice())];
            }
            Ok(Packet::OtherVersion { is_notice: true }) | Err(_) => return Vec::new(),
        };
        let Some((nonce, cookie)) = proof_in(&signal) else {
            return Vec::from_iter(self.receive_without_cookie(from, &signal));
        };
        if !self.cookies.is_valid(cookie, from, now) {
            return vec![send(from, &Signal::Challenge(nonce, self.cookies.make(from, now)))];
        }
        let outcome = match signal {
            Signal::Register(register) => self.register(from, *register, now),
            Signal::Call(call) => self.call(from, &call, now),
            Signal::List(_, _, filter) => self.list(ListRequest { from, nonce, filter }, now),
            _ => Ok(Vec::new()),
        };
        outcome.unwrap_or_else(|refusal| {
            self.count(&refusal);
            vec![send(from, &Signal::Refused(nonce, refusal.to_string()))]
        })
    }

    /// These carry a secret that only a proved address has been told, and get no answer.
    fn receive_without_cookie(&mut self, from: SocketAddr, signal: &Signal) -> Option<Output> {
        match *signal {
            Signal::Withdraw(nonce, key) => self.registry.withdraw(&key, from, nonce),
            Signal::HangUp(ticket) => self.introductions.hang_up(ticket, Pilot::Udp(from)),
            Signal::Ping(ticket, _) | Signal::Pong(ticket, _) => {
                let pair = self.introductions.get_mut(ticket)?;
                let host = self.registry.find(MatchId::Key(pair.key))?.address;
                let Pilot::Udp(pilot) = pair.pilot else { return None };
                let (source, destination) =
                    if matches!(signal, Signal::Ping(..)) { (pilot, host) } else { (host, pilot) };
                return (from == source && pair.pass_ping()).then(|| send(destination, signal));
            }
            _ => {}
        }
        None
    }

    fn register(
        &mut self,
        from: SocketAddr,
        register: Register,
        now: Instant,
    ) -> Result<Vec<Output>, Refusal> {
        let nonce = register.nonce;
        let wants_probes = register.wants_probes;
        // A renewal is free, so that a neighbour who shares the address cannot make a match lapse.
        if !self.registry.is_renewal(from, &register) {
            self.allowances.spend(from.ip(), Cost::Registration, now)?;
        }
        let registered = self.registry.register(from, register, now)?;
        let answer = Registered {
            nonce,
            cookie: self.cookies.make(from, now),
            code: registered.entry.code,
            is_removed: registered.is_removed,
            probe_port: self.probe_port,
            web: self.web.clone(),
            relay_kbps: if self.limits.max_relayed() > 0 { self.limits.relay_kbps } else { 0 },
        };
        let mut outputs = vec![send(from, &Signal::Registered(answer))];
        if wants_probes {
            let probe = |kind| Output::Probe(kind, from, Signal::Probe(nonce, kind).to_packet());
            outputs.extend([Reachability::Direct, Reachability::Punching].map(probe));
        }
        Ok(outputs)
    }

    fn call(
        &mut self,
        from: SocketAddr,
        call: &Call,
        now: Instant,
    ) -> Result<Vec<Output>, Refusal> {
        let cost = if call.is_joining { Cost::Join } else { Cost::Ping };
        let key = self.look_up(from.ip(), call.wanted, cost, now)?.key();
        let (ticket, is_new) = self.introductions.open(Pilot::Udp(from), call.nonce, key, now)?;
        let relay = if call.is_joining {
            self.introductions.reserve(ticket)
        } else {
            self.introductions.check_relay_exists()
        };
        if is_new {
            self.metrics.introductions.inc();
            relay.as_ref().inspect_err(|refusal| self.count(refusal)).ok();
        }
        let host = self.registry.find(MatchId::Key(key)).ok_or(Refusal::NoSuchMatch)?;
        let introduced = Introduced {
            nonce: call.nonce,
            ticket,
            key,
            public_address: host.public_address(),
            local_address: host.local_address_for(from.ip()),
            is_open: host.is_open,
            relay_refusal: relay.err().map(|refusal| refusal.to_string()),
        };
        // The host hears first, so that its punch is on the way before the pilot's pings are.
        Ok(vec![
            introduction(host, ticket, Pilot::Udp(from)),
            send(from, &Signal::Introduced(introduced)),
        ])
    }

    fn list(&mut self, request: ListRequest, now: Instant) -> Result<Vec<Output>, Refusal> {
        self.allowances.spend(request.from.ip(), Cost::List, now)?;
        Ok(vec![Output::List(request)])
    }

    /// A key cannot be guessed, and a listed code is no secret. Any other code counts as a guess.
    fn look_up(
        &mut self,
        asker: IpAddr,
        wanted: MatchId,
        cost: Cost,
        now: Instant,
    ) -> Result<&Match, Refusal> {
        self.allowances.spend(asker, cost, now)?;
        let found = self.registry.find(wanted);
        if let MatchId::Code(code) = wanted
            && !found.is_some_and(Match::is_listed)
        {
            self.allowances.guess(asker, code, found.is_some(), now)?;
        }
        found.ok_or(Refusal::NoSuchMatch)
    }

    fn relay(&mut self, ticket: Ticket, from: Pilot, payload: &[u8], now: Instant) -> Vec<Output> {
        let Some(pair) = self.introductions.get_mut(ticket) else { return Vec::new() };
        let Some(host) = self.registry.find(MatchId::Key(pair.key)) else { return Vec::new() };
        let is_from_host = from == Pilot::Udp(host.address);
        if !is_from_host && from != pair.pilot {
            return Vec::new();
        }
        let packet = relayed_packet(ticket, payload);
        let bytes = packet.len() + HEADER_BYTES;
        match pair.pass_play(is_from_host, bytes, now) {
            Verdict::Pass => self.metrics.relayed_bytes.inc_by(bytes as u64),
            Verdict::NoPlace => return Vec::new(),
            Verdict::Capped { is_news } => {
                self.metrics.capped_packets.inc();
                let notice = Signal::Capped(host.nonce, self.limits.relay_kbps);
                return Vec::from_iter(is_news.then(|| send(host.address, &notice)));
            }
        }
        match pair.pilot {
            Pilot::Udp(pilot) if is_from_host => vec![Output::Udp(pilot, packet)],
            Pilot::Browser(pilot) if is_from_host => vec![Output::Browser(pilot, payload.to_vec())],
            _ if pair.has_host_answered => vec![Output::Udp(host.address, packet)],
            // A browser cannot call again if its introduction is lost.
            pilot => vec![introduction(host, ticket, pilot), Output::Udp(host.address, packet)],
        }
    }

    fn count(&self, refusal: &Refusal) {
        self.metrics.refusals.with_label_values(&[refusal.label()]).inc();
    }
}

/// Browsers. TCP has proved their addresses.
impl Service {
    /// The match with this code, if the relay has a place for the browser.
    pub fn look_up_for_browser(
        &mut self,
        browser: IpAddr,
        code: Code,
        now: Instant,
    ) -> Result<Arc<ListEntry>, Refusal> {
        let found = self.look_up(browser, MatchId::Code(code), Cost::Join, now);
        let entry = found.map(|found| found.entry.clone());
        let entry = entry.and_then(|entry| self.introductions.check_room(browser).map(|()| entry));
        entry.inspect_err(|refusal| self.count(refusal))
    }

    /// `tunnel` is the address of the browser's tunnel, which no other has while it is open.
    pub fn open_tunnel(
        &mut self,
        tunnel: SocketAddr,
        code: Code,
        now: Instant,
    ) -> Result<(), Refusal> {
        let key = self.look_up_for_browser(tunnel.ip(), code, now)?.listing.key;
        let (ticket, _) =
            self.introductions.open(Pilot::Browser(tunnel), BROWSER_NONCE, key, now)?;
        self.metrics.introductions.inc();
        self.introductions.reserve(ticket)
    }

    pub fn allow_web_list(
        &mut self,
        browser: IpAddr,
        listed: usize,
        now: Instant,
    ) -> Result<(), Refusal> {
        self.allowances
            .spend(browser, Cost::WebList(listed), now)
            .inspect_err(|refusal| self.count(refusal))
    }

    pub fn close_tunnel(&mut self, tunnel: SocketAddr) {
        if let Some(ticket) = self.introductions.ticket_of(Pilot::Browser(tunnel), BROWSER_NONCE) {
            self.introductions.hang_up(ticket, Pilot::Browser(tunnel));
        }
    }

    pub fn receive_from_browser(
        &mut self,
        tunnel: SocketAddr,
        packet: &[u8],
        now: Instant,
    ) -> Vec<Output> {
        let pilot = Pilot::Browser(tunnel);
        let ticket = self.introductions.ticket_of(pilot, BROWSER_NONCE);
        ticket.map(|ticket| self.relay(ticket, pilot, packet, now)).unwrap_or_default()
    }
}

/// Upkeep and reports.
impl Service {
    pub fn forget_expired(&mut self, now: Instant) {
        self.upkeep_at = now;
        self.registry.forget_expired(now);
        self.introductions.forget_expired(now);
        self.allowances.forget_unused(now);
    }

    pub fn is_healthy(&self) -> bool {
        self.upkeep_at.elapsed() < MAX_HEALTHY_AGE
    }

    pub fn listed(&self) -> Vec<Arc<ListEntry>> {
        let listed = self.registry.all().filter(|found| found.is_listed());
        listed.map(|found| found.entry.clone()).collect()
    }

    /// Sets the gauges first.
    pub fn metrics(&self) -> Metrics {
        let listed = self.registry.all().filter(|found| found.is_listed()).count();
        for (kind, count) in [("listed", listed), ("private", self.registry.all().len() - listed)] {
            self.metrics.matches.with_label_values(&[kind]).set(count as i64);
        }
        self.metrics.relayed_pilots.set(self.introductions.relayed_count() as i64);
        self.metrics.clone()
    }
}

/// A tunnel makes one call, so it needs no nonce to tell its calls apart.
const BROWSER_NONCE: Nonce = Nonce([0; 8]);

/// The nonce and the cookie of a request that must prove its address.
fn proof_in(signal: &Signal) -> Option<(Nonce, Cookie)> {
    match signal {
        Signal::Register(register) => Some((register.nonce, register.cookie)),
        Signal::Call(call) => Some((call.nonce, call.cookie)),
        Signal::List(nonce, cookie, _) => Some((*nonce, *cookie)),
        _ => None,
    }
}

fn introduction(host: &Match, ticket: Ticket, pilot: Pilot) -> Output {
    let is_browser = matches!(pilot, Pilot::Browser(_));
    let introduction =
        Introduction { nonce: host.nonce, ticket, pilot: pilot.address(), is_browser };
    send(host.address, &Signal::Introduction(introduction))
}
