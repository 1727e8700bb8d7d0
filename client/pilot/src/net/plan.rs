//! Everything that a pilot's task needs in order to join, with names resolved and files read.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use quinn::AsyncUdpSocket;
use tallyho_client_core::level_cache::LevelCache;
use tallyho_protocol::Hello;
use tallyho_protocol::directory::MatchId;
use tallyho_sim::ids::Team;
use tallyho_sim::insignia::Insignia;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::pilot_names::pilot_name;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};
use tallyho_transport::quic::{Fingerprint, Key};

use super::route::Route;
#[cfg(target_family = "wasm")]
use super::tunnel::socket_for;
#[cfg(not(target_family = "wasm"))]
use super::udp::socket_for;

/// Makes the socket from which to reach an address. Tests supply a simulated one.
type SocketFactory = Arc<dyn Fn(SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> + Send + Sync>;

#[derive(Clone)]
pub struct JoinPlan {
    /// The server's name in error messages.
    pub label: String,
    /// All are tried at once.
    pub addresses: Vec<SocketAddr>,
    /// If set, the addresses are those of a directory, which is asked for this match.
    pub via: Option<MatchId>,
    /// Where the directory has led before, if no hole was needed. A rejoin tries it too, in case the
    /// directory has gone.
    pub last_direct: Option<(SocketAddr, Route)>,
    pub name: String,
    pub password: String,
    pub aircraft: Option<String>,
    pub team: Option<Team>,
    pub spectate: bool,
    pub special: Option<Weapon>,
    pub insignia: Insignia,
    /// The pilot's identity. The server holds no seat for a pilot without one.
    pub key: Option<Arc<Key>>,
    /// The only server key to accept.
    pub expected: Option<Fingerprint>,
    /// The file that pins that key, for error messages.
    pub pins: Option<PathBuf>,
    /// Without this, only nearby aircraft are predicted, there are no bullets, and prediction
    /// errors are not measured.
    pub measure: bool,
    pub levels: Arc<LevelCache>,
    pub sockets: SocketFactory,
}

impl JoinPlan {
    /// A guest on real sockets, who trusts any key.
    pub fn new(addresses: Vec<SocketAddr>, name: &str) -> JoinPlan {
        JoinPlan {
            label: addresses.first().map(SocketAddr::to_string).unwrap_or_default(),
            addresses,
            via: None,
            last_direct: None,
            // An unusable name is sent as a blank, which the server refuses with an explanation.
            name: pilot_name(name).unwrap_or_else(|| " ".to_owned()),
            password: String::new(),
            aircraft: None,
            team: None,
            spectate: false,
            special: None,
            insignia: Insignia::default(),
            key: None,
            expected: None,
            pins: None,
            measure: true,
            levels: LevelCache::for_pilots(1),
            sockets: Arc::new(socket_for),
        }
    }

    pub(super) fn hello(&self) -> Hello {
        Hello {
            name: self.name.clone(),
            password: self.password.clone(),
            instance: tallyho_platform::random_number(),
            rejoining: false,
            aircraft: self.aircraft.as_deref().map(|name| printable(name, MAX_NAME_CHARS)),
            team: self.team,
            spectate: self.spectate,
            special: self.special,
            insignia: self.insignia,
        }
    }
}
