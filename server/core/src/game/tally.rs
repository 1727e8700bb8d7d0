//! What is counted of a pilot besides their score: for reports, and for one round's awards.

use serde::{Serialize, Serializer};
use tallyho_sim::object_kinds::Weapon;

/// Totals over all rounds, which only reports show.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Counters {
    /// Deaths on land or water that are nobody's kill.
    pub crashes: u32,
    pub collisions: u32,
    pub shots: u64,
    pub hits: u64,
    pub missiles: u32,
    /// Those of their kills that a missile finished.
    pub missile_kills: u32,
    pub(super) kills_by: KillsBy,
}

/// Kills by the weapon that hit last, so a crash after a hit counts for that weapon. It is written as
/// a map from each weapon's name.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct KillsBy {
    guns: u32,
    launched: [u32; Weapon::ALL.len()],
}

/// For the current round.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub shots: u32,
    pub hits: u32,
    /// Kills since the last death, and the most that there have been.
    pub streak: u32,
    pub longest_streak: u32,
    /// With the guns.
    pub longest_kill_m: u32,
    pub objects_destroyed: u32,
    pub stunts: u32,
    /// Missiles that went for one of their flares.
    pub decoys: u32,
}

impl KillsBy {
    /// `None` is the guns.
    pub fn add(&mut self, weapon: Option<Weapon>) {
        *weapon.map_or(&mut self.guns, |weapon| &mut self.launched[weapon as usize]) += 1;
    }
}

impl Serialize for KillsBy {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let armed = Weapon::ALL.iter().filter(|weapon| !weapon.is_defensive());
        let launched = armed.map(|&weapon| (weapon.name(), self.launched[weapon as usize]));
        out.collect_map([("guns", self.guns)].into_iter().chain(launched))
    }
}
