//! Blue against orange. A kill stays with the team when its pilot leaves.

use tallyho_sim::ids::Seat;
use tallyho_sim::terms::Contest;

use super::{MatchState, ModeDefinition, ModeRules, Victim, ffa, traffic};

pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Teams",
    about: "Blue against orange. The team with the most kills wins.",
    contest: Contest::Teams,
    round_seconds: 600,
    score_limit: |aircraft| 5 * aircraft.max(4) as u32,
    begin: |state| {
        traffic::add(state);
        Box::new(Teams)
    },
    ..ffa::DEFINITION
};

struct Teams;

impl ModeRules for Teams {
    fn on_kill(&mut self, state: &mut MatchState, killer: Seat, _: Victim) {
        if let Some(team) = state.seats.team_of(killer) {
            state.round.add_to_team(team, 1, &mut state.events);
        }
    }
}
