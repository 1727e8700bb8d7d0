//! Keeps a match registered at a directory, and finds out how it can be reached from outside.
//!
//! The directory's packets arrive on the match's own socket, where `socket` picks them out from
//! QUIC's. Pilots who cannot reach that socket come through the `relay`.

mod probes;
mod relay;
mod socket;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use probes::Probes;
use quinn::AsyncUdpSocket;
use socket::{Heard, SharedSocket};
use tallyho_protocol::directory::{
    Cookie, MatchSummary, Nonce, Register, Registered, Signal, Ticket, WebAddress,
};
use tallyho_server_options::DirectoryOptions;
use tallyho_sim::text::{as_sentence, printable};
use tallyho_transport::address::Address;
use tallyho_transport::directory_socket::{DirectorySocket, canonical, unguessable};
use tallyho_transport::invitation::{
    self, AcceptedRegistration, BrowserLink, DirectoryInvitation, Registration,
};
use tallyho_transport::quic::Key;
use tokio::sync::{mpsc, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout_at};
use tracing::{info, warn};

use crate::net::{Relay, ServerHandle};
use crate::public_address::lan_address;

/// Routers forget an idle mapping after as little as 30 s, and the directory a match after 22 s.
const RENEWAL_INTERVAL: Duration = Duration::from_secs(5);
/// The first few registrations come this soon after each other, to make up for any that is lost and
/// to have the probes early.
const EARLY_INTERVAL: Duration = Duration::from_millis(400);
const EARLY_REGISTRATIONS: u32 = 4;
/// After this many registrations without an answer, the host is told, and the name is looked up anew.
const MAX_UNANSWERED: u32 = 3;
const MAX_REFUSAL_CHARS: usize = 300;

/// What other threads see of the registration. They may change whether the match is public.
pub(crate) type SharedInvitation = watch::Sender<DirectoryInvitation>;

pub(crate) struct Registrar {
    socket: Arc<SharedSocket>,
    heard: mpsc::Receiver<Heard>,
    invitation: SharedInvitation,
    key: Arc<Key>,
    nonce: Nonce,
    /// `None` if it is to stay hidden.
    local_address: Option<SocketAddr>,
    is_first: bool,
    probes: Probes,
}

#[derive(Clone, Copy, PartialEq)]
enum Until {
    Answer,
    Silence,
}

/// The exchange with one of the directory's addresses.
struct Exchange {
    directory: SocketAddr,
    cookie: Cookie,
    /// The latest acceptance.
    registered: Option<Registered>,
    /// How many intervals have begun. A registration that is sent again at once does not count.
    sent: u32,
    /// The value of `sent` when a challenge was last answered.
    challenged_in: u32,
    /// The value of `sent` when the directory first accepted the match.
    accepted_in: u32,
    unanswered: u32,
    sent_at: Instant,
    round_trip: Duration,
}

impl Exchange {
    fn is_early(&self) -> bool {
        self.sent < self.accepted_in + EARLY_REGISTRATIONS
    }
}

impl Registrar {
    /// `None` if the options name no directory. Nothing is sent before [`Self::run`].
    pub fn new(
        udp: &Arc<dyn AsyncUdpSocket>,
        options: &DirectoryOptions,
        key: Arc<Key>,
    ) -> io::Result<Option<Registrar>> {
        let Some(directory) = options.address() else { return Ok(None) };
        let nonce = Nonce(unguessable());
        let bound = udp.local_addr()?;
        let (socket, heard) =
            SharedSocket::new(DirectorySocket::new(udp.clone())?, nonce, options.relay_only)?;
        let invitation = watch::Sender::new(DirectoryInvitation {
            directory: directory.clone(),
            invitation: invitation::write_via(directory, key.fingerprint()),
            is_public: options.public,
            is_relay_only: options.relay_only,
            registration: Registration::Asking,
        });
        Ok(Some(Registrar {
            socket,
            heard,
            invitation,
            key,
            nonce,
            local_address: (!options.relay_only).then(|| lan_address(bound)),
            is_first: true,
            probes: Probes::default(),
        }))
    }

    /// QUIC must use this in place of the socket that it wraps.
    pub fn socket(&self) -> Arc<dyn AsyncUdpSocket> {
        self.socket.clone()
    }

    pub fn relay(&self) -> Arc<dyn Relay> {
        self.socket.relay.clone()
    }

    pub fn invitation(&self) -> SharedInvitation {
        self.invitation.clone()
    }

    /// Keeps the match registered until `running` completes. The match's last packets may need the
    /// relay, so it is withdrawn only then.
    pub async fn run(mut self, server: ServerHandle, running: impl Future<Output = ()>) {
        tokio::select! {
            () = self.stay_registered(&server) => {}
            () = running => {}
        }
        if let Some(directory) = self.socket.relay.directory() {
            let withdrawal = Signal::Withdraw(self.nonce, self.key.fingerprint().0);
            self.socket.udp.signal(directory, &withdrawal);
        }
    }

    /// This never returns.
    async fn stay_registered(&mut self, server: &ServerHandle) {
        let name = self.invitation.borrow().directory.clone();
        self.socket.udp.ready().await.ok();
        loop {
            match self.resolve(name.clone()).await {
                Ok(addresses) => self.register_at_each(&addresses, server).await,
                Err(error) => {
                    let host = name.host();
                    self.fail(format!(
                        "Cannot find the directory {host} ({error}). Check its name, and your connection."
                    ));
                    sleep(RENEWAL_INTERVAL).await;
                }
            }
        }
    }

    async fn resolve(&self, name: Address) -> io::Result<Vec<SocketAddr>> {
        let mut addresses = spawn_blocking(move || name.resolve()).await??;
        addresses.retain(|&address| self.socket.udp.can_reach(address));
        if addresses.is_empty() {
            return Err(io::Error::other("it has only IPv6, and the match is bound to IPv4"));
        }
        Ok(addresses.into_iter().map(canonical).collect())
    }

    /// Pilots call the first address too, and can punch only if the host uses the same IP version. So
    /// when a later address answers, as after an outage, the first gets one more chance.
    async fn register_at_each(&mut self, addresses: &[SocketAddr], server: &ServerHandle) {
        let preferred = addresses[0];
        self.register(preferred, Until::Silence, server).await;
        for &fallback in &addresses[1..] {
            if self.register(fallback, Until::Answer, server).await == Until::Answer {
                self.register(preferred, Until::Silence, server).await;
                self.register(fallback, Until::Silence, server).await;
            }
        }
    }

    /// Silence ends it in any case. Returns what did.
    async fn register(
        &mut self,
        directory: SocketAddr,
        until: Until,
        server: &ServerHandle,
    ) -> Until {
        self.socket.relay.set_directory(directory);
        let mut exchange = Exchange {
            directory,
            cookie: Cookie::default(),
            registered: None,
            sent: 0,
            challenged_in: 0,
            accepted_in: 0,
            unanswered: 0,
            sent_at: Instant::now(),
            round_trip: Duration::ZERO,
        };
        while exchange.unanswered < MAX_UNANSWERED || exchange.is_early() {
            exchange.sent += 1;
            exchange.unanswered += 1;
            self.send_registration(&mut exchange, server);
            let is_early = exchange.is_early();
            let next = Instant::now() + if is_early { EARLY_INTERVAL } else { RENEWAL_INTERVAL };
            while let Ok(Some(heard)) = timeout_at(next, self.heard.recv()).await {
                if until == Until::Answer {
                    return until;
                }
                self.hear(heard, &mut exchange, server);
            }
            self.socket.relay.forget_idle();
        }
        let name = self.invitation.borrow().directory.directory_name();
        self.fail(format!(
            "The directory {name} does not answer. Check its address, and your connection. Pilots \
             who are not relayed fly on."
        ));
        Until::Silence
    }

    fn send_registration(&self, exchange: &mut Exchange, server: &ServerHandle) {
        let status = server.shared_status();
        let DirectoryInvitation { is_public, is_relay_only, .. } = *self.invitation.borrow();
        let probe_port = exchange.registered.as_ref().map(|registered| registered.probe_port);
        let probe_port = probe_port.filter(|_| !is_relay_only);
        if let Some(port) = probe_port {
            let punch = Signal::Punch(Ticket::default());
            self.socket.udp.signal((exchange.directory.ip(), port).into(), &punch);
        }
        let summary = MatchSummary {
            protocol: tallyho_protocol::VERSION,
            name: status.name.clone(),
            mode: status.mode.to_string(),
            mode_title: status.mode.terms().title,
            world: status.world.clone(),
            people: status.people().min(status.max_pilots) as u16,
            max_pilots: status.max_pilots as u16,
            needs_password: server.needs_password(),
        };
        let register = Register {
            nonce: self.nonce,
            cookie: exchange.cookie,
            public_key: self.key.public().0,
            signature: self.key.sign(&Register::signed_bytes(self.nonce, exchange.cookie)),
            is_first: self.is_first,
            summary: summary.sanitised(),
            is_public: is_public && !status.draining,
            is_relay_only,
            local_address: self.local_address,
            wants_probes: probe_port.is_some(),
            is_open: self.probes.is_open(),
            round_trip_ms: exchange.round_trip.as_millis().try_into().unwrap_or(u16::MAX),
        };
        exchange.sent_at = Instant::now();
        self.socket.udp.signal(exchange.directory, &Signal::Register(Box::new(register)));
    }

    fn hear(&mut self, heard: Heard, exchange: &mut Exchange, server: &ServerHandle) {
        match heard {
            // If our address differs for each packet, a new cookie would be challenged at once, for
            // ever. So only one challenge is answered in each interval.
            Heard::Challenge(cookie) => {
                let is_new = exchange.cookie != cookie && exchange.sent != exchange.challenged_in;
                exchange.cookie = cookie;
                if is_new {
                    exchange.challenged_in = exchange.sent;
                    self.send_registration(exchange, server);
                }
                return;
            }
            Heard::Registered(registered) => {
                self.is_first = false;
                exchange.unanswered = 0;
                exchange.cookie = registered.cookie;
                exchange.round_trip = exchange.sent_at.elapsed();
                let probe_port = registered.probe_port;
                let previous = exchange.registered.replace(registered);
                // The directory is new, or has restarted. It probes only those who have punched a hole.
                if previous.is_none_or(|previous| previous.probe_port != probe_port) {
                    exchange.accepted_in = exchange.sent;
                    self.send_registration(exchange, server);
                }
            }
            Heard::Probe(kind) => {
                let was_open = self.probes.is_open();
                self.probes.record(kind);
                // The directory passes this on to pilots, who name their route by it.
                if self.probes.is_open() && !was_open {
                    self.send_registration(exchange, server);
                }
            }
            Heard::Capped(kbps) => warn!(
                "the directory relays at most {kbps} kbit/s for one pilot, and has dropped what was \
                 beyond that"
            ),
            Heard::Refused(words) => {
                exchange.unanswered = 0;
                exchange.registered = None;
                self.fail(as_sentence(&printable(&words, MAX_REFUSAL_CHARS)));
            }
            // Nothing proves where this came from, so it does not undo an acceptance.
            Heard::OtherVersion if exchange.registered.is_some() => {}
            Heard::OtherVersion => {
                exchange.unanswered = 0;
                let advice = "The directory is of another release. Update Tallyho, or use another directory.";
                self.fail(advice.to_owned());
            }
        }
        if let Some(registered) = &exchange.registered {
            self.publish(Registration::Accepted(self.acceptance(registered, !exchange.is_early())));
        }
    }

    fn acceptance(&self, registered: &Registered, is_checked: bool) -> AcceptedRegistration {
        let invitation = self.invitation.borrow();
        let reachability = self.probes.reachability(is_checked || invitation.is_relay_only);
        let code = registered.code;
        let link = match &registered.web {
            WebAddress::Url(url) => BrowserLink::At(format!("{url}{code}")),
            WebAddress::Port(port) => {
                BrowserLink::At(format!("http://{}/{code}", invitation.directory.with_port(*port)))
            }
            WebAddress::None => {
                BrowserLink::Unavailable("the directory does not serve the game to them".to_owned())
            }
        };
        let Registered { is_removed, relay_kbps, .. } = *registered;
        AcceptedRegistration { code, link, reachability, is_removed, relay_kbps }
    }

    fn fail(&self, advice: String) {
        self.publish(Registration::Failed(advice));
    }

    fn publish(&self, registration: Registration) {
        if self.invitation.borrow().registration != registration {
            self.invitation.send_modify(|invitation| invitation.registration = registration);
            info!("{}", self.invitation.borrow().describe());
        }
    }
}
