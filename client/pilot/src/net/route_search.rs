//! Finds the best route to a match that a directory knows.
//!
//! The directory introduces the pilot to the host, who punches a hole towards the pilot. The pilot
//! pings the host's local address, its public address and the relay, all at once, and takes the best
//! that answers. Those pings punch the hole in the pilot's own router.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use quinn::AsyncUdpSocket;
use tallyho_protocol::directory::{Call, Cookie, Introduced, MatchId, Nonce, Packet, Signal};
use tallyho_transport::directory_socket::{DirectorySocket, unguessable};
use tallyho_transport::quic::Fingerprint;
use tokio::time::{Instant, sleep_until};

use super::relay_socket::RelaySocket;
use super::route::{Path, Route};
use crate::error::Reason;

const SEARCH_TIMEOUT: Duration = Duration::from_secs(4);
const PING_INTERVAL: Duration = Duration::from_millis(100);
/// A call is repeated until the host answers, because its introduction may have been lost.
const CALL_INTERVAL: Duration = Duration::from_millis(400);
/// Once a route has answered, a better one is given this long, and for the relay two more of its
/// round trips: time for the punch and for a ping after it.
const WAIT_FOR_LOCAL: Duration = Duration::from_millis(120);
const WAIT_FOR_PUNCH: Duration = Duration::from_millis(350);
const MAX_WAIT: Duration = Duration::from_secs(1);
/// The two that the directory gives, and two more from which punches come.
const MAX_ADDRESSES: usize = 4;

/// A route that has answered a ping.
#[derive(Clone, Copy)]
struct Answer {
    route: Route,
    address: SocketAddr,
    round_trip: Duration,
}

struct Search {
    socket: DirectorySocket,
    directory: SocketAddr,
    call: Call,
    began: Instant,
    next_call_at: Instant,
    next_ping_at: Instant,
    /// The search ends then, with the best answer so far.
    ends_at: Instant,
    introduced: Option<Introduced>,
    /// The host's, as far as they are known.
    addresses: Vec<SocketAddr>,
    best: Option<Answer>,
    failure: Option<Reason>,
    /// Anyone could have forged that notice, so it counts only if nothing else is heard.
    has_heard_other_version: bool,
}

pub(super) async fn find_path(
    udp: Arc<dyn AsyncUdpSocket>,
    directory: SocketAddr,
    wanted: MatchId,
) -> Result<Path, Reason> {
    let mut search = Search::new(udp, directory, wanted, true)?;
    let (Answer { route, address, .. }, introduced) = search.run().await?;
    let socket = if route == Route::Relayed {
        RelaySocket::new(search.socket, directory, introduced.ticket)
    } else {
        search.socket.signal(directory, &Signal::HangUp(introduced.ticket));
        search.socket.inner
    };
    Ok(Path { socket, address, route, key: Some(Fingerprint(introduced.key)) })
}

/// The round trip on the route that a join would take.
pub(crate) async fn ping(
    udp: Arc<dyn AsyncUdpSocket>,
    directory: SocketAddr,
    wanted: MatchId,
) -> Result<Duration, Reason> {
    let mut search = Search::new(udp, directory, wanted, false)?;
    let (answer, introduced) = search.run().await?;
    search.socket.signal(directory, &Signal::HangUp(introduced.ticket));
    Ok(answer.round_trip)
}

impl Search {
    fn new(
        udp: Arc<dyn AsyncUdpSocket>,
        directory: SocketAddr,
        wanted: MatchId,
        is_joining: bool,
    ) -> Result<Search, Reason> {
        let began = Instant::now();
        Ok(Search {
            socket: DirectorySocket::new(udp)?,
            directory,
            call: Call {
                nonce: Nonce(unguessable()),
                cookie: Cookie::default(),
                wanted,
                is_joining,
            },
            began,
            next_call_at: began,
            next_ping_at: began,
            ends_at: began + SEARCH_TIMEOUT,
            introduced: None,
            addresses: Vec::new(),
            best: None,
            failure: None,
            has_heard_other_version: false,
        })
    }

    async fn run(&mut self) -> Result<(Answer, Introduced), Reason> {
        let socket = self.socket.clone();
        socket.ready().await?;
        while Instant::now() < self.ends_at && self.failure.is_none() {
            self.send_what_is_due();
            let wake_at = self.next_ping_at.min(self.ends_at);
            tokio::select! {
                // Windows reports here that an earlier ping met a closed port, which is to be expected.
                _ = socket.receive(|from, packet| self.take(from, packet)) => {}
                () = sleep_until(wake_at) => {}
            }
        }
        match (self.best, self.introduced.take()) {
            (Some(best), Some(introduced)) => Ok((best, introduced)),
            (_, Some(introduced)) => {
                self.socket.signal(self.directory, &Signal::HangUp(introduced.ticket));
                Err(self.failure.take().unwrap_or_else(|| no_route(&introduced)))
            }
            (_, None) if self.failure.is_none() && self.has_heard_other_version => {
                Err(Reason::DirectoryVersion)
            }
            (_, None) => Err(self.failure.take().unwrap_or(Reason::DirectorySilent)),
        }
    }

    fn send_what_is_due(&mut self) {
        let now = Instant::now();
        if now >= self.next_call_at && self.best.is_none() {
            self.next_call_at = now + CALL_INTERVAL;
            self.socket.signal(self.directory, &Signal::Call(self.call.clone()));
        }
        if now < self.next_ping_at {
            return;
        }
        self.next_ping_at = now + PING_INTERVAL;
        if let Some(introduced) = &self.introduced {
            let ping = Signal::Ping(introduced.ticket, (now - self.began).as_micros() as u32);
            let relay = introduced.relay_refusal.is_none().then_some(&self.directory);
            self.addresses
                .iter()
                .chain(relay)
                .for_each(|&address| self.socket.signal(address, &ping));
        }
    }

    fn take(&mut self, from: SocketAddr, packet: Packet) {
        let nonce = self.call.nonce;
        let ticket = self.introduced.as_ref().map(|introduced| introduced.ticket);
        let signal = match packet {
            Packet::Signal(signal) => signal,
            Packet::OtherVersion { .. } if from == self.directory => {
                self.has_heard_other_version = true;
                return;
            }
            _ => return,
        };
        match signal {
            Signal::Challenge(answered, cookie) if answered == nonce => {
                // Only the first is answered at once, so that challenges cannot go on without a pause.
                if self.call.cookie == Cookie::default() {
                    self.next_call_at = Instant::now();
                }
                self.call.cookie = cookie;
            }
            Signal::Refused(answered, words) if answered == nonce => {
                self.failure = Some(Reason::from_directory(&words));
            }
            Signal::Introduced(introduced) if introduced.nonce == nonce => {
                let given = [introduced.local_address, introduced.public_address];
                given.into_iter().flatten().for_each(|address| self.try_address(address));
                if self.introduced.replace(introduced).is_none() {
                    self.next_ping_at = Instant::now();
                }
            }
            // Some routers use a new port for each peer, and the punch comes from the one for us. It
            // must be at the host's proved address, or a host could aim our pings at anyone.
            Signal::Punch(punched) if Some(punched) == ticket && self.is_hosts_ip(from) => {
                self.try_address(from);
                self.next_ping_at = Instant::now();
            }
            Signal::Pong(answered, sent_us)
                if Some(answered) == ticket && self.has_pinged(from) =>
            {
                let round_trip =
                    self.began.elapsed().saturating_sub(Duration::from_micros(sent_us.into()));
                self.consider(from, round_trip);
            }
            _ => {}
        }
    }

    fn is_hosts_ip(&self, address: SocketAddr) -> bool {
        let public = self.introduced.as_ref().and_then(|introduced| introduced.public_address);
        public.is_some_and(|public| public.ip() == address.ip())
    }

    fn has_pinged(&self, address: SocketAddr) -> bool {
        address == self.directory || self.addresses.contains(&address)
    }

    fn try_address(&mut self, address: SocketAddr) {
        let is_new = !self.addresses.contains(&address) && self.addresses.len() < MAX_ADDRESSES;
        if is_new && self.socket.can_reach(address) {
            self.addresses.push(address);
        }
    }

    fn consider(&mut self, address: SocketAddr, round_trip: Duration) {
        let Some(introduced) = &self.introduced else { return };
        let route = if address == self.directory {
            Route::Relayed
        } else if Some(address) == introduced.local_address {
            Route::Local
        } else if introduced.is_open {
            Route::Direct
        } else {
            Route::Punched
        };
        if self.best.is_some_and(|best| best.route <= route) {
            return;
        }
        let wait = match route {
            Route::Relayed if introduced.public_address.is_some() => {
                WAIT_FOR_PUNCH + 2 * round_trip
            }
            Route::Direct | Route::Punched if introduced.local_address.is_some() => WAIT_FOR_LOCAL,
            _ => Duration::ZERO,
        };
        self.ends_at = self.ends_at.min(Instant::now() + wait.min(MAX_WAIT));
        self.best = Some(Answer { route, address, round_trip });
    }
}

fn no_route(introduced: &Introduced) -> Reason {
    Reason::from_directory(&match &introduced.relay_refusal {
        Some(refusal) => format!("no direct way leads to this match, and {refusal}"),
        None => {
            "the directory knows the match, but its host does not answer; it may just have ended"
                .to_owned()
        }
    })
}
