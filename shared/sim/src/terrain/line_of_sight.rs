//! Whether the land lies between two points that may be kilometres apart.
//!
//! The line is walked in strides that grow with its height above the land. That needs a few heights
//! for each kilometre. The caches would cost more: lines of sight cross far more land than aircraft
//! do, and finding the peak of one block takes 25 heights.

use glam::{DVec3, Vec3Swizzles};

use super::Terrain;

/// A stride is as long as the line is high above the land, within these limits.
const STRIDE_M: [f64; 2] = [32.0, 320.0];

impl Terrain {
    /// Much cheaper than a [`Terrain::sweep`], and so it may miss a thin crest or a spire. It ignores
    /// buildings, which hide nobody for long.
    pub fn is_ridge_between(&self, from: DVec3, to: DVec3) -> bool {
        // Starting at the lower end gives one answer both ways, and meets most ridges sooner.
        let [low, high] = if from.y < to.y { [from, to] } else { [to, from] };
        let length_m = (high - low).xz().length();
        let highest_m = self.highest_m();
        let mut along_m = STRIDE_M[0];
        while along_m < length_m {
            let point = low.lerp(high, along_m / length_m);
            if point.y > highest_m {
                return false;
            }
            let height_m = point.y - f64::from(self.smooth_m(point.xz()));
            // The triangles that are drawn may lie a little below the smooth surface.
            if height_m < 0.0 && point.y < self.land_m(point.xz()) {
                return true;
            }
            along_m += height_m.clamp(STRIDE_M[0], STRIDE_M[1]);
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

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
