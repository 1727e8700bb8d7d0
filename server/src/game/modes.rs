//! What differs between modes. Each has a file of its own.

mod ffa;
mod teams;

use tallyho_shared::ids::Team;
use tallyho_shared::protocol::{Mode, PilotInfo, Winner};

use super::Pilot;

pub(super) trait ModeRules {
    /// Empty if everyone flies alone.
    fn teams(&self) -> &'static [Team];

    fn round_seconds(&self) -> u32;

    /// The score that wins a round among this many aircraft.
    fn score_limit(&self, aircraft: usize) -> u32;

    /// The score of whoever is nearest to that limit.
    fn best_score(&self, standing: &Standing) -> u32;

    fn winner(&self, standing: &Standing) -> Winner;
}

pub(super) struct Standing<'a> {
    pub seats: &'a [Option<Pilot>],
    pub team_scores: [u32; 2],
}

impl Standing<'_> {
    fn pilots(&self) -> impl Iterator<Item = &PilotInfo> {
        self.seats.iter().flatten().map(|pilot| &pilot.info)
    }
}

pub(super) fn rules_of(mode: Mode) -> &'static dyn ModeRules {
    match mode {
        Mode::Ffa => &ffa::Ffa,
        Mode::Teams => &teams::Teams,
    }
}
