//! All that a client needs to know when it joins.

use crate::aircraft::{AircraftType, MAX_TYPES};
use crate::data_file::DataFile;
use crate::ids::Seat;
use crate::round::{Outcome, PilotInfo, Round, Wave, is_name};
use crate::terms::Objective;
use crate::tick::Tick;

/// The match as it stands at `tick`. Later events update it.
#[derive(Clone, Debug, PartialEq)]
pub struct Welcome {
    pub server_name: String,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub tick: Tick,
    /// The match's aircraft types. Other messages give a type as an index into this list.
    pub aircraft: Vec<AircraftType>,
    pub round: Round,
    /// Set while the round's result is shown.
    pub outcome: Option<Outcome>,
    pub pilots: Vec<PilotInfo>,
    pub team_scores: [u32; 2],
    pub wave: Option<Wave>,
    pub objectives: Vec<Objective>,
}

impl Welcome {
    pub(super) fn is_valid(&self) -> bool {
        self.seat.is_none_or(Seat::exists)
            && is_name(&self.server_name)
            && are_valid_types(&self.aircraft)
            && self.round.is_valid()
            && self.outcome.iter().all(Outcome::is_valid)
            && self.wave.iter().all(Wave::is_valid)
            && Objective::are_valid(&self.objectives)
            && self.pilots.iter().all(PilotInfo::is_valid)
    }
}

pub(super) fn are_valid_types(types: &[AircraftType]) -> bool {
    (1..=MAX_TYPES).contains(&types.len()) && types.iter().all(|each| each.check().is_ok())
}
