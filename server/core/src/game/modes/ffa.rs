//! Everyone against everyone. The most kills win; assists and then deaths break a tie.

use tallyho_sim::round::Winner;

use super::{Game, ModeRules, Terms};

pub(super) const TERMS: Terms = Terms {
    teams: &[],
    fill: 8,
    round_seconds: 480,
    score_limit: |_| 15,
    bounded: true,
    respawns: true,
    bases: false,
    begin: |_| Box::new(Ffa),
};

struct Ffa;

impl ModeRules for Ffa {
    fn best_score(&self, game: &Game) -> u32 {
        game.seats.iter().flatten().map(|pilot| pilot.info.score.kills).max().unwrap_or(0)
    }

    fn winner(&self, game: &Game) -> Winner {
        let pilots = || game.seats.iter().flatten().map(|pilot| &pilot.info);
        let best = pilots().map(|pilot| pilot.score.rank()).max();
        let mut leaders = pilots().filter(|pilot| Some(pilot.score.rank()) == best);
        match (leaders.next(), leaders.next()) {
            (Some(alone), None) if alone.score.kills > 0 => Winner::Pilot(alone.name.clone()),
            _ => Winner::Draw,
        }
    }
}
