//! Whether the land lies between two points that may be kilometres apart.
//!
//! The line is walked in strides that grow with its height above the land. That needs a few heights
//! for each kilometre, and most come from a coarse grid of its own. The caches that collision uses would
//! cost more: lines of sight cross far more land than aircraft do, and one block's peak takes 25 heights.

use std::sync::Arc;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::block_peaks::BLOCK_M;
use super::{BlockHeights, HeightField, Terrain};
use crate::maths::cell_of;

/// A stride is as long as the line is clearly above the land, within these limits.
const STRIDE_M: [f64; 2] = [32.0, 320.0];
/// A line that is this far above the nearest coarse post is taken to be above the land.
const CLEARLY_ABOVE_M: f64 = 35.0;

/// The height at each corner of a block. Clones share one cache.
#[derive(Clone)]
pub(super) struct CoarsePosts(Arc<BlockHeights>);

impl CoarsePosts {
    pub fn for_aircraft(count: usize) -> CoarsePosts {
        CoarsePosts(Arc::new(BlockHeights::for_aircraft(count)))
    }

    pub fn insert(&self, east: i64, south: i64, height_m: f32) {
        self.0.get_or_insert_with(east, south, || height_m);
    }

    #[inline]
    fn nearest_m(&self, field: &HeightField, at: DVec2) -> f64 {
        let (post, _) = cell_of(at / BLOCK_M + 0.5);
        self.0.get_or_insert_with(post.x, post.y, || field.height_m(post.as_dvec2() * BLOCK_M))
    }
}

impl Terrain {
    /// Much cheaper than a [`Terrain::sweep`], and so it may miss a thin crest or a spire. It ignores
    /// buildings, which hide nobody for long.
    pub fn is_ridge_between(&self, from: DVec3, to: DVec3) -> bool {
        // Starting at the lower end gives one answer both ways, and meets most ridges sooner.
        let [low, high] = if from.y < to.y { [from, to] } else { [to, from] };
        let length_m = (high - low).xz().length();
        let highest_m = self.highest_m();
        let per_metre = (high - low) / length_m;
        let mut along_m = STRIDE_M[0];
        while along_m < length_m {
            let point = low + per_metre * along_m;
            if point.y > highest_m {
                return false;
            }
            let height_m = point.y - self.coarse_posts.nearest_m(&self.field, point.xz());
            if height_m < CLEARLY_ABOVE_M && self.is_underground(point) {
                return true;
            }
            along_m += (height_m - CLEARLY_ABOVE_M).clamp(STRIDE_M[0], STRIDE_M[1]);
        }
        false
    }

    /// The triangles that are drawn may lie a little below the smooth surface, but take three heights.
    fn is_underground(&self, point: DVec3) -> bool {
        point.y < self.smooth_m(point.xz()).into() && point.y < self.land_m(point.xz())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Seed};
    use crate::terrain::Landscape;
    use crate::world::World;

    #[test]
    fn it_finds_no_ridge_that_is_not_there_and_nearly_all_that_stand_well_above_the_line() {
        for world in World::built_in() {
            let terrain = Terrain::new(Landscape::new(world, Seed(3), 2.0));
            let mut random = Random::new(1);
            let mut point = || {
                let at = DVec2::from([(); 2].map(|()| random.between(-1200.0, 1200.0)));
                DVec3::new(at.x, terrain.ground_m(at) + random.between(20.0, 300.0), at.y)
            };
            let is_under_land = |from: DVec3, to: DVec3, by_m: f64| {
                let mut line = (0..500).map(|step| from.lerp(to, f64::from(step) / 500.0));
                line.any(|at| at.y + by_m < terrain.land_m(at.xz()))
            };
            let mut ridges = 0;
            let mut found = 0;
            for [from, to] in (0..1000).map(|_| [point(), point()]) {
                let is_found = terrain.is_ridge_between(from, to);
                assert_eq!(is_found, terrain.is_ridge_between(to, from));
                assert!(!is_found || terrain.sweep(from, to).is_some());
                if is_under_land(from, to, 20.0) {
                    ridges += 1;
                    found += i32::from(is_found);
                }
            }
            let name = &terrain.world().name;
            println!("{name}: {found} of {ridges}");
            assert!(ridges > 20 && 100 * found >= 97 * ridges, "{name}: {found} of {ridges}");
        }
    }
}
