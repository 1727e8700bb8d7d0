//! Blue against orange. A kill stays with the team when its pilot leaves.

use std::cmp::Ordering;

use tallyho_shared::ids::Team;
use tallyho_shared::protocol::Winner;

use super::{ModeRules, Standing};

pub(super) struct Teams;

impl ModeRules for Teams {
    fn teams(&self) -> &'static [Team] {
        &Team::BOTH
    }

    fn round_seconds(&self) -> u32 {
        600
    }

    fn score_limit(&self, aircraft: usize) -> u32 {
        5 * aircraft.max(4) as u32
    }

    fn best_score(&self, standing: &Standing) -> u32 {
        let [blue, orange] = standing.team_scores;
        blue.max(orange)
    }

    fn winner(&self, standing: &Standing) -> Winner {
        let [blue, orange] = standing.team_scores;
        match blue.cmp(&orange) {
            Ordering::Greater => Winner::Team(Team::Blue),
            Ordering::Less => Winner::Team(Team::Orange),
            Ordering::Equal => Winner::Draw,
        }
    }
}
