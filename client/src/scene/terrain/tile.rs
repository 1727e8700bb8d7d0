//! One square of the ground, ready to draw: its triangles, its picture and its trees.

mod colour_map;
mod samples;
#[cfg(test)]
mod tests;

use glam::{DVec2, I64Vec2};
pub(super) use samples::TileSamples;
use tallyho_sim::terrain::CELL_M;
use tallyho_sim::world::TimeOfDay;

use super::shadows::TileShadows;
use super::trees;
use super::trees::TreeVertex;
use crate::scene::sky::lighting::Environment;

/// `terrain.wgsl` repeats these two.
const CELLS: usize = 16;
pub const TEXELS: usize = 65;
const POSTS: usize = CELLS + 1;
/// Tiles of this level carry the trees. They and the finer ones carry the trees' shadows.
pub const FOREST_LEVEL: u8 = 1;

/// Level 0 has the very triangles that aircraft collide with. Each level above is twice as wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileKey {
    pub level: u8,
    /// In sides of its own, east and south of the origin.
    pub place: I64Vec2,
}

impl TileKey {
    pub fn side_m(self) -> f64 {
        CELL_M * (CELLS << self.level) as f64
    }

    pub fn corner(self) -> DVec2 {
        self.place.as_dvec2() * self.side_m()
    }

    pub fn parent(self) -> TileKey {
        TileKey { level: self.level + 1, place: self.place >> 1 }
    }

    pub fn children(self) -> [TileKey; 4] {
        let child = |offset| TileKey { level: self.level - 1, place: self.place * 2 + offset };
        [I64Vec2::ZERO, I64Vec2::X, I64Vec2::Y, I64Vec2::ONE].map(child)
    }

    /// Over the map, to its nearest point.
    pub fn distance_m(self, from: DVec2) -> f64 {
        from.clamp(self.corner(), self.corner() + self.side_m()).distance(from)
    }
}

pub struct Tile {
    /// Its picture is lit for this time.
    pub time: TimeOfDay,
    /// Row by row from the north: each post's height, the parent tile's there, and the slope.
    pub posts: Vec<[f32; 3]>,
    /// Triangles of posts, less those that lie wholly under water.
    pub land: Vec<u32>,
    pub has_water: bool,
    pub heights_m: [f32; 2],
    /// `terrain.wgsl` says what its channels hold.
    pub picture: Vec<[u8; 4]>,
    pub trees: Vec<TreeVertex>,
}

impl Tile {
    pub fn bake(key: TileKey, environment: &Environment, tree_share: f64) -> Tile {
        let terrain = environment.terrain();
        let samples = TileSamples::of(key, terrain);
        let shadows = TileShadows::over(
            terrain,
            environment.light.to_sun,
            key.corner() + key.side_m() / 2.0,
            key.side_m(),
        );
        let trees = if key.level <= FOREST_LEVEL {
            trees::plant(&samples, terrain, tree_share)
        } else {
            Vec::new()
        };

        let posts = posts(&samples);
        let sea = terrain.world().sea.map_or(f32::MIN, |_| 0.0);
        let heights = || posts.iter().flat_map(|post| [post[0], post[1]]);
        let (lowest, highest) =
            (heights().fold(f32::MAX, f32::min), heights().fold(f32::MIN, f32::max));
        let is_dry = |triangle: &[u32; 3]| {
            triangle
                .iter()
                .flat_map(|&post| &posts[post as usize][..2])
                .any(|&height| height >= sea)
        };
        let standing = trees.iter().filter(|_| key.level == FOREST_LEVEL);
        Tile {
            time: environment.time,
            land: triangles().filter(is_dry).flatten().collect(),
            has_water: lowest < sea,
            heights_m: [lowest.max(sea), highest.max(sea)],
            picture: colour_map::paint(&samples, &shadows, &trees, environment),
            trees: standing.flat_map(|tree| [tree.corner(key.corner(), &shadows); 4]).collect(),
            posts,
        }
    }
}

fn posts(samples: &TileSamples) -> Vec<[f32; 3]> {
    let stride = (TEXELS - 1) / CELLS;
    let height = |x: usize, z: usize| samples.sample(x * stride, z * stride).at.y as f32;
    let post = |index: usize| {
        let (x, z) = (index % POSTS, index / POSTS);
        // A post that the parent lacks lies on the middle of one of the parent's edges.
        let (odd_x, odd_z) = (x % 2, z % 2);
        let coarse = (height(x - odd_x, z - odd_z) + height(x + odd_x, z + odd_z)) / 2.0;
        [height(x, z), coarse, samples.sample(x * stride, z * stride).slope as f32]
    };
    (0..POSTS * POSTS).map(post).collect()
}

/// Each cell is split from its north-west post to its south-east one, as collision splits it.
fn triangles() -> impl Iterator<Item = [u32; 3]> {
    (0..CELLS * CELLS).flat_map(|cell| {
        let north_west = (cell / CELLS * POSTS + cell % CELLS) as u32;
        let south_west = north_west + POSTS as u32;
        [[north_west, south_west, south_west + 1], [north_west, south_west + 1, north_west + 1]]
    })
}
