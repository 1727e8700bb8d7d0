//! A line of chat, and who said it.

use crate::ids::Seat;
use crate::round::is_name;

pub const MAX_CHAT_CHARS: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Chat {
    pub from: Speaker,
    pub text: String,
    pub team_only: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Speaker {
    Server,
    Pilot(Seat),
    /// By name, because a spectator has no seat.
    Spectator(String),
}

impl Chat {
    pub(super) fn is_valid(&self) -> bool {
        let is_speaker_valid = match &self.from {
            Speaker::Server => true,
            Speaker::Pilot(seat) => seat.exists(),
            Speaker::Spectator(name) => is_name(name),
        };
        is_speaker_valid && self.text.chars().count() <= MAX_CHAT_CHARS
    }
}
