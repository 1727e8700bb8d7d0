//! Where one person stands with a server: their role, and how far a league's series has come.

use serde::{Deserialize, Serialize};

use crate::named_enum;

named_enum! {
    /// Each may do all that those before it may.
    #[derive(PartialOrd, Ord)]
    Role {
        Member = "member",
        Moderator = "moderator",
        Admin = "admin",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub role: Option<Role>,
    pub wait: Option<Wait>,
    pub series: Option<Series>,
    /// How far behind the match this spectator sees it.
    pub delay_seconds: u16,
}

/// What the match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wait {
    /// Pilots warm up until all are ready. `is_ready` is about the receiver.
    ReadyCheck {
        ready: u16,
        pilots: u16,
        is_ready: bool,
    },
    /// The round starts, or goes on, in this many seconds.
    Countdown(u8),
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub best_of: u8,
    /// By team.
    pub wins: [u8; 2],
    /// From the first round to the last, nobody changes sides or joins one.
    pub has_locked_teams: bool,
}
