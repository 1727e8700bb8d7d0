//! One objective while it is open: whether it is done or has failed, and what pilots are told of it.

mod airmanship;

use airmanship::{decoys_so_far, fire_practice_missiles, has_landed, is_seen};
use glam::DVec3;
use tallyho_sim::terms::{
    Clock, MAX_MARKED_TARGETS, MissionKind, Objective, RINGS_SHOWN, Ring, Status, Task,
};
use tallyho_sim::tick::{Tick, ticks};

use super::forces::Count;
use super::{Theatre, difficulty, flight};
use crate::game::MatchState;
use crate::game::spawn_points::SpawnPoint;
use crate::missions::{Aim, ObjectiveSpec};

const USUAL_RING_RADIUS_M: f64 = 55.0;
const USUAL_REACH_M: f64 = 400.0;
/// A reminder is said when an objective has made no progress for this long.
const REMINDER_TICKS: i32 = ticks(40.0);
const PRACTICE_MISSILE_TICKS: i32 = ticks(8.0);
/// An alarm that is not kept up dies down in this time.
const ALARM_FADE_SECONDS: f64 = 8.0;

pub(super) struct Goal {
    status: Status,
    began: Tick,
    last_step: Tick,
    /// Rings passed, targets destroyed or missiles decoyed.
    progress: u32,
    /// When that last changed, or a reminder was last said.
    quiet_since: Tick,
    decoys_before: u32,
    /// From 0 to 1, at which the pilots have been seen.
    alarm: f64,
}

impl Goal {
    pub fn begin(state: &MatchState) -> Goal {
        let now = state.tick;
        Goal {
            status: Status::Open,
            began: now,
            last_step: now,
            progress: 0,
            quiet_since: now,
            decoys_before: decoys_so_far(state),
            alarm: 0.0,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn progress(&self) -> u32 {
        self.progress
    }

    pub fn close(&mut self, status: Status) {
        if self.status == Status::Open {
            self.status = status;
        }
    }

    /// Returns whether the next ring was passed. Pilots who are lost then start again from there.
    pub fn watch_rings(
        &mut self,
        spec: &ObjectiveSpec,
        theatre: &mut Theatre,
        state: &mut MatchState,
    ) -> bool {
        let Some(ring) = self.rings(spec, theatre).next().filter(|_| self.status == Status::Open)
        else {
            return false;
        };
        if !flight::flying_leads(state).any(|pilot| ring.is_passed(pilot.aircraft.last_step().path))
        {
            return false;
        }
        self.set_progress(self.progress + 1, state.tick);
        let next = self.rings(spec, theatre).next().filter(|_| !spec.optional);
        if let Some(next) = next {
            theatre
                .flight
                .rally_on_course(SpawnPoint::new(ring.centre, next.centre - ring.centre), state);
        }
        true
    }

    pub fn step(&mut self, spec: &ObjectiveSpec, theatre: &mut Theatre, state: &mut MatchState) {
        if self.status != Status::Open {
            return;
        }
        let now = state.tick;
        self.status = self.judge(spec, theatre, state);
        self.last_step = now;
        if self.deadline(spec, state).is_some_and(|deadline| now.is_after(deadline)) {
            self.close(Status::Failed);
        }
        if let Some(line) = spec.reminder.as_ref().filter(|_| self.status == Status::Open)
            && now - self.quiet_since >= REMINDER_TICKS
            && theatre.radio.is_quiet(now)
        {
            theatre.radio.say(&line.0);
            self.quiet_since = now;
        }
    }

    fn judge(&mut self, spec: &ObjectiveSpec, theatre: &Theatre, state: &mut MatchState) -> Status {
        let now = state.tick;
        let has_lasted = self.lasts_until(spec).is_some_and(|until| !until.is_after(now));
        let aim = spec.aim();
        let count = || theatre.count(aim.subjects(), &spec.parts, state);
        let least = spec.at_least.unwrap_or(1);
        let (is_done, has_failed) = match aim {
            Aim::Destroy(_) => {
                let Count { targets, destroyed, departed, is_incomplete, .. } = count();
                self.set_progress(destroyed as u32, now);
                // A checkpoint may have left fewer than the file asks for.
                let whole = destroyed + targets.len() + departed;
                let needed = spec.at_least.unwrap_or(whole).min(if is_incomplete {
                    usize::MAX
                } else {
                    whole
                });
                let may_judge = !is_incomplete || spec.at_least.is_some();
                (
                    may_judge && destroyed >= needed,
                    !is_incomplete && destroyed + targets.len() < needed,
                )
            }
            Aim::Escort(_) => {
                let Count { targets, arrived, departed, is_incomplete, .. } = count();
                let left = targets.len() + departed;
                (!is_incomplete && arrived >= left, !is_incomplete && left < least)
            }
            Aim::Defend(_) => {
                let Count { targets, departed, is_incomplete, .. } = count();
                (has_lasted, !is_incomplete && targets.len() + departed < least)
            }
            Aim::Reach(name) => {
                let place = theatre.forces.locate(name, &theatre.layout, state);
                let reach_m = spec.radius_m.unwrap_or(USUAL_REACH_M);
                let is_there = |place: DVec3| {
                    flight::flying_leads(state)
                        .any(|pilot| pilot.aircraft.flight.position.distance(place) < reach_m)
                };
                // A group that is gone need no longer be reached.
                (place.map_or_else(|| !count().is_incomplete, is_there), false)
            }
            Aim::FlyThrough(_) => (self.rings(spec, theatre).next().is_none(), false),
            Aim::Land(name) => {
                let place = theatre.forces.locate(name, &theatre.layout, state);
                let is_sunk = place.is_none() && !count().is_incomplete;
                (place.is_some_and(|place| has_landed(place, state)), is_sunk)
            }
            Aim::Survive { .. } => (has_lasted, false),
            Aim::StayUnseen { below_m } => {
                let rate = if is_seen(below_m, state) {
                    1.0 / difficulty::of(state).alarm_seconds
                } else {
                    -1.0 / ALARM_FADE_SECONDS
                };
                self.alarm =
                    (self.alarm + rate * now.seconds_since(self.last_step)).clamp(0.0, 1.0);
                (has_lasted, self.alarm == 1.0)
            }
            Aim::Decoy { missiles } => {
                self.set_progress(decoys_so_far(state).saturating_sub(self.decoys_before), now);
                let [before, after] =
                    [self.last_step, now].map(|tick| (tick - self.began) / PRACTICE_MISSILE_TICKS);
                if after > before {
                    fire_practice_missiles(state);
                }
                (self.progress >= missiles, false)
            }
        };
        match (is_done, has_failed) {
            (_, true) => Status::Failed,
            (true, _) => Status::Done,
            _ => Status::Open,
        }
    }

    fn set_progress(&mut self, progress: u32, now: Tick) {
        if std::mem::replace(&mut self.progress, progress) != progress {
            self.quiet_since = now;
        }
    }

    fn deadline(&self, spec: &ObjectiveSpec, state: &MatchState) -> Option<Tick> {
        Some(self.began + ticks(spec.within_seconds? * difficulty::of(state).time_share))
    }

    fn lasts_until(&self, spec: &ObjectiveSpec) -> Option<Tick> {
        let seconds =
            if let Aim::Survive { seconds } = spec.aim() { seconds } else { spec.for_seconds? };
        Some(self.began + ticks(seconds))
    }

    /// Those that are still to be passed. Each faces along the line through its neighbours.
    fn rings<'a>(
        &self,
        spec: &ObjectiveSpec,
        theatre: &'a Theatre,
    ) -> impl Iterator<Item = Ring> + use<'a> {
        let points: &[DVec3] = if let Aim::FlyThrough(route) = spec.aim() {
            &theatre.layout.routes[route]
        } else {
            &[]
        };
        let radius_m = spec.radius_m.unwrap_or(USUAL_RING_RADIUS_M);
        (self.progress as usize..points.len()).map(move |index| {
            let along = points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
            Ring { centre: points[index], facing: along.normalize_or(DVec3::X), radius_m }
        })
    }

    /// `started` is when the mission's clock did.
    pub fn describe(
        &self,
        spec: &ObjectiveSpec,
        theatre: &Theatre,
        started: Tick,
        state: &MatchState,
    ) -> Objective {
        let plain = Objective {
            status: self.status,
            is_optional: spec.optional,
            ..Objective::new(&*spec.text)
        };
        if self.status != Status::Open {
            return plain;
        }
        let until = self.deadline(spec, state).or(self.lasts_until(spec)).map(Clock::Until);
        let since = (theatre.mission.kind == MissionKind::Race).then_some(Clock::Since(started));
        let objective = Objective { clock: until.or(since), ..plain };
        let locate = |name| theatre.forces.locate(name, &theatre.layout, state);
        match spec.aim() {
            aim @ (Aim::Destroy(_) | Aim::Escort(_) | Aim::Defend(_)) => {
                let mut targets = theatre.count(aim.subjects(), &spec.parts, state).targets;
                let place = targets
                    .first()
                    .and_then(|&target| state.motion_of(target))
                    .map(|it| it.position.round());
                let is_attack = matches!(aim, Aim::Destroy(_));
                let wanted = spec
                    .at_least
                    .filter(|_| is_attack)
                    .map(|least| least.saturating_sub(self.progress as usize));
                let left = wanted.unwrap_or(targets.len()) as u32;
                targets.truncate(MAX_MARKED_TARGETS);
                let task = if is_attack { Task::Destroy(targets) } else { Task::Protect(targets) };
                Objective { place, ..objective }.asking(task).counting(left, "LEFT")
            }
            Aim::Reach(name) => {
                let radius_m = spec.radius_m.unwrap_or(USUAL_REACH_M);
                Objective { place: locate(name), ..objective }.asking(Task::Reach { radius_m })
            }
            Aim::Land(name) => {
                let on_deck = theatre.script().units.contains_key(name);
                let place =
                    locate(name).map(|at| at - DVec3::Y * state.round.terrain().clearance_m(at));
                Objective { place, ..objective }.asking(Task::Land { on_deck })
            }
            Aim::FlyThrough(_) => {
                let rings = Vec::from_iter(self.rings(spec, theatre).take(RINGS_SHOWN));
                let left = self.rings(spec, theatre).count() as u32;
                let place = rings.first().map(|ring| ring.centre);
                Objective { place, ..objective }
                    .asking(Task::FlyThrough(rings))
                    .counting(left, "LEFT")
            }
            Aim::StayUnseen { below_m } => {
                let percent = (self.alarm * 10.0).ceil() as u32 * 10;
                objective.asking(Task::StayBelow { height_m: below_m }).counting(percent, "% ALARM")
            }
            Aim::Decoy { missiles } => {
                objective.counting(missiles.saturating_sub(self.progress), "LEFT")
            }
            Aim::Survive { .. } => objective,
        }
    }
}
