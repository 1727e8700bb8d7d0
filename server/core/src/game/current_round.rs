//! The state of the round in progress: its terrain, units, team scores, objectives and result. Every
//! change is also pushed as an event, so that clients keep the same picture.

use std::sync::Arc;

use glam::DVec3;
use tallyho_sim::airspace::{Airspace, Arena, BASE_RADIUS_M};
use tallyho_sim::events::Event;
use tallyho_sim::ids::Team;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::random::Seed;
use tallyho_sim::round::{Outcome, Round, Wave};
use tallyho_sim::sight::Hotspots;
use tallyho_sim::terms::{Briefing, Objective, Terms};
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::units::{Fleet, Unit, UnitId};
use tallyho_sim::weapons::WeaponSet;
use tallyho_sim::weather::Forecast;
use tallyho_sim::world::TimeOfDay;

use super::Rules;
use super::spawn_points::SpawnPoint;

/// With this many aircraft, generating the ground as they reach it would slow a round's first
/// ticks, so it is generated ahead in the background.
const CROWD: usize = 512;

pub(super) struct CurrentRound {
    info: Round,
    start: Tick,
    sized_for: usize,
    airspace: Airspace,
    team_scores: [u32; 2],
    wave: Option<Wave>,
    objectives: Vec<Objective>,
    next_unit_id: UnitId,
    outcome: Option<Outcome>,
    hotspots: Hotspots,
    conditions: Conditions,
}

/// What a mode may impose on the pilots. Clients are not told.
#[derive(Clone, Copy, Default)]
pub(super) struct Conditions {
    /// Where pilots spawn.
    pub rally: Option<SpawnPoint>,
    /// The type of aircraft that everyone flies.
    pub aircraft: Option<usize>,
    /// Multiplies the damage that blue aircraft and objects take.
    pub blue_damage_share: Option<f64>,
}

impl Conditions {
    pub fn damage_share(&self, team: Option<Team>) -> f64 {
        self.blue_damage_share.filter(|_| team == Some(Team::Blue)).unwrap_or(1.0)
    }
}

impl CurrentRound {
    /// A round that starts at `tick`, sized for `pilots` or for the fill if that is more.
    /// It uses the `prepared` terrain if that is the right one.
    pub fn new(
        rules: &Rules,
        number: u32,
        seed: Seed,
        tick: Tick,
        pilots: usize,
        prepared: Option<Arc<Terrain>>,
    ) -> CurrentRound {
        let mode = rules.mode.definition();
        let script = rules.mission().map(|mission| &mission.script);
        let landscape = match rules.mission() {
            Some(mission) => mission.landscape.clone(),
            None => Landscape { seed, ..rules.landscape.clone() },
        };
        let has_limits = !rules.endless && script.is_none();
        let aircraft = pilots.max(rules.fill());
        let prepared = prepared.filter(|terrain| *terrain.landscape() == landscape);
        let is_cold = prepared.is_none();
        let terrain =
            prepared.unwrap_or_else(|| Terrain::for_aircraft(landscape.clone(), aircraft).into());
        let arena = arena(rules, aircraft, &terrain);
        if is_cold && aircraft >= CROWD {
            (rules.run_in_background)(Box::new(terrain.warm_up_job(arena.play_radius_m())));
        }
        let seconds = rules.round_seconds.unwrap_or(mode.round_seconds);
        let score_limit = rules.score_limit.unwrap_or((mode.score_limit)(aircraft));
        let info = Round {
            number,
            terms: terms(rules, &landscape),
            landscape,
            time_of_day: script.map_or(rules.time_of_day, |script| script.time_of_day),
            weather: Forecast::settled(script.map_or(rules.weather, |script| script.weather)),
            arena,
            ends: (seconds > 0 && has_limits).then(|| tick + ticks(seconds.into())),
            score_limit: (score_limit > 0 && has_limits).then_some(score_limit),
            friendly_fire: rules.friendly_fire,
            units: Vec::new(),
        };
        CurrentRound {
            airspace: Airspace::new(terrain, arena, info.weather),
            info,
            start: tick,
            sized_for: aircraft,
            team_scores: [0; 2],
            wave: None,
            objectives: Vec::new(),
            next_unit_id: UnitId(0),
            outcome: None,
            hotspots: Hotspots::default(),
            conditions: Conditions::default(),
        }
    }

    /// What clients are told when the round starts.
    pub fn info(&self) -> &Round {
        &self.info
    }

    pub fn start(&self) -> Tick {
        self.start
    }

    /// The number of aircraft that its arena and its score limit suit.
    pub fn sized_for(&self) -> usize {
        self.sized_for
    }

    pub fn airspace(&self) -> &Airspace {
        &self.airspace
    }

    pub fn terrain(&self) -> &Terrain {
        &self.airspace.terrain
    }

    pub fn team_scores(&self) -> [u32; 2] {
        self.team_scores
    }

    pub fn wave(&self) -> Option<&Wave> {
        self.wave.as_ref()
    }

    pub fn objectives(&self) -> &[Objective] {
        &self.objectives
    }

    /// In the order in which they were added.
    pub fn units(&self) -> &[Unit] {
        &self.info.units
    }

    /// The id for the next unit that is added.
    pub fn next_unit_id(&self) -> UnitId {
        self.next_unit_id
    }

    /// Set while the result is shown.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Nobody can be hurt while the result is shown.
    pub fn is_truce(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn hotspots(&self) -> &Hotspots {
        &self.hotspots
    }

    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    pub fn conditions_mut(&mut self) -> &mut Conditions {
        &mut self.conditions
    }

    /// For a mode that is setting up its round, which clients have not been told of yet.
    pub fn set_briefing(&mut self, briefing: Briefing) {
        self.info.terms.briefing = Some(Box::new(briefing));
    }

    pub fn note_fighting(&mut self, position: DVec3, tick: Tick) {
        self.hotspots.note_fighting(position, tick);
    }

    pub fn add_to_team(&mut self, team: Team, score: u32, events: &mut Vec<Event>) {
        let sum = &mut self.team_scores[team.index()];
        *sum = sum.saturating_add(score);
        events.push(Event::TeamScores(self.team_scores));
    }

    pub fn begin_wave(&mut self, wave: Wave, events: &mut Vec<Event>) {
        events.push(Event::Wave(wave.clone()));
        self.wave = Some(wave);
    }

    /// Replaces the objectives. Clients are told only what differs.
    pub fn set_objectives(&mut self, objectives: Vec<Objective>, events: &mut Vec<Event>) {
        debug_assert!(Objective::are_valid(&objectives), "clients would refuse {objectives:?}");
        if objectives.len() == self.objectives.len() && objectives.len() > 1 {
            let pairs = (0..).zip(objectives.iter().zip(&self.objectives));
            let changed = pairs.filter(|(_, (new, old))| new != old);
            events.extend(
                changed.map(|(index, (new, _))| Event::Objective(index, Box::new(new.clone()))),
            );
        } else if objectives != self.objectives {
            events.push(Event::Objectives(objectives.clone()));
        }
        self.objectives = objectives;
    }

    pub fn add_unit(&mut self, unit: Unit, events: &mut Vec<Event>) {
        self.next_unit_id = UnitId(unit.id.0.wrapping_add(1));
        self.set_units([self.units(), &[unit]].concat(), events);
    }

    /// Replaces the units. Of several changes in one tick, clients are told only the result.
    pub fn set_units(&mut self, units: Vec<Unit>, events: &mut Vec<Event>) {
        debug_assert!(Unit::are_valid(&units), "clients would refuse {units:?}");
        self.airspace.fleet = Fleet::new(&units, &self.airspace.terrain);
        events.retain(|event| !matches!(event, Event::Units(_)));
        events.push(Event::Units(units.clone()));
        self.info.units = units;
    }

    pub fn set_time_of_day(&mut self, time: TimeOfDay, events: &mut Vec<Event>) {
        self.info.time_of_day = time;
        events.push(Event::TimeOfDay(time));
    }

    pub fn set_weather(&mut self, forecast: Forecast, events: &mut Vec<Event>) {
        self.info.weather = forecast;
        self.airspace = self.airspace.with_weather(forecast);
        events.push(Event::Weather(forecast));
    }

    pub fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        events.push(Event::RoundEnded(outcome.clone()));
        self.outcome = Some(outcome);
    }

    /// Stops showing the result at `tick`, unless it would stop sooner.
    pub fn hasten_next(&mut self, tick: Tick, events: &mut Vec<Event>) {
        if let Some(outcome) = &mut self.outcome
            && outcome.next_round.is_after(tick)
        {
            outcome.next_round = tick;
            events.push(Event::RoundEnded(outcome.clone()));
        }
    }
}

/// The mode's terms, with the weapons that the host, the mode, the world and any mission all allow.
fn terms(rules: &Rules, landscape: &Landscape) -> Terms {
    let mut terms = rules.mode.terms();
    let is_allowed = |weapon: Weapon| {
        let spec = weapon.spec();
        rules.weapons.contains(weapon)
            && (rules.mode.definition().has_ground_targets || !spec.needs_ground_targets)
            && (landscape.world.sea.is_some() || !spec.needs_sea)
            && rules.mission().is_none_or(|mission| mission.script.weapons.contains(weapon))
    };
    terms.weapons = WeaponSet::from_fn(is_allowed);
    if let Some(mission) = rules.mission() {
        terms.title = mission.title().to_owned();
        terms.about = mission.about().to_owned();
    }
    terms
}

fn arena(rules: &Rules, aircraft: usize, terrain: &Terrain) -> Arena {
    let mode = rules.mode.definition();
    if !mode.is_bounded {
        return Arena::BOUNDLESS;
    }
    let usual = Arena::for_aircraft(aircraft, terrain);
    if let Some(mission) = rules.mission() {
        return Arena { radius_m: mission.script.arena_radius_m(), ..usual };
    }
    // Both airfields must lie inside it.
    let least_m = if mode.has_bases { BASE_RADIUS_M } else { 0.0 };
    Arena { radius_m: rules.arena_radius_m.unwrap_or(usual.radius_m).max(least_m), ..usual }
}
