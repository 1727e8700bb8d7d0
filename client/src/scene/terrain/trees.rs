//! Scatters trees and boulders over a tile, as billboards. Nothing collides with them.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Vec3};
use tallyho_sim::terrain::Terrain;
use tallyho_sim::terrain::noise::lattice;
use tallyho_sim::world::World;

use super::shadows::TileShadows;
use super::tile::{LandUse, Sample, TEXELS, TileSamples};
use crate::scene::maths::to_unorm8;
use crate::scene::sprite_atlas::AtlasCell;

/// Trees lie on a jittered grid, with at most one in each cell. This divides a tile's side.
const GRID_CELL_M: f64 = 12.8;
/// The chance of a tree in a cell of open grass, in the most wooded world.
const LONE_TREE_CHANCE: f32 = 0.04;
const HEDGE_TREE_CHANCE: f32 = 0.5;
/// The base chance of a boulder in a cell, in the stoniest world.
const BOULDER_CHANCE: f32 = 0.035;
/// Nothing stands on ground steeper than this, in rise over run.
const MAX_SLOPE: f64 = 1.1;

/// A tree or a boulder.
pub struct Tree {
    pub base: DVec3,
    pub radius_m: f64,
    cell: AtlasCell,
    /// Height over width.
    aspect: f32,
    colour: Vec3,
}

/// A tree's four vertices are identical, and `trees.wgsl` expands them into a billboard. Instancing
/// would save memory, but on a software rasteriser each instance costs as much as a draw call.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct TreeVertex {
    foot: [f32; 4],
    paint: [u8; 4],
    form: [u8; 4],
}

impl TreeVertex {
    /// From its tile's north-west corner, and from sea level.
    pub(super) fn foot(&self) -> Vec3 {
        Vec3::from_slice(&self.foot)
    }

    pub(super) fn radius_m(&self) -> f32 {
        self.foot[3]
    }

    pub(super) fn is(&self, cell: AtlasCell) -> bool {
        self.form[0] == cell as u8
    }

    pub(super) fn colour(&self) -> Vec3 {
        Vec3::from_array([0, 1, 2].map(|channel| (f32::from(self.paint[channel]) / 255.0).powi(2)))
    }

    pub(super) fn sun(&self) -> f32 {
        f32::from(self.paint[3]) / 255.0
    }
}

impl Tree {
    pub(super) fn vertex(&self, origin: DVec2, shadows: &TileShadows) -> TreeVertex {
        let base = (self.base - DVec3::new(origin.x, 0.0, origin.y)).as_vec3();
        let [red, green, blue] = self.colour.to_array().map(f32::sqrt);
        TreeVertex {
            foot: base.extend(self.radius_m as f32).into(),
            paint: [red, green, blue, shadows.sun(self.base + DVec3::Y * self.radius_m)]
                .map(to_unorm8),
            form: [self.cell as u8, (self.aspect * 16.0) as u8, 0, 0],
        }
    }
}

/// `share` is the fraction of trees that the quality preset keeps. With fewer, each is made wider,
/// so that forests look as dense.
pub(super) fn scatter(
    samples: &TileSamples,
    land_uses: &[LandUse],
    terrain: &Terrain,
    share: f64,
) -> Vec<Tree> {
    let world = terrain.world();
    let corner = samples.key.corner();
    let leaves = world.palette.forest.linear();
    let stone = world.palette.rock.linear();
    let widening = (share as f32).powf(-0.3);
    let first_cell = (corner / GRID_CELL_M).round().as_i64vec2();
    let cells = (samples.key.side_m() / GRID_CELL_M).round() as i64;

    let tree_in_cell = |index: i64| {
        let x = index % cells;
        let z = index / cells;
        let bits = lattice(terrain.key() ^ 0x7EE5, first_cell.x + x, first_cell.y + z);
        let [east, south, thinning, roll, size, species, tint, _] =
            bits.to_le_bytes().map(|byte| f32::from(byte) / 256.0);
        let at = corner
            + DVec2::new(x as f64 + f64::from(east), z as f64 + f64::from(south)) * GRID_CELL_M;
        let texel = samples.texel(at).round().as_usizevec2();
        let sample = samples.sample(texel.x, texel.y);
        let land_use = land_uses[texel.y * TEXELS + texel.x];
        let is_kept_clear = land_use.is_cleared && !land_use.is_hedge;
        if f64::from(thinning) >= share || is_kept_clear || !is_free_ground(sample, world) {
            return None;
        }
        let (cell, radius_m, aspect, colour) = if roll >= 1.0 - boulder_chance(sample, world) {
            (AtlasCell::Boulder, 1.8 + 6.0 * size * size * size, 0.8, stone * (0.9 + 0.5 * tint))
        } else if roll
            >= if land_use.is_hedge { HEDGE_TREE_CHANCE } else { tree_chance(sample, world) }
        {
            return None;
        } else if f64::from(species) < conifer_share(sample, world) {
            (AtlasCell::Conifer, (4.2 + 2.6 * size) * widening, 1.9, leaves * (0.9 + 0.7 * tint))
        } else {
            let hue = Vec3::new(1.2 + 3.2 * tint * tint, 1.3 + 0.9 * tint, 1.0);
            (AtlasCell::Broadleaf, (5.0 + 3.4 * size) * widening, 1.1, leaves * hue)
        };
        let base = DVec3::new(at.x, terrain.land_m(at), at.y);
        Some(Tree { base, radius_m: radius_m.into(), cell, aspect, colour })
    };
    (0..cells * cells).filter_map(tree_in_cell).collect()
}

/// Whether the ground is dry, not too steep, and outside an airfield's mown grass.
fn is_free_ground(sample: &Sample, world: &World) -> bool {
    let is_wet = world.sea.is_some() && sample.position.y < 0.5;
    !(is_wet || sample.slope > MAX_SLOPE || sample.cover.mown > 0.0)
}

fn tree_chance(sample: &Sample, world: &World) -> f32 {
    let cover = sample.cover;
    let fertility =
        (1.0 - cover.sand) * (1.0 - cover.rock) * (1.0 - cover.snow) * (1.0 - cover.upland);
    (cover.forest * cover.forest).max(LONE_TREE_CHANCE * world.ground.forest as f32) * fertility
}

fn boulder_chance(sample: &Sample, world: &World) -> f32 {
    let cover = sample.cover;
    BOULDER_CHANCE * world.ground.rocks as f32 * (0.4 + cover.upland + 2.0 * cover.rock)
}

/// Conifers become more common with height.
fn conifer_share(sample: &Sample, world: &World) -> f64 {
    world.ground.conifers * (0.5 + sample.position.y / 150.0).clamp(0.0, 2.0)
}
