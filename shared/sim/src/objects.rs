//! One object in a match, which is anything but an aircraft or a bullet. The server and prediction
//! both move it with [`Object::advance`].

use glam::{DVec3, Vec3Swizzles};

use crate::collision::{Body, Path};
use crate::flight::Flight;
use crate::ids::{ObjectId, Seat, Target, Team};
use crate::motion::Motion;
use crate::object_kinds::{Kind, Launcher, Weapon};
use crate::terrain::Terrain;
use crate::tick::{TICK_SECONDS, ticks};

/// No object goes faster. Snapshots rely on it.
pub const OBJECT_SPEED_LIMIT_MPS: f64 = 600.0;
/// An aircraft that passes this near takes a pickup.
pub const PICKUP_REACH_M: f64 = 30.0;
/// An aircraft collides with an object within this share of the radius that bullets hit.
const COLLISION_SHARE: f64 = 0.6;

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
    /// `None` if it has no time limit.
    pub ticks_left: Option<i32>,
    /// What a guided weapon is following.
    pub target: Option<Target>,
}

impl Object {
    /// An undamaged object at rest, with no owner or time limit. The server gives it its id.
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

    /// A weapon as it leaves an aircraft.
    pub fn launched(weapon: Weapon, from: &Flight) -> Object {
        let spec = weapon.spec();
        let launcher = Launcher { velocity: from.velocity, nose: from.nose(), up: from.up() };
        Object {
            velocity: weapon.kind().behaviour().launch_velocity(launcher),
            ticks_left: Some(ticks(spec.life_seconds)),
            ..Object::new(weapon.kind(), from.position - launcher.up * spec.mount_below_m)
        }
    }

    pub fn motion(&self) -> Motion {
        Motion { position: self.position, velocity: self.velocity }
    }

    /// Whether its seeker has a point in view, if no ground is in the way.
    pub fn sees(&self, point: DVec3) -> bool {
        self.kind.behaviour().sees(self.motion(), point)
    }

    /// Moves it by one tick. `target` is where its target was before the tick. A target that is gone
    /// or out of view is lost for good.
    pub fn advance(&mut self, target: Option<Motion>) -> Path {
        let target = target.filter(|target| self.sees(target.position));
        if target.is_none() {
            self.target = None;
        }
        let velocity = self.kind.behaviour().next_velocity(self.motion(), target);
        self.velocity = velocity.clamp_length_max(OBJECT_SPEED_LIMIT_MPS);
        self.ticks_left = self.ticks_left.map(|left| left - 1);
        let from = self.position;
        self.position += self.velocity * TICK_SECONDS;
        Path { from, to: self.position }
    }

    /// Whether its time has run out.
    pub fn is_spent(&self) -> bool {
        self.ticks_left.is_some_and(|left| left <= 0)
    }

    /// What bullets and aircraft could hit during the last tick. `None` if it cannot be destroyed.
    pub fn body(&self) -> Option<Body> {
        let radius_m = self.kind.hull()?.radius_m;
        Some(Body {
            id: Target::Object(self.id),
            team: self.team,
            path: Path { from: self.position - self.velocity * TICK_SECONDS, to: self.position },
            hit_radius_m: radius_m,
            collision_radius_m: COLLISION_SHARE * radius_m,
        })
    }
}

/// Where a bomb that was dropped now would hit the ground.
pub fn bomb_impact(from: &Flight, terrain: &Terrain) -> Option<DVec3> {
    const STRIDE_TICKS: i32 = 10;
    let bomb = Object::launched(Weapon::Bomb, from);
    let fall_mps2 = bomb.kind.behaviour().fall_mps2();
    // This is the sum of whole ticks and not the true parabola, so that it agrees with `advance`.
    let position_after = |ticks: i32| {
        let seconds = f64::from(ticks) * TICK_SECONDS;
        let mean_velocity = bomb.velocity - DVec3::Y * fall_mps2 * (seconds + TICK_SECONDS) / 2.0;
        bomb.position + mean_velocity * seconds
    };
    (0..bomb.ticks_left?).step_by(STRIDE_TICKS as usize).find_map(|ticks| {
        let path = Path { from: position_after(ticks), to: position_after(ticks + STRIDE_TICKS) };
        let at = path.at(terrain.sweep(path.from, path.to)?.fraction);
        Some(at.with_y(terrain.ground_m(at.xz())))
    })
}
