//! A goal for the pilots, in words for people and as a [`Task`] for the HUD and for bots.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{is_label, is_position};
use crate::collision::Path;
use crate::ids::{Target, Team};
use crate::maths::flat;
use crate::tick::Tick;

/// The most objectives that a round may have at once.
pub const MAX_OBJECTIVES: usize = 32;
/// The most targets that one objective names at once, and the most rings.
pub const MAX_MARKED_TARGETS: usize = 32;
pub const RINGS_SHOWN: usize = 3;
const MAX_SIZE_M: f64 = 1e5;

/// The HUD lists a round's objectives, and marks every open one that has a place.
#[derive(Clone, Debug, PartialEq)]
pub struct Objective {
    pub text: String,
    pub place: Option<DVec3>,
    pub progress: Option<Progress>,
    pub status: Status,
    /// The round can be won without it.
    pub is_optional: bool,
    pub task: Option<Task>,
    pub clock: Option<Clock>,
}

/// A number with its caption, such as 4 and "FOES LEFT".
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub count: u32,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Open,
    Done,
    Failed,
}

/// A time that the HUD shows beside an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    Since(Tick),
    Until(Tick),
}

/// What is to be done. Where it needs a place, that is the objective's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Destroy(Vec<Target>),
    Protect(Vec<Target>),
    Reach {
        radius_m: f64,
    },
    /// The next ring, and a few that follow it.
    FlyThrough(Vec<Ring>),
    /// On the airfield or the carrier that is nearest to the place.
    Land {
        on_deck: bool,
    },
    Hold(Zone),
    /// Above the ground.
    StayBelow {
        height_m: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    pub centre: DVec3,
    /// The unit vector along the course.
    pub facing: DVec3,
    pub radius_m: f64,
}

/// A sphere in the air, or a low cylinder on the ground, that a team takes by flying in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub radius_m: f64,
    pub is_on_ground: bool,
    pub owner: Option<Team>,
    /// Its owner's guns stand in it, and must be destroyed first.
    pub is_guarded: bool,
    pub capture: Option<Capture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Capture {
    pub team: Team,
    pub began: Tick,
    pub completes: Tick,
}

impl Ring {
    /// Any path that comes within its radius counts, from whichever side.
    pub fn is_passed(&self, path: Path) -> bool {
        let at_rest = Path { from: self.centre, to: self.centre };
        path.time_of_impact(&at_rest, self.radius_m).is_some()
    }
}

impl Zone {
    /// How high a zone on the ground reaches above its centre.
    pub const GROUND_CEILING_M: f64 = 220.0;

    pub fn contains(&self, centre: DVec3, point: DVec3) -> bool {
        let offset = point - centre;
        if self.is_on_ground {
            flat(offset).length() < self.radius_m && offset.y < Zone::GROUND_CEILING_M
        } else {
            offset.length() < self.radius_m
        }
    }
}

impl Objective {
    pub fn new(text: impl Into<String>) -> Objective {
        Objective {
            text: text.into(),
            place: None,
            progress: None,
            status: Status::Open,
            is_optional: false,
            task: None,
            clock: None,
        }
    }

    pub fn at(self, place: DVec3) -> Objective {
        Objective { place: Some(place), ..self }
    }

    pub fn counting(self, count: u32, caption: &str) -> Objective {
        Objective { progress: Some(Progress { count, caption: caption.to_owned() }), ..self }
    }

    pub fn asking(self, task: Task) -> Objective {
        Objective { task: Some(task), ..self }
    }

    /// Its task, until it is done or has failed.
    pub fn open_task(&self) -> Option<&Task> {
        self.task.as_ref().filter(|_| self.status == Status::Open)
    }

    pub fn are_valid(objectives: &[Objective]) -> bool {
        objectives.len() <= MAX_OBJECTIVES && objectives.iter().all(Objective::is_valid)
    }

    pub(crate) fn is_valid(&self) -> bool {
        is_label(&self.text)
            && self.place.is_none_or(is_position)
            && self.progress.as_ref().is_none_or(|progress| is_label(&progress.caption))
            && self.task.as_ref().is_none_or(Task::is_valid)
    }
}

impl Task {
    fn is_valid(&self) -> bool {
        let is_size = |size_m: f64| (1.0..=MAX_SIZE_M).contains(&size_m);
        match self {
            Task::Destroy(targets) | Task::Protect(targets) => targets.len() <= MAX_MARKED_TARGETS,
            Task::FlyThrough(rings) => {
                let is_ring = |ring: &Ring| {
                    is_position(ring.centre)
                        && ring.facing.is_normalized()
                        && is_size(ring.radius_m)
                };
                rings.len() <= RINGS_SHOWN && rings.iter().all(is_ring)
            }
            Task::Reach { radius_m: size_m }
            | Task::StayBelow { height_m: size_m }
            | Task::Hold(Zone { radius_m: size_m, .. }) => is_size(*size_m),
            Task::Land { .. } => true,
        }
    }
}
