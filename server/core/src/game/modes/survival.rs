//! Everyone against waves of ever better enemies, for points, until the last person is shot down.

mod drifters;
mod surface_units;
mod waves;

use std::collections::BTreeMap;

use tallyho_sim::bots::Skill;
use tallyho_sim::ids::{AircraftId, Seat, Team};
use tallyho_sim::round::Winner;
use tallyho_sim::terms::{Contest, Objective, Scoring};
use tallyho_sim::tick::{Tick, ticks};

use super::{MatchState, ModeDefinition, ModeRules, STUNT_POINTS, Victim, ffa};
use crate::game::{LOADING_TICKS, Pilot, scoring, seating, spawning, supplies};

const FIRST_PAUSE_TICKS: i32 = ticks(2.0);
const PAUSE_TICKS: i32 = ticks(6.0);
/// A dead raider keeps its seat this long, so that clients see the wreck and its last shots land.
const WRECK_TICKS: i32 = ticks(2.0);
/// Each kill within this long of the last raises a pilot's multiplier by one.
const COMBO_TICKS: i32 = ticks(15.0);
const BEST_COMBO: u8 = 5;
/// The share of full health that shooting down a raider restores.
const HEALTH_FOR_A_KILL: f64 = 0.3;

pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Survival",
    about: "Waves of enemies. Destroy all you can before you are shot down.",
    contest: Contest::Cooperative,
    scoring: Scoring::Points,
    keeps_high_scores: true,
    fill: 0,
    round_seconds: 0,
    score_limit: |_| 0,
    respawns: false,
    begin: |state| {
        let mut survival = Survival::new(state.tick);
        survival.update_objective(state);
        Box::new(survival)
    },
    ..ffa::DEFINITION
};

/// One run: from the first wave until the defenders have fallen.
struct Survival {
    /// 0 before the first.
    wave: u32,
    /// Set between waves.
    next_wave: Option<Tick>,
    /// Since when someone has been waiting for the first wave.
    waiting_since: Tick,
    /// Whether a person has flown in this run. Until one has, it lasts as long as any bot does.
    has_had_a_person: bool,
    /// The running multipliers, and when each was last raised. One ends with its aircraft.
    combos: BTreeMap<AircraftId, (u8, Tick)>,
    /// The wave and the number of raiders that the objective states.
    stated: Option<(Option<u32>, usize)>,
}

fn defenders(state: &MatchState) -> impl Iterator<Item = &Pilot> {
    state.seats.present().filter(|pilot| !pilot.raider)
}

/// A person who is alive and has finished loading.
fn is_person_in_control(pilot: &Pilot) -> bool {
    pilot.is_flying() && !pilot.info.bot && !pilot.aircraft.protection.is_holding()
}

impl Survival {
    fn new(now: Tick) -> Survival {
        Survival {
            wave: 0,
            next_wave: Some(now + FIRST_PAUSE_TICKS),
            waiting_since: now,
            has_had_a_person: false,
            combos: BTreeMap::new(),
            stated: None,
        }
    }

    /// A person who is loading cannot be hurt, so they do not keep alive a run that others flew.
    fn has_fallen(&self, state: &MatchState) -> bool {
        let keeps_run_alive =
            if self.has_had_a_person { is_person_in_control } else { Pilot::is_flying };
        self.wave > 0 && !defenders(state).any(keeps_run_alive)
    }

    fn advance(&mut self, state: &mut MatchState) {
        let now = state.tick;
        self.has_had_a_person |= self.wave > 0 && defenders(state).any(is_person_in_control);
        if self.wave == 0 && self.delay_first_wave(state) {
            return;
        }
        if self.has_fallen(state) {
            if state.rules.endless {
                seating::remove_raiders(state, |_| true);
                *self = Survival::new(now);
            }
            return;
        }
        match self.next_wave {
            Some(due) if now.is_after(due) => self.begin_wave(state),
            None if !state.seats.present().any(|pilot| pilot.raider) => self.end_wave(state),
            _ => {}
        }
    }

    /// The first wave waits for someone to fly against it, and up to a limit for them to load.
    /// Returns whether it was delayed.
    fn delay_first_wave(&mut self, state: &MatchState) -> bool {
        let now = state.tick;
        if defenders(state).next().is_none() {
            *self = Survival::new(now);
            return true;
        }
        let is_loading =
            |pilot: &Pilot| pilot.is_flying() && pilot.aircraft.protection.is_active(now);
        let waits = now - self.waiting_since < LOADING_TICKS && defenders(state).any(is_loading);
        if waits {
            self.next_wave = Some(now + FIRST_PAUSE_TICKS);
        }
        waits
    }

    fn begin_wave(&mut self, state: &mut MatchState) {
        self.wave += 1;
        self.next_wave = None;
        for seat in state.seats.matching(|pilot| !pilot.raider && !pilot.is_flying()) {
            spawning::respawn(state, seat);
        }
        let defenders = defenders(state).count();
        waves::send(state, self.wave, defenders);
        drifters::release(state, self.wave);
        surface_units::deploy(state, self.wave);
    }

    fn end_wave(&mut self, state: &mut MatchState) {
        self.next_wave = Some(state.tick + PAUSE_TICKS);
        for seat in state.seats.matching(Pilot::is_flying) {
            supplies::repair(state, seat, 1.0);
            supplies::rearm(state, seat);
        }
    }

    fn update_objective(&mut self, state: &mut MatchState) {
        let wave = state.round.wave().map(|wave| wave.number);
        let raiders = state.seats.flying().filter(|pilot| pilot.raider).count();
        if self.stated.replace((wave, raiders)) == Some((wave, raiders)) {
            return;
        }
        let text = wave.map_or("Get ready".to_owned(), |number| format!("Wave {number}"));
        let objective = Objective::new(text).counting(raiders as u32, "FOES LEFT");
        state.round.set_objectives(vec![objective], &mut state.events);
    }

    /// Counts a kill towards an aircraft's multiplier, and returns that.
    fn raise_combo(&mut self, id: AircraftId, now: Tick) -> u8 {
        self.combos.retain(|_, &mut (_, last)| now - last <= COMBO_TICKS);
        let combo = self.combos.get(&id).map_or(1, |&(combo, _)| (combo + 1).min(BEST_COMBO));
        self.combos.insert(id, (combo, now));
        combo
    }
}

fn points_for(state: &MatchState, victim: Victim) -> u32 {
    match victim {
        Victim::Aircraft(seat) => {
            let bot = state.seats.get(seat).and_then(|pilot| pilot.bot.as_ref());
            match bot.map(|bot| bot.skill()) {
                Some(Skill::Ace) => 400,
                Some(Skill::Veteran) => 200,
                _ => 100,
            }
        }
        Victim::Object(object) => object.kind.spec().points,
    }
}

impl ModeRules for Survival {
    fn step(&mut self, state: &mut MatchState) {
        let now = state.tick;
        drifters::steer(state);
        seating::remove_raiders(state, |raider| {
            raider.aircraft.destroyed().is_some_and(|death| now - death >= WRECK_TICKS)
        });
        if !state.round.is_truce() {
            self.advance(state);
        }
        self.update_objective(state);
    }

    fn on_kill(&mut self, state: &mut MatchState, killer: Seat, victim: Victim) {
        let Some(pilot) = state.seats.get(killer).filter(|pilot| !pilot.raider) else { return };
        let combo = self.raise_combo(pilot.aircraft.id, state.tick);
        if pilot.is_flying() && matches!(victim, Victim::Aircraft(_)) {
            supplies::repair(state, killer, HEALTH_FOR_A_KILL);
        }
        let points = points_for(state, victim) * u32::from(combo);
        scoring::give_points(state, killer, points, combo);
        state.round.add_to_team(Team::Blue, points, &mut state.events);
    }

    fn on_stunt(&mut self, state: &mut MatchState, seat: Seat) {
        scoring::give_points(state, seat, STUNT_POINTS, 1);
        state.round.add_to_team(Team::Blue, STUNT_POINTS, &mut state.events);
    }

    fn is_over(&self, state: &MatchState) -> bool {
        self.has_fallen(state)
    }

    fn winner(&self, state: &MatchState) -> Winner {
        Winner::Defeat { wave: self.wave, points: state.round.team_scores()[Team::Blue.index()] }
    }
}
