//! Swept collision tests between moving things, and the spatial index that limits how many are run.

use glam::DVec3;

use crate::guns::Bullet;
use crate::ids::{Target, Team, are_friends};
use crate::terrain::{Surface, Terrain};
use crate::tick::Tick;
use crate::units::Fleet;

/// A straight movement over one tick.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub from: DVec3,
    pub to: DVec3,
}

impl Path {
    /// The position after this share of the tick.
    pub fn at(&self, fraction: f64) -> DVec3 {
        self.from.lerp(self.to, fraction)
    }

    /// The time of impact: the share of the tick after which the two paths first come within
    /// `distance` of each other.
    pub fn time_of_impact(&self, other: &Path, distance: f64) -> Option<f64> {
        // Solves |offset + motion × t| = distance, a quadratic in t, for its smaller root.
        let offset = self.from - other.from;
        let motion = self.to - other.to - offset;
        let excess = offset.length_squared() - distance * distance;
        if excess <= 0.0 {
            return Some(0.0);
        }
        let closing = -offset.dot(motion);
        let discriminant = closing * closing - motion.length_squared() * excess;
        if closing <= 0.0 || discriminant < 0.0 {
            return None;
        }
        let fraction = excess / (closing + discriminant.sqrt());
        (fraction <= 1.0).then_some(fraction)
    }
}

/// Something that can be damaged during this tick, as a moving sphere.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub id: Target,
    /// Bullets and bodies of the same team pass through this body.
    pub team: Option<Team>,
    pub path: Path,
    /// The radius against bullets and other weapons.
    pub hit_radius_m: f64,
    /// The radius against other bodies.
    pub collision_radius_m: f64,
}

/// What a bullet hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BulletHit {
    Body(Target),
    Ground(Surface),
}

/// The spatial index of one tick's bodies. They are sorted from west to east (sweep and prune on
/// one axis), so a path is tested only against those in its own narrow strip of the sky.
#[derive(Default)]
pub struct BodyIndex {
    /// Sorted by the x at which each starts the tick.
    sorted: Vec<Body>,
    /// No part of any body gets farther than this east or west of where the body starts.
    max_extent_m: f64,
    /// The surface units whose hulls stop bullets, and the tick that they are placed for.
    fleet: Fleet,
    tick: Tick,
}

impl BodyIndex {
    /// Replaces the contents of the index, and keeps its allocation.
    pub fn refill(&mut self, bodies: impl Iterator<Item = Body>) {
        self.sorted.clear();
        self.sorted.extend(bodies);
        // Ties go by id, so that the order never depends on how the sort is implemented.
        self.sorted
            .sort_unstable_by(|a, b| a.path.from.x.total_cmp(&b.path.from.x).then(a.id.cmp(&b.id)));
        let extent_m = |body: &Body| {
            (body.path.to.x - body.path.from.x).abs()
                + body.hit_radius_m.max(body.collision_radius_m)
        };
        self.max_extent_m = self.sorted.iter().map(extent_m).fold(0.0, f64::max);
    }

    /// Makes the hulls of these units stop bullets, where they are at `tick`.
    pub fn set_fleet(&mut self, fleet: Fleet, tick: Tick) {
        self.fleet = fleet;
        self.tick = tick;
    }

    /// The broad phase: every body that might come within `radius_m` of a path.
    fn candidates(&self, path: Path, radius_m: f64) -> impl Iterator<Item = &Body> {
        let west = path.from.x.min(path.to.x) - radius_m - self.max_extent_m;
        let east = path.from.x.max(path.to.x) + radius_m + self.max_extent_m;
        let first = self.sorted.partition_point(|body| body.path.from.x < west);
        self.sorted[first..].iter().take_while(move |body| body.path.from.x <= east)
    }

    /// Advances a bullet by one tick. A bullet that hits something is spent, and is left at the
    /// point of impact. It passes through its shooter and through the shooter's `team`.
    pub fn fly_bullet(
        &self,
        bullet: &mut Bullet,
        team: Option<Team>,
        terrain: &Terrain,
    ) -> Option<BulletHit> {
        let from = bullet.advance();
        let path = Path { from, to: bullet.position };
        let can_hit = |body: &Body| {
            let is_shooter =
                matches!(body.id, Target::Aircraft(id) if id.seat == bullet.shooter.seat);
            !is_shooter && !are_friends(body.team, team)
        };
        let body_hits =
            self.candidates(path, 0.0).filter(|body| can_hit(body)).filter_map(|body| {
                let fraction = path.time_of_impact(&body.path, body.hit_radius_m)?;
                Some((fraction, BulletHit::Body(body.id)))
            });
        let ground_hit = terrain
            .sweep(path.from, path.to)
            .map(|impact| (impact.fraction, BulletHit::Ground(impact.surface)));
        let hull_hit = self.fleet.sweep(path.from, path.to, team, self.tick).map(|hit| {
            let body = hit.body.map(|id| BulletHit::Body(Target::Object(id)));
            (hit.fraction, body.unwrap_or(BulletHit::Ground(Surface::Landmark)))
        });
        let (fraction, first_hit) =
            body_hits.chain(ground_hit).chain(hull_hit).min_by(|(a, _), (b, _)| a.total_cmp(b))?;
        bullet.position = path.at(fraction);
        bullet.ticks_left = 0;
        Some(first_hit)
    }

    /// Each body whose hit sphere is within `radius_m` of a point at the end of the tick, with the
    /// distance from the point to that sphere.
    pub fn within(&self, at: DVec3, radius_m: f64) -> impl Iterator<Item = (&Body, f64)> {
        let gap_m = move |body: &Body| (body.path.to.distance(at) - body.hit_radius_m).max(0.0);
        self.candidates(Path { from: at, to: at }, radius_m)
            .map(move |body| (body, gap_m(body)))
            .filter(move |&(_, gap_m)| gap_m < radius_m)
    }

    /// The share of the tick after which a path first comes within `radius_m` of the hit sphere of
    /// a body that passes `filter`.
    pub fn first_contact(
        &self,
        path: Path,
        radius_m: f64,
        filter: impl Fn(&Body) -> bool,
    ) -> Option<f64> {
        self.candidates(path, radius_m)
            .filter(|body| filter(body))
            .filter_map(|body| path.time_of_impact(&body.path, radius_m + body.hit_radius_m))
            .min_by(f64::total_cmp)
    }

    /// Each pair of enemies that fly into each other, once.
    pub fn collisions(&self) -> impl Iterator<Item = [Target; 2]> {
        self.sorted.iter().flat_map(|body| {
            self.candidates(body.path, body.collision_radius_m)
                .filter(|other| body.id < other.id && !are_friends(body.team, other.team))
                .filter(|other| {
                    let distance = body.collision_radius_m + other.collision_radius_m;
                    body.path.time_of_impact(&other.path, distance).is_some()
                })
                .map(|other| [body.id, other.id])
        })
    }
}
