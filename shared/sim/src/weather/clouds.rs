//! Cumulus clouds: ellipsoids on a jittered grid, which drifts with the wind.

use glam::{DVec2, DVec3, I64Vec2};

use crate::maths::{cell_of, lerp, smoothstep};
use crate::terrain::noise::lattice;

/// Each cell holds at most one cloud, which lies wholly inside it.
const CELL_M: f64 = 1200.0;
const RADIUS_M: [f64; 2] = [170.0, 440.0];
/// The least and the greatest height of a cloud's base, as shares of the field's.
const BASE_SHARES: [f64; 2] = [0.8, 1.1];
/// A cloud grows from nothing to its full size as the cover rises by this much.
const GROWTH_COVER: f64 = 0.08;

#[derive(Clone, Copy, Debug)]
pub struct Cloud {
    pub centre: DVec3,
    pub radius_m: f64,
    pub half_height_m: f64,
    /// Random bits that stay with the cloud as it drifts.
    pub seed: u64,
}

/// All the clouds at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct CloudField {
    pub key: u64,
    /// How far the grid has drifted.
    pub drift_m: DVec2,
    /// The share of the cells that hold a cloud.
    pub cover: f64,
    pub base_m: f64,
    pub towering: f64,
}

impl CloudField {
    /// Every cloud that reaches into a rectangle of the map, and some that are near it.
    pub fn over(self, min: DVec2, max: DVec2) -> impl Iterator<Item = Cloud> {
        let [first, last] = [min, max].map(|corner| cell_of((corner - self.drift_m) / CELL_M).0);
        (first.x..=last.x)
            .flat_map(move |x| (first.y..=last.y).map(move |z| I64Vec2::new(x, z)))
            .filter_map(move |cell| self.cloud_in(cell))
    }

    /// The heights between which all clouds lie.
    pub fn heights_m(&self) -> [f64; 2] {
        let tallest_m = RADIUS_M[1] * self.towering.max(1.0);
        [self.base_m * BASE_SHARES[0], self.base_m * BASE_SHARES[1] + tallest_m]
    }

    fn cloud_in(&self, cell: I64Vec2) -> Option<Cloud> {
        let seed = lattice(self.key, cell.x, cell.y);
        let [east, south, chance, size, lift, ..] =
            seed.to_le_bytes().map(|byte| f64::from(byte) / 256.0);
        if chance >= self.cover {
            return None;
        }
        let full_radius_m = lerp(RADIUS_M[0], RADIUS_M[1], size);
        let radius_m = full_radius_m * smoothstep(0.0, GROWTH_COVER, self.cover - chance).max(0.01);
        // Only the large clouds tower.
        let half_height_m = radius_m * lerp(0.8, self.towering, size) / 2.0;
        let within = DVec2::new(east, south) * (CELL_M - 2.0 * full_radius_m) + full_radius_m;
        let at = cell.as_dvec2() * CELL_M + within + self.drift_m;
        let base_m = self.base_m * lerp(BASE_SHARES[0], BASE_SHARES[1], lift);
        let centre = DVec3::new(at.x, base_m + half_height_m, at.y);
        Some(Cloud { centre, radius_m, half_height_m, seed })
    }
}

impl Cloud {
    pub fn radii_m(&self) -> DVec3 {
        DVec3::new(self.radius_m, self.half_height_m, self.radius_m)
    }

    /// How far a point is from the centre, where 1 is the surface.
    pub fn radii_from(&self, point: DVec3) -> f64 {
        ((point - self.centre) / self.radii_m()).length()
    }

    /// The share of a straight line that lies inside.
    pub(super) fn share_inside(&self, from: DVec3, to: DVec3) -> f64 {
        // In these coordinates, the cloud is the unit sphere.
        let start = (from - self.centre) / self.radii_m();
        let line = (to - from) / self.radii_m();
        let length_squared = line.length_squared().max(1e-12);
        let nearest = -start.dot(line) / length_squared;
        let depth_squared = 1.0 - (start + line * nearest).length_squared();
        if depth_squared <= 0.0 {
            return 0.0;
        }
        let half_chord = (depth_squared / length_squared).sqrt();
        ((nearest + half_chord).min(1.0) - (nearest - half_chord).max(0.0)).max(0.0)
    }
}
