//! How an aircraft or an object comes to its end.

use glam::{DVec3, Vec3};

use crate::flight::SPEED_LIMIT_MPS;
use crate::ids::{AircraftId, ObjectId, Seat, Team};
use crate::object_kinds::Kind;
use crate::terms::is_position;
use crate::terrain::Surface;
use crate::tick::Tick;

/// The margin allows for rounding to `f32`.
const MAX_SPEED_MPS: f64 = SPEED_LIMIT_MPS + 1.0;

/// The end of an aircraft, from any cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kill {
    pub tick: Tick,
    pub victim: AircraftId,
    /// Who is credited, if anyone.
    pub killer: Option<Seat>,
    pub cause: Cause,
    pub position: DVec3,
    pub velocity: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Guns,
    /// The explosion of a weapon or a flak shell.
    Blast(Kind),
    Crash(Surface),
    /// With the aircraft of the pilot in this seat.
    Collision(Seat),
    /// Flying into an object.
    Rammed(Kind),
    /// The pilot left the match or their seat, or lost their connection and did not return.
    BailedOut,
}

impl Kill {
    pub(super) fn is_valid(&self) -> bool {
        let is_cause_valid = match self.cause {
            Cause::Collision(other) => other.exists(),
            _ => true,
        };
        is_cause_valid
            && self.victim.seat.exists()
            && self.killer.is_none_or(Seat::exists)
            && is_position(self.position)
            && f64::from(self.velocity.length()) <= MAX_SPEED_MPS
    }
}

/// The end of an object. None is sent for a flare, or for anything else that only runs out of time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ObjectEnd {
    pub id: ObjectId,
    pub kind: Kind,
    pub team: Option<Team>,
    pub position: DVec3,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A missile, bomb or shell exploded.
    Burst,
    Destroyed {
        by: Option<Seat>,
    },
    /// A pickup was collected.
    Taken {
        by: Seat,
    },
    /// A drifting target, such as a balloon, departed when its time was up.
    Left,
}

impl ObjectEnd {
    pub(super) fn is_valid(&self) -> bool {
        let pilot = match self.fate {
            Fate::Destroyed { by } => by,
            Fate::Taken { by } => Some(by),
            Fate::Burst | Fate::Left => None,
        };
        is_position(self.position) && pilot.is_none_or(Seat::exists)
    }
}
