//! An objective as JSON. Older files have only its text, place and progress.

use serde::{Deserialize, Serialize};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_sim::terms::{Capture, Clock, Objective, Progress, Ring, Status, Task, Zone};
use tallyho_sim::tick::Tick;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredObjective {
    text: String,
    at: Option<[f64; 3]>,
    /// The count and its caption.
    progress: Option<(u32, String)>,
    /// Whether it was done or failed. It is absent while the objective is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    done: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    optional: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<StoredTask>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<StoredClock>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredClock {
    SinceTick(u32),
    UntilTick(u32),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredTask {
    Destroy(Vec<StoredTarget>),
    Protect(Vec<StoredTarget>),
    Reach(f64),
    /// Each ring's centre, facing and radius.
    FlyThrough(Vec<([f64; 3], [f64; 3], f64)>),
    Land {
        on_deck: bool,
    },
    Hold {
        radius_m: f64,
        on_ground: bool,
        owner: Option<Team>,
        guarded: bool,
        /// By whom, from which tick and to which.
        capture: Option<(Team, u32, u32)>,
    },
    StayBelow(f64),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredTarget {
    /// The seat and the life.
    Aircraft(u16, u8),
    Object(u16),
}

impl From<Objective> for StoredObjective {
    fn from(objective: Objective) -> StoredObjective {
        StoredObjective {
            text: objective.text,
            at: objective.place.map(Into::into),
            progress: objective.progress.map(|progress| (progress.count, progress.caption)),
            done: (objective.status != Status::Open).then_some(objective.status == Status::Done),
            optional: objective.is_optional,
            task: objective.task.map(Into::into),
            clock: objective.clock.map(|clock| match clock {
                Clock::Since(tick) => StoredClock::SinceTick(tick.0),
                Clock::Until(tick) => StoredClock::UntilTick(tick.0),
            }),
        }
    }
}

impl From<StoredObjective> for Objective {
    fn from(stored: StoredObjective) -> Objective {
        Objective {
            text: stored.text,
            place: stored.at.map(Into::into),
            progress: stored.progress.map(|(count, caption)| Progress { count, caption }),
            status: match stored.done {
                None => Status::Open,
                Some(true) => Status::Done,
                Some(false) => Status::Failed,
            },
            is_optional: stored.optional,
            task: stored.task.map(Into::into),
            clock: stored.clock.map(|clock| match clock {
                StoredClock::SinceTick(tick) => Clock::Since(Tick(tick)),
                StoredClock::UntilTick(tick) => Clock::Until(Tick(tick)),
            }),
        }
    }
}

impl From<Task> for StoredTask {
    fn from(task: Task) -> StoredTask {
        let store = |target| match target {
            Target::Aircraft(id) => StoredTarget::Aircraft(id.seat.0, id.life),
            Target::Object(id) => StoredTarget::Object(id.0),
        };
        match task {
            Task::Destroy(targets) => StoredTask::Destroy(targets.into_iter().map(store).collect()),
            Task::Protect(targets) => StoredTask::Protect(targets.into_iter().map(store).collect()),
            Task::Reach { radius_m } => StoredTask::Reach(radius_m),
            Task::FlyThrough(rings) => {
                let store = |ring: Ring| (ring.centre.into(), ring.facing.into(), ring.radius_m);
                StoredTask::FlyThrough(rings.into_iter().map(store).collect())
            }
            Task::Land { on_deck } => StoredTask::Land { on_deck },
            Task::Hold(zone) => StoredTask::Hold {
                radius_m: zone.radius_m,
                on_ground: zone.is_on_ground,
                owner: zone.owner,
                guarded: zone.is_guarded,
                capture: zone.capture.map(|by| (by.team, by.began.0, by.completes.0)),
            },
            Task::StayBelow { height_m } => StoredTask::StayBelow(height_m),
        }
    }
}

impl From<StoredTask> for Task {
    fn from(stored: StoredTask) -> Task {
        let restore = |target| match target {
            StoredTarget::Aircraft(seat, life) => {
                Target::Aircraft(AircraftId { seat: Seat(seat), life })
            }
            StoredTarget::Object(id) => Target::Object(ObjectId(id)),
        };
        match stored {
            StoredTask::Destroy(all) => Task::Destroy(all.into_iter().map(restore).collect()),
            StoredTask::Protect(all) => Task::Protect(all.into_iter().map(restore).collect()),
            StoredTask::Reach(radius_m) => Task::Reach { radius_m },
            StoredTask::FlyThrough(rings) => {
                let rings = rings.into_iter().map(|(centre, facing, radius_m)| Ring {
                    centre: centre.into(),
                    facing: facing.into(),
                    radius_m,
                });
                Task::FlyThrough(rings.collect())
            }
            StoredTask::Land { on_deck } => Task::Land { on_deck },
            StoredTask::Hold { radius_m, on_ground, owner, guarded, capture } => Task::Hold(Zone {
                radius_m,
                is_on_ground: on_ground,
                owner,
                is_guarded: guarded,
                capture: capture.map(|(team, began, completes)| Capture {
                    team,
                    began: Tick(began),
                    completes: Tick(completes),
                }),
            }),
            StoredTask::StayBelow(height_m) => Task::StayBelow { height_m },
        }
    }
}
