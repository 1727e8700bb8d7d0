//! Swept tests between things that move, and the spatial index that keeps them few.

use glam::DVec3;

use crate::guns::Bullet;
use crate::ids::{Target, Team, are_friends};
use crate::terrain::{Surface, Terrain};

/// A straight movement over one tick.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub from: DVec3,
    pub to: DVec3,
}

impl Path {
    pub fn at(&self, fraction: f64) -> DVec3 {
        self.from.lerp(self.to, fraction)
    }

    /// The share of the tick after which two movers first come within `distance` of each other.
    pub fn meets(&self, other: &Path, distance: f64) -> Option<f64> {
        let start = self.from - other.from;
        let motion = self.to - other.to - start;
        let outside = start.length_squared() - distance * distance;
        if outside <= 0.0 {
            return Some(0.0);
        }
        let closing = -start.dot(motion);
        let discriminant = closing * closing - motion.length_squared() * outside;
        if closing <= 0.0 || discriminant < 0.0 {
            return None;
        }
        Some(outside / (closing + discriminant.sqrt())).filter(|&fraction| fraction <= 1.0)
    }
}

/// Something that can be hurt during this tick.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub id: Target,
    /// Its side, as far as being spared by friends goes.
    pub team: Option<Team>,
    pub path: Path,
    pub hit_radius_m: f64,
    pub collision_radius_m: f64,
}

/// What a bullet ran into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Struck {
    Body(Target),
    Ground(Surface),
}

/// The bodies of one tick, sorted from west to east so that a path is tested only against those
/// in its own narrow strip of the sky.
#[derive(Default)]
pub struct Bodies {
    sorted: Vec<Body>,
    /// No body reaches farther east or west of where it started.
    reach_m: f64,
}

impl Bodies {
    pub fn refill(&mut self, bodies: impl Iterator<Item = Body>) {
        self.sorted.clear();
        self.sorted.extend(bodies);
        self.sorted.sort_unstable_by(|one, other| {
            one.path.from.x.total_cmp(&other.path.from.x).then(one.id.cmp(&other.id))
        });
        let reach = |body: &Body| {
            (body.path.to.x - body.path.from.x).abs()
                + body.hit_radius_m.max(body.collision_radius_m)
        };
        self.reach_m = self.sorted.iter().map(reach).fold(0.0, f64::max);
    }

    fn near(&self, path: Path, radius_m: f64) -> impl Iterator<Item = &Body> {
        let west = path.from.x.min(path.to.x) - radius_m - self.reach_m;
        let east = path.from.x.max(path.to.x) + radius_m + self.reach_m;
        let first = self.sorted.partition_point(|body| body.path.from.x < west);
        self.sorted[first..].iter().take_while(move |body| body.path.from.x <= east)
    }

    /// Flies a bullet for one tick. If it strikes, it is left at the place and is spent.
    /// It passes through its shooter's friends.
    pub fn fly_bullet(
        &self,
        bullet: &mut Bullet,
        team: Option<Team>,
        terrain: &Terrain,
    ) -> Option<Struck> {
        let path = Path { from: bullet.advance(), to: bullet.position };
        let bodies = self
            .near(path, 0.0)
            .filter(|body| {
                let is_own =
                    matches!(body.id, Target::Aircraft(id) if id.seat == bullet.shooter.seat);
                !is_own && !are_friends(body.team, team)
            })
            .filter_map(|body| {
                Some((path.meets(&body.path, body.hit_radius_m)?, Struck::Body(body.id)))
            });
        let ground = terrain
            .sweep(path.from, path.to)
            .map(|impact| (impact.fraction, Struck::Ground(impact.surface)));
        let (fraction, struck) =
            bodies.chain(ground).min_by(|one, other| one.0.total_cmp(&other.0))?;
        bullet.position = path.at(fraction);
        bullet.ticks_left = 0;
        Some(struck)
    }

    /// Each body whose hit radius comes within `radius_m` of a point at the end of the tick, and
    /// how near.
    pub fn within(&self, at: DVec3, radius_m: f64) -> impl Iterator<Item = (&Body, f64)> {
        let gap = move |body: &Body| (body.path.to.distance(at) - body.hit_radius_m).max(0.0);
        let near = self.near(Path { from: at, to: at }, radius_m);
        near.map(move |body| (body, gap(body))).filter(move |&(_, gap)| gap < radius_m)
    }

    /// The share of the tick after which a mover first comes within `radius_m` of a body that
    /// `counts`.
    pub fn first_met(
        &self,
        path: Path,
        radius_m: f64,
        counts: impl Fn(&Body) -> bool,
    ) -> Option<f64> {
        let met = |body: &Body| path.meets(&body.path, radius_m + body.hit_radius_m);
        self.near(path, radius_m).filter(|body| counts(body)).filter_map(met).min_by(f64::total_cmp)
    }

    /// Each pair of foes that fly into each other, once.
    pub fn collisions(&self) -> impl Iterator<Item = [Target; 2]> {
        self.sorted.iter().flat_map(|one| {
            self.near(one.path, one.collision_radius_m)
                .filter(|other| one.id < other.id && !are_friends(one.team, other.team))
                .filter(|other| {
                    let distance = one.collision_radius_m + other.collision_radius_m;
                    one.path.meets(&other.path, distance).is_some()
                })
                .map(|other| [one.id, other.id])
        })
    }
}
