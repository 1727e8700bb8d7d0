//! How the round stands: its objectives, and each pilot's score.

use tallyho_client_core::view::View;
use tallyho_sim::ids::{Team, are_friends};
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::{self, Status, Task};

use super::Id;

/// A goal of the round: a mission's objective, a zone to hold, or the score to reach.
#[derive(Clone, Debug)]
pub struct Objective {
    objective: terms::Objective,
    own_team: Option<Team>,
}

impl Objective {
    pub(super) fn of(objective: &terms::Objective, view: &View) -> Objective {
        Objective { objective: objective.clone(), own_team: view.roster.team(view.seat) }
    }

    /// As a player reads it.
    pub fn text(&self) -> &str {
        &self.objective.text
    }

    /// What is still to be done: "destroy", "protect", "reach", "fly through", "land", "hold" or
    /// "stay below". Later releases may add more. `None` if it is decided, or is only a text.
    pub fn task(&self) -> Option<&str> {
        Some(match self.objective.open_task()? {
            Task::Destroy(_) => "destroy",
            Task::Protect(_) => "protect",
            Task::Reach { .. } => "reach",
            Task::FlyThrough(_) => "fly through",
            Task::Land { .. } => "land",
            Task::Hold(_) => "hold",
            Task::StayBelow { .. } => "stay below",
        })
    }

    /// The middle of a zone, the next ring, or about where the targets are.
    pub fn place(&self) -> Option<[f64; 3]> {
        self.objective.place.map(Into::into)
    }

    /// The radius of a zone, a ring or a place to reach, or the height above the ground to stay below.
    pub fn size(&self) -> Option<f64> {
        match self.objective.open_task()? {
            Task::Reach { radius_m: size_m } | Task::StayBelow { height_m: size_m } => {
                Some(*size_m)
            }
            Task::FlyThrough(rings) => Some(rings.first()?.radius_m),
            Task::Hold(zone) => Some(zone.radius_m),
            Task::Destroy(_) | Task::Protect(_) | Task::Land { .. } => None,
        }
    }

    /// What is to be destroyed or protected.
    pub fn targets(&self) -> impl Iterator<Item = Id> {
        let targets = match self.objective.open_task() {
            Some(Task::Destroy(targets) | Task::Protect(targets)) => targets.as_slice(),
            _ => &[],
        };
        targets.iter().copied().map(Id)
    }

    /// For a zone, whether the pilot's team holds it.
    pub fn is_done(&self) -> bool {
        match self.objective.task {
            Some(Task::Hold(zone)) => are_friends(zone.owner, self.own_team),
            _ => self.objective.status == Status::Done,
        }
    }
}

/// One pilot's score.
#[derive(Clone, Debug)]
pub struct Score {
    pilot: PilotInfo,
    friend: bool,
}

impl Score {
    pub(super) fn of(pilot: &PilotInfo, view: &View) -> Score {
        let friend =
            pilot.seat == view.seat || are_friends(pilot.team, view.roster.team(view.seat));
        Score { pilot: pilot.clone(), friend }
    }

    /// Their name.
    pub fn pilot(&self) -> &str {
        &self.pilot.name
    }

    /// Whether it is the pilot's own, or a teammate's.
    pub fn is_friend(&self) -> bool {
        self.friend
    }

    pub fn kills(&self) -> u32 {
        self.pilot.score.kills
    }

    pub fn deaths(&self) -> u32 {
        self.pilot.score.deaths
    }

    /// In the modes that score more than kills.
    pub fn points(&self) -> u32 {
        self.pilot.score.points
    }
}
