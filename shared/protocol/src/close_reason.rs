//! Why a connection was closed. The code and its message travel in QUIC's close frame, because
//! closing may drop data that is still on the stream.

/// The codes never change, so that every release understands why any other closed the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Left = 0,
    OtherVersion = 1,
    ShuttingDown = 2,
    Full = 3,
    CrowdedAddress = 4,
    WrongPassword = 5,
    /// Too many attempts to join, or too many wrong passwords, came from one address.
    Throttled = 6,
    NoHello = 7,
    /// A message could not be decoded, or broke the protocol.
    Malformed = 8,
    Flooding = 9,
    NotReading = 10,
    /// The same identity joined from another program.
    Displaced = 11,
    Kicked = 12,
    Banned = 13,
    /// The server is about to shut down, and admits nobody new.
    Draining = 14,
    NoRoomToWatch = 15,
    Idle = 16,
    BlankName = 17,
    MembersOnly = 18,
    VotedOut = 19,
}

impl CloseReason {
    pub fn code(self) -> u32 {
        self as u32
    }

    /// The label in logs and metrics.
    pub fn name(self) -> &'static str {
        match self {
            CloseReason::Left => "left",
            CloseReason::OtherVersion => "other_version",
            CloseReason::ShuttingDown => "shutting_down",
            CloseReason::Full => "full",
            CloseReason::CrowdedAddress => "crowded_address",
            CloseReason::WrongPassword => "wrong_password",
            CloseReason::Throttled => "throttled",
            CloseReason::NoHello => "no_hello",
            CloseReason::Malformed => "nonsense",
            CloseReason::Flooding => "flooding",
            CloseReason::NotReading => "not_reading",
            CloseReason::Displaced => "displaced",
            CloseReason::Kicked => "kicked",
            CloseReason::Banned => "banned",
            CloseReason::Draining => "draining",
            CloseReason::NoRoomToWatch => "no_room_to_watch",
            CloseReason::Idle => "idle",
            CloseReason::BlankName => "blank_name",
            CloseReason::MembersOnly => "members_only",
            CloseReason::VotedOut => "voted_out",
        }
    }

    /// The message that the user sees.
    pub fn message(self) -> &'static str {
        match self {
            CloseReason::Left => "the pilot left",
            CloseReason::OtherVersion => "the server speaks another protocol version",
            CloseReason::ShuttingDown => "the server is shutting down",
            CloseReason::Full => {
                "the server is full; try again later, or ask its host to raise --max-pilots"
            }
            CloseReason::CrowdedAddress => {
                "too many pilots have joined from your address; ask the host to raise --max-per-ip"
            }
            CloseReason::WrongPassword => {
                "the password is wrong or missing; give it with --password"
            }
            CloseReason::Throttled => {
                "too many tries came from your address; wait a minute and try again"
            }
            CloseReason::NoHello => "no hello arrived in time; check your connection and try again",
            CloseReason::Malformed => {
                "a message made no sense; make sure both sides run the same release"
            }
            CloseReason::Flooding => "your program sent far more than a pilot needs to",
            CloseReason::NotReading => "your program stopped reading what the server sends",
            CloseReason::Displaced => "your pilot has joined from somewhere else",
            CloseReason::Kicked => "the host removed you from the match",
            CloseReason::Banned => "the host has banned you, or someone at your address",
            CloseReason::Draining => "the server is about to close, and lets nobody new in",
            CloseReason::NoRoomToWatch => "there is no room for another spectator; try again later",
            CloseReason::Idle => "you were idle for too long, and there was no room to watch",
            CloseReason::BlankName => "your name has nothing visible in it; choose another",
            CloseReason::MembersOnly => "this match is for members only; ask its host to add you",
            CloseReason::VotedOut => "the other pilots have voted you out of the match",
        }
    }
}
