//! Bakes one square tile of terrain: its heightmap mesh, its colour map and its trees.

mod colour_map;
mod land_use;
mod samples;
#[cfg(test)]
mod tests;

use glam::{DVec2, I64Vec2};
pub(super) use land_use::LandUse;
pub(super) use samples::{Sample, TileSamples};
use tallyho_sim::terrain::CELL_M;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;

use super::shadows::TileShadows;
use super::trees;
use super::trees::TreeVertex;
use crate::scene::sky::lighting::Environment;

/// Mesh cells and colour map texels along a tile's side. `terrain.wgsl` repeats both.
const CELLS: usize = 16;
pub const TEXELS: usize = 65;
/// Heightmap vertices along a tile's side.
const VERTICES: usize = CELLS + 1;
/// Tiles of this level carry the trees. They and the finer tiles carry the trees' shadows.
pub const FOREST_LEVEL: u8 = 1;

/// A node of the quadtree. Level 0 has exactly the triangles that aircraft collide with, and each
/// level above is twice as wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileKey {
    pub level: u8,
    /// East and south of the origin, in units of this tile's side.
    pub coordinates: I64Vec2,
}

impl TileKey {
    pub fn side_m(self) -> f64 {
        CELL_M * (CELLS << self.level) as f64
    }

    /// The north-west corner.
    pub fn corner(self) -> DVec2 {
        self.coordinates.as_dvec2() * self.side_m()
    }

    pub fn parent(self) -> TileKey {
        TileKey { level: self.level + 1, coordinates: self.coordinates >> 1 }
    }

    pub fn children(self) -> [TileKey; 4] {
        let child =
            |offset| TileKey { level: self.level - 1, coordinates: self.coordinates * 2 + offset };
        [I64Vec2::ZERO, I64Vec2::X, I64Vec2::Y, I64Vec2::ONE].map(child)
    }

    /// The horizontal distance to the tile's nearest point.
    pub fn distance_m(self, from: DVec2) -> f64 {
        from.clamp(self.corner(), self.corner() + self.side_m()).distance(from)
    }
}

pub struct Tile {
    /// The time of day and the weather whose light is baked into the colour map, and the share of
    /// the trees that were planted.
    pub baked_for: (TimeOfDay, Weather, f64),
    /// How much of that light falls on level ground.
    pub brightness: f32,
    /// The heightmap, row by row from the north. Each vertex has its height, the parent tile's
    /// height there (the geomorphing target), the slope, and how much more it faces east or west
    /// than north or south.
    pub posts: Vec<[f32; 4]>,
    /// The index buffer, without the triangles that lie wholly under water.
    pub land: Vec<u32>,
    pub has_water: bool,
    /// The lowest and highest points, for culling.
    pub height_range_m: [f32; 2],
    /// The colour map, whose channels `terrain.wgsl` documents.
    pub picture: Vec<[u8; 4]>,
    pub trees: Vec<TreeVertex>,
}

impl Tile {
    pub fn bake(key: TileKey, environment: &Environment, tree_share: f64) -> Tile {
        let terrain = environment.terrain();
        let samples = TileSamples::of(key, terrain);
        let centre = key.corner() + key.side_m() / 2.0;
        let shadows = TileShadows::over(terrain, environment.light.to_sun, centre, key.side_m());
        let land_uses = land_use::survey(&samples, terrain, environment.light.to_sun);
        let air = environment.baked_air();
        let trees = if key.level <= FOREST_LEVEL {
            trees::scatter(&samples, &land_uses, terrain, tree_share)
        } else {
            Vec::new()
        };

        let posts = heightmap(&samples);
        let sea_level = terrain.world().sea.map_or(f32::MIN, |_| 0.0);
        let heights = || posts.iter().flat_map(|vertex| [vertex[0], vertex[1]]);
        let lowest = heights().fold(f32::MAX, f32::min);
        let highest = heights().fold(f32::MIN, f32::max);
        let is_dry = |triangle: &[u32; 3]| {
            triangle
                .iter()
                .flat_map(|&vertex| &posts[vertex as usize][..2])
                .any(|&height| height >= sea_level)
        };
        let drawn_trees = trees.iter().filter(|_| key.level == FOREST_LEVEL);
        Tile {
            baked_for: (environment.time, environment.baked_weather, tree_share),
            brightness: environment.light_beneath(&air).brightness(),
            land: triangles().filter(is_dry).flatten().collect(),
            has_water: lowest < sea_level,
            height_range_m: [lowest.max(sea_level), highest.max(sea_level)],
            picture: colour_map::bake(&samples, &land_uses, &shadows, &trees, environment, &air),
            trees: drawn_trees.flat_map(|tree| [tree.vertex(key.corner(), &shadows); 4]).collect(),
            posts,
        }
    }
}

fn heightmap(samples: &TileSamples) -> Vec<[f32; 4]> {
    let stride = (TEXELS - 1) / CELLS;
    let height = |x: usize, z: usize| samples.sample(x * stride, z * stride).position.y as f32;
    let vertex = |index: usize| {
        let x = index % VERTICES;
        let z = index / VERTICES;
        // A vertex that the parent lacks lies at the middle of one of the parent's edges.
        let odd_x = x % 2;
        let odd_z = z % 2;
        let parent_height = (height(x - odd_x, z - odd_z) + height(x + odd_x, z + odd_z)) / 2.0;
        let sample = samples.sample(x * stride, z * stride);
        let gradient = sample.gradient.abs().as_vec2();
        [height(x, z), parent_height, sample.slope as f32, gradient.x - gradient.y]
    };
    (0..VERTICES * VERTICES).map(vertex).collect()
}

/// Each cell is split from its north-west vertex to its south-east one, as collision splits it.
fn triangles() -> impl Iterator<Item = [u32; 3]> {
    (0..CELLS * CELLS).flat_map(|cell| {
        let north_west = (cell / CELLS * VERTICES + cell % CELLS) as u32;
        let south_west = north_west + VERTICES as u32;
        [[north_west, south_west, south_west + 1], [north_west, south_west + 1, north_west + 1]]
    })
}
