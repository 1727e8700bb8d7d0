//! Values that are kept for each [`Weapon`]: whether its button is held, and how many are left.

mod stores;

use serde::{Deserialize, Serialize};
pub use stores::Stores;

use crate::object_kinds::Weapon;

/// Some of the weapons. Bit N stands for the Nth of [`Weapon::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponSet(u16);

impl WeaponSet {
    pub const NONE: WeaponSet = WeaponSet(0);

    pub fn from_fn(is_in: impl Fn(Weapon) -> bool) -> WeaponSet {
        Weapon::ALL.iter().fold(WeaponSet::NONE, |set, &weapon| set.with(weapon, is_in(weapon)))
    }

    /// Bits that stand for no weapon are dropped.
    pub fn from_bits(bits: u16) -> WeaponSet {
        WeaponSet(bits & ((1 << Weapon::ALL.len()) - 1))
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn contains(self, weapon: Weapon) -> bool {
        self.0 >> weapon as u16 & 1 == 1
    }

    /// This set with one weapon put in or taken out.
    pub const fn with(self, weapon: Weapon, is_in: bool) -> WeaponSet {
        let bit = 1 << weapon as u16;
        WeaponSet(if is_in { self.0 | bit } else { self.0 & !bit })
    }
}

impl From<Weapon> for WeaponSet {
    fn from(weapon: Weapon) -> WeaponSet {
        WeaponSet::NONE.with(weapon, true)
    }
}

/// The state of a pilot's weapons. Only the server judges it, so it is never predicted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WeaponStatus {
    pub stores: Stores,
    /// The progress of the lock on the pilot's target, from 0 to 255.
    pub lock: u8,
    /// An enemy's lock on this aircraft has come far enough to give a warning.
    pub hunted: bool,
}

impl WeaponStatus {
    pub fn is_locked(&self) -> bool {
        self.lock == u8::MAX
    }
}
