//! What a replay is a sequence of: frames, each with the events that led up to it.

use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::events::Event;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::Tick;

/// A frame, and the events since the previous frame.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub events: Vec<(Tick, Event)>,
    pub frame: Frame,
}

/// Every aircraft and object at the end of a tick.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub tick: Tick,
    /// In order of seat.
    pub aircraft: Vec<AircraftSample>,
    /// In order of id.
    pub objects: Vec<Object>,
}

#[derive(Clone, Copy, Debug)]
pub struct AircraftSample {
    pub state: AircraftState,
    /// Bit N is set if the guns fired N ticks before the frame.
    pub shots: u8,
}
