//! The UDP packets of a directory, which lists matches, introduces pilots to hosts, and relays their
//! QUIC packets when no other route works. `docs/directory-protocol.md` shows the exchanges.
//!
//! A host and a pilot use the socket of their QUIC endpoint for these too, because a hole that is
//! punched in a router belongs to one port.

mod code;
mod signal;
mod summary;

pub use code::Code;
pub use signal::{
    Call, Cookie, Introduced, Introduction, ListPage, Listing, MAX_FILTER_CHARS, MAX_LISTED,
    MatchId, Nonce, Reachability, Register, Registered, Signal, Ticket, WebAddress,
};
pub use summary::MatchSummary;

use crate::codec::{DecodeError, decode, encode};

/// For UDP, and for TCP.
pub const DEFAULT_PORT: u16 = 7669;
/// Independent of the game's version, so that one directory serves many releases.
pub const VERSION: u8 = 1;
/// What an Ethernet frame holds after the IPv6 and UDP headers.
pub const MAX_PACKET_BYTES: usize = 1452;
/// How much longer a QUIC packet is when it is relayed.
pub const RELAY_HEADER_BYTES: usize = MAGIC.len() + 2 + size_of::<Ticket>();

/// This and the version after it never move. To QUIC they are a long header of an unknown version,
/// so no packet of play begins like this.
const MAGIC: [u8; 4] = *b"\xffTHO";
const RELAYED: u8 = 0;
const SIGNAL: u8 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Packet<'a> {
    /// A QUIC packet on its way through the directory. The ticket says between whom.
    Relayed(Ticket, &'a [u8]),
    Signal(Signal),
    /// Nothing more can be read of it. [`version_notice`] is the answer.
    OtherVersion {
        is_notice: bool,
    },
}

/// Tells a directory's packets from QUIC's.
pub fn is_directory_packet(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC)
}

impl Packet<'_> {
    /// Reads untrusted bytes, which must hold exactly one packet.
    pub fn decode(bytes: &[u8]) -> Result<Packet<'_>, DecodeError> {
        if bytes.len() > MAX_PACKET_BYTES {
            return Err(DecodeError::TooLong(bytes.len()));
        }
        match bytes.strip_prefix(&MAGIC).ok_or(DecodeError::Unreadable)? {
            [VERSION, RELAYED, rest @ ..] => match rest.split_first_chunk() {
                Some((&ticket, payload @ [_, ..])) => Ok(Packet::Relayed(Ticket(ticket), payload)),
                _ => Err(DecodeError::Unreadable),
            },
            [VERSION, SIGNAL, rest @ ..] => decode(rest).map(Packet::Signal),
            [] | [VERSION, ..] => Err(DecodeError::Unreadable),
            [_, rest @ ..] => Ok(Packet::OtherVersion { is_notice: rest.is_empty() }),
        }
    }
}

pub fn relayed_packet(ticket: Ticket, payload: &[u8]) -> Vec<u8> {
    [&MAGIC[..], &[VERSION, RELAYED], &ticket.0, payload].concat()
}

/// Says which version the sender speaks. It is shorter than any packet that it answers.
pub fn version_notice() -> Vec<u8> {
    [&MAGIC[..], &[VERSION]].concat()
}

impl Signal {
    pub fn to_packet(&self) -> Vec<u8> {
        [&MAGIC[..], &[VERSION, SIGNAL], &encode(self)].concat()
    }
}
