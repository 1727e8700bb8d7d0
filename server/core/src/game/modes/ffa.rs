//! Everyone against everyone. The most kills win; assists and then deaths break a tie.

use tallyho_sim::round::Winner;
use tallyho_sim::terms::{Contest, Scoring};

use super::{MatchState, ModeDefinition, ModeRules, traffic};

/// The other modes take from this whatever they do not set.
pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Free for all",
    about: "Everyone against everyone. The most kills win.",
    contest: Contest::FreeForAll,
    scoring: Scoring::Kills,
    has_bases: false,
    keeps_high_scores: false,
    has_ground_targets: false,
    has_pickups: true,
    fill: 8,
    round_seconds: 480,
    score_limit: |_| 15,
    score_limit_label: "FIRST TO",
    is_bounded: true,
    respawns: true,
    begin: |state| {
        traffic::add(state);
        Box::new(Ffa)
    },
};

struct Ffa;

impl ModeRules for Ffa {
    fn best_score(&self, state: &MatchState) -> u32 {
        state.seats.all().map(|pilot| pilot.info.score.kills).max().unwrap_or(0)
    }

    fn winner(&self, state: &MatchState) -> Winner {
        let pilots = state.seats.all().map(|pilot| &pilot.info);
        let best = pilots.clone().map(|pilot| pilot.score.rank()).max();
        let mut leaders = pilots.filter(|pilot| Some(pilot.score.rank()) == best);
        match (leaders.next(), leaders.next()) {
            (Some(alone), None) if alone.score.kills > 0 => Winner::Pilot(alone.name.clone()),
            _ => Winner::Draw,
        }
    }
}
