//! One stage of a mission, from its start until its objectives are decided.

use tallyho_sim::terms::{Objective, Status};
use tallyho_sim::tick::{Tick, ticks};

use super::goal::Goal;
use super::{Theatre, flight};
use crate::game::{MatchState, weather_changes};
use crate::missions::{Effects, Name, Stage, When};

const USUAL_NEAR_M: f64 = 1000.0;

pub(super) struct StageRun {
    index: usize,
    /// One for each of the file's objectives. `None` until it begins.
    goals: Vec<Option<Goal>>,
    triggers: Vec<TriggerState>,
}

#[derive(Clone, Copy)]
enum TriggerState {
    Waiting,
    Due(Tick),
    Fired,
}

impl StageRun {
    pub fn begin(index: usize, theatre: &mut Theatre, state: &mut MatchState) -> StageRun {
        let mission = theatre.mission.clone();
        let stage = &mission.script.stages[index];
        let goals = stage
            .objectives
            .iter()
            .map(|spec| (!stage.holds_back(spec)).then(|| Goal::begin(state)));
        let triggers = vec![TriggerState::Waiting; stage.triggers.len()];
        let mut run = StageRun { index, goals: goals.collect(), triggers };
        run.apply(stage.effects(), stage, theatre, state);
        run
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// Called in every tick. Returns whether a ring was passed.
    pub fn watch_rings(&mut self, theatre: &mut Theatre, state: &mut MatchState) -> bool {
        let mission = theatre.mission.clone();
        let mut has_passed = false;
        for (goal, spec) in self.goals.iter_mut().zip(&mission.script.stages[self.index].objectives)
        {
            has_passed |= goal.as_mut().is_some_and(|goal| goal.watch_rings(spec, theatre, state));
        }
        has_passed
    }

    /// `None` while the stage goes on. The error is why the mission is lost.
    pub fn step(
        &mut self,
        theatre: &mut Theatre,
        state: &mut MatchState,
    ) -> Option<Result<(), String>> {
        let mission = theatre.mission.clone();
        let stage = &mission.script.stages[self.index];
        for (goal, spec) in self.goals.iter_mut().zip(&stage.objectives) {
            let Some(goal) = goal else { continue };
            goal.step(spec, theatre, state);
            if goal.status() == Status::Failed && !spec.optional {
                let usual = || format!("Failed: {}.", &*spec.text);
                return Some(Err(spec.failure.as_deref().map_or_else(usual, str::to_owned)));
            }
        }
        self.fire_triggers(stage, theatre, state);
        let mut needed =
            self.goals.iter().zip(&stage.objectives).filter(|(_, spec)| spec.ends_stage());
        let is_done =
            needed.all(|(goal, _)| goal.as_ref().is_some_and(|goal| goal.status() == Status::Done));
        is_done.then_some(Ok(()))
    }

    /// Decides every objective that is still open, and returns how many optional ones were missed.
    pub fn close(&mut self, is_won: bool, theatre: &Theatre) -> u32 {
        let mut missed = 0;
        for (goal, spec) in
            self.goals.iter_mut().zip(&theatre.script().stages[self.index].objectives)
        {
            let Some(goal) = goal else { continue };
            goal.close(if is_won && spec.is_constraint() { Status::Done } else { Status::Failed });
            missed += u32::from(spec.optional && goal.status() == Status::Failed);
        }
        missed
    }

    /// Those that have begun. `started` is when the mission's clock did.
    pub fn describe(&self, theatre: &Theatre, started: Tick, state: &MatchState) -> Vec<Objective> {
        let specs = &theatre.script().stages[self.index].objectives;
        let begun =
            self.goals.iter().zip(specs).filter_map(|(goal, spec)| Some((goal.as_ref()?, spec)));
        begun.map(|(goal, spec)| goal.describe(spec, theatre, started, state)).collect()
    }

    fn fire_triggers(&mut self, stage: &Stage, theatre: &mut Theatre, state: &mut MatchState) {
        for (index, trigger) in stage.triggers.iter().enumerate() {
            if matches!(self.triggers[index], TriggerState::Waiting)
                && self.holds(&trigger.when, stage, theatre, state)
            {
                self.triggers[index] = TriggerState::Due(state.tick + ticks(trigger.after_seconds));
            }
            if matches!(self.triggers[index], TriggerState::Due(when) if !when.is_after(state.tick))
            {
                self.triggers[index] = TriggerState::Fired;
                self.apply(trigger.effects(), stage, theatre, state);
            }
        }
    }

    fn holds(&self, when: &When, stage: &Stage, theatre: &Theatre, state: &MatchState) -> bool {
        let goal = |name: &Name| {
            let index = stage.objectives.iter().position(|spec| spec.is_named(name))?;
            self.goals[index].as_ref()
        };
        let has_status = |name: &Option<Name>, status| {
            name.as_ref().is_none_or(|name| goal(name).is_some_and(|goal| goal.status() == status))
        };
        let has_progressed = |name: &Name| {
            goal(name).is_some_and(|goal| {
                goal.progress() >= when.count.unwrap_or(1) || goal.status() == Status::Done
            })
        };
        let is_destroyed = |name: &Name| {
            let count = theatre.count(std::slice::from_ref(name), &[], state);
            !count.is_incomplete && count.targets.is_empty()
        };
        // Nobody could come near to a group that is gone, and what waits for that must not wait for ever.
        let is_near = |name: &Name| match theatre.forces.locate(name, &theatre.layout, state) {
            None => is_destroyed(name),
            Some(place) => flight::flying_leads(state).any(|pilot| {
                pilot.aircraft.flight.position.distance(place)
                    < when.within_m.unwrap_or(USUAL_NEAR_M)
            }),
        };
        has_status(&when.done, Status::Done)
            && has_status(&when.failed, Status::Failed)
            && when.progress.as_ref().is_none_or(has_progressed)
            && when.destroyed.as_ref().is_none_or(is_destroyed)
            && when.near.as_ref().is_none_or(is_near)
    }

    fn apply(
        &mut self,
        effects: Effects,
        stage: &Stage,
        theatre: &mut Theatre,
        state: &mut MatchState,
    ) {
        let Theatre { mission, layout, forces, radio, .. } = theatre;
        effects.withdraw.iter().for_each(|name| forces.withdraw(name, state));
        effects.send.iter().for_each(|name| forces.send(name, &mission.script, layout, state));
        effects.radio.iter().for_each(|line| radio.say(&line.0));
        if let Some(weather) = effects.weather {
            weather_changes::begin_for_round(state, weather);
        }
        for (goal, spec) in self.goals.iter_mut().zip(&stage.objectives) {
            if effects.begin.iter().any(|name| spec.is_named(name)) {
                goal.get_or_insert_with(|| Goal::begin(state));
            }
        }
    }
}
