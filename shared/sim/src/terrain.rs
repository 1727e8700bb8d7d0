//! The ground: an endless mesh of triangles that is a pure function of a [`Landscape`].
//!
//! Heights are sampled on a square grid, whose points are called posts. Each cell is split from its
//! north-west post to its south-east post. Collision uses exactly these triangles, and so does the
//! renderer's finest level of detail.
//!
//! "Land" is the solid surface, which goes on under the sea. "Ground" is land or water, whichever
//! is on top. What is built on it is in [`places`].

pub mod airfield;
mod block_heights;
mod block_peaks;
mod cover;
mod generators;
mod height_cache;
mod height_field;
mod landscape;
mod line_of_sight;
pub mod map;
pub mod noise;
pub mod places;
mod sweep;
mod warm_up;

use std::sync::Arc;

pub use airfield::Airfield;
use block_heights::BlockHeights;
use block_peaks::BlockPeaks;
pub use cover::Cover;
use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};
use height_cache::HeightCache;
use height_field::HeightField;
pub use landscape::{GENERATOR_VERSION, Landscape, MAX_RUGGEDNESS};
use line_of_sight::CoarsePosts;
use places::{REGION_M, Region, Regions, TALLEST_M, Way};

use crate::ids::Team;
use crate::maths::{cell_of, flat};
use crate::world::World;

/// The distance between posts.
pub const CELL_M: f64 = 16.0;
/// The largest caches reach this far from the origin without wrapping around.
const MAX_WARM_UP_M: f64 = 30_000.0;
/// Of an arena's radius. Aircraft spawn within this, and few fly beyond it.
const WARMED_SHARE: f64 = 0.8;
/// A normal is measured across twice this distance, which is about the size of an aircraft.
const NORMAL_RADIUS_M: f64 = 6.0;
/// [`Terrain::climb_needed`] samples the ground this far ahead, as if at this speed or more.
const LOOKAHEAD_SECONDS: [f64; 8] = [0.4, 0.8, 1.2, 1.7, 2.3, 3.0, 4.0, 5.5];
const MIN_LOOKAHEAD_MPS: f64 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Land,
    Water,
    /// Something built, such as a bridge or a mast.
    Landmark,
}

/// Where a path first meets the ground.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The share of the path that lies before the impact.
    pub fraction: f64,
    pub surface: Surface,
}

/// Answers questions about the ground. Its caches change how fast an answer comes, never the answer.
pub struct Terrain {
    field: HeightField,
    posts: HeightCache,
    coarse_posts: CoarsePosts,
    peaks: BlockPeaks,
    regions: Regions,
}

impl Terrain {
    pub fn new(landscape: Landscape) -> Terrain {
        Terrain::for_aircraft(landscape, 1)
    }

    /// The same terrain, with caches sized for the ground that this many aircraft fly over at once.
    pub fn for_aircraft(landscape: Landscape, count: usize) -> Terrain {
        let regions = Regions::default();
        Terrain {
            field: HeightField::new(landscape),
            posts: HeightCache::for_aircraft(count),
            coarse_posts: CoarsePosts::for_aircraft(count),
            peaks: BlockPeaks::for_aircraft(count, regions.clone()),
            regions,
        }
    }

    /// A job for another thread, which generates the places, ways and peaks around the origin before
    /// a new round needs them all at once. The job ends early if the terrain is dropped.
    pub fn warm_up_job(&self, radius_m: f64) -> impl FnOnce() + Send + use<> {
        let field = self.field.clone();
        let peaks = self.peaks.clone();
        let regions = self.regions.clone();
        let coarse_posts = self.coarse_posts.clone();
        move || {
            let middle = DVec2::splat(REGION_M / 2.0);
            for region in regions.over(&field, -middle, middle) {
                region.ways(&field);
            }
            // The peaks take by far the longest, so they come last.
            let reach = DVec2::splat(radius_m.min(MAX_WARM_UP_M));
            regions.over(&field, -reach, reach).for_each(drop);
            warm_up::fill(&field, &peaks, &coarse_posts, WARMED_SHARE * reach.x);
        }
    }

    pub fn landscape(&self) -> &Landscape {
        self.field.landscape()
    }

    pub fn world(&self) -> &World {
        &self.landscape().world
    }

    /// Random bits that are particular to this landscape, for seeding its scenery.
    pub fn key(&self) -> u64 {
        self.field.key()
    }

    /// Indexed by the team that owns each, in modes where airfields have owners.
    pub fn airfields(&self) -> &[Airfield; 2] {
        self.field.airfields()
    }

    /// The team whose airfield a place is on.
    pub fn airfield_at(&self, at: DVec2) -> Option<Team> {
        Team::BOTH.into_iter().find(|team| self.airfields()[team.index()].distance_m(at) == 0.0)
    }

    /// The cover at a point on the land, where the vertical part of the normal is `normal_y`.
    pub fn cover(&self, at: DVec3, normal_y: f64) -> Cover {
        Cover::at(&self.field, at, normal_y)
    }
}

/// What is built.
impl Terrain {
    /// The regions that reach within a distance of a place, east or west and north or south.
    pub fn regions_near(&self, at: DVec2, range_m: f64) -> impl Iterator<Item = Arc<Region>> {
        self.regions.over(&self.field, at - range_m, at + range_m)
    }

    /// A region's streets, roads and railways. The first call for a region takes milliseconds.
    pub fn ways_in<'a>(&self, region: &'a Region) -> &'a [Way] {
        region.ways(&self.field)
    }

    /// The height of the ground, or of anything that is built on it within a few dozen metres.
    pub fn skyline_m(&self, at: DVec2) -> f64 {
        self.ground_m(at).max(self.built_top_m(at))
    }

    /// The same without the ground. It is far below that if nothing is built there.
    pub(crate) fn built_top_m(&self, at: DVec2) -> f64 {
        self.regions.top_m(&self.field, at).into()
    }

    /// The share of a short path that lies before it comes within `margin_m` of something built.
    /// The margin may be 20 m at most.
    pub fn sweep_places(&self, from: DVec3, to: DVec3, margin_m: f64) -> Option<f64> {
        if self.is_above_peaks(from - DVec3::Y * margin_m, to - DVec3::Y * margin_m) {
            return None;
        }
        self.regions.sweep(&self.field, from, to, margin_m)
    }

    /// A quick, conservative test that a path meets nothing at all.
    fn is_above_peaks(&self, from: DVec3, to: DVec3) -> bool {
        from.y.min(to.y) > self.highest_m() + TALLEST_M
            || self.peaks.is_path_clear(&self.field, from, to)
    }
}

/// Heights.
impl Terrain {
    /// No ground is higher than this.
    pub fn highest_m(&self) -> f64 {
        self.landscape().highest_m()
    }

    /// The smooth surface that the posts sample. It is for shading, and nothing collides with it.
    pub fn smooth_m(&self, at: DVec2) -> f32 {
        self.field.height_m(at)
    }

    /// The height of the post `east` and `south` cells from the origin. It is not cached.
    pub fn post(&self, east: i64, south: i64) -> f32 {
        self.field.post(east, south)
    }

    fn cached_post(&self, east: i64, south: i64) -> f64 {
        self.posts.get_or_insert_with(east, south, || self.post(east, south)).into()
    }

    /// The height of the land at (x, z), under water too.
    pub fn land_m(&self, at: DVec2) -> f64 {
        let (I64Vec2 { x: east, y: south }, within) = cell_of(at / CELL_M);
        let north_west = self.cached_post(east, south);
        let south_east = self.cached_post(east + 1, south + 1);
        // Interpolate along the two short sides of the triangle, by way of its right-angled corner.
        let (corner, to_corner, from_corner) = if within.x >= within.y {
            (self.cached_post(east + 1, south), within.x, within.y)
        } else {
            (self.cached_post(east, south + 1), within.y, within.x)
        };
        north_west + (corner - north_west) * to_corner + (south_east - corner) * from_corner
    }

    /// The height of land or water, whichever is on top.
    pub fn ground_m(&self, at: DVec2) -> f64 {
        self.land_m(at).max(self.sea_level_m())
    }

    /// The [skyline](Self::skyline_m) at the nearest post, for less work. Bots steer by this.
    pub(crate) fn approximate_ground_m(&self, at: DVec2) -> f64 {
        let (post, _) = cell_of(at / CELL_M + 0.5);
        self.cached_post(post.x, post.y).max(self.sea_level_m()).max(self.built_top_m(at))
    }

    /// An upper bound on the skyline, both at a place and at the post nearest to it.
    pub(crate) fn ground_upper_bound_m(&self, at: DVec2) -> f64 {
        self.peaks.upper_bound_m(&self.field, at)
    }

    /// How far a point is above the ground.
    pub fn clearance_m(&self, position: DVec3) -> f64 {
        position.y - self.ground_m(position.xz())
    }

    /// The normal of the ground, smoothed over about the size of an aircraft.
    pub fn normal(&self, at: DVec2) -> DVec3 {
        let drop_along = |axis: DVec2| {
            let offset = axis * NORMAL_RADIUS_M;
            self.ground_m(at - offset) - self.ground_m(at + offset)
        };
        DVec3::new(drop_along(DVec2::X), 2.0 * NORMAL_RADIUS_M, drop_along(DVec2::Y)).normalize()
    }

    fn sea_level_m(&self) -> f64 {
        self.landscape().sea_level_m()
    }
}

/// Collision.
impl Terrain {
    /// A quick, conservative test for a sphere that moves along a short path. It is true only if the
    /// sphere stays above every post around it, so false does not prove a hit.
    pub fn is_clear(&self, from: DVec3, to: DVec3, radius_m: f64) -> bool {
        let min = from.min(to) - radius_m;
        let max = from.max(to) + radius_m;
        if min.y > self.highest_m() || self.peaks.is_box_clear(&self.field, min, max) {
            return true;
        }
        // The box's corners, rounded outwards to posts.
        let first = cell_of(min.xz() / CELL_M).0;
        let last = -cell_of(-max.xz() / CELL_M).0;
        min.y > self.sea_level_m()
            && (first.x..=last.x)
                .all(|east| (first.y..=last.y).all(|south| self.cached_post(east, south) < min.y))
    }

    /// Where a straight path first meets land, water or something built. It is exact, however thin
    /// the ridge or the cable.
    pub fn sweep(&self, from: DVec3, to: DVec3) -> Option<Impact> {
        if self.is_above_peaks(from, to) {
            return None;
        }
        let land = sweep::against_land(from, to, |at| self.land_m(at))
            .map(|fraction| Impact { fraction, surface: Surface::Land });
        let water = sweep::against_sea(from, to, self.sea_level_m())
            .map(|fraction| Impact { fraction, surface: Surface::Water });
        let built = (self.regions.sweep(&self.field, from, to, 0.0))
            .map(|fraction| Impact { fraction, surface: Surface::Landmark });
        land.into_iter().chain(water).chain(built).min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }

    /// The slope (rise over run) that clears the next few seconds of ground by `clearance_m`, for
    /// something that keeps its current heading.
    pub fn climb_needed(&self, position: DVec3, velocity: DVec3, clearance_m: f64) -> f64 {
        let heading = flat(velocity).normalize_or(DVec3::X);
        let speed = velocity.length().max(MIN_LOOKAHEAD_MPS);
        let slope = |seconds: f64| {
            let run_m = speed * seconds;
            // Nearby ground may be cleared by less, or every low pass would end in a steep climb.
            let margin_m = clearance_m * (0.4 + 0.3 * seconds).min(1.0);
            (margin_m - self.clearance_m(position + heading * run_m)) / run_m
        };
        LOOKAHEAD_SECONDS.map(slope).into_iter().fold(f64::MIN, f64::max)
    }
}
