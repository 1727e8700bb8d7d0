//! An aircraft at one tick, as the server, snapshots, replays and prediction all know it.

use crate::controls::Controls;
use crate::flight::Flight;
use crate::ids::AircraftId;

/// Enough to draw an aircraft, and to fly it forward.
#[derive(Clone, Copy, Debug)]
pub struct AircraftState {
    pub id: AircraftId,
    /// An index into the match's aircraft types.
    pub kind: usize,
    /// From 0, destroyed, to 1.
    pub health: f32,
    pub protected: bool,
    pub flight: Flight,
    /// `fire` says that the guns are firing, and `boost` that the engine is boosting.
    pub controls: Controls,
}
