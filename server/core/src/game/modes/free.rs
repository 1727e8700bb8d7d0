//! No enemies and no boundary. Everyone is on one side, and nothing is scored.

use tallyho_sim::terms::Contest;

use super::{ModeDefinition, ModeRules, ffa};

pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Free flight",
    about: "No enemies and no boundary. Explore, land and take off.",
    contest: Contest::Peaceful,
    fill: 0,
    round_seconds: 0,
    score_limit: |_| 0,
    is_bounded: false,
    begin: |_| Box::new(Free),
    ..ffa::DEFINITION
};

struct Free;

impl ModeRules for Free {}
