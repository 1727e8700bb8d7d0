//! Bakes a tile's colour map: the colour of land and water, with light and shadow included.

use glam::{DVec2, Vec3, Vec3Swizzles};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::terrain::Cover;
use tallyho_sim::terrain::noise::noise;
use tallyho_sim::weather::Air;
use tallyho_sim::world::{Precipitation, World};

use super::samples::{Sample, TileSamples, octave_weight};
use super::{LandUse, TEXELS};
use crate::scene::maths::to_unorm8;
use crate::scene::sky::lighting::{Environment, Lighting, share_beneath};
use crate::scene::terrain::shadows::TileShadows;
use crate::scene::terrain::trees::Tree;

/// The light level that a full channel stands for. `terrain.wgsl` repeats this.
const BRIGHTEST: f32 = 1.5;
const DEEP_WATER_M: f64 = 42.0;
/// The alpha channel holds the signed distance to the shore, up to this far either way.
const SHORE_M: f64 = 200.0;

/// A world's colours, in linear light.
struct Palette {
    sand: Vec3,
    grass: Vec3,
    forest: Vec3,
    upland: Vec3,
    rock: Vec3,
    snow: Vec3,
    /// Shallow and deep.
    sea: Option<[Vec3; 2]>,
    strata: f64,
    key: u64,
}

pub fn bake(
    samples: &TileSamples,
    land_uses: &[LandUse],
    shadows: &TileShadows,
    trees: &[Tree],
    environment: &Environment,
    air: &Air,
) -> Vec<[u8; 4]> {
    let to_sun = environment.light.to_sun;
    let beneath_deck = environment.light_beneath(air);
    let falls = environment.terrain().world().climate().falls;
    let fallen = air.conditions.precipitation as f32;
    let palette = Palette::of(environment.terrain().world(), environment.terrain().key());
    let texel = |((sample, land_use), through_trees): ((&Sample, &LandUse), f32)| {
        let water = palette.sea.filter(|_| sample.position.y < 0.0);
        let (colour, normal, at) = match water {
            Some(sea) => {
                (palette.water(sea, -sample.position.y), Vec3::Y, sample.position.with_y(0.0))
            }
            None => {
                let land = palette.land(sample, land_use, samples.step_m);
                (palette.weathered(land, sample, falls, fallen), sample.normal, sample.position)
            }
        };
        let Lighting { sun, ambient, .. } =
            environment.light.lerp(beneath_deck, share_beneath(air, at.y));
        let through_trees = through_trees * (1.0 - land_use.shadow);
        let direct = ((normal.dot(to_sun) + 0.1) / 1.1).max(0.0) * shadows.sun(at) * through_trees;
        let sky_light = shadows.ambient_occlusion(at);
        // Sunlit ground throws some light back onto the slopes that face away.
        let indirect = ambient * (0.6 + 0.4 * normal.y) + sun * 0.09 * (1.0 - normal.y);
        let light = colour * (sun * direct * (0.6 + 0.4 * sky_light) + indirect * sky_light);
        let offshore = palette
            .sea
            .map_or(-1.0, |_| -sample.position.y / sample.slope.clamp(0.02, 0.3) / SHORE_M);
        let [red, green, blue] = (light / BRIGHTEST).to_array().map(f32::sqrt);
        [red, green, blue, 0.5 + 0.5 * offshore as f32].map(to_unorm8)
    };
    samples
        .all()
        .iter()
        .zip(land_uses)
        .zip(tree_shadows(samples, trees, to_sun))
        .map(texel)
        .collect()
}

/// For each texel, the share of sun that the trees let through.
fn tree_shadows(samples: &TileSamples, trees: &[Tree], to_sun: Vec3) -> Vec<f32> {
    let mut through_trees = vec![1.0; TEXELS * TEXELS];
    let cast = (-to_sun.xz() / to_sun.y).clamp_length_max(2.0).as_dvec2();
    for tree in trees {
        let centre = samples.texel(tree.base.xz() + cast * tree.radius_m);
        let radius = tree.radius_m / samples.step_m + 0.5;
        let [first, last] = [centre - radius + 1.0, centre + radius].map(|at| at.as_usizevec2());
        for z in first.y..=last.y.min(TEXELS - 1) {
            for x in first.x..=last.x.min(TEXELS - 1) {
                let out = centre.distance(DVec2::new(x as f64, z as f64)) / radius;
                through_trees[z * TEXELS + x] *= 1.0 - 0.8 * smoothstep(1.0, 0.4, out) as f32;
            }
        }
    }
    through_trees
}

impl Palette {
    fn of(world: &World, key: u64) -> Palette {
        let palette = &world.palette;
        Palette {
            sand: palette.sand.linear(),
            grass: palette.grass.linear(),
            forest: palette.forest.linear(),
            upland: palette.upland.linear(),
            rock: palette.rock.linear(),
            snow: palette.snow.linear(),
            sea: world.sea.map(|sea| [sea.shallows.linear(), sea.deep.linear()]),
            strata: world.ground.strata,
            key,
        }
    }

    fn land(&self, sample: &Sample, land_use: &LandUse, step_m: f64) -> Vec3 {
        let cover = sample.cover;
        let on_map = sample.position.xz();
        let blotch = |wavelength_m: f64| {
            (octave_weight(wavelength_m, step_m)
                * noise(self.key ^ 0xB107, on_map / wavelength_m + 0.6)) as f32
        };
        let broad = blotch(130.0);
        let fine = blotch(27.0);
        // Noise roughens the edges between kinds of cover, which would otherwise look blurred.
        let ragged = |share: f32| {
            smoothstep(0.3, 0.7, f64::from(share + 0.2 * fine * (4.0 * share).min(1.0))) as f32
        };
        // Horizontal strata in the rock.
        let band = noise(self.key ^ 0x57A7, DVec2::new(sample.position.y / 17.0, on_map.x / 900.0));
        let band = (band * self.strata * octave_weight(40.0, step_m).max(0.3)) as f32;
        let rock = self.rock * (1.0 + Vec3::new(0.5, 0.8, 0.95) * band + 0.2 * broad);
        let forest = if land_use.is_cleared { 0.3 } else { 1.0 } * ragged(cover.forest);
        let natural = (cover.turf(self.grass, self.upland)
            * (1.0 + Vec3::new(0.3, 0.2, 0.1) * broad + 0.1 * fine))
            .lerp(self.forest * (1.0 + 0.5 * fine + 0.2 * broad), forest)
            .lerp(self.sand * 0.8, cover.sand)
            .lerp(rock, ragged(cover.rock))
            .lerp(self.snow * 0.85, ragged(cover.snow))
            .lerp(Cover::TARMAC, cover.paved);
        land_use.over(natural)
    }

    /// The land after rain, snow or dust has fallen on it. `amount` is from 0 to 1.
    fn weathered(&self, land: Vec3, sample: &Sample, falls: Precipitation, amount: f32) -> Vec3 {
        let settles =
            smoothstep(0.62, 0.92, sample.normal.y.into()) as f32 * (1.0 - sample.cover.paved);
        match falls {
            Precipitation::Rain => land * (1.0 - 0.2 * amount),
            Precipitation::Snow => land.lerp(
                self.snow * 0.85,
                amount * amount * settles * (0.8 - 0.35 * sample.cover.forest),
            ),
            Precipitation::Dust => land.lerp(self.sand * 0.7, 0.3 * amount * settles),
        }
    }

    fn water(&self, [shallows, deep]: [Vec3; 2], depth_m: f64) -> Vec3 {
        let water = (shallows * 0.8)
            .lerp(deep, smoothstep(0.1, 1.0, (depth_m / DEEP_WATER_M).sqrt()) as f32);
        (self.sand * 0.62).lerp(water, smoothstep(-0.5, 1.6, depth_m) as f32)
    }
}
