//! What a client sends on the reliable stream: one hello, and then requests.

use glam::IVec3;
use serde::{Deserialize, Serialize};
use tallyho_sim::events::Order;
use tallyho_sim::ids::{Target, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::object_kinds::Weapon;
use unicode_normalization::UnicodeNormalization;

use crate::codec::Message;
use crate::wire_form::impl_wire_form;

const MAX_PASSWORD_BYTES: usize = 128;

/// The first message of a connection, which asks to join the match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub password: String,
    /// Identifies one run of the client program. It is the same for every connection of that run.
    pub instance: u64,
    /// The client is reconnecting by itself after a lost connection. Such a hello never displaces
    /// another instance, or two programs with one identity could take a seat from each other for ever.
    pub rejoining: bool,
    /// By name, because the client does not know the server's list yet. An unknown name is ignored.
    pub aircraft: Option<String>,
    pub team: Option<Team>,
    /// Asks to watch, without a seat.
    pub spectate: bool,
    pub special: Option<Weapon>,
    pub insignia: Insignia,
}

impl_wire_form!(Hello);

impl Message for Hello {
    const MAX_BYTES: usize = 512;

    fn is_valid(&self) -> bool {
        self.password.len() <= MAX_PASSWORD_BYTES
    }
}

/// Normalises a password for a [`Hello`], or says why it cannot be used. Keyboards compose accents
/// in more than one way, and NFC makes those equal.
pub fn password(typed: &str) -> Result<String, String> {
    let password: String = typed.nfc().collect();
    if password.len() > MAX_PASSWORD_BYTES {
        return Err(format!("a password has at most {MAX_PASSWORD_BYTES} bytes"));
    }
    Ok(password)
}

/// Something that a client asks for during the match. The server ignores a request that the match
/// does not allow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The aircraft to fly from the next spawn on, as an index into the welcome's aircraft types.
    Aircraft(u8),
    Team(Team),
    /// If the line is too long or comes too soon, the server says so in chat. One that begins with a
    /// slash and a letter is a command.
    Chat {
        text: String,
        team_only: bool,
    },
    /// An index into the ballot's choices.
    Vote(u8),
    /// `true` gives up the seat to watch, and `false` asks for a seat. A refusal comes in chat.
    Spectate(bool),
    /// The special weapon to carry from the next spawn on.
    Special(Weapon),
    Insignia(Insignia),
    /// For the nearest bots on the pilot's team.
    Order(Order),
    /// For the pilot's team, in whole metres.
    Mark {
        place: IVec3,
        target: Option<Target>,
    },
}

impl_wire_form!(Request);

impl Message for Request {
    /// Enough for a line of chat that is one character too long, in any script, so that the server
    /// can refuse the line without closing the connection.
    const MAX_BYTES: usize = 512;

    fn is_valid(&self) -> bool {
        true
    }
}
