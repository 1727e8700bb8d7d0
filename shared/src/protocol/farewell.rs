//! Why a connection was closed. The code and the words travel in QUIC's close frame, because data
//! still on the stream may be dropped.

/// The numbers never change, so that every release understands every other's farewell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    Left = 0,
    OtherVersion = 1,
    ShuttingDown = 2,
    Full = 3,
    CrowdedAddress = 4,
    WrongPassword = 5,
    Throttled = 6,
    NoHello = 7,
    Nonsense = 8,
    Flooding = 9,
    NotReading = 10,
    Displaced = 11,
    Kicked = 12,
    Banned = 13,
    Draining = 14,
    NoRoomToWatch = 15,
    Idle = 16,
    BlankName = 17,
}

impl Farewell {
    pub fn code(self) -> u32 {
        self as u32
    }

    /// For logs and metrics.
    pub fn name(self) -> &'static str {
        match self {
            Farewell::Left => "left",
            Farewell::OtherVersion => "other_version",
            Farewell::ShuttingDown => "shutting_down",
            Farewell::Full => "full",
            Farewell::CrowdedAddress => "crowded_address",
            Farewell::WrongPassword => "wrong_password",
            Farewell::Throttled => "throttled",
            Farewell::NoHello => "no_hello",
            Farewell::Nonsense => "nonsense",
            Farewell::Flooding => "flooding",
            Farewell::NotReading => "not_reading",
            Farewell::Displaced => "displaced",
            Farewell::Kicked => "kicked",
            Farewell::Banned => "banned",
            Farewell::Draining => "draining",
            Farewell::NoRoomToWatch => "no_room_to_watch",
            Farewell::Idle => "idle",
            Farewell::BlankName => "blank_name",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Farewell::Left => "the pilot left",
            Farewell::OtherVersion => "the server speaks another protocol version",
            Farewell::ShuttingDown => "the server is shutting down",
            Farewell::Full => {
                "the server is full; try again later, or ask its host to raise --max-pilots"
            }
            Farewell::CrowdedAddress => {
                "too many pilots have joined from your address; ask the host to raise --max-per-ip"
            }
            Farewell::WrongPassword => "the password is wrong or missing; give it with --password",
            Farewell::Throttled => {
                "too many tries came from your address; wait a minute and try again"
            }
            Farewell::NoHello => "no hello arrived in time; check your connection and try again",
            Farewell::Nonsense => {
                "a message made no sense; make sure both sides run the same release"
            }
            Farewell::Flooding => "your program sent far more than a pilot needs to",
            Farewell::NotReading => "your program stopped reading what the server sends",
            Farewell::Displaced => "your pilot has joined from somewhere else",
            Farewell::Kicked => "the host removed you from the match",
            Farewell::Banned => "the host has banned you, or someone at your address",
            Farewell::Draining => "the server is about to close, and lets nobody new in",
            Farewell::NoRoomToWatch => "there is no room for another spectator; try again later",
            Farewell::Idle => "you were idle for too long, and there was no room to watch",
            Farewell::BlankName => "your name has nothing visible in it; choose another",
        }
    }
}
