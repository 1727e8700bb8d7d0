//! What the ground is like at each texel of a tile.

use glam::{DVec2, DVec3, Vec3};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::terrain::noise::noise;
use tallyho_sim::terrain::{Cover, Terrain};

use super::{TEXELS, TileKey};

/// Crags are too small for triangles, and show only in the light: their breadth and height.
const CRAGS_M: [(f64, f64); 2] = [(85.0, 24.0), (26.0, 8.0)];

pub struct TileSamples {
    pub key: TileKey,
    pub step_m: f64,
    all: Vec<Sample>,
}

pub struct Sample {
    pub at: DVec3,
    /// Rise over run.
    pub slope: f64,
    /// With crags.
    pub normal: Vec3,
    pub cover: Cover,
}

impl TileSamples {
    pub fn of(key: TileKey, terrain: &Terrain) -> TileSamples {
        // One more all round, for the slopes at the edges.
        const SIDE: usize = TEXELS + 2;
        let step_m = key.side_m() / (TEXELS - 1) as f64;
        let place = |index: usize| {
            key.corner() + (DVec2::new((index % SIDE) as f64, (index / SIDE) as f64) - 1.0) * step_m
        };
        let heights: Vec<f64> =
            (0..SIDE * SIDE).map(|index| terrain.smooth_m(place(index)).into()).collect();
        let crags: Vec<f64> =
            (0..SIDE * SIDE).map(|index| crags(terrain.key(), place(index), step_m)).collect();

        let sample = |texel: usize| {
            let index = (texel / TEXELS + 1) * SIDE + texel % TEXELS + 1;
            let gradient = |of: &[f64]| {
                DVec2::new(of[index + 1] - of[index - 1], of[index + SIDE] - of[index - SIDE])
                    / (2.0 * step_m)
            };
            let smooth = gradient(&heights);
            let rugged =
                smooth + gradient(&crags) * (0.1 + 0.9 * smoothstep(0.25, 0.9, smooth.length()));
            let normal = DVec3::new(-rugged.x, 1.0, -rugged.y).normalize();
            let at = DVec3::new(place(index).x, heights[index], place(index).y);
            Sample {
                at,
                slope: smooth.length(),
                normal: normal.as_vec3(),
                cover: terrain.cover(at, normal.y),
            }
        };
        TileSamples { key, step_m, all: (0..TEXELS * TEXELS).map(sample).collect() }
    }

    pub fn sample(&self, x: usize, z: usize) -> &Sample {
        &self.all[z * TEXELS + x]
    }

    /// Row by row from the north.
    pub fn all(&self) -> &[Sample] {
        &self.all
    }

    /// A place on the map, in texels.
    pub fn texel(&self, at: DVec2) -> DVec2 {
        (at - self.key.corner()) / self.step_m
    }
}

/// Whatever is too fine for the texels is left out, or it would show as speckle.
pub fn detail_share(breadth_m: f64, step_m: f64) -> f64 {
    smoothstep(1.0, 3.0, breadth_m / step_m)
}

fn crags(key: u64, at: DVec2, step_m: f64) -> f64 {
    let crag = |(breadth_m, height_m): (f64, f64)| match detail_share(breadth_m, step_m) {
        0.0 => 0.0,
        share => -share * height_m * noise(key ^ 0xC4A6, at / breadth_m + 0.3).abs(),
    };
    CRAGS_M.map(crag).iter().sum()
}
