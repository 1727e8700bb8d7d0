//! The ground: an endless mesh of triangles that is a pure function of a [`Landscape`].
//!
//! Heights stand on a square grid of posts. Each cell is split from its north-west post to its
//! south-east one. Collision uses these very triangles, and so does the finest level of drawing.

pub mod airfield;
mod blocks;
mod cache;
mod cover;
mod generators;
pub mod noise;

use std::sync::Arc;

pub use airfield::Airfield;
use cache::HeightCache;
pub use cover::Cover;
use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::ids::Team;
use crate::maths::{cell_of, flat};
use crate::random::{Seed, hash};
use crate::world::World;

/// The distance between posts.
pub const CELL_M: f64 = 16.0;
pub const MAX_RUGGEDNESS: f64 = 2.0;
/// The version of the generators. Golden hashes pin what it makes.
pub const GENERATOR_VERSION: u32 = 1;
/// Flat land stands this high, clear of the sea and its beach.
const PLAIN_M: f64 = 14.0;

/// All that the ground depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landscape {
    pub generator_version: u32,
    pub world: World,
    pub seed: Seed,
    pub ruggedness: f64,
}

impl Landscape {
    pub fn new(world: World, seed: Seed, ruggedness: f64) -> Landscape {
        Landscape { generator_version: GENERATOR_VERSION, world, seed, ruggedness }
    }

    /// The land as it is before airfields are built.
    fn wild_m(&self, key: u64, at: DVec2) -> f64 {
        let relief = generators::relief(&self.world.land, key, at).min(1.0);
        let plain = PLAIN_M * (1.0 - 4.0 * self.ruggedness).max(0.0);
        relief * self.world.land.height_m * self.ruggedness + plain
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    Land,
    Water,
}

/// Where a path first meets the ground.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The share of the path that lies before it.
    pub fraction: f64,
    pub surface: Surface,
}

pub struct Terrain {
    landscape: Landscape,
    key: u64,
    airfields: [Airfield; 2],
    cache: HeightCache,
    /// The highest post of each block.
    peaks: Arc<HeightCache>,
}

impl Terrain {
    pub fn new(landscape: Landscape) -> Terrain {
        Terrain::for_aircraft(landscape, 1)
    }

    /// The same ground, with memory for as much of it as this many aircraft fly over at once.
    pub fn for_aircraft(landscape: Landscape, aircraft: usize) -> Terrain {
        let [cache, peaks] = [(); 2].map(|()| HeightCache::for_aircraft(aircraft));
        let key = hash(landscape.seed.0, 0);
        let airfields =
            Team::BOTH.map(|team| Airfield::site(team, key, |at| landscape.wild_m(key, at)));
        Terrain { key, airfields, landscape, cache, peaks: Arc::new(peaks) }
    }

    /// Blue's and orange's, where a mode gives them owners.
    pub fn airfields(&self) -> &[Airfield; 2] {
        &self.airfields
    }

    /// Whose airfield a place is on.
    pub fn airfield_at(&self, at: DVec2) -> Option<Team> {
        Team::BOTH.into_iter().find(|team| self.airfields[team.index()].distance_m(at) == 0.0)
    }

    /// Of land or water, smoothed over about the size of an aircraft.
    pub fn normal(&self, at: DVec2) -> DVec3 {
        let fall = |axis: DVec2| self.ground_m(at - axis * 6.0) - self.ground_m(at + axis * 6.0);
        DVec3::new(fall(DVec2::X), 12.0, fall(DVec2::Y)).normalize()
    }

    pub fn landscape(&self) -> &Landscape {
        &self.landscape
    }

    pub fn world(&self) -> &World {
        &self.landscape.world
    }

    /// Random bits of this landscape's own, for scenery.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// No ground is higher than this.
    pub fn highest_m(&self) -> f64 {
        self.world().land.height_m * self.landscape.ruggedness + PLAIN_M
    }

    /// The height of the post `east` and `south` cells from the origin.
    pub fn post(&self, east: i64, south: i64) -> f32 {
        self.smooth_m(DVec2::new(east as f64, south as f64) * CELL_M)
    }

    /// The smooth shape on which the posts stand. It serves shading; nothing collides with it.
    pub fn smooth_m(&self, at: DVec2) -> f32 {
        let wild = self.landscape.wild_m(self.key, at);
        // Levelling comes last, so that one field's approach never cuts into the other field.
        let cut = self.airfields.iter().fold(wild, |land, airfield| airfield.cut(at, land));
        self.airfields.iter().fold(cut, |land, airfield| airfield.level(at, land)) as f32
    }

    fn cached_post(&self, east: i64, south: i64) -> f64 {
        self.cache.height(east, south, || self.post(east, south)).into()
    }

    /// The height of the land at (x, z), under water too.
    pub fn land_m(&self, at: DVec2) -> f64 {
        let (I64Vec2 { x: east, y: south }, within) = cell_of(at / CELL_M);
        let first = self.cached_post(east, south);
        let last = self.cached_post(east + 1, south + 1);
        let (middle, long, short) = if within.x >= within.y {
            (self.cached_post(east + 1, south), within.x, within.y)
        } else {
            (self.cached_post(east, south + 1), within.y, within.x)
        };
        first + (middle - first) * long + (last - middle) * short
    }

    /// The height of land or water, whichever is on top.
    pub fn ground_m(&self, at: DVec2) -> f64 {
        self.land_m(at).max(self.sea_m())
    }

    /// The height of land or water at the nearest post, for a third of the work of the exact one.
    pub(crate) fn roughly_m(&self, at: DVec2) -> f64 {
        let (post, _) = cell_of(at / CELL_M + 0.5);
        self.cached_post(post.x, post.y).max(self.sea_m())
    }

    /// How far a point is above land or water.
    pub fn clearance_m(&self, position: DVec3) -> f64 {
        position.y - self.ground_m(position.xz())
    }

    fn sea_m(&self) -> f64 {
        if self.world().sea.is_some() { 0.0 } else { f64::NEG_INFINITY }
    }

    /// True only if a ball moved along a short path stays above every post around it.
    pub fn is_clear(&self, from: DVec3, to: DVec3, radius: f64) -> bool {
        let (low, high) = (from.min(to) - radius, from.max(to) + radius);
        if low.y > self.highest_m() || self.is_above_blocks(low, high) {
            return true;
        }
        let (first, last) = (cell_of(low.xz() / CELL_M).0, -cell_of(-high.xz() / CELL_M).0);
        low.y > self.sea_m()
            && (first.x..=last.x)
                .all(|east| (first.y..=last.y).all(|south| self.cached_post(east, south) < low.y))
    }

    /// Where a straight path first meets land or water. It is exact, however thin the ridge.
    pub fn sweep(&self, from: DVec3, to: DVec3) -> Option<Impact> {
        if from.y.min(to.y) > self.highest_m() || self.passes_above_blocks(from, to) {
            return None;
        }
        let land = self.sweep_land(from, to).map(|fraction| (fraction, Surface::Land));
        let water = entry(from.y - self.sea_m(), to.y - self.sea_m())
            .map(|fraction| (fraction, Surface::Water));
        let first = land.into_iter().chain(water).min_by(|one, other| one.0.total_cmp(&other.0));
        first.map(|(fraction, surface)| Impact { fraction, surface })
    }

    /// The height above the land changes evenly between the edges of triangles, so it is enough
    /// to look where the path crosses one: a line of posts either way, or a diagonal.
    fn sweep_land(&self, from: DVec3, to: DVec3) -> Option<f64> {
        let lines = |at: DVec3| DVec3::new(at.x, at.z, at.x - at.z) / CELL_M;
        let (start, travel) = (lines(from), lines(to) - lines(from));
        let spacing = travel.abs().recip();
        let to_line = DVec3::select(
            travel.cmpgt(DVec3::ZERO),
            start.floor() + 1.0 - start,
            start - (start.ceil() - 1.0),
        );
        let mut crossings = to_line * spacing;

        let height = |fraction: f64| {
            let point = from.lerp(to, fraction);
            point.y - self.land_m(point.xz())
        };
        let (mut passed, mut above) = (0.0, height(0.0));
        while passed < 1.0 {
            let line = crossings.min_position();
            let next = crossings[line].min(1.0);
            let next_above = height(next);
            if let Some(share) = entry(above, next_above) {
                return Some(passed + (next - passed) * share);
            }
            crossings[line] += spacing[line];
            (passed, above) = (next, next_above);
        }
        None
    }

    /// The slope (rise over run) that clears the next few seconds of ground by `clearance_m`,
    /// for something that keeps its present heading.
    pub fn climb_needed(&self, position: DVec3, velocity: DVec3, clearance_m: f64) -> f64 {
        let heading = flat(velocity).normalize_or(DVec3::X);
        let speed = velocity.length().max(80.0);
        let slope = |seconds: f64| {
            let run = speed * seconds;
            // Near ground may be cleared by less, or every low pass would end in a zoom.
            let margin = clearance_m * (0.4 + 0.3 * seconds).min(1.0);
            (margin - self.clearance_m(position + heading * run)) / run
        };
        [0.4, 0.8, 1.2, 1.7, 2.3, 3.0, 4.0, 5.5].map(slope).into_iter().fold(f64::MIN, f64::max)
    }
}

/// The share of an even change from one height to another at which it reaches zero.
fn entry(above: f64, then_above: f64) -> Option<f64> {
    if above <= 0.0 { Some(0.0) } else { (then_above <= 0.0).then(|| above / (above - then_above)) }
}
