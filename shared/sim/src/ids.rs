//! How pilots, aircraft, objects and teams are told apart.

use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 1024;

/// A pilot's place in the match, person or bot. It is reused once its pilot has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u16);

impl Seat {
    /// No pilot ever has it. A view that follows nobody is from here.
    pub const NOBODY: Seat = Seat(MAX_SEATS as u16);

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Whether a match can have a seat of this number.
    pub fn exists(self) -> bool {
        self.index() < MAX_SEATS
    }
}

/// One aircraft from its spawn to its end. News of an earlier life never applies to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AircraftId {
    pub seat: Seat,
    /// Counts the spawns in this seat, whoever sat in it, modulo [`AircraftId::LIVES`].
    pub life: u8,
}

impl AircraftId {
    pub const LIVES: u8 = 64;
}

/// Anything in the match but an aircraft or a bullet. Numbers are given out in turn, so one comes
/// round again only after thousands of others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub u16);

impl ObjectId {
    pub const COUNT: u16 = 1 << 14;
}

/// Whatever can be aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Target {
    Aircraft(AircraftId),
    Object(ObjectId),
}

crate::named_enum! {
    /// Blue and orange stay distinct for colour-blind pilots.
    Team {
        Blue = "blue",
        Orange = "orange",
    }
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::Blue, Team::Orange];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Team {
        Team::BOTH[1 - self.index()]
    }
}

/// Pilots without a team have no friends.
pub fn are_friends(one: Option<Team>, other: Option<Team>) -> bool {
    one.is_some() && one == other
}
