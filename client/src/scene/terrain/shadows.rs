//! How much sun and sky reach the ground of one tile.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};
use tallyho_sim::maths::{lerp, smoothstep};
use tallyho_sim::terrain::Terrain;

use crate::scene::sky::clouds;
use crate::scene::sky::clouds::Cloud;

/// No hill casts a shadow farther than this.
const LONGEST_SHADOW_M: f64 = 5000.0;
const CLOUD_SHADOW: f64 = 0.6;
/// Ground is compared with its surroundings this far off, to find valleys.
const VALLEY_M: f64 = 170.0;

pub struct TileShadows {
    sunward: DVec2,
    /// The height of the top of the hills' shadow, in rows that run away from the sun.
    ceilings: Grid,
    /// The mean height of the surroundings.
    surroundings: Grid,
    valley_m: f64,
    /// Where clouds' shadows fall, and their radii.
    clouds: Vec<(DVec2, f64)>,
}

/// Values at even steps. The grid is tied to the world and not to the tile, so neighbours agree.
struct Grid {
    first: DVec2,
    step: f64,
    side: usize,
    values: Vec<f64>,
}

impl Grid {
    /// `row` is given the place of its first value, and fills in all of them.
    fn around(
        centre: DVec2,
        reach: f64,
        step: f64,
        mut row: impl FnMut(DVec2, &mut [f64]),
    ) -> Grid {
        let first = ((centre - reach) / step).floor() * step;
        let side = (2.0 * reach / step).ceil() as usize + 2;
        let mut values = vec![0.0; side * side];
        for (index, values) in values.chunks_mut(side).enumerate() {
            row(first + DVec2::Y * step * index as f64, values);
        }
        Grid { first, step, side, values }
    }

    fn at(&self, place: DVec2) -> f64 {
        let steps = ((place - self.first) / self.step)
            .clamp(DVec2::ZERO, DVec2::splat(self.side as f64 - 1.001));
        let (index, within) = (steps.y as usize * self.side + steps.x as usize, steps.fract());
        let row = |index: usize| lerp(self.values[index], self.values[index + 1], within.x);
        lerp(row(index), row(index + self.side), within.y)
    }
}

impl TileShadows {
    pub fn over(terrain: &Terrain, to_sun: Vec3, centre: DVec2, side_m: f64) -> TileShadows {
        let (to_sun, sea) = (to_sun.as_dvec3(), terrain.world().sea.map_or(f64::MIN, |_| 0.0));
        let height = |at: DVec2| f64::from(terrain.smooth_m(at)).max(sea);
        let (sunward, rise) = (to_sun.xz().normalize(), to_sun.y / to_sun.xz().length());

        let step = (side_m / 32.0).max(12.0);
        let reach = side_m / 2.0 * sunward.abs().element_sum();
        let ceilings = Grid::around(turned(centre, sunward), reach, step, |first, row| {
            let ground = |run: f64| height(turned_back(first + DVec2::X * run, sunward));
            // Far hills are looked at in ever longer strides, at places that neighbours share.
            let (mut ceiling, mut run) = (f64::MIN, step);
            while run < LONGEST_SHADOW_M && terrain.highest_m() - run * rise > ceiling {
                ceiling = ceiling.max(ground(-run) - run * rise);
                let stride = step * (run * 0.14 / step).max(1.0).log2().floor().exp2();
                run = first.x - (((first.x - run) / stride - 0.01).floor()) * stride;
            }
            for (index, value) in row.iter_mut().enumerate() {
                *value = ceiling;
                ceiling = ceiling.max(ground(index as f64 * step)) - step * rise;
            }
        });

        let (step, valley_m) = ((side_m / 12.0).max(64.0), VALLEY_M.max(side_m / 14.0));
        let surroundings = Grid::around(centre, side_m / 2.0, step, |first, row| {
            for (index, value) in row.iter_mut().enumerate() {
                let at = first + DVec2::X * step * index as f64;
                *value = DVec2::AXES
                    .iter()
                    .map(|&axis| height(at + axis * valley_m) + height(at - axis * valley_m))
                    .sum::<f64>()
                    / 4.0;
            }
        });

        let cast = sunward * terrain.world().sky.cloud_height_m / rise;
        let shadow = |cloud: Cloud| (cloud.centre.xz() - cast, cloud.radius_m);
        let clouds =
            clouds::near(terrain, centre + cast, 0.71 * side_m + 600.0).map(shadow).collect();
        TileShadows { sunward, ceilings, surroundings, valley_m, clouds }
    }

    /// From 0 in the shadow of a hill to 1.
    pub fn sun(&self, at: DVec3) -> f32 {
        let above = at.y - self.ceilings.at(turned(at.xz(), self.sunward));
        let soft = 3.0 + 0.3 * self.ceilings.step;
        let cloud = |&(centre, radius): &(DVec2, f64)| {
            smoothstep(1.3, 0.3, centre.distance_squared(at.xz()) / (radius * radius))
        };
        let clouded = self.clouds.iter().map(cloud).fold(0.0, f64::max);
        (smoothstep(-1.5 * soft, 0.5 * soft, above) * (1.0 - CLOUD_SHADOW * clouded)) as f32
    }

    /// Below 1 in a valley, and a little above it on a ridge.
    pub fn sky(&self, at: DVec3) -> f32 {
        (1.0 + 1.5 * (at.y - self.surroundings.at(at.xz())) / self.valley_m).clamp(0.55, 1.15)
            as f32
    }
}

/// A place on the map, with x running away from the sun.
fn turned(at: DVec2, sunward: DVec2) -> DVec2 {
    DVec2::new(-at.dot(sunward), at.dot(sunward.perp()))
}

fn turned_back(at: DVec2, sunward: DVec2) -> DVec2 {
    sunward.perp() * at.y - sunward * at.x
}
