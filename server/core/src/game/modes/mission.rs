//! Runs a mission's script: its stages in order, until the last is done or an objective fails.
//!
//! A failure ends the round. The next may start from a [`Checkpoint`], which holds only what a stage
//! needs to begin again.
//!
//! | Module | Job |
//! |---|---|
//! | `stage` | one stage's objectives and triggers |
//! | `goal` | whether one objective is done, and what pilots are told of it |
//! | `forces`, `squadron` | the units, targets and squadrons that have been sent in |
//! | `flight` | the pilots: their spare aircraft, their wingmen and where they spawn |
//! | `radio` | the lines that wait to be said |
//! | `papers` | the briefing and the debriefing |
//! | `difficulty` | what the three difficulties change |

mod difficulty;
mod flight;
mod forces;
mod goal;
mod papers;
mod radio;
mod squadron;
mod stage;

use std::sync::Arc;

use flight::Flight;
use forces::{Count, Forces, Remnants};
use radio::RadioQueue;
use stage::StageRun;
use tallyho_sim::ids::Seat;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::round::Winner;
use tallyho_sim::terms::{Contest, Objective, Scoring};
use tallyho_sim::tick::{TICKS_PER_SECOND, Tick, ticks};
use tallyho_sim::weather::{Forecast, Weather};

use super::{MatchState, ModeDefinition, ModeRules, STUNT_POINTS, Victim, ffa};
use crate::game::scoring;
use crate::game::spawn_points::SpawnPoint;
use crate::missions::{Layout, Mission, Name, Script};

/// Objectives and triggers are looked at this often, and whenever a ring is passed.
const CHECK_TICKS: i32 = ticks(0.1);
/// After a stage, the next waits this long at least, and at most this long for the radio to finish.
const INTERLUDE_TICKS: [i32; 2] = [ticks(2.0), ticks(10.0)];
const AIRCRAFT_POINTS: u32 = 100;

pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Mission",
    about: "Fly a mission together, with bots in the empty seats.",
    contest: Contest::Cooperative,
    scoring: Scoring::Points,
    has_ground_targets: true,
    has_pickups: false,
    round_seconds: 0,
    score_limit: |_| 0,
    respawns: false,
    begin: |state| Box::new(Attempt::begin(state)),
    ..ffa::DEFINITION
};

/// The start of a stage, as pilots reached it.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    stage: usize,
    record: Record,
    rally: SpawnPoint,
    weather: Weather,
    remnants: Remnants,
}

/// What the medal depends on.
#[derive(Clone, Copy, Debug, Default)]
struct Record {
    /// Flown before this attempt started.
    earlier_ticks: i32,
    optional_missed: u32,
    is_resumed: bool,
}

/// All that a stage acts on, besides the match itself.
struct Theatre {
    mission: Arc<Mission>,
    layout: Layout,
    forces: Forces,
    flight: Flight,
    radio: RadioQueue,
}

enum Phase {
    /// No pilot has left the briefing yet. The number is that of the stage which comes first.
    Briefing(usize),
    Stage(StageRun),
    /// This stage has been done since this tick.
    Interlude(usize, Tick),
    Won,
    /// With the reason.
    Lost(String),
}

struct Attempt {
    theatre: Theatre,
    phase: Phase,
    started: Tick,
    /// When the latest stage was done or lost.
    decided: Tick,
    record: Record,
    checkpoint: Option<Checkpoint>,
}

impl Theatre {
    fn script(&self) -> &Script {
        &self.mission.script
    }

    fn count(&self, groups: &[Name], parts: &[Kind], state: &MatchState) -> Count {
        self.forces.count(groups, parts, self.script(), &self.layout, state)
    }
}

impl Attempt {
    fn begin(state: &mut MatchState) -> Attempt {
        let mission = state.rules.mission().unwrap_or(Mission::first()).clone();
        let checkpoint = state.rules.checkpoint.clone();
        let (layout, phase) = match Layout::survey(&mission.script, state.round.terrain()) {
            Ok(layout) => (layout, Phase::Briefing(checkpoint.as_ref().map_or(0, |at| at.stage))),
            Err(error) => (Layout::default(), Phase::Lost(format!("In the mission, {error}."))),
        };
        let mut theatre = Theatre {
            flight: Flight::new(&mission.script, state),
            mission,
            layout,
            forces: Forces::default(),
            radio: RadioQueue::default(),
        };
        if matches!(phase, Phase::Briefing(_)) {
            let rally = match &checkpoint {
                Some(checkpoint) => {
                    state
                        .round
                        .set_weather(Forecast::settled(checkpoint.weather), &mut state.events);
                    checkpoint.rally
                }
                None => flight::start(&mut theatre, state),
            };
            theatre.flight.rally_at(rally, state);
            state.round.set_briefing(papers::briefing(&theatre, rally, state));
        }
        let record = checkpoint.as_ref().map(|at| Record { is_resumed: true, ..at.record });
        let now = state.tick;
        Attempt {
            theatre,
            phase,
            started: now,
            decided: now,
            record: record.unwrap_or_default(),
            checkpoint,
        }
    }

    fn start(&mut self, stage: usize, state: &mut MatchState) {
        self.started = state.tick;
        let Theatre { mission, layout, forces, flight, .. } = &mut self.theatre;
        flight.issue_spares(state);
        if let Some(checkpoint) = &self.checkpoint {
            forces.restore(&checkpoint.remnants, &mission.script, layout, state);
        }
        self.phase = Phase::Stage(StageRun::begin(stage, &mut self.theatre, state));
    }

    fn begin_next_stage(&mut self, stage: usize, state: &mut MatchState) {
        let Some(spec) = self.theatre.script().stages.get(stage) else {
            self.phase = Phase::Won;
            return;
        };
        let is_checkpoint = spec.checkpoint;
        let rally = self.theatre.flight.rally_here(state);
        if is_checkpoint {
            self.theatre.flight.refit(state);
            self.checkpoint = Some(Checkpoint {
                stage,
                record: Record { earlier_ticks: self.ticks_flown(state.tick), ..self.record },
                rally,
                weather: state.round.info().weather.weather,
                remnants: self.theatre.forces.remnants(state),
            });
            self.theatre.radio.announce("Checkpoint. You are repaired and rearmed.");
        }
        self.phase = Phase::Stage(StageRun::begin(stage, &mut self.theatre, state));
    }

    fn ticks_flown(&self, until: Tick) -> i32 {
        self.record.earlier_ticks + (until - self.started)
    }

    fn run_stage(&mut self, state: &mut MatchState) {
        let Phase::Stage(stage) = &mut self.phase else { return };
        let age = state.tick - self.started;
        let has_passed_ring = stage.watch_rings(&mut self.theatre, state);
        if !has_passed_ring && age % CHECK_TICKS != 0 {
            return;
        }
        let left_ticks = ticks(self.theatre.script().time_limit_seconds) - age;
        if left_ticks == 60 * TICKS_PER_SECOND {
            self.theatre.radio.announce("One minute of fuel left.");
        }
        let verdict = match stage.step(&mut self.theatre, state) {
            None if self.theatre.flight.is_lost(state) => {
                Some(Err("No aircraft is left.".to_owned()))
            }
            None if left_ticks <= 0 => Some(Err("The flight ran out of fuel.".to_owned())),
            verdict => verdict,
        };
        if let Some(verdict) = &verdict {
            self.decided = state.tick;
            self.record.optional_missed += stage.close(verdict.is_ok(), &self.theatre);
        }
        let mut objectives = stage.describe(&self.theatre, self.started, state);
        objectives.extend(self.theatre.flight.describe());
        publish(objectives, age % TICKS_PER_SECOND == 0, state);
        match verdict {
            Some(Ok(())) => self.phase = Phase::Interlude(stage.index(), state.tick),
            Some(Err(reason)) => self.phase = Phase::Lost(reason),
            None => {}
        }
    }
}

/// A place that has merely moved is sent only once a second.
fn publish(mut objectives: Vec<Objective>, moves_places: bool, state: &mut MatchState) {
    for (new, old) in objectives.iter_mut().zip(state.round.objectives()) {
        if !moves_places && new.task == old.task && new.text == old.text {
            new.place = old.place;
        }
    }
    state.round.set_objectives(objectives, &mut state.events);
}

impl ModeRules for Attempt {
    fn step(&mut self, state: &mut MatchState) {
        let now = state.tick;
        let Theatre { mission, layout, forces, flight, radio } = &mut self.theatre;
        if (now - state.round.start()) % CHECK_TICKS == 0 {
            forces.step(&mission.script, layout, state);
            flight.step(state);
        }
        flight.replace_losses(state);
        radio.step(|speaker| forces.has_fallen_silent(speaker, &mission.script), state);
        match self.phase {
            Phase::Briefing(stage) if flight::has_left_briefing(state) => self.start(stage, state),
            Phase::Stage(_) => self.run_stage(state),
            Phase::Interlude(stage, since) => {
                let [least, most] = INTERLUDE_TICKS;
                if now - since >= if radio.is_quiet(now) { least } else { most } {
                    self.begin_next_stage(stage + 1, state);
                }
            }
            Phase::Briefing(_) | Phase::Won | Phase::Lost(_) => {}
        }
    }

    fn on_kill(&mut self, state: &mut MatchState, killer: Seat, victim: Victim) {
        scoring::give_points(state, killer, victim.points(AIRCRAFT_POINTS), 1);
    }

    fn on_stunt(&mut self, state: &mut MatchState, seat: Seat) {
        scoring::give_points(state, seat, STUNT_POINTS, 1);
    }

    fn is_over(&self, _: &MatchState) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost(_))
    }

    fn winner(&self, state: &MatchState) -> Winner {
        let failure =
            if let Phase::Lost(reason) = &self.phase { Some(reason.as_str()) } else { None };
        let flown = self.ticks_flown(self.decided);
        Winner::Mission(papers::debriefing(
            self.theatre.script(),
            failure,
            flown,
            self.record,
            state,
        ))
    }

    fn checkpoint(&self) -> Option<Checkpoint> {
        self.checkpoint.clone()
    }
}
