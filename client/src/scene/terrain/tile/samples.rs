//! Samples the terrain's height, slope, normal and ground cover at each texel of a tile.

use glam::{DVec2, DVec3, Vec3};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::terrain::noise::noise;
use tallyho_sim::terrain::{Cover, Terrain};

use super::{TEXELS, TileKey};

/// The wavelength and height of each octave of crags. They are too small for the mesh, so they
/// only perturb the normal, like a bump map.
const CRAGS_M: [(f64, f64); 2] = [(85.0, 24.0), (26.0, 8.0)];

pub struct TileSamples {
    pub key: TileKey,
    /// The distance between texels.
    pub step_m: f64,
    all: Vec<Sample>,
}

pub struct Sample {
    pub position: DVec3,
    /// Rise over run.
    pub slope: f64,
    /// The same towards the east and the south.
    pub gradient: DVec2,
    /// Includes the crags.
    pub normal: Vec3,
    pub cover: Cover,
}

impl TileSamples {
    pub fn of(key: TileKey, terrain: &Terrain) -> TileSamples {
        // A border of one texel gives the gradients at the edges.
        const SIDE: usize = TEXELS + 2;
        let step_m = key.side_m() / (TEXELS - 1) as f64;
        let position = |index: usize| {
            key.corner() + (DVec2::new((index % SIDE) as f64, (index / SIDE) as f64) - 1.0) * step_m
        };
        let heights: Vec<f64> =
            (0..SIDE * SIDE).map(|index| terrain.smooth_m(position(index)).into()).collect();
        let crags: Vec<f64> =
            (0..SIDE * SIDE).map(|index| crags(terrain.key(), position(index), step_m)).collect();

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
            let at = DVec3::new(position(index).x, heights[index], position(index).y);
            Sample {
                position: at,
                slope: smooth.length(),
                gradient: smooth,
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

    /// Converts a position on the map to this tile's texel coordinates.
    pub fn texel(&self, at: DVec2) -> DVec2 {
        (at - self.key.corner()) / self.step_m
    }
}

/// The weight of a noise octave. It falls to 0 when the octave is too fine for the texels and
/// would alias.
pub fn octave_weight(wavelength_m: f64, step_m: f64) -> f64 {
    smoothstep(1.0, 3.0, wavelength_m / step_m)
}

fn crags(key: u64, at: DVec2, step_m: f64) -> f64 {
    let octave = |(wavelength_m, height_m): (f64, f64)| match octave_weight(wavelength_m, step_m) {
        0.0 => 0.0,
        weight => -weight * height_m * noise(key ^ 0xC4A6, at / wavelength_m + 0.3).abs(),
    };
    CRAGS_M.map(octave).iter().sum()
}
