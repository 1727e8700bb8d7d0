//! The changes to the rules that wait for the next round.

use std::sync::Arc;

use tallyho_sim::aircraft::{AircraftType, MAX_TYPES};
use tallyho_sim::sight::Visibility;
use tallyho_sim::terms::Difficulty;
use tallyho_sim::weapons::WeaponSet;

use crate::game::{Mode, Rules};
use crate::missions::Mission;

/// `None` leaves a rule as it is.
#[derive(Default)]
pub(super) struct Amendments {
    pub round_seconds: Option<Option<u32>>,
    pub world: Option<String>,
    /// As their files are now. One takes the place of the current mission of its name.
    pub missions: Vec<Arc<Mission>>,
    mode: Option<Mode>,
    mission: Option<Option<Arc<Mission>>>,
    difficulty: Option<Difficulty>,
    ruggedness: Option<f64>,
    fill: Option<Option<usize>>,
    visibility: Option<Visibility>,
    weapons: Option<WeaponSet>,
    arena_radius_m: Option<Option<f64>>,
    friendly_fire: Option<bool>,
    people_vs_bots: Option<bool>,
    aircraft: Option<Vec<AircraftType>>,
}

impl Amendments {
    /// Takes only what differs between the two, so that what the host or a vote has changed since
    /// `old` was read stays. With a rotation, that chooses the mode and the world.
    pub fn add_differences(&mut self, old: &Rules, new: &Rules, has_rotation: bool) {
        fn note<T: Clone + PartialEq>(slot: &mut Option<T>, old: &T, new: &T) {
            if old != new {
                *slot = Some(new.clone());
            }
        }
        if !has_rotation {
            note(&mut self.mode, &old.mode, &new.mode);
            note(&mut self.world, &old.landscape.world.name, &new.landscape.world.name);
        }
        if old.mission.as_ref().map(|each| each.name())
            != new.mission.as_ref().map(|each| each.name())
        {
            self.mission = Some(new.mission.clone());
        }
        if old.fill != new.fill {
            // Any number takes effect at once, but a mode's own default only with its next round.
            self.fill = new.fill.is_none().then_some(None);
        }
        note(&mut self.round_seconds, &old.round_seconds, &new.round_seconds);
        note(&mut self.difficulty, &old.difficulty, &new.difficulty);
        note(&mut self.ruggedness, &old.landscape.ruggedness, &new.landscape.ruggedness);
        note(&mut self.visibility, &old.visibility, &new.visibility);
        note(&mut self.weapons, &old.weapons, &new.weapons);
        note(&mut self.arena_radius_m, &old.arena_radius_m, &new.arena_radius_m);
        note(&mut self.friendly_fire, &old.friendly_fire, &new.friendly_fire);
        note(&mut self.people_vs_bots, &old.people_vs_bots, &new.people_vs_bots);
        note(&mut self.aircraft, &old.aircraft, &new.aircraft);
    }

    /// Everything but the world, which the playlist looks up.
    pub fn applied_to(&self, current: &Rules) -> Rules {
        let mut rules = Rules {
            mode: self.mode.unwrap_or(current.mode),
            mission: self
                .mission
                .clone()
                .unwrap_or(current.mission.clone())
                .map(|each| self.fresh(each)),
            difficulty: self.difficulty.unwrap_or(current.difficulty),
            fill: self.fill.unwrap_or(current.fill),
            round_seconds: self.round_seconds.unwrap_or(current.round_seconds),
            visibility: self.visibility.unwrap_or(current.visibility),
            weapons: self.weapons.unwrap_or(current.weapons),
            arena_radius_m: self.arena_radius_m.unwrap_or(current.arena_radius_m),
            friendly_fire: self.friendly_fire.unwrap_or(current.friendly_fire),
            people_vs_bots: self.people_vs_bots.unwrap_or(current.people_vs_bots),
            ..current.clone()
        };
        rules.landscape.ruggedness = self.ruggedness.unwrap_or(current.landscape.ruggedness);
        if let Some(types) = &self.aircraft {
            // Clients hold indexes into the list, so a type whose file has gone stays, at the end.
            let is_gone = |old: &&AircraftType| types.iter().all(|new| new.name != old.name);
            let all = types.iter().chain(current.aircraft.iter().filter(is_gone));
            rules.aircraft = all.take(MAX_TYPES).cloned().collect();
        }
        rules
    }

    pub fn fresh(&self, mission: Arc<Mission>) -> Arc<Mission> {
        self.missions
            .iter()
            .find(|fresh| fresh.name() == mission.name())
            .cloned()
            .unwrap_or(mission)
    }
}
