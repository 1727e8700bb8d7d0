//! The weapons, as an outside program names them.

use tallyho_sim::object_kinds;

/// What an aircraft can launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Weapon {
    /// It leaves only once [`Sky::lock`](crate::Sky::lock) has reached 1.
    Missile,
    Flare,
    Bomb,
    /// Whichever [`Sky::special`](crate::Sky::special) names.
    Special,
}

impl Weapon {
    /// `None` for the special weapon.
    pub(crate) fn standard(self) -> Option<object_kinds::Weapon> {
        match self {
            Weapon::Missile => Some(object_kinds::Weapon::Missile),
            Weapon::Flare => Some(object_kinds::Weapon::Flare),
            Weapon::Bomb => Some(object_kinds::Weapon::Bomb),
            Weapon::Special => None,
        }
    }
}
