//! The tables of a mission's file. `docs/missions.md` explains each key.

use std::collections::BTreeMap;

use serde::Deserialize;
use tallyho_sim::bots::Skill;
use tallyho_sim::data_file::{DataFile, FieldError};
use tallyho_sim::ids::Team;
use tallyho_sim::insignia::{Emblem, Paint};
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::round::MAX_DEBRIEFING_CHARS;
use tallyho_sim::terms::{MAX_ABOUT_CHARS, MAX_LABEL_CHARS};
use tallyho_sim::units::UnitKind;
use tallyho_sim::weapons::WeaponSet;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;

use super::objective::ObjectiveSpec;
use super::words::{Line, Name, Paragraphs, Text};
use super::{check, endings};

/// Leaves room in a pilot's name for a number.
const MAX_CALL_SIGN_CHARS: usize = 20;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Script {
    version: u32,
    pub name: Name,
    pub title: Text<MAX_LABEL_CHARS>,
    pub about: Text<MAX_ABOUT_CHARS>,
    pub briefing: Paragraphs,
    pub debriefing: Text<MAX_DEBRIEFING_CHARS>,

    pub world: String,
    pub seed: u64,
    pub ruggedness: f64,
    pub time_of_day: TimeOfDay,
    pub weather: Weather,
    pub arena_km: f64,

    pub seats: usize,
    pub aircraft: Option<String>,
    pub weapons: WeaponSet,
    pub spare_aircraft: Option<u32>,
    pub harmless: bool,
    pub start: Option<Name>,
    pub facing: Option<Name>,
    pub time_limit_seconds: f64,
    pub gold_seconds: f64,
    pub silver_seconds: f64,

    pub places: BTreeMap<Name, PlaceSpec>,
    pub routes: BTreeMap<Name, RouteSpec>,
    pub units: BTreeMap<Name, UnitSpec>,
    pub squadrons: BTreeMap<Name, SquadronSpec>,
    pub targets: BTreeMap<Name, TargetSpec>,
    pub stages: Vec<Stage>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlaceSpec {
    /// A feature of the land, or another place.
    pub at: Name,
    pub nearest: Option<Name>,
    pub nth: Option<usize>,
    #[serde(default)]
    pub east_m: f64,
    #[serde(default)]
    pub north_m: f64,
    /// Along the runway, at an airfield.
    #[serde(default)]
    pub along_m: f64,
    pub height_m: Option<f64>,
    #[serde(default)]
    pub in_opening: bool,
    pub label: Option<Text<MAX_LABEL_CHARS>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RouteSpec {
    pub through: Vec<Name>,
    /// Set if it follows the low ground between its places, at this height.
    pub low_m: Option<f64>,
    pub every_m: Option<f64>,
    #[serde(default)]
    pub on_map: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UnitSpec {
    pub kind: UnitKind,
    pub side: Option<Team>,
    pub at: Name,
    pub within_m: Option<f64>,
    pub speed_mps: Option<u8>,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SquadronSpec {
    pub call_sign: Option<Text<MAX_CALL_SIGN_CHARS>>,
    pub side: Team,
    pub at: Option<Name>,
    pub count: usize,
    pub more_per_pilot: f64,
    pub aircraft: Option<String>,
    pub skill: Skill,
    pub toughness: f64,
    pub weapons: WeaponSet,
    pub livery: Option<Paint>,
    pub emblem: Option<Emblem>,
    pub route: Option<Name>,
    pub speed_mps: Option<f64>,
    pub fights: bool,
    pub circles: bool,
    pub attacks: Vec<Name>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TargetSpec {
    pub kinds: Vec<Kind>,
    pub side: Option<Team>,
    pub at: Name,
    pub spacing_m: Option<f64>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Stage {
    pub checkpoint: bool,
    send: Vec<Name>,
    withdraw: Vec<Name>,
    radio: Vec<Line>,
    weather: Option<Weather>,
    pub objectives: Vec<ObjectiveSpec>,
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Trigger {
    pub when: When,
    pub after_seconds: f64,
    send: Vec<Name>,
    withdraw: Vec<Name>,
    begin: Vec<Name>,
    radio: Vec<Line>,
    weather: Option<Weather>,
}

/// It holds when all that it names does, and so at once if it names nothing.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct When {
    pub done: Option<Name>,
    pub failed: Option<Name>,
    pub destroyed: Option<Name>,
    pub near: Option<Name>,
    pub within_m: Option<f64>,
    pub progress: Option<Name>,
    pub count: Option<u32>,
}

/// What the start of a stage does, or a trigger.
#[derive(Clone, Copy)]
pub(crate) struct Effects<'a> {
    pub send: &'a [Name],
    pub withdraw: &'a [Name],
    pub begin: &'a [Name],
    pub radio: &'a [Line],
    pub weather: Option<Weather>,
}

/// Whatever can be sent in, and then attacked or protected.
#[derive(Clone, Copy)]
pub(crate) enum GroupSpec<'a> {
    Unit(&'a UnitSpec),
    Squadron(&'a SquadronSpec),
    Targets(&'a TargetSpec),
}

impl Default for Script {
    fn default() -> Script {
        Script {
            version: Script::VERSION,
            name: String::new().into(),
            title: Text::default(),
            about: Text::default(),
            briefing: Paragraphs::default(),
            debriefing: Text::default(),
            world: "archipelago".to_owned(),
            seed: 1,
            ruggedness: 1.0,
            time_of_day: TimeOfDay::Noon,
            weather: Weather::Clear,
            arena_km: 5.0,
            seats: 4,
            aircraft: None,
            weapons: WeaponSet::ALL,
            spare_aircraft: None,
            harmless: false,
            start: None,
            facing: None,
            time_limit_seconds: 900.0,
            gold_seconds: 300.0,
            silver_seconds: 480.0,
            places: BTreeMap::new(),
            routes: BTreeMap::new(),
            units: BTreeMap::new(),
            squadrons: BTreeMap::new(),
            targets: BTreeMap::new(),
            stages: Vec::new(),
        }
    }
}

impl Default for SquadronSpec {
    fn default() -> SquadronSpec {
        SquadronSpec {
            call_sign: None,
            side: Team::Orange,
            at: None,
            count: 1,
            more_per_pilot: 0.0,
            aircraft: None,
            skill: Skill::Veteran,
            toughness: 1.0,
            weapons: WeaponSet::from_iter([Weapon::Missile, Weapon::Flare]),
            livery: None,
            emblem: None,
            route: None,
            speed_mps: None,
            fights: true,
            circles: false,
            attacks: Vec::new(),
        }
    }
}

impl DataFile for Script {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), FieldError> {
        check::script(self)?;
        endings::check(self)
    }
}

impl Script {
    pub fn groups(&self) -> impl Iterator<Item = (&Name, GroupSpec<'_>)> {
        let units = self.units.iter().map(|(name, spec)| (name, GroupSpec::Unit(spec)));
        let squadrons = self.squadrons.iter().map(|(name, spec)| (name, GroupSpec::Squadron(spec)));
        let targets = self.targets.iter().map(|(name, spec)| (name, GroupSpec::Targets(spec)));
        units.chain(squadrons).chain(targets)
    }

    pub fn group(&self, wanted: &Name) -> Option<GroupSpec<'_>> {
        self.groups().find(|(name, _)| *name == wanted).map(|(_, spec)| spec)
    }

    pub fn arena_radius_m(&self) -> f64 {
        self.arena_km * 1000.0
    }
}

impl GroupSpec<'_> {
    pub fn side(self) -> Team {
        match self {
            GroupSpec::Squadron(squadron) => squadron.side,
            GroupSpec::Unit(UnitSpec { side, .. })
            | GroupSpec::Targets(TargetSpec { side, .. }) => side.unwrap_or(Team::Orange),
        }
    }

    /// The kind of each thing that is counted: each of the wanted `parts`, or without those each
    /// vehicle or target. An aircraft is `None`.
    pub fn members(self, parts: &[Kind]) -> Vec<Option<Kind>> {
        let kinds = match self {
            GroupSpec::Squadron(_) if !parts.is_empty() => Vec::new(),
            GroupSpec::Squadron(squadron) => return vec![None; squadron.count],
            GroupSpec::Targets(targets) => targets.kinds.clone(),
            GroupSpec::Unit(unit) if parts.is_empty() => {
                unit.kind.spec().vehicles.iter().map(|vehicle| vehicle.kind).collect()
            }
            GroupSpec::Unit(unit) => unit.kind.spec().parts().map(|part| part.kind).collect(),
        };
        kinds
            .into_iter()
            .filter(|kind| parts.is_empty() || parts.contains(kind))
            .map(Some)
            .collect()
    }
}

impl Stage {
    pub fn effects(&self) -> Effects<'_> {
        let Stage { send, withdraw, radio, weather, .. } = self;
        Effects { send, withdraw, begin: &[], radio, weather: *weather }
    }

    /// Whether an objective waits for a trigger, and does not begin with its stage.
    pub fn holds_back(&self, objective: &ObjectiveSpec) -> bool {
        self.triggers.iter().flat_map(|trigger| &trigger.begin).any(|name| objective.is_named(name))
    }
}

impl Trigger {
    pub fn effects(&self) -> Effects<'_> {
        let Trigger { send, withdraw, begin, radio, weather, .. } = self;
        Effects { send, withdraw, begin, radio, weather: *weather }
    }
}
