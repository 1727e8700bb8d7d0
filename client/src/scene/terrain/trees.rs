//! Where trees and boulders stand. They are scenery: nothing collides with them.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Vec3};
use tallyho_sim::terrain::Terrain;
use tallyho_sim::terrain::noise::lattice;

use super::shadows::TileShadows;
use super::tile::TileSamples;
use crate::scene::maths::to_unorm8;
use crate::scene::sprite_atlas::AtlasCell;

/// At most one stands in each square of this side. It divides a tile's side.
const PLOT_M: f64 = 12.8;
/// The chances for a plot of open grass in a well-wooded world, and for one in the stoniest.
const LONE_TREE: f32 = 0.04;
const BOULDER: f32 = 0.035;

pub struct Tree {
    pub foot: DVec3,
    pub radius_m: f64,
    cell: AtlasCell,
    /// Height over width.
    tallness: f32,
    colour: Vec3,
}

/// All four corners of a tree are the same, and `trees.wgsl` moves them apart. Instancing would
/// save memory, but a software rasteriser pays for each instance as for a draw.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct TreeVertex {
    foot: [f32; 4],
    paint: [u8; 4],
    form: [u8; 4],
}

impl Tree {
    pub(super) fn corner(&self, origin: DVec2, shadows: &TileShadows) -> TreeVertex {
        let foot = (self.foot - DVec3::new(origin.x, 0.0, origin.y)).as_vec3();
        let [red, green, blue] = self.colour.to_array().map(f32::sqrt);
        TreeVertex {
            foot: foot.extend(self.radius_m as f32).into(),
            paint: [red, green, blue, shadows.sun(self.foot + DVec3::Y * self.radius_m)]
                .map(to_unorm8),
            form: [self.cell as u8, (self.tallness * 16.0) as u8, 0, 0],
        }
    }
}

/// A smaller `share` plants fewer, and makes them broader to cover as much.
pub(super) fn plant(samples: &TileSamples, terrain: &Terrain, share: f64) -> Vec<Tree> {
    let (world, corner) = (terrain.world(), samples.key.corner());
    let (leaves, stone) = (world.palette.forest.linear(), world.palette.rock.linear());
    let (first, plots) =
        ((corner / PLOT_M).round().as_i64vec2(), (samples.key.side_m() / PLOT_M).round() as i64);

    let plot = |index: i64| {
        let (x, z) = (index % plots, index / plots);
        let bits = lattice(terrain.key() ^ 0x7EE5, first.x + x, first.y + z);
        let [east, south, kept, luck, size, kind, tint, _] =
            bits.to_le_bytes().map(|bits| f32::from(bits) / 256.0);
        let at =
            corner + DVec2::new(x as f64 + f64::from(east), z as f64 + f64::from(south)) * PLOT_M;
        let texel = samples.texel(at).round().as_usizevec2();
        let sample = samples.sample(texel.x, texel.y);
        if f64::from(kept) >= share
            || (world.sea.is_some() && sample.at.y < 0.5)
            || sample.slope > 1.1
            || sample.cover.mown > 0.0
        {
            return None;
        }
        let cover = sample.cover;
        let fertile =
            (1.0 - cover.sand) * (1.0 - cover.rock) * (1.0 - cover.snow) * (1.0 - cover.upland);
        let wooded =
            (cover.forest * cover.forest).max(LONE_TREE * world.ground.forest as f32) * fertile;
        let stony = BOULDER * world.ground.rocks as f32 * (0.4 + cover.upland + 2.0 * cover.rock);
        let broad = (share as f32).powf(-0.3);
        let (cell, radius_m, tallness, colour) = if luck >= 1.0 - stony {
            (AtlasCell::Boulder, 1.8 + 6.0 * size * size * size, 0.8, stone * (0.9 + 0.5 * tint))
        } else if luck >= wooded {
            return None;
        } else if f64::from(kind)
            < world.ground.conifers * (0.5 + sample.at.y / 150.0).clamp(0.0, 2.0)
        {
            (AtlasCell::Conifer, (4.2 + 2.6 * size) * broad, 1.9, leaves * (0.9 + 0.7 * tint))
        } else {
            let hue = Vec3::new(1.2 + 3.2 * tint * tint, 1.3 + 0.9 * tint, 1.0);
            (AtlasCell::Broadleaf, (5.0 + 3.4 * size) * broad, 1.1, leaves * hue)
        };
        let foot = DVec3::new(at.x, terrain.land_m(at), at.y);
        Some(Tree { foot, radius_m: radius_m.into(), cell, tallness, colour })
    };
    (0..plots * plots).filter_map(plot).collect()
}
