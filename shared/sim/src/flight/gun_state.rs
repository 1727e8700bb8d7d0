//! The heat and the reload timer of an aircraft's guns. They are part of the flight state, so a
//! client predicts its own shots.

use crate::aircraft::Guns;
use crate::tick::TICK_SECONDS;

/// Overheated guns fire again once they have cooled to this heat.
const RECOVERED_HEAT: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GunState {
    /// From cold at 0 to overheated at 1.
    pub heat: f64,
    pub overheated: bool,
    /// Ticks until the next bullet is ready.
    pub reload: u8,
}

impl GunState {
    /// Advances by one tick, and returns whether a bullet was fired.
    pub(crate) fn step(&mut self, trigger: bool, guns: &Guns) -> bool {
        self.reload = self.reload.saturating_sub(1);
        if self.reload > 0 {
            return false;
        }
        if !trigger || self.overheated {
            self.heat = (self.heat - TICK_SECONDS / guns.cooling_seconds).max(0.0);
            self.overheated &= self.heat > RECOVERED_HEAT;
            return false;
        }
        self.reload = guns.reload_ticks() as u8;
        let heat_per_shot = f64::from(self.reload) * TICK_SECONDS / guns.overheat_seconds;
        self.heat = (self.heat + heat_per_shot).min(1.0);
        self.overheated = self.heat >= 1.0;
        true
    }
}
