//! What a pilot says on the reliable stream: a hello, and then requests.

use serde::{Deserialize, Serialize};
use tallyho_sim::ids::Team;
use unicode_normalization::UnicodeNormalization;

use crate::Message;

const MAX_PASSWORD_BYTES: usize = 128;

/// A password as it travels. Keyboards compose accents in more than one way, so they are unified.
pub fn password(typed: &str) -> Result<String, String> {
    let password: String = typed.nfc().collect();
    if password.len() > MAX_PASSWORD_BYTES {
        return Err(format!("a password has at most {MAX_PASSWORD_BYTES} bytes"));
    }
    Ok(password)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub password: String,
    /// The same for every connection that one running program makes.
    pub instance: u64,
    /// Sent by the program itself after a lost connection. It never displaces another instance,
    /// or two programs with one identity could take a seat from each other for ever.
    pub rejoining: bool,
    /// By name, because the pilot has yet to hear what the server has. An unknown one is ignored.
    pub aircraft: Option<String>,
    pub team: Option<Team>,
    /// Asks for no seat.
    pub spectate: bool,
}

impl Message for Hello {
    const MAX_BYTES: usize = 512;

    fn is_valid(&self) -> bool {
        self.password.len() <= MAX_PASSWORD_BYTES
    }
}

/// The server ignores one that the match does not allow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// From the next spawn on: an index into the aircraft types of the welcome.
    Aircraft(u8),
    Team(Team),
    /// A line that is too long, or comes too soon, is refused in words.
    Chat {
        text: String,
        team_only: bool,
    },
    /// An index into the choices of the ballot.
    Vote(u8),
    /// To give up the seat and watch, or to take one. A refusal comes in words.
    Spectate(bool),
}

impl Message for Request {
    /// A line of chat that is just too long fits, in any script.
    const MAX_BYTES: usize = 512;

    fn is_valid(&self) -> bool {
        true
    }
}
