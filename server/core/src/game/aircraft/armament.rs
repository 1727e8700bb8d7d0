//! An aircraft's launched weapons: how many are left, their reloading, and the missile lock.

use tallyho_sim::ids::Target;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::weapons::{Stores, WeaponSet, WeaponStatus};

pub(in crate::game) struct Armament {
    carried: WeaponSet,
    full: Stores,
    stores: Stores,
    /// When each weapon has reloaded.
    reloaded: [Tick; Weapon::ALL.len()],
    /// The target, and the lock's progress from 0 to 1.
    lock: Option<(Target, f64)>,
    /// When an enemy's lock on this aircraft last gave a warning.
    last_lock_warning: Option<Tick>,
}

impl Armament {
    /// `capacity` is that of the aircraft's type.
    pub fn new(capacity: Stores, carried: WeaponSet, tick: Tick) -> Armament {
        let full = capacity.only(carried);
        Armament {
            carried,
            full,
            stores: full,
            reloaded: [tick; _],
            lock: None,
            last_lock_warning: None,
        }
    }

    pub fn carried(&self) -> WeaponSet {
        self.carried
    }

    pub fn is_full(&self) -> bool {
        self.stores == self.full
    }

    /// Adds this many of each weapon, as far as there is room.
    pub fn restock(&mut self, count: u8) {
        self.stores =
            Stores::from_fn(|one| self.stores[one].saturating_add(count).min(self.full[one]));
    }

    #[cfg(test)]
    pub fn set_stores(&mut self, stores: Stores) {
        self.stores = stores;
    }

    pub fn is_ready(&self, weapon: Weapon, tick: Tick) -> bool {
        self.stores[weapon] > 0 && !self.reloaded[weapon as usize].is_after(tick)
    }

    /// Takes one from the stores, and starts reloading. The weapon must be ready.
    pub fn spend(&mut self, weapon: Weapon, tick: Tick) {
        self.stores[weapon] -= 1;
        self.reloaded[weapon as usize] = tick + ticks(weapon.spec().reload_seconds);
    }

    /// From 0 to 1. Progress on one target does not carry over to another.
    pub fn lock_progress(&self, target: Target) -> f64 {
        match self.lock {
            Some((locked, progress)) if locked == target => progress,
            _ => 0.0,
        }
    }

    /// The target, once the lock is complete.
    pub fn locked_target(&self) -> Option<Target> {
        let (target, progress) = self.lock?;
        (progress == 1.0).then_some(target)
    }

    pub fn set_lock(&mut self, lock: Option<(Target, f64)>) {
        self.lock = lock;
    }

    pub fn warn_of_lock(&mut self, tick: Tick) {
        self.last_lock_warning = Some(tick);
    }

    pub fn status(&self, tick: Tick) -> WeaponStatus {
        WeaponStatus {
            stores: self.stores,
            special: self.carried.specials().next(),
            lock: self.lock.map_or(0, |(_, progress)| (progress * 255.0) as u8),
            hunted: self.last_lock_warning.is_some_and(|when| tick - when <= 1),
        }
    }
}
