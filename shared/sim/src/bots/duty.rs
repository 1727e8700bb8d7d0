//! What a person's order, or a mission, tells a bot to do.

use glam::DVec3;

use super::manoeuvre::Manoeuvre;
use crate::ids::{AircraftId, Target};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Duty {
    /// It fights, and sees to the round's objectives, as it thinks best.
    #[default]
    Free,
    /// It goes for this target, and fights only those who are in the way.
    Attack(Target),
    /// It fights whatever is within reach of this leader, and otherwise flies beside them.
    Follow(AircraftId),
    /// It fights only those who are near this leader.
    Cover(AircraftId),
    /// It flies beside this leader, and starts no fight.
    FormUp(AircraftId),
    /// It makes for this place and circles it, and fights those whom it meets.
    Patrol(DVec3),
    /// It flies to this place at this speed, whoever shoots at it.
    Travel { to: DVec3, speed_mps: f64 },
}

impl Duty {
    pub(super) fn allows(self, manoeuvre: Manoeuvre) -> bool {
        !matches!(self, Duty::Travel { .. }) || matches!(manoeuvre, Manoeuvre::Dodge(_))
    }
}
