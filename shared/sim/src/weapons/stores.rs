//! How many of each weapon an aircraft carries, or has left.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::WeaponSet;
use crate::object_kinds::Weapon;

/// It is written as a struct with one field for each weapon, such as `missiles = 2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stores([u8; Weapon::ALL.len()]);

impl Stores {
    pub fn from_fn(count: impl Fn(Weapon) -> u8) -> Stores {
        Stores(std::array::from_fn(|index| count(Weapon::ALL[index])))
    }

    /// These stores without any weapon that is not in the set.
    #[must_use]
    pub fn only(self, carried: WeaponSet) -> Stores {
        Stores::from_fn(|weapon| if carried.contains(weapon) { self[weapon] } else { 0 })
    }

    /// Each weapon with its count.
    pub fn iter(self) -> impl Iterator<Item = (Weapon, u8)> {
        Weapon::ALL.iter().copied().zip(self.0)
    }
}

impl Index<Weapon> for Stores {
    type Output = u8;

    fn index(&self, weapon: Weapon) -> &u8 {
        &self.0[weapon as usize]
    }
}

impl IndexMut<Weapon> for Stores {
    fn index_mut(&mut self, weapon: Weapon) -> &mut u8 {
        &mut self.0[weapon as usize]
    }
}

impl Serialize for Stores {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_struct("Stores", Weapon::NAMES.len())?;
        for (weapon, count) in self.iter() {
            fields.serialize_field(weapon.name(), &count)?;
        }
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Stores {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Stores, D::Error> {
        input.deserialize_struct("Stores", Weapon::NAMES, StoresVisitor)
    }
}

struct StoresVisitor;

impl<'de> Visitor<'de> for StoresVisitor {
    type Value = Stores;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("struct Stores")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut counts: A) -> Result<Stores, A::Error> {
        let mut stores = Stores::default();
        for (index, &weapon) in Weapon::ALL.iter().enumerate() {
            let count = counts.next_element()?.or(weapon.spec().default_count);
            stores[weapon] = count.ok_or_else(|| de::Error::invalid_length(index, &self))?;
        }
        Ok(stores)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Stores, A::Error> {
        let mut given = [None; Weapon::ALL.len()];
        while let Some(WeaponKey(weapon)) = fields.next_key()? {
            if given[weapon as usize].replace(fields.next_value()?).is_some() {
                return Err(de::Error::duplicate_field(weapon.name()));
            }
        }
        let mut stores = Stores::default();
        for &weapon in Weapon::ALL {
            let count = given[weapon as usize].or(weapon.spec().default_count);
            stores[weapon] = count.ok_or_else(|| de::Error::missing_field(weapon.name()))?;
        }
        Ok(stores)
    }
}

/// A field's name. An unknown one is refused while it is read, so that the error has its line.
struct WeaponKey(Weapon);

impl<'de> Deserialize<'de> for WeaponKey {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<WeaponKey, D::Error> {
        let name = String::deserialize(input)?;
        let weapon = Weapon::ALL.iter().copied().find(|weapon| weapon.name() == name);
        weapon.map(WeaponKey).ok_or_else(|| de::Error::unknown_field(&name, Weapon::NAMES))
    }
}
