//! What pilots settle among themselves: chat, and the vote on the next round.

use serde::{Deserialize, Serialize};

use crate::data_file::FieldError;
use crate::ids::Seat;
use crate::terms::{is_label, is_mode_name};
use crate::world::TimeOfDay;

pub const MAX_CHAT_CHARS: usize = 120;
const MAX_CHOICES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chat {
    pub from: Speaker,
    pub text: String,
    pub team_only: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Speaker {
    Server,
    Pilot(Seat),
    Spectator(String),
}

/// A round that could be the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The mode's name as a host types it, and its name on screen.
    pub mode: String,
    pub title: String,
    pub world: String,
    pub time_of_day: TimeOfDay,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ballot {
    /// The first is flown if nobody votes.
    pub choices: Vec<Choice>,
    /// One count for each choice.
    pub votes: Vec<u16>,
}

impl Ballot {
    /// The index of the choice with the most votes. A tie goes to the earlier one.
    pub fn leader(&self) -> usize {
        (0..self.votes.len()).rev().max_by_key(|&index| self.votes[index]).unwrap_or(0)
    }

    pub(super) fn is_valid(&self) -> bool {
        (1..=MAX_CHOICES).contains(&self.choices.len())
            && self.votes.len() == self.choices.len()
            && self.choices.iter().all(|choice| {
                is_mode_name(&choice.mode)
                    && is_label(&choice.title)
                    && FieldError::bad_name(&choice.world).is_ok()
            })
    }
}
