//! What grows or lies on the ground at a place. The map, the drawn ground and its trees agree
//! because all of them ask here.

use glam::{DVec3, Vec3, Vec3Swizzles};

use super::airfield::RUNWAY_M;
use super::noise::{noise, rolling};
use super::{Airfield, Terrain};
use crate::maths::{cos, lerp, smoothstep};

/// Layers from the bottom up. Each hides that share of those beneath; grass lies under them all.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    /// Dry against lush, from -1 to 1, which tints the grass.
    pub dryness: f32,
    pub upland: f32,
    pub forest: f32,
    pub sand: f32,
    pub rock: f32,
    pub snow: f32,
    /// An airfield, where nothing stands.
    pub mown: f32,
    pub paved: f32,
}

impl Terrain {
    /// The cover at a point on the land, whose normal has the vertical part `level`.
    pub fn cover(&self, at: DVec3, level: f64) -> Cover {
        let (palette, ground) = (&self.world().palette, &self.world().ground);
        let dryness = rolling(self.key ^ 0x51, at.xz() / 900.0, 2);
        let woods = rolling(self.key ^ 0xA7, at.xz() / 620.0, 3);
        // The lines of trees and snow wander, as they do on real hills.
        let height = at.y * (1.0 + 0.22 * noise(self.key ^ 0x3C, at.xz() / 310.0));
        let above = |line_m: f64, blur_m: f64| smoothstep(line_m - blur_m, line_m + blur_m, height);

        let steep = cos(palette.rock_steeper_deg.to_radians());
        let rock = smoothstep(steep + 0.09, steep - 0.09, level + 0.05 * woods);
        let sand = 1.0 - above(palette.sand_below_m, 0.8 * palette.sand_below_m.abs().max(2.0));
        let upland = above(palette.upland_above_m, 90.0);
        let snow = above(palette.snow_above_m, 110.0) * smoothstep(steep - 0.32, steep, level);
        let edge = lerp(1.1, -0.9, ground.forest.sqrt());
        let forest = smoothstep(edge - 0.22, edge + 0.22, woods)
            * (1.0 - upland)
            * above(2.5 * palette.sand_below_m, 6.0)
            * (ground.forest * 100.0).min(1.0);
        let most =
            |share: &dyn Fn(&Airfield) -> f64| self.airfields.iter().map(share).fold(0.0, f64::max);
        let mown = most(&|field| smoothstep(90.0, 30.0, field.distance_m(at.xz())));
        let paved = most(&|field| {
            smoothstep(0.0, -4.0, (field.local(at.xz()).abs() - RUNWAY_M).max_element())
        });
        Cover {
            dryness: dryness.clamp(-1.0, 1.0) as f32,
            upland: upland as f32,
            forest: (forest * (1.0 - mown)) as f32,
            sand: sand as f32,
            rock: rock as f32,
            snow: snow as f32,
            mown: mown as f32,
            paved: paved as f32,
        }
    }
}

impl Cover {
    /// The linear colour of a runway.
    pub const TARMAC: Vec3 = Vec3::new(0.075, 0.078, 0.085);

    /// The linear colour of grass and upland together, on which the other layers lie.
    pub fn turf(&self, grass: Vec3, upland: Vec3) -> Vec3 {
        let turf = grass.lerp(upland, self.upland);
        // Grey ground has nothing to dry out, and only varies in brightness.
        let vivid = 1.0 - turf.min_element() / turf.max_element().max(1e-6);
        turf * (Vec3::splat(0.14).lerp(Vec3::new(0.34, 0.08, -0.07), vivid) * self.dryness + 1.0)
    }
}
