//! Values that are kept for each [`Weapon`]: whether its button is held, and how many are left.

mod stores;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
pub use stores::Stores;

use crate::choice::{choose, unquoted};
use crate::object_kinds::Weapon;

/// Some of the weapons. Bit N stands for the Nth of [`Weapon::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponSet(u16);

const _: () = assert!(Weapon::ALL.len() < 16, "a set of weapons needs more bits");

/// What a host may write in the place of a list of weapons.
const NAMED_SETS: [(&str, WeaponSet); 3] =
    [("all", WeaponSet::ALL), ("standard", WeaponSet::STANDARD), ("guns", WeaponSet::NONE)];

impl WeaponSet {
    pub const NONE: WeaponSet = WeaponSet(0);
    pub const STANDARD: WeaponSet = WeaponSet((1 << Weapon::STANDARD.len()) - 1);
    pub const ALL: WeaponSet = WeaponSet((1 << Weapon::ALL.len()) - 1);

    pub fn from_fn(is_in: impl Fn(Weapon) -> bool) -> WeaponSet {
        Weapon::ALL.iter().fold(WeaponSet::NONE, |set, &weapon| set.with(weapon, is_in(weapon)))
    }

    /// Bits that stand for no weapon are dropped.
    pub fn from_bits(bits: u16) -> WeaponSet {
        WeaponSet(bits & WeaponSet::ALL.0)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn contains(self, weapon: Weapon) -> bool {
        self.0 >> weapon as u16 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Weapon> + Clone {
        Weapon::ALL.iter().copied().filter(move |&weapon| self.contains(weapon))
    }

    pub fn specials(self) -> impl Iterator<Item = Weapon> + Clone {
        self.iter().filter(|weapon| weapon.is_special())
    }

    /// What a pilot carries where this set is allowed: its standard weapons, and one special one.
    /// That is the one that they want, or else the first.
    pub fn loadout(self, wanted: Option<Weapon>) -> WeaponSet {
        let special = self.specials().find(|&one| Some(one) == wanted).or(self.specials().next());
        WeaponSet::from_fn(|one| self.contains(one) && (!one.is_special() || Some(one) == special))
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

impl FromIterator<Weapon> for WeaponSet {
    fn from_iter<T: IntoIterator<Item = Weapon>>(weapons: T) -> WeaponSet {
        weapons.into_iter().fold(WeaponSet::NONE, |set, weapon| set.with(weapon, true))
    }
}

impl FromStr for WeaponSet {
    type Err = String;

    /// A list with commas, of weapons and of the words `all`, `standard` and `guns`.
    fn from_str(text: &str) -> Result<WeaponSet, String> {
        let weapons = Weapon::ALL.iter().map(|&weapon| (weapon.name(), weapon.into()));
        let choices = Vec::from_iter(NAMED_SETS.into_iter().chain(weapons));
        let mut bits = 0;
        for word in unquoted(text).trim_end_matches(',').split(',') {
            bits |= choices[choose(&choices, |choice| choice.0, word)?].1.0;
        }
        Ok(WeaponSet(bits))
    }
}

impl fmt::Display for WeaponSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match NAMED_SETS.iter().find(|(_, set)| set == self) {
            Some((name, _)) => out.write_str(name),
            None => out.write_str(&Vec::from_iter(self.iter().map(Weapon::name)).join(",")),
        }
    }
}

impl Serialize for WeaponSet {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for WeaponSet {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<WeaponSet, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

/// The state of a pilot's weapons. Only the server judges it, so it is never predicted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WeaponStatus {
    pub stores: Stores,
    /// The special weapon that the aircraft carries, even if none is left.
    pub special: Option<Weapon>,
    /// The progress of the lock on the pilot's target, from 0 to 255.
    pub lock: u8,
    /// An enemy's lock on this aircraft has come far enough to give a warning.
    pub hunted: bool,
}

impl WeaponStatus {
    pub fn is_locked(&self) -> bool {
        self.lock == u8::MAX
    }

    /// The special weapon, while there is any left.
    pub fn usable_special(&self) -> Option<Weapon> {
        self.special.filter(|&weapon| self.stores[weapon] > 0)
    }
}
