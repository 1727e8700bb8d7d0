//! Remembers an aircraft's death, so that a late snapshot cannot bring the aircraft back.

use tallyho_sim::tick::Tick;

#[derive(Clone, Copy)]
pub(super) struct Tombstone {
    pub life: u8,
    pub died: Tick,
}

impl Tombstone {
    /// Whether a snapshot from `tick` shows the aircraft that died. A seat's aircraft are numbered
    /// by `life`, which wraps, so the same number after the death means a new aircraft.
    pub fn covers(self, life: u8, tick: Tick) -> bool {
        self.life == life && !tick.is_after(self.died)
    }
}
