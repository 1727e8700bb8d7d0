//! Everyone against everyone. The most kills win; assists and then deaths break a tie.

use tallyho_shared::ids::Team;
use tallyho_shared::protocol::Winner;

use super::{ModeRules, Standing};

pub(super) struct Ffa;

impl ModeRules for Ffa {
    fn teams(&self) -> &'static [Team] {
        &[]
    }

    fn round_seconds(&self) -> u32 {
        480
    }

    fn score_limit(&self, _aircraft: usize) -> u32 {
        15
    }

    fn best_score(&self, standing: &Standing) -> u32 {
        standing.pilots().map(|pilot| pilot.score.kills).max().unwrap_or(0)
    }

    fn winner(&self, standing: &Standing) -> Winner {
        let best = standing.pilots().map(|pilot| pilot.score.rank()).max();
        let mut leaders = standing.pilots().filter(|pilot| Some(pilot.score.rank()) == best);
        match (leaders.next(), leaders.next()) {
            (Some(alone), None) if alone.score.kills > 0 => Winner::Pilot(alone.name.clone()),
            _ => Winner::Draw,
        }
    }
}
