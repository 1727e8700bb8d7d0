//! What an aircraft carries besides its guns.

use serde::{Deserialize, Serialize};

/// What an aircraft carries, or has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stores {
    pub missiles: u8,
    pub flares: u8,
    pub bombs: u8,
}

/// What only the server judges of a pilot's weapons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WeaponStatus {
    pub stores: Stores,
    /// How far the lock on the pilot's target has come, up to 255.
    pub lock: u8,
    /// Someone's lock on this aircraft is well under way.
    pub hunted: bool,
}

impl WeaponStatus {
    pub fn is_locked(&self) -> bool {
        self.lock == u8::MAX
    }
}
