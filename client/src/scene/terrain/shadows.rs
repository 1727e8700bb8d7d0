//! Bakes the shadows of hills, and the ambient occlusion, for one tile.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};
use tallyho_sim::maths::{lerp, smoothstep};
use tallyho_sim::terrain::Terrain;

/// No hill casts a shadow farther than this.
const LONGEST_SHADOW_M: f64 = 5000.0;
/// Ambient occlusion compares the ground with its surroundings at least this far away.
const OCCLUSION_RADIUS_M: f64 = 170.0;

pub struct TileShadows {
    sunward: DVec2,
    /// The height below which a point is in a hill's shadow. The grid is in sun space.
    shadow_heights: Grid,
    /// The mean height of the surroundings.
    mean_heights: Grid,
    occlusion_radius_m: f64,
}

/// A square grid of values. It is aligned to the world, not the tile, so that neighbours agree.
struct Grid {
    first: DVec2,
    step: f64,
    side: usize,
    values: Vec<f64>,
}

impl Grid {
    /// `fill_row` takes the position of a row's first value, and fills in the row.
    fn around(
        centre: DVec2,
        half_side: f64,
        step: f64,
        mut fill_row: impl FnMut(DVec2, &mut [f64]),
    ) -> Grid {
        let first = ((centre - half_side) / step).floor() * step;
        let side = (2.0 * half_side / step).ceil() as usize + 2;
        let mut values = vec![0.0; side * side];
        for (index, values) in values.chunks_mut(side).enumerate() {
            fill_row(first + DVec2::Y * step * index as f64, values);
        }
        Grid { first, step, side, values }
    }

    /// Interpolates bilinearly.
    fn at(&self, position: DVec2) -> f64 {
        let steps = ((position - self.first) / self.step)
            .clamp(DVec2::ZERO, DVec2::splat(self.side as f64 - 1.001));
        let index = steps.y as usize * self.side + steps.x as usize;
        let within = steps.fract();
        let row = |index: usize| lerp(self.values[index], self.values[index + 1], within.x);
        lerp(row(index), row(index + self.side), within.y)
    }
}

impl TileShadows {
    pub fn over(terrain: &Terrain, to_sun: Vec3, centre: DVec2, side_m: f64) -> TileShadows {
        let to_sun = to_sun.as_dvec3();
        let sunward = to_sun.xz().normalize();
        let sun_slope = to_sun.y / to_sun.xz().length();
        let occlusion_radius_m = OCCLUSION_RADIUS_M.max(side_m / 14.0);

        TileShadows {
            sunward,
            shadow_heights: shadow_heights(terrain, sunward, sun_slope, centre, side_m),
            mean_heights: mean_heights(terrain, occlusion_radius_m, centre, side_m),
            occlusion_radius_m,
        }
    }

    /// The share of direct sunlight: from 0 in the shadow of a hill to 1.
    pub fn sun(&self, at: DVec3) -> f32 {
        let above = at.y - self.shadow_heights.at(to_sun_space(at.xz(), self.sunward));
        let penumbra_m = 3.0 + 0.3 * self.shadow_heights.step;
        smoothstep(-1.5 * penumbra_m, 0.5 * penumbra_m, above) as f32
    }

    /// The factor on sky light: below 1 in a valley, and a little above 1 on a ridge.
    pub fn ambient_occlusion(&self, at: DVec3) -> f32 {
        (1.0 + 1.5 * (at.y - self.mean_heights.at(at.xz())) / self.occlusion_radius_m)
            .clamp(0.55, 1.15) as f32
    }
}

/// Sweeps each row of a grid away from the sun, carrying the top of the shadow along it.
fn shadow_heights(
    terrain: &Terrain,
    sunward: DVec2,
    sun_slope: f64,
    centre: DVec2,
    side_m: f64,
) -> Grid {
    let step = (side_m / 32.0).max(12.0);
    let half_side = side_m / 2.0 * sunward.abs().element_sum();
    Grid::around(to_sun_space(centre, sunward), half_side, step, |first, row| {
        let ground = |run: f64| surface_m(terrain, from_sun_space(first + DVec2::X * run, sunward));
        // First march towards the sun for hills outside the tile. The strides grow with distance,
        // and land on points that neighbouring tiles share.
        let mut shadow_top = f64::MIN;
        let mut run = step;
        while run < LONGEST_SHADOW_M && terrain.highest_m() - run * sun_slope > shadow_top {
            shadow_top = shadow_top.max(ground(-run) - run * sun_slope);
            let stride = step * (run * 0.14 / step).max(1.0).log2().floor().exp2();
            run = first.x - (((first.x - run) / stride - 0.01).floor()) * stride;
        }
        for (index, value) in row.iter_mut().enumerate() {
            *value = shadow_top;
            shadow_top = shadow_top.max(ground(index as f64 * step)) - step * sun_slope;
        }
    })
}

/// The mean height of four points that lie `radius_m` from each point of a grid.
fn mean_heights(terrain: &Terrain, radius_m: f64, centre: DVec2, side_m: f64) -> Grid {
    let step = (side_m / 12.0).max(64.0);
    Grid::around(centre, side_m / 2.0, step, |first, row| {
        for (index, value) in row.iter_mut().enumerate() {
            let at = first + DVec2::X * step * index as f64;
            let both_sides = |axis: DVec2| {
                surface_m(terrain, at + axis * radius_m) + surface_m(terrain, at - axis * radius_m)
            };
            *value = (both_sides(DVec2::X) + both_sides(DVec2::Y)) / 4.0;
        }
    })
}

/// The height of the land, or of the sea where that is higher.
fn surface_m(terrain: &Terrain, at: DVec2) -> f64 {
    let sea_level = if terrain.world().sea.is_some() { 0.0 } else { f64::MIN };
    f64::from(terrain.smooth_m(at)).max(sea_level)
}

/// Rotates a position on the map into sun space, where x runs away from the sun.
fn to_sun_space(at: DVec2, sunward: DVec2) -> DVec2 {
    DVec2::new(-at.dot(sunward), at.dot(sunward.perp()))
}

fn from_sun_space(at: DVec2, sunward: DVec2) -> DVec2 {
    sunward.perp() * at.y - sunward * at.x
}
