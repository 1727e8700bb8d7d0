//! The vote on the next round.

use crate::round::is_name;
use crate::terms::{is_label, is_mode_name};
use crate::weather::Weather;
use crate::world::TimeOfDay;

const MAX_CHOICES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Ballot {
    /// The first is played if nobody votes.
    pub choices: Vec<Choice>,
    /// One count for each choice.
    pub votes: Vec<u16>,
}

/// A candidate for the next round.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The mode's name as a host types it.
    pub mode: String,
    /// The mode's name on screen.
    pub title: String,
    pub world: String,
    pub time_of_day: TimeOfDay,
    pub weather: Weather,
}

impl Ballot {
    /// The index of the choice with the most votes. A tie goes to the earlier choice.
    pub fn leader(&self) -> usize {
        // `max_by_key` returns the last of equals, so the search runs backwards.
        (0..self.votes.len()).rev().max_by_key(|&index| self.votes[index]).unwrap_or(0)
    }

    pub(super) fn is_valid(&self) -> bool {
        (1..=MAX_CHOICES).contains(&self.choices.len())
            && self.votes.len() == self.choices.len()
            && self.choices.iter().all(Choice::is_valid)
    }
}

impl Choice {
    fn is_valid(&self) -> bool {
        is_mode_name(&self.mode) && is_label(&self.title) && is_name(&self.world)
    }
}
