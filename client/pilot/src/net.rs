//! Runs a pilot on QUIC: joins, flies one sortie for each connection, and rejoins when one is lost.

mod connect;
mod handle;
mod session;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use connect::{Joined, connect};
use handle::Transmitter;
pub use handle::{LinkStats, Phase, PilotHandle};
use quinn::AsyncUdpSocket;
use tallyho_client_core::level_cache::LevelCache;
use tallyho_protocol::Hello;
use tallyho_sim::ids::Team;
use tallyho_sim::named::choose;
use tallyho_sim::names::pilot_name;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};
use tallyho_transport::quic;
use tallyho_transport::quic::{Fingerprint, Key};
use tokio::time::{Instant, sleep};

use crate::error::Reason;

/// As long as the server holds a seat.
const REJOIN_FOR: Duration = Duration::from_secs(60);
const REJOIN_PAUSE: Duration = Duration::from_secs(1);

/// Makes the socket from which to reach an address.
pub type Sockets = Arc<dyn Fn(SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> + Send + Sync>;

/// All that a pilot needs in order to join.
#[derive(Clone)]
pub struct Plan {
    /// What messages call the server.
    pub label: String,
    /// All are tried at once.
    pub addresses: Vec<SocketAddr>,
    pub name: String,
    pub password: String,
    pub aircraft: Option<String>,
    pub team: Option<Team>,
    pub spectate: bool,
    pub key: Option<Arc<Key>>,
    /// The only key to accept, and the file that pins it.
    pub expected: Option<Fingerprint>,
    pub pins: Option<PathBuf>,
    /// Without this, only what is near is predicted, no bullet is flown and no error is measured.
    pub measure: bool,
    pub levels: Arc<LevelCache>,
    pub sockets: Sockets,
}

impl Plan {
    /// A guest on real sockets, who trusts any key.
    pub fn new(addresses: Vec<SocketAddr>, name: &str) -> Plan {
        Plan {
            label: addresses.first().map(SocketAddr::to_string).unwrap_or_default(),
            addresses,
            // The server refuses a blank one in words.
            name: pilot_name(name).unwrap_or_else(|| " ".to_owned()),
            password: String::new(),
            aircraft: None,
            team: None,
            spectate: false,
            key: None,
            expected: None,
            pins: None,
            measure: true,
            levels: LevelCache::for_pilots(1),
            sockets: Arc::new(socket_towards),
        }
    }
}

/// A pilot of a server on this machine opens no port to the network.
fn socket_towards(server: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
    quic::bind(match (server.is_ipv4(), server.ip().is_loopback()) {
        (true, true) => (Ipv4Addr::LOCALHOST, 0).into(),
        (true, false) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        (false, true) => (Ipv6Addr::LOCALHOST, 0).into(),
        (false, false) => (Ipv6Addr::UNSPECIFIED, 0).into(),
    })
}

/// The future flies the pilot, inside a tokio runtime, until it fails or the radio says to leave.
pub fn fly(plan: Plan) -> (PilotHandle, impl Future<Output = ()>) {
    let (handle, transmitter) = handle::pair();
    (handle, async move {
        let outcome = run(plan, &transmitter).await;
        transmitter
            .announce(outcome.map_or_else(|reason| Phase::Failed(reason.into()), |()| Phase::Left));
    })
}

async fn run(mut plan: Plan, transmitter: &Transmitter) -> Result<(), Reason> {
    let mut hello = Hello {
        name: plan.name.clone(),
        password: plan.password.clone(),
        instance: RandomState::new().hash_one(()),
        rejoining: false,
        aircraft: plan.aircraft.as_deref().map(|name| printable(name, MAX_NAME_CHARS)),
        team: plan.team,
        spectate: plan.spectate,
    };
    loop {
        let joined = tokio::select! {
            joined = join(&plan, &hello) => joined?,
            () = transmitter.told_to_leave() => return Ok(()),
        };
        if let Some(name) = plan.aircraft.as_deref().filter(|_| !hello.rejoining)
            && let Err(cause) = choose(&joined.welcome.aircraft, |aircraft| &aircraft.name, name)
        {
            session::leave(&joined.connection, &joined.endpoint).await;
            return Err(Reason::Options(format!("on this server, the aircraft {cause}")));
        }
        (plan.expected, hello.rejoining) = (Some(joined.key), true);
        match session::fly(joined, &plan, transmitter, &mut hello.spectate).await {
            Err(reason) if reason.may_pass() => {
                transmitter.announce(Phase::Rejoining(reason.into()))
            }
            outcome => return outcome,
        }
    }
}

/// A first try that fails is final. A pilot who has been in the match keeps trying.
async fn join(plan: &Plan, hello: &Hello) -> Result<Joined, Reason> {
    let began = Instant::now();
    loop {
        if hello.rejoining {
            sleep(REJOIN_PAUSE).await;
        }
        match connect(plan, hello).await {
            Err(reason) if hello.rejoining && reason.may_pass() && began.elapsed() < REJOIN_FOR => {
            }
            outcome => return outcome,
        }
    }
}
