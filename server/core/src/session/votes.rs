//! Counts the votes on the next round. The vote is open while a round's result is shown.

use std::collections::BTreeMap;

use tallyho_sim::events::{Ballot, Choice};

use super::members::Members;
use super::playlist::RoundChoice;
use crate::link::LinkId;

/// Only connected pilots vote, so a vote stops counting when its connection ends.
pub(super) struct Votes {
    choices: Vec<RoundChoice>,
    /// Each voter's index into `choices`.
    cast: BTreeMap<LinkId, usize>,
    /// One for each choice, as of the last recount.
    counts: Vec<u16>,
}

impl Votes {
    pub fn new(choices: Vec<RoundChoice>) -> Votes {
        Votes { counts: vec![0; choices.len()], choices, cast: BTreeMap::new() }
    }

    /// Replaces the voter's earlier vote. A choice that is not on the ballot is ignored.
    pub fn cast(&mut self, voter: LinkId, choice: usize) {
        if choice < self.choices.len() {
            self.cast.insert(voter, choice);
        }
    }

    pub fn withdraw(&mut self, voter: LinkId) {
        self.cast.remove(&voter);
    }

    /// Returns whether any count has changed.
    pub fn recount<L>(&mut self, members: &Members<L>) -> bool {
        self.cast.retain(|&voter, _| members.get(voter).is_some());
        let mut counts = vec![0; self.choices.len()];
        for &choice in self.cast.values() {
            counts[choice] += 1;
        }
        let has_changed = counts != self.counts;
        self.counts = counts;
        has_changed
    }

    /// False if there is no pilot.
    pub fn has_everyone_voted<L>(&self, members: &Members<L>) -> bool {
        let mut pilots = members.pilots().peekable();
        pilots.peek().is_some() && pilots.all(|(_, pilot)| self.cast.contains_key(&pilot.id()))
    }

    /// The choice with the most votes, and its index. Clients break a tie by the same function.
    pub fn leader(&self) -> (usize, &RoundChoice) {
        let index = self.ballot().leader();
        (index, &self.choices[index])
    }

    /// The choices and their counts, as clients are sent them.
    pub fn ballot(&self) -> Ballot {
        let to_wire = |choice: &RoundChoice| {
            let terms = choice.mode.terms();
            Choice {
                mode: terms.mode,
                title: choice.mission.as_ref().map_or(terms.title, |mission| mission.title.clone()),
                world: choice.world.clone(),
                time_of_day: choice.time_of_day,
                weather: choice.weather,
            }
        };
        Ballot { choices: self.choices.iter().map(to_wire).collect(), votes: self.counts.clone() }
    }
}
