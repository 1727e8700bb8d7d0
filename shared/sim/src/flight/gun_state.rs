//! The heat and the reloading of an aircraft's guns. They are part of the flight, so they are predicted.

use crate::aircraft::Guns;
use crate::tick::TICK_SECONDS;

/// Overheated guns fire again once they have cooled to this.
const COOL_ENOUGH: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GunState {
    /// From cold at 0 to overheated at 1.
    pub heat: f64,
    pub overheated: bool,
    /// Ticks until the next round is ready.
    pub reload: u8,
}

impl GunState {
    /// Passes one tick, and says whether a round was fired.
    pub(crate) fn step(&mut self, trigger: bool, guns: &Guns) -> bool {
        self.reload = self.reload.saturating_sub(1);
        if self.reload > 0 {
            return false;
        }
        if !trigger || self.overheated {
            self.heat = (self.heat - TICK_SECONDS / guns.cooling_seconds).max(0.0);
            self.overheated &= self.heat > COOL_ENOUGH;
            return false;
        }
        self.reload = guns.reload_ticks() as u8;
        let heat = f64::from(self.reload) * TICK_SECONDS / guns.overheat_seconds;
        self.heat = (self.heat + heat).min(1.0);
        self.overheated = self.heat >= 1.0;
        true
    }
}
