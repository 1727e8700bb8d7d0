//! The flags that set a match's rules.

use std::path::PathBuf;
use std::thread;

use clap::builder::BoolishValueParser;
use clap::{Args, ValueHint};
use serde::Serialize;
use tallyho_server_core::game::{Mode, Rules, Variety};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::bots::Skill;
use tallyho_sim::choice::choose;
use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::sight::Visibility;
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponSet;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;
use tracing::warn;

use crate::OptionsError;
use crate::custom_content;
use crate::values::{self, WEEK_SECONDS, whole_number};
use crate::{LandscapeOptions, MissionOptions};

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Match")]
pub struct MatchOptions {
    #[arg(long, env = "TALLYHO_MODE", default_value = "ffa", help = one_of(Mode::NAMES))]
    pub mode: Mode,

    /// noon, dawn, sunset or night
    #[arg(long, env = "TALLYHO_TIME_OF_DAY", default_value = "noon", value_name = "TIME")]
    pub time_of_day: TimeOfDay,

    #[arg(long, env = "TALLYHO_WEATHER", default_value = "clear", help = one_of(Weather::NAMES))]
    pub weather: Weather,

    /// line-of-sight, where cloud, fog and ridges hide aircraft; or all, where nothing does
    #[arg(long, env = "TALLYHO_VISIBILITY", default_value = "line-of-sight", value_name = "RULE")]
    pub visibility: Visibility,

    /// What aircraft carry: all, standard (no special weapons), guns, or a list such as missiles,flares,mines
    #[arg(long, env = "TALLYHO_WEAPONS", default_value = "all", value_name = "LIST")]
    pub weapons: WeaponSet,

    /// Not a flag: the game's "Fly now" sets it.
    #[arg(skip)]
    #[serde(skip)]
    pub variety: Variety,

    /// Bots keep the match at N aircraft, and give up their seats to people [default: 8; 0 in survival and free; a mission's seats]
    #[arg(long, env = "TALLYHO_FILL", value_name = "N")]
    #[arg(value_parser = whole_number(0..=MAX_SEATS as u16), allow_negative_numbers = true)]
    pub fill: Option<u16>,

    /// adaptive, rookie, veteran or ace
    #[arg(long, env = "TALLYHO_BOT_SKILL", default_value = "adaptive", value_name = "SKILL")]
    pub bot_skill: Skill,

    /// A round's length; 0 for no limit [default: by mode]
    #[arg(long, env = "TALLYHO_ROUND_SECONDS", value_name = "N")]
    #[arg(value_parser = whole_number(0..=WEEK_SECONDS), allow_negative_numbers = true)]
    pub round_seconds: Option<u32>,

    /// The score that wins a round; 0 for no limit [default: by mode]
    #[arg(long, env = "TALLYHO_SCORE_LIMIT", value_name = "N")]
    #[arg(value_parser = whole_number(0..=u32::MAX), allow_negative_numbers = true)]
    pub score_limit: Option<u32>,

    /// The arena's radius, from 1 to 2000 [default: by the number of aircraft]
    #[arg(long, env = "TALLYHO_ARENA_KM", value_name = "KM", value_parser = values::arena_km, allow_negative_numbers = true)]
    pub arena_km: Option<f64>,

    /// Teammates can hit, and collide with, each other
    #[arg(long, env = "TALLYHO_FRIENDLY_FIRE", value_parser = BoolishValueParser::new())]
    pub friendly_fire: bool,

    /// In modes with two teams, all people fly against all bots
    #[arg(long, env = "TALLYHO_PEOPLE_VS_BOTS", value_parser = BoolishValueParser::new())]
    pub people_vs_bots: bool,

    /// A folder with more aircraft files
    #[arg(long, env = "TALLYHO_AIRCRAFT_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub aircraft_dir: Option<PathBuf>,

    #[command(flatten)]
    #[serde(flatten)]
    pub landscape: LandscapeOptions,

    #[command(flatten)]
    #[serde(flatten)]
    pub missions: MissionOptions,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            mode: Mode::Ffa,
            time_of_day: TimeOfDay::Noon,
            weather: Weather::Clear,
            visibility: Visibility::LineOfSight,
            weapons: WeaponSet::ALL,
            variety: Variety::default(),
            fill: None,
            bot_skill: Skill::Adaptive,
            round_seconds: None,
            score_limit: None,
            arena_km: None,
            friendly_fire: false,
            people_vs_bots: false,
            aircraft_dir: None,
            landscape: LandscapeOptions::default(),
            missions: MissionOptions::default(),
        }
    }
}

impl MatchOptions {
    /// Loads the worlds and aircraft, and returns the rules of the first round.
    pub fn rules(&self) -> Result<Rules, OptionsError> {
        let landscape = self.landscape.landscape()?;
        let aircraft = custom_content::load_aircraft(self.aircraft_dir.as_deref())?;
        self.check_aircraft_named_by_worlds(&aircraft)?;
        let mission = self.first_mission()?;
        Ok(Rules {
            mode: if mission.is_some() { Mode::Mission } else { self.mode },
            mission,
            difficulty: self.missions.difficulty,
            checkpoint: None,
            weapons: self.weapons,
            landscape,
            time_of_day: self.time_of_day,
            weather: self.weather,
            variety: self.variety,
            visibility: self.visibility,
            aircraft,
            fill: self.fill.map(usize::from),
            bot_skill: self.bot_skill,
            round_seconds: self.round_seconds,
            score_limit: self.score_limit,
            arena_radius_m: self.arena_km.map(|km| km * 1000.0),
            friendly_fire: self.friendly_fire,
            people_vs_bots: self.people_vs_bots,
            endless: false,
            first_tick: Tick(0),
            run_in_background: |job| {
                drop(thread::Builder::new().name("warm-up".to_owned()).spawn(job))
            },
        })
    }

    /// Checks every world, because a later round can be flown in any of them.
    fn check_aircraft_named_by_worlds(
        &self,
        aircraft: &[AircraftType],
    ) -> Result<(), OptionsError> {
        for world in self.landscape.worlds()? {
            let Some(name) = &world.aircraft else { continue };
            choose(aircraft, |aircraft| &aircraft.name, name).map_err(|cause| {
                OptionsError(format!("in the world {}, the aircraft {cause}", world.name))
            })?;
        }
        Ok(())
    }

    pub fn warn_of_skipped_files(&self) {
        self.landscape.warn_of_skipped_files();
        let folder = self.aircraft_dir.as_deref();
        for warning in custom_content::skipped_file_warnings::<AircraftType>(folder) {
            warn!("{warning}");
        }
    }
}

/// Joins names as "a, b or c".
fn one_of(names: &[&str]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => names.concat(),
    }
}
