//! An aircraft at one tick, in the form that the server, snapshots, replays and prediction share.

use crate::controls::Controls;
use crate::flight::Flight;
use crate::ids::AircraftId;

/// Enough to draw an aircraft, and to extrapolate it.
#[derive(Clone, Copy, Debug)]
pub struct AircraftState {
    pub id: AircraftId,
    /// An index into the match's aircraft types.
    pub kind: usize,
    /// From 0, destroyed, to 1.
    pub health: f32,
    /// It has spawn protection.
    pub protected: bool,
    pub flight: Flight,
    /// `fire` says that the guns are firing, and `boost` that the engine is boosting.
    pub controls: Controls,
}
