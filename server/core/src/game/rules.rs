//! The settings that a host chooses for a match.

use std::sync::Arc;

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::bots::Skill;
use tallyho_sim::ids::Team;
use tallyho_sim::sight::Visibility;
use tallyho_sim::terms::Difficulty;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponSet;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;

use super::{Checkpoint, Mode};
use crate::missions::Mission;

#[derive(Clone, Debug)]
pub struct Rules {
    pub mode: Mode,
    /// That of the first round. Its seed also decides everything else that is random.
    pub landscape: Landscape,
    pub time_of_day: TimeOfDay,
    pub weather: Weather,
    pub variety: Variety,
    pub visibility: Visibility,
    pub aircraft: Vec<AircraftType>,
    /// What pilots may carry besides the guns.
    pub weapons: WeaponSet,
    /// What the mode `mission` flies, on its own land and under its own sky. `None` is the first of
    /// the campaign.
    pub mission: Option<Arc<Mission>>,
    pub difficulty: Difficulty,
    /// Where that mission starts, if not at its beginning.
    pub checkpoint: Option<Checkpoint>,
    /// Bots keep the match at this many aircraft. `None` is the mode's default.
    pub fill: Option<usize>,
    pub bot_skill: Skill,
    /// For both limits, `None` is the mode's default, and 0 is no limit.
    pub round_seconds: Option<u32>,
    pub score_limit: Option<u32>,
    /// `None` sizes the arena for the number of aircraft.
    pub arena_radius_m: Option<f64>,
    pub friendly_fire: bool,
    /// In a mode with two teams, people fly for blue and bots for orange.
    pub people_vs_bots: bool,
    /// No round ends, even in a mode that has an ending of its own.
    pub endless: bool,
    pub first_tick: Tick,
    /// Runs a job on another thread. Jobs only warm a cache, so it may also drop them.
    pub run_in_background: fn(Box<dyn FnOnce() + Send>),
}

/// What changes from round to round if nobody votes. Such weather also changes during a round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Variety {
    pub world: bool,
    pub time_of_day: bool,
    pub weather: bool,
}

impl Rules {
    /// A mode's defaults, with the built-in aircraft.
    pub fn new(mode: Mode, landscape: Landscape) -> Rules {
        Rules {
            mode,
            landscape,
            time_of_day: TimeOfDay::Noon,
            weather: Weather::Clear,
            variety: Variety::default(),
            visibility: Visibility::LineOfSight,
            aircraft: AircraftType::built_in(),
            weapons: WeaponSet::ALL,
            mission: None,
            difficulty: Difficulty::Normal,
            checkpoint: None,
            fill: None,
            bot_skill: Skill::Adaptive,
            round_seconds: None,
            score_limit: None,
            arena_radius_m: None,
            friendly_fire: false,
            people_vs_bots: false,
            endless: false,
            first_tick: Tick(0),
            run_in_background: drop,
        }
    }

    /// `None` in any other mode.
    pub fn mission(&self) -> Option<&Arc<Mission>> {
        (self.mode == Mode::Mission)
            .then(|| self.mission.as_ref().unwrap_or_else(|| Mission::first()))
    }

    pub fn fill(&self) -> usize {
        let usual =
            self.mission().map_or(self.mode.definition().fill, |mission| mission.script.seats);
        self.fill.unwrap_or(usual)
    }

    /// A mission's enemies have no rating that a wingman should adapt to.
    pub(super) fn fill_skill(&self) -> Skill {
        let is_wingman = self.mode == Mode::Mission && self.bot_skill == Skill::Adaptive;
        if is_wingman { Skill::Rookie } else { self.bot_skill }
    }

    pub(super) fn sides(&self) -> &'static [Team] {
        self.mode.contest().sides()
    }
}
