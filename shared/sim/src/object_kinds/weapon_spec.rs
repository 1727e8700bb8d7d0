//! The `weapon` table of a kind of object that aircraft launch.

use serde::Deserialize;

use super::Weapon;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponSpec {
    /// From one launch to the next.
    pub reload_seconds: f64,
    /// At most 17, which is the longest that a snapshot can state.
    pub life_seconds: f64,
    /// How far below the aircraft's centre it starts.
    pub mount_below_m: f64,
    /// The most that an aircraft's file may give.
    pub max_count: u8,
    /// What an aircraft carries if its file does not say. Every new weapon needs this, because
    /// older aircraft files must still open.
    pub default_count: Option<u8>,
    /// Set if it can be launched only at a locked target: the least and the greatest range.
    pub lock_range_m: Option<[f64; 2]>,
    /// It loses its target unless its pilot keeps that ahead and in sight.
    #[serde(default)]
    pub needs_lock_held: bool,
    /// It is carried only in modes that have targets on the ground.
    #[serde(default)]
    pub needs_ground_targets: bool,
    /// It is carried only in worlds that have a sea.
    #[serde(default)]
    pub needs_sea: bool,
    /// For a standard weapon: the keys and buttons that launch it, until a player rebinds them.
    #[serde(default)]
    pub inputs: Vec<String>,
    pub special: Option<Special>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Special {
    pub tactic: Tactic,
    /// For the hangar: what it is good for, and how an enemy beats it.
    pub purpose: String,
    pub counter: String,
}

/// How a special weapon is used. Bots and the HUD act on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// Fired at a lead point, like the guns.
    Aimed,
    /// Launched at a locked target.
    Guided,
    /// Dropped on the sea, in a low run at a ship.
    Run,
    /// Left in a pursuer's way.
    Trail,
    /// Left between the aircraft and a pursuer or a missile.
    Screen,
}

impl Weapon {
    pub fn spec(self) -> &'static WeaponSpec {
        self.kind().spec().weapon.as_ref().expect("every weapon's table has a `weapon` key")
    }

    pub const fn is_special(self) -> bool {
        self as usize >= Weapon::STANDARD.len()
    }

    /// Using it is no attack: it does not end spawn protection, and is allowed in a truce.
    pub fn is_defensive(self) -> bool {
        self.kind().spec().warhead.is_none()
    }

    /// Parses the name of a special weapon.
    pub fn special_named(name: &str) -> Result<Weapon, String> {
        let index = crate::choice::choose(Weapon::SPECIAL, |weapon| weapon.name(), name)?;
        Ok(Weapon::SPECIAL[index])
    }
}
