//! Ground cover: what grows or lies on the land at a place. The map, the rendered ground and its
//! trees all ask here, so they agree.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use super::airfield::RUNWAY_M;
use super::noise::{fbm, noise};
use super::{Airfield, HeightField};
use crate::maths::{cos, lerp, smoothstep};

/// The sizes of dry and lush patches, of woods, and of the bends in the tree and snow lines.
const DRYNESS_SCALE_M: f64 = 900.0;
const WOODS_SCALE_M: f64 = 620.0;
const CONTOUR_SCALE_M: f64 = 310.0;

/// Layers from the bottom up, with grass under them all. Each value is the share of the layers
/// beneath that its layer hides.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    /// Not a layer, but the tint of the grass, from lush at -1 to dry at 1.
    dryness: f32,
    pub upland: f32,
    pub forest: f32,
    pub sand: f32,
    pub rock: f32,
    pub snow: f32,
    /// The mown grass of an airfield, where no scenery stands.
    pub mown: f32,
    /// A runway.
    pub paved: f32,
}

impl Cover {
    /// The linear colour of a runway.
    pub const TARMAC: Vec3 = Vec3::new(0.075, 0.078, 0.085);

    pub(super) fn at(field: &HeightField, point: DVec3, normal_y: f64) -> Cover {
        let palette = &field.landscape().world.palette;
        let forest_share = field.landscape().world.ground.forest;
        let key = field.key();
        let at = point.xz();
        let dryness = fbm(key ^ 0x51, at / DRYNESS_SCALE_M, 2);
        let woods = fbm(key ^ 0xA7, at / WOODS_SCALE_M, 3);

        // The tree line and the snow line wander, as they do on real hills.
        let height_m = point.y * (1.0 + 0.22 * noise(key ^ 0x3C, at / CONTOUR_SCALE_M));
        let above =
            |line_m: f64, blur_m: f64| smoothstep(line_m - blur_m, line_m + blur_m, height_m);
        let sand = 1.0 - above(palette.sand_below_m, 0.8 * palette.sand_below_m.abs().max(2.0));
        let upland = above(palette.upland_above_m, 90.0);

        // Steep land is bare rock, and the steepest holds no snow.
        let steep_y = cos(palette.rock_steeper_deg.to_radians());
        let rock = smoothstep(steep_y + 0.09, steep_y - 0.09, normal_y + 0.05 * woods);
        let holds_snow = smoothstep(steep_y - 0.32, steep_y, normal_y);
        let snow = above(palette.snow_above_m, 110.0) * holds_snow;

        // Forest grows between the beach and the upland, where the noise passes a threshold. The
        // last factor removes it altogether from a world that has none.
        let threshold = lerp(1.1, -0.9, forest_share.sqrt());
        let forest = smoothstep(threshold - 0.22, threshold + 0.22, woods)
            * (1.0 - upland)
            * above(2.5 * palette.sand_below_m, 6.0)
            * (forest_share * 100.0).min(1.0);

        let mown = mown_share(field.airfields(), at);
        Cover {
            dryness: dryness.clamp(-1.0, 1.0) as f32,
            upland: upland as f32,
            forest: (forest * (1.0 - mown)) as f32,
            sand: sand as f32,
            rock: rock as f32,
            snow: snow as f32,
            mown: mown as f32,
            paved: paved_share(field.airfields(), at) as f32,
        }
    }

    /// The linear colour of grass and upland together, on which the other layers lie.
    pub fn turf(&self, grass: Vec3, upland: Vec3) -> Vec3 {
        let turf = grass.lerp(upland, self.upland);
        // Dryness makes coloured ground yellower. Grey ground only gets brighter.
        let saturation = 1.0 - turf.min_element() / turf.max_element().max(1e-6);
        let dry_tint = Vec3::splat(0.14).lerp(Vec3::new(0.34, 0.08, -0.07), saturation);
        turf * (dry_tint * self.dryness + 1.0)
    }
}

fn mown_share(airfields: &[Airfield; 2], at: DVec2) -> f64 {
    let share = |airfield: &Airfield| smoothstep(90.0, 30.0, airfield.distance_m(at));
    airfields.iter().map(share).fold(0.0, f64::max)
}

fn paved_share(airfields: &[Airfield; 2], at: DVec2) -> f64 {
    let share = |airfield: &Airfield| {
        let outside_runway_m = (airfield.local(at).abs() - RUNWAY_M).max_element();
        smoothstep(0.0, -4.0, outside_runway_m)
    };
    airfields.iter().map(share).fold(0.0, f64::max)
}
