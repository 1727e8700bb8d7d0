//! Blue against orange. A kill stays with the team when its pilot leaves.

use tallyho_sim::ids::{Seat, Team};

use super::{Game, ModeRules, Prize, Terms, ffa};

pub(super) const TERMS: Terms = Terms {
    teams: &Team::BOTH,
    round_seconds: 600,
    score_limit: |aircraft| 5 * aircraft.max(4) as u32,
    begin: |_| Box::new(Teams),
    ..ffa::TERMS
};

struct Teams;

impl ModeRules for Teams {
    fn reward(&mut self, game: &mut Game, by: Seat, _: Prize) {
        if let Some(team) = game.pilot(by).and_then(|pilot| pilot.info.team) {
            game.add_to_team(team, 1);
        }
    }
}
