//! The messages by which hosts register, pilots find a route to them, and the list is fetched.
//!
//! Anyone can forge the source of a UDP packet. So the directory answers a request that has no valid
//! [`Cookie`] only with a challenge, which is shorter than the request.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::{Code, MatchSummary};
use crate::codec::Message;
use crate::wire_form::impl_wire_form;

/// The most matches in one answer to a request for the list.
pub const MAX_LISTED: usize = 200;
pub const MAX_FILTER_CHARS: usize = 48;
const MAX_REFUSAL_BYTES: usize = 400;
const MAX_URL_BYTES: usize = 256;

/// Chosen at random by whoever asks, and repeated in the answer, which a stranger then cannot forge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Nonce(pub [u8; 8]);

/// Proves an address: the directory sent it there, and only someone at that address can repeat it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cookie(pub [u8; 8]);

/// Names one introduction. Only the directory, the host and the pilot know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket(pub [u8; 8]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Signal {
    /// From the directory: ask again, with this cookie.
    Challenge(Nonce, Cookie),
    /// From the directory: the cause and the remedy, in words.
    Refused(Nonce, String),

    Register(Box<Register>),
    Registered(Registered),
    /// From one of the directory's other ports. If it arrives, the host is this easy to reach.
    Probe(Nonce, Reachability),
    /// Tells a host that the relay has dropped packets beyond this many kbit/s for a pilot.
    Capped(Nonce, u32),
    /// The match with this key has ended.
    Withdraw(Nonce, [u8; 32]),

    Call(Call),
    Introduced(Introduced),
    Introduction(Introduction),
    /// From a host. On its way out, it makes the host's router expect packets from its destination.
    Punch(Ticket),
    /// From a pilot to a host, on each route that might work. The number is the pilot's own time.
    Ping(Ticket, u32),
    Pong(Ticket, u32),
    /// From a pilot who has no use for the relay.
    HangUp(Ticket),

    /// Asks for the listed matches whose text has all the words of this filter.
    List(Nonce, Cookie, String),
    ListPage(ListPage),
}

/// The best route by which a pilot behind an ordinary router reaches a host. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reachability {
    Direct,
    Punching,
    Relay,
}

/// A host sends this every few seconds, which also keeps the way through its router open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// The same for as long as the server runs.
    pub nonce: Nonce,
    pub cookie: Cookie,
    /// The server's Ed25519 key, and its signature of [`Register::signed_bytes`].
    pub public_key: [u8; 32],
    pub signature: [[u8; 32]; 2],
    /// Set until the server has been registered once. Of two servers with one key, the later wins.
    pub is_first: bool,
    pub summary: MatchSummary,
    pub is_public: bool,
    /// Pilots are to be told no address of the host's.
    pub is_relay_only: bool,
    /// The address on the host's own network.
    pub local_address: Option<SocketAddr>,
    /// The host has punched a hole to the directory's probe port.
    pub wants_probes: bool,
    /// The host has lately heard a probe that it did not punch a hole for.
    pub is_open: bool,
    /// To the directory.
    pub round_trip_ms: u16,
}

impl Register {
    /// The cookie ties a signature to one address, for a short time.
    pub fn signed_bytes(nonce: Nonce, cookie: Cookie) -> Vec<u8> {
        [b"tallyho directory registration".as_slice(), &nonce.0, &cookie.0].concat()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Registered {
    pub nonce: Nonce,
    /// For the next [`Register`].
    pub cookie: Cookie,
    pub code: Code,
    /// The operator has taken the match off the list.
    pub is_removed: bool,
    pub probe_port: u16,
    pub web: WebAddress,
    /// The most that is relayed for one pilot, in each direction. 0 if there is no relay.
    pub relay_kbps: u32,
}

/// Where a directory serves the game to browsers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WebAddress {
    None,
    /// A TCP port of the directory's own.
    Port(u16),
    /// It ends in a slash.
    Url(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchId {
    /// The fingerprint of the server's key.
    Key([u8; 32]),
    Code(Code),
}

/// A pilot asks to be introduced to a host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub nonce: Nonce,
    pub cookie: Cookie,
    pub wanted: MatchId,
    /// Without this, the relay passes pings only. That is enough to measure a match for the list.
    pub is_joining: bool,
}

/// The answer to a [`Call`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Introduced {
    pub nonce: Nonce,
    pub ticket: Ticket,
    pub key: [u8; 32],
    /// The host's address as the directory sees it.
    pub public_address: Option<SocketAddr>,
    /// Given only to a pilot who shares the host's public address.
    pub local_address: Option<SocketAddr>,
    /// As in [`Register`].
    pub is_open: bool,
    /// Why the relay will not carry this pilot, in words.
    pub relay_refusal: Option<String>,
}

/// Tells a host of a [`Call`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Introduction {
    /// That of the host's [`Register`].
    pub nonce: Nonce,
    pub ticket: Ticket,
    /// The pilot's address as the directory sees it, which the pilot has proved.
    pub pilot: SocketAddr,
    pub is_browser: bool,
}

/// The list comes as a burst of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListPage {
    pub nonce: Nonce,
    /// How many listings the whole burst holds.
    pub total: u16,
    pub listings: Vec<Listing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub key: [u8; 32],
    pub summary: MatchSummary,
}

impl_wire_form!(Signal);

impl Message for Signal {
    /// With its header, a signal fits any link that carries QUIC.
    const MAX_BYTES: usize = 1190;

    fn is_valid(&self) -> bool {
        match self {
            Signal::Refused(_, words) => words.len() <= MAX_REFUSAL_BYTES,
            Signal::Register(register) => register.summary.is_valid(),
            Signal::Registered(registered) => {
                registered.code.is_valid() && registered.web.is_valid()
            }
            Signal::Call(Call { wanted: MatchId::Code(code), .. }) => code.is_valid(),
            Signal::Introduced(Introduced { relay_refusal: Some(words), .. }) => {
                words.len() <= MAX_REFUSAL_BYTES
            }
            Signal::List(_, _, filter) => filter.chars().count() <= MAX_FILTER_CHARS,
            Signal::ListPage(page) => {
                usize::from(page.total) <= MAX_LISTED
                    && page.listings.iter().all(|listing| listing.summary.is_valid())
            }
            _ => true,
        }
    }
}

impl WebAddress {
    /// A host shows the address as a link, so it must be no other kind of thing.
    fn is_valid(&self) -> bool {
        let WebAddress::Url(url) = self else { return true };
        (url.starts_with("http://") || url.starts_with("https://"))
            && url.len() <= MAX_URL_BYTES
            && url.bytes().all(|byte| byte.is_ascii_graphic())
    }
}
