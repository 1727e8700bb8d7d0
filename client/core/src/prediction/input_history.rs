//! The controls that the pilot has sent for recent ticks, kept to be replayed and to be resent.

use tallyho_protocol::INPUTS_PER_DATAGRAM;
use tallyho_sim::controls::Controls;
use tallyho_sim::tick::Tick;

/// More ticks than are ever re-simulated. It divides 2³², so ticks can wrap.
const SLOTS: usize = 128;

/// A ring buffer, indexed by tick. Nothing needs acknowledging: the server takes one input for each
/// tick, so a snapshot's tick says which inputs it includes.
pub(super) struct InputHistory {
    slots: [Option<(Tick, Controls)>; SLOTS],
}

impl InputHistory {
    pub const EMPTY: InputHistory = InputHistory { slots: [None; SLOTS] };

    pub fn record(&mut self, tick: Tick, controls: Controls) {
        self.slots[tick.0 as usize % SLOTS] = Some((tick, controls));
    }

    /// A tick that was skipped, or is too old, has neutral controls.
    pub fn at(&self, tick: Tick) -> Controls {
        match self.slots[tick.0 as usize % SLOTS] {
            Some((recorded_for, controls)) if recorded_for == tick => controls,
            _ => Controls::CRUISE,
        }
    }

    /// The controls for one datagram: those of `tick` and then of the ticks before it. Repeating
    /// them covers a lost datagram sooner than a retransmission could.
    pub fn recent(&self, tick: Tick) -> Vec<Controls> {
        (0..INPUTS_PER_DATAGRAM as i32).map(|age| self.at(tick.before(age))).collect()
    }
}
