//! Remembers an aircraft's death, so that a late snapshot cannot bring the aircraft back.

use tallyho_sim::tick::Tick;

#[derive(Clone, Copy)]
pub(super) struct Tombstone {
    pub life: u8,
    pub died: Tick,
}

impl Tombstone {
    /// Whether a state of this life at this tick is of the dead aircraft. Life numbers wrap, so a
    /// state from after the death is of a later aircraft with the same number.
    pub fn covers(self, life: u8, tick: Tick) -> bool {
        self.life == life && !tick.is_after(self.died)
    }
}
