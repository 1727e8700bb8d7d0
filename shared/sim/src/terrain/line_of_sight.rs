//! Whether the land lies between two points that may be kilometres apart.

use glam::{DVec3, Vec3Swizzles};

use super::Terrain;

/// The land is sampled this often along the line.
const STRIDE_M: f64 = 32.0;

impl Terrain {
    /// Much cheaper than a [`Terrain::sweep`], and so it may miss a thin crest. It ignores
    /// buildings, which hide nobody for long.
    pub fn is_ridge_between(&self, from: DVec3, to: DVec3) -> bool {
        if from.y.min(to.y) > self.highest_m() {
            return false;
        }
        let strides = ((to - from).xz().length() / STRIDE_M) as u32 + 1;
        (1..strides).any(|stride| {
            let point = from.lerp(to, f64::from(stride) / f64::from(strides));
            point.y < self.ground_upper_bound_m(point.xz()) && point.y < self.land_m(point.xz())
        })
    }
}
