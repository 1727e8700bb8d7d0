//! What stays the same through a recording: the round's settings, its world and its aircraft types.

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::round::Round;
use tallyho_sim::tick::Tick;

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub server_name: String,
    /// When the recording began.
    pub unix_seconds: u64,
    /// The match's tick at the first frame. Playback needs the match's own ticks, because they seed
    /// each bullet's spread.
    pub first_tick: Tick,
    pub round: Round,
    pub aircraft: Vec<AircraftType>,
}
