//! Everything in a match but aircraft and bullets, and how each moves. The server and prediction
//! both call [`Object::advance`].

use glam::{DVec3, Vec3Swizzles};

use crate::collision::{Body, Path};
use crate::flight::{Flight, GRAVITY_MPS2};
use crate::ids::{ObjectId, Seat, Target, Team};
use crate::missiles;
use crate::terrain::Terrain;
use crate::tick::{TICK_SECONDS, ticks};

/// No object goes faster. Snapshots rely on it.
pub const OBJECT_SPEED_LIMIT_MPS: f64 = 600.0;
pub const FLARE_TICKS: i32 = ticks(3.0);
pub const BOMB_TICKS: i32 = ticks(16.0);
/// An aircraft that passes this near takes a pickup.
pub const PICKUP_REACH_M: f64 = 30.0;
/// Bombs fall faster than stones, so that a run at a low height is over quickly.
pub(crate) const BOMB_FALL_MPS2: f64 = 2.2 * GRAVITY_MPS2;
const FLARE_DRAG_PER_SECOND: f64 = 1.1;

crate::named_enum! {
    /// Snapshots give its place in this list, in four bits.
    Kind {
        Missile = "missile",
        Flare = "flare",
        Bomb = "bomb",
        /// What flak guns and airships fire. It bursts when its time is up.
        Shell = "shell",
        Repair = "repair",
        Rearm = "rearm",
        Balloon = "balloon",
        Airship = "airship",
        Saucer = "saucer",
        Hangar = "hangar",
        Tower = "tower",
        FuelTank = "fuel tank",
        Flak = "flak gun",
    }
}

/// How much a kind that can be destroyed can take, and how large it is.
#[derive(Clone, Copy, Debug)]
pub struct Hull {
    pub hit_points: f64,
    pub radius_m: f64,
}

impl Kind {
    pub fn hull(self) -> Option<Hull> {
        let (hit_points, radius_m) = match self {
            Kind::Balloon => (25.0, 14.0),
            Kind::Airship => (520.0, 26.0),
            Kind::Saucer => (45.0, 11.0),
            Kind::Hangar => (900.0, 22.0),
            Kind::Tower => (600.0, 13.0),
            Kind::FuelTank => (450.0, 14.0),
            Kind::Flak => (260.0, 9.0),
            _ => return None,
        };
        Some(Hull { hit_points, radius_m })
    }

    /// It stands on the ground, and no missile locks on to it.
    pub fn is_structure(self) -> bool {
        matches!(self, Kind::Hangar | Kind::Tower | Kind::FuelTank | Kind::Flak)
    }

    /// How high the middle of a structure stands above the ground.
    pub fn middle_m(self) -> f64 {
        match self {
            Kind::Tower => 14.0,
            Kind::Hangar | Kind::FuelTank => 6.0,
            _ => 2.0,
        }
    }

    /// It is fired or let go.
    pub fn is_ordnance(self) -> bool {
        matches!(self, Kind::Missile | Kind::Flare | Kind::Bomb | Kind::Shell)
    }

    pub fn is_pickup(self) -> bool {
        matches!(self, Kind::Repair | Kind::Rearm)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    pub id: ObjectId,
    pub kind: Kind,
    pub team: Option<Team>,
    /// Who launched it.
    pub owner: Option<Seat>,
    pub position: DVec3,
    pub velocity: DVec3,
    /// From 1 down to 0.
    pub health: f32,
    /// `None` for one that lasts.
    pub ticks_left: Option<i32>,
    /// What a missile homes on.
    pub target: Option<Target>,
}

/// Where something is, and how it moves.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub position: DVec3,
    pub velocity: DVec3,
}

impl Flight {
    pub fn motion(&self) -> Motion {
        Motion { position: self.position, velocity: self.velocity }
    }
}

impl Object {
    /// One that is whole and at rest, lasts, is nobody's, and has yet to be given its number.
    pub fn new(kind: Kind, position: DVec3) -> Object {
        Object {
            id: ObjectId(0),
            kind,
            team: None,
            owner: None,
            position,
            velocity: DVec3::ZERO,
            health: 1.0,
            ticks_left: None,
            target: None,
        }
    }

    /// A missile, flare or bomb as it leaves an aircraft.
    pub fn released(kind: Kind, from: &Flight) -> Object {
        let (push, ticks) = match kind {
            Kind::Missile => return missiles::launched(from),
            Kind::Flare => (from.up() * -14.0, FLARE_TICKS),
            _ => (DVec3::ZERO, BOMB_TICKS),
        };
        let position = from.position - from.up() * 1.5;
        Object {
            velocity: from.velocity + push,
            ticks_left: Some(ticks),
            ..Object::new(kind, position)
        }
    }

    pub fn motion(&self) -> Motion {
        Motion { position: self.position, velocity: self.velocity }
    }

    /// Moves it on by one tick. `quarry` is how a missile's quarry stood before the tick.
    pub fn advance(&mut self, target: Option<Motion>) -> Path {
        let gravity = |mps2: f64| DVec3::NEG_Y * mps2 * TICK_SECONDS;
        match self.kind {
            Kind::Missile => missiles::guide(self, target),
            Kind::Flare => {
                self.velocity +=
                    gravity(GRAVITY_MPS2) - self.velocity * FLARE_DRAG_PER_SECOND * TICK_SECONDS;
            }
            Kind::Bomb => self.velocity += gravity(BOMB_FALL_MPS2),
            _ => {}
        }
        self.velocity = self.velocity.clamp_length_max(OBJECT_SPEED_LIMIT_MPS);
        self.ticks_left = self.ticks_left.map(|left| left - 1);
        let from = self.position;
        self.position += self.velocity * TICK_SECONDS;
        Path { from, to: self.position }
    }

    pub fn is_spent(&self) -> bool {
        self.ticks_left.is_some_and(|left| left <= 0)
    }

    /// As it moved over the last tick, if it can be hurt.
    pub fn body(&self) -> Option<Body> {
        let radius_m = self.kind.hull()?.radius_m;
        Some(Body {
            id: Target::Object(self.id),
            team: self.team,
            path: Path { from: self.position - self.velocity * TICK_SECONDS, to: self.position },
            hit_radius_m: radius_m,
            collision_radius_m: 0.6 * radius_m,
        })
    }
}

/// Where a bomb that was let go now would meet the ground.
pub fn bomb_impact(from: &Flight, terrain: &Terrain) -> Option<DVec3> {
    const STRIDE_TICKS: i32 = 10;
    let bomb = Object::released(Kind::Bomb, from);
    // The sum of the ticks' steps, so that the marker agrees with `advance`.
    let after = |ticks: i32| {
        let seconds = f64::from(ticks) * TICK_SECONDS;
        bomb.position
            + (bomb.velocity - DVec3::Y * BOMB_FALL_MPS2 * (seconds + TICK_SECONDS) / 2.0) * seconds
    };
    (0..BOMB_TICKS).step_by(STRIDE_TICKS as usize).find_map(|ticks| {
        let path = Path { from: after(ticks), to: after(ticks + STRIDE_TICKS) };
        let at = path.at(terrain.sweep(path.from, path.to)?.fraction);
        Some(at.with_y(terrain.ground_m(at.xz())))
    })
}
