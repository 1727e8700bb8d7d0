//! The match as a pilot sees it, ready to be drawn.

use std::sync::Arc;

use glam::{DQuat, DVec3};
use tallyho_shared::aircraft::AircraftType;
use tallyho_shared::airspace::Airspace;
use tallyho_shared::collision::Struck;
use tallyho_shared::controls::Controls;
use tallyho_shared::flight::Flight;
use tallyho_shared::guns::Bullet;
use tallyho_shared::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_shared::objects::Object;
use tallyho_shared::protocol::{Arms, Ending, Kill, Round, Wave};
use tallyho_shared::terrain::Terrain;
use tallyho_shared::tick::Tick;

use crate::sortie::Roster;

/// What stays the same for a whole round.
pub struct Stage {
    pub round: Round,
    pub airspace: Airspace,
    pub aircraft: Vec<AircraftType>,
}

impl Stage {
    pub fn new(round: Round, aircraft: Vec<AircraftType>) -> Stage {
        let terrain = Terrain::new(round.landscape.clone());
        Stage { airspace: Airspace { terrain, arena: round.arena }, round, aircraft }
    }
}

/// Everything at the end of one tick: the one that the pilot's newest input is for.
#[derive(Clone)]
pub struct View {
    pub tick: Tick,
    pub seat: Seat,
    pub stage: Arc<Stage>,
    pub roster: Arc<Roster>,
    /// All that are in the air, the pilot's own too, in order of seat.
    pub aircraft: Vec<Drawn>,
    pub bullets: Vec<Bullet>,
    /// In order of number.
    pub objects: Vec<Object>,
    /// As the server last told it.
    pub arms: Arms,
    /// What the pilot's missiles are to lock on to.
    pub target: Option<Target>,
    /// Set while the pilot is destroyed.
    pub waiting: Option<Waiting>,
    /// How long ago the last snapshot arrived.
    pub silent_seconds: f64,
    /// The host has stopped the match.
    pub paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waiting {
    Seconds(f64),
    ForTheNextWave,
}

impl View {
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.objects[self.objects.binary_search_by_key(&id, |object| object.id).ok()?])
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&Drawn> {
        let index = self.aircraft.binary_search_by_key(&seat, |drawn| drawn.id.seat).ok()?;
        Some(&self.aircraft[index])
    }

    pub fn own(&self) -> Option<&Drawn> {
        self.in_seat(self.seat)
    }
}

/// An aircraft where it is shown: predicted, with what is left of recent corrections.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    pub id: AircraftId,
    /// An index into the stage's aircraft types.
    pub kind: usize,
    pub team: Option<Team>,
    pub flight: Flight,
    pub acceleration: DVec3,
    pub controls: Controls,
    pub health: f32,
    pub protected: bool,
}

impl Drawn {
    /// The aircraft a fraction of a tick later, for a frame that falls between two.
    pub fn after(mut self, seconds: f64) -> Drawn {
        self.flight.position += self.flight.velocity * seconds;
        self.flight.attitude *= DQuat::from_scaled_axis(self.flight.spin * seconds);
        self
    }
}

/// Something to show or sound. Each is told once, however often prediction is replayed.
#[derive(Clone, Debug)]
pub enum Happening {
    Fired(Bullet),
    /// As drawn. Whether it did damage, only the server says.
    Struck(Bullet, Struck),
    /// The server counted one of the pilot's hits.
    HitGiven(Target),
    /// Flak has no shooter.
    HitTaken {
        from: Option<Seat>,
    },
    /// A missile, flare, bomb or shell, when it is first seen.
    Released(Object),
    Ended(Ending),
    Points {
        points: u32,
        combo: u8,
    },
    Wave(Wave),
    /// The aircraft, as it was last drawn.
    Destroyed(Drawn),
    Kill(Kill),
    Joined(String),
    Left(String),
    Chat {
        /// `None` is the server.
        from: Option<Seat>,
        name: String,
        text: String,
        team_only: bool,
    },
}
