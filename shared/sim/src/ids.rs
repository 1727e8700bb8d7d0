//! The identifiers of pilots, aircraft, objects and teams.

use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 1024;

/// The player slot of a pilot, person or bot. It is reused once its pilot has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u16);

impl Seat {
    /// A seat that no pilot ever has. It stands for a spectator, or a view that follows nobody.
    pub const NOBODY: Seat = Seat(MAX_SEATS as u16);

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Whether a match can have a seat of this number.
    pub fn exists(self) -> bool {
        self.index() < MAX_SEATS
    }
}

/// One aircraft, from its spawn until it is gone. Each respawn gets a new id, so a late message
/// about a seat's previous aircraft never applies to its current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AircraftId {
    pub seat: Seat,
    /// Counts the spawns in this seat, whichever pilot had it, modulo [`AircraftId::LIVES`].
    pub life: u8,
}

impl AircraftId {
    pub const LIVES: u8 = 64;
}

/// Identifies anything in the match that is not an aircraft or a bullet. Ids are assigned in turn,
/// modulo [`ObjectId::COUNT`], so an id is reused only after thousands of others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub u16);

impl ObjectId {
    pub const COUNT: u16 = 1 << 14;
}

/// Anything that can be aimed at or hit.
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

/// Whether both are on the same team. Two pilots without a team are enemies.
pub fn are_friends(a: Option<Team>, b: Option<Team>) -> bool {
    a.is_some() && a == b
}
