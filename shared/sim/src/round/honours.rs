//! What pilots are given when a round ends: awards, and after a mission a debriefing.

use serde::{Deserialize, Serialize};

use super::is_name;
use crate::ids::{MAX_SEATS, Seat};
use crate::terms::{is_label, is_printable};

pub const MAX_AWARDS: usize = 4;
pub const MAX_DEBRIEFING_CHARS: usize = 300;

/// Such as "Best shot", "Moth" and "41% hits".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Award {
    pub title: String,
    /// By name, because the pilot may leave while the result is shown.
    pub pilot: String,
    pub figure: String,
}

crate::named_enum! {
    #[derive(PartialOrd, Ord)]
    Medal {
        Bronze = "bronze",
        Silver = "silver",
        Gold = "gold",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Debriefing {
    /// `None` if the mission was lost.
    pub medal: Option<Medal>,
    /// How the story goes on, or why the mission was lost.
    pub text: String,
    /// The time flown, without that of attempts that went back to a checkpoint.
    pub ticks: u32,
    /// What the next medal would take.
    pub advice: String,
    pub accuracy: Vec<Accuracy>,
}

/// Of one pilot's guns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy {
    pub seat: Seat,
    pub shots: u32,
    pub hits: u32,
}

impl Award {
    pub(super) fn is_valid(&self) -> bool {
        is_label(&self.title) && is_name(&self.pilot) && is_label(&self.figure)
    }
}

impl Debriefing {
    pub fn is_won(&self) -> bool {
        self.medal.is_some()
    }

    pub(super) fn is_valid(&self) -> bool {
        [&self.text, &self.advice].iter().all(|text| is_printable(text, MAX_DEBRIEFING_CHARS))
            && self.accuracy.len() <= MAX_SEATS
            && self.accuracy.iter().all(|pilot| pilot.seat.exists())
    }
}

impl Accuracy {
    /// `None` for a pilot who never fired.
    pub fn percent(&self) -> Option<u64> {
        (100 * u64::from(self.hits)).checked_div(self.shots.into())
    }
}
