//! No enemies and no boundary. Everyone is on one side, and nothing is scored.

use tallyho_sim::ids::Team;

use super::{ModeRules, Terms, ffa};

pub(super) const TERMS: Terms = Terms {
    teams: &[Team::Blue],
    fill: 0,
    round_seconds: 0,
    score_limit: |_| 0,
    bounded: false,
    begin: |_| Box::new(Free),
    ..ffa::TERMS
};

struct Free;

impl ModeRules for Free {}
