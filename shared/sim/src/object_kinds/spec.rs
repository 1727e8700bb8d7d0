//! The numbers and words of each kind of object, as `assets/objects.toml` gives them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Behaviour, Kind, Movement, Tactic, Weapon, WeaponSpec};

/// In the order of [`Kind::ALL`].
static SPECS: LazyLock<[Spec; Kind::ALL.len()]> = LazyLock::new(|| {
    let mut tables: BTreeMap<String, Spec> =
        toml::from_str(tallyho_assets::OBJECTS).expect("assets/objects.toml is valid");
    std::array::from_fn(|index| {
        let name = Kind::ALL[index].name();
        tables.remove(name).unwrap_or_else(|| panic!("assets/objects.toml has no [{name}]"))
    })
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    /// Its name on screen.
    pub title: String,
    pub role: Role,
    #[serde(default)]
    movement: Movement,
    /// How often snapshots carry it. Give more to what clients predict badly.
    pub snapshot_priority: f32,
    /// The same for the pilot who launched it or is its target, if that differs.
    pub own_snapshot_priority: Option<f32>,
    /// Its `Type` in an export for Tacview. Without one it is left out.
    pub acmi_type: Option<String>,
    /// Set if it can be destroyed.
    pub hull: Option<Hull>,
    /// Set if it explodes.
    pub warhead: Option<Warhead>,
    /// Set if it draws missiles away from the pilot who launched it.
    pub decoy: Option<Decoy>,
    /// Set if nothing can see or lock on through it.
    pub screen_radius_m: Option<f64>,
    pub pickup: Option<Pickup>,
    pub drift: Option<Drift>,
    /// For destroying it, in a round that scores points.
    #[serde(default)]
    pub points: u32,
    /// How high the centre of a structure or a part is above its base.
    #[serde(default)]
    pub centre_height_m: f64,
    /// Set if it fires flak: how far above its centre the shells start.
    pub flak_muzzle_height_m: Option<f64>,
    /// Set if it is a radar: how far it watches the sky for its team.
    pub radar_range_m: Option<f64>,
    /// Set if it launches missiles.
    pub battery: Option<Battery>,
    /// Set for each [`Weapon`].
    pub(super) weapon: Option<WeaponSpec>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Fired or dropped.
    Ordnance,
    /// Hangs in the air until an aircraft flies through it.
    Pickup,
    /// A target that flies, which missiles can lock on to.
    Drifter,
    /// A target on the ground, which they cannot.
    Structure,
    /// A target that belongs to a surface unit, and moves with it.
    Part,
}

/// A surface-to-air missile launcher. It needs a radar in its own unit.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battery {
    /// The least and the greatest range of a target.
    pub range_m: [f64; 2],
    /// The radar cannot hold a target that is lower than this above the ground.
    pub floor_m: f64,
    pub lock_seconds: f64,
    pub reload_seconds: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hull {
    pub hit_points: f64,
    pub radius_m: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warhead {
    /// In hit points, at the centre. It falls evenly to nothing at `reach_m`.
    pub damage: f64,
    pub reach_m: f64,
    pub fuse: Fuse,
    /// Multiplies the damage to buildings, vehicles and ships.
    pub surface_factor: Option<f64>,
    /// What the kill feed writes before and after the victim's name.
    kill_words: [String; 2],
}

/// What sets a warhead off, besides hitting the ground.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Fuse {
    /// Passing within this many metres of a target's hit radius.
    #[serde(rename = "proximity_m")]
    Proximity(f64),
    /// Its time running out. Clients predict that, so no event reports it.
    #[serde(rename = "timed")]
    Timed,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decoy {
    /// A missile this near goes for the decoy.
    pub reach_m: f64,
    /// And this near, it explodes.
    pub trigger_m: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    /// The share of full health that it restores.
    #[serde(default)]
    pub health: f64,
    #[serde(default)]
    pub rearms: bool,
    /// What the pilot who takes it is told.
    pub taken_words: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drift {
    pub speed_mps: f64,
    /// Above the ground.
    pub height_m: f64,
    /// It changes course suddenly, and bots go for it at once.
    #[serde(default)]
    pub darts: bool,
    /// It leaves after this long.
    pub stay_seconds: Option<f64>,
}

impl Kind {
    #[inline]
    pub fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    pub fn behaviour(self) -> &'static dyn Behaviour {
        self.spec().movement.behaviour()
    }

    #[inline]
    pub fn hull(self) -> Option<Hull> {
        self.spec().hull
    }

    #[inline]
    pub fn is_ordnance(self) -> bool {
        self.spec().role == Role::Ordnance
    }

    #[inline]
    pub fn is_pickup(self) -> bool {
        self.spec().role == Role::Pickup
    }

    #[inline]
    pub fn is_structure(self) -> bool {
        self.spec().role == Role::Structure
    }

    #[inline]
    pub fn is_part(self) -> bool {
        self.spec().role == Role::Part
    }

    /// Whether it is a target on land or sea, which is attacked with bombs and strafing runs.
    pub fn is_surface_target(self) -> bool {
        matches!(self.spec().role, Role::Structure | Role::Part)
    }

    /// Its name after "a" or "an".
    pub fn with_article(self) -> String {
        let article = if self.name().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        format!("{article} {self}")
    }

    /// Whether aircraft launch it.
    pub fn is_weapon(self) -> bool {
        self.spec().weapon.is_some()
    }

    /// Whether it is launched at a locked target, which it then follows.
    #[inline]
    pub fn is_guided(self) -> bool {
        self.spec().weapon.as_ref().is_some_and(|weapon| weapon.lock_range_m.is_some())
    }

    /// Whether it follows its target only while its pilot holds the lock. No flare deceives it.
    pub fn needs_lock_held(self) -> bool {
        self.spec().weapon.as_ref().is_some_and(|weapon| weapon.needs_lock_held)
    }

    /// How it is used, if it is a special weapon.
    pub fn tactic(self) -> Option<Tactic> {
        Some(self.spec().weapon.as_ref()?.special.as_ref()?.tactic)
    }

    /// Whether it hangs in the air long after the aircraft that dropped it has gone.
    pub fn lingers(self) -> bool {
        matches!(self.tactic(), Some(Tactic::Trail | Tactic::Screen))
    }

    /// The weapon that launches it.
    pub fn weapon(self) -> Option<Weapon> {
        Weapon::ALL.iter().copied().find(|weapon| weapon.kind() == self)
    }

    /// Whether it only drifts along and cannot shoot, as a balloon does.
    pub fn is_easy_prey(self) -> bool {
        let spec = self.spec();
        spec.drift.is_some_and(|drift| !drift.darts) && spec.flak_muzzle_height_m.is_none()
    }

    pub fn has_timed_fuse(self) -> bool {
        self.spec().warhead.as_ref().is_some_and(|warhead| warhead.fuse == Fuse::Timed)
    }

    /// A sentence such as "Moth got Kite with a missile".
    pub fn describe_kill(self, killer: &str, victim: &str) -> String {
        match &self.spec().warhead {
            Some(Warhead { kill_words: [verb, means], .. }) => {
                format!("{killer} {verb} {victim}{means}")
            }
            None => format!("{killer} got {victim}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_file_has_one_table_for_each_kind_and_no_other() {
        let tables: toml::Table = toml::from_str(tallyho_assets::OBJECTS).unwrap();
        let mut names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
        names.sort_unstable();
        let mut keys: Vec<_> = tables.keys().collect();
        keys.sort_unstable();
        assert_eq!(keys, names);
    }

    #[test]
    fn every_kind_has_the_keys_that_its_role_needs() {
        for &kind in Kind::ALL {
            let spec = kind.spec();
            let is_target = matches!(spec.role, Role::Drifter | Role::Structure | Role::Part);
            let is_weapon = Weapon::ALL.iter().any(|weapon| weapon.kind() == kind);
            assert_eq!(spec.hull.is_some(), is_target, "hull of {kind}");
            assert_eq!(spec.points > 0, is_target, "points of {kind}");
            assert_eq!(spec.drift.is_some(), spec.role == Role::Drifter, "drift of {kind}");
            assert_eq!(spec.pickup.is_some(), spec.role == Role::Pickup, "pickup of {kind}");
            assert_eq!(spec.weapon.is_some(), is_weapon, "weapon of {kind}");
            assert!(kind.is_ordnance() || !is_weapon, "role of {kind}");
        }
    }

    #[test]
    fn every_weapon_fits_a_snapshot_and_its_own_limit() {
        for weapon in Weapon::ALL {
            let spec = weapon.spec();
            assert!(spec.life_seconds <= 17.0, "{weapon}");
            assert!(spec.default_count <= Some(spec.max_count), "{weapon}");
            assert_eq!(spec.special.is_some(), weapon.is_special(), "{weapon}");
            assert_eq!(spec.inputs.is_empty(), weapon.is_special(), "{weapon}");
        }
    }
}
