//! Fills the caches of blocks before a round needs them all at once.

use std::array;

use glam::{DVec2, I64Vec2};

use super::block_peaks::{BLOCK_CELLS, BLOCK_M};
use super::{BlockPeaks, CoarsePosts, HeightField};

/// Blocks are done in squares of this many a side, so that the posts on their edges are shared.
const TILE_BLOCKS: i64 = 8;
const TILE_POSTS: usize = (TILE_BLOCKS * BLOCK_CELLS + 1) as usize;

/// Works outwards from the origin. It stops early once nobody else is left to use the caches.
pub(super) fn fill(field: &HeightField, peaks: &BlockPeaks, coarse: &CoarsePosts, radius_m: f64) {
    let radius = radius_m / (BLOCK_M * TILE_BLOCKS as f64);
    let from_origin = |tile: &I64Vec2| (tile.as_dvec2() + DVec2::splat(0.5)).length();
    let span = || -(radius as i64) - 1..=radius as i64;
    let square = span().flat_map(|east| span().map(move |south| I64Vec2::new(east, south)));
    let mut tiles = Vec::from_iter(square.filter(|tile| from_origin(tile) < radius));
    tiles.sort_by(|one, other| from_origin(one).total_cmp(&from_origin(other)));
    for tile in tiles.into_iter().take_while(|_| peaks.is_shared()) {
        fill_tile(field, peaks, coarse, tile * TILE_BLOCKS);
    }
}

fn fill_tile(field: &HeightField, peaks: &BlockPeaks, coarse: &CoarsePosts, first_block: I64Vec2) {
    let first = first_block * BLOCK_CELLS;
    let posts: [[f32; TILE_POSTS]; TILE_POSTS] =
        array::from_fn(|x| array::from_fn(|z| field.post(first.x + x as i64, first.y + z as i64)));
    let post = |east: i64, south: i64| posts[(east - first.x) as usize][(south - first.y) as usize];
    for east in first_block.x..first_block.x + TILE_BLOCKS {
        for south in first_block.y..first_block.y + TILE_BLOCKS {
            peaks.peak_from_posts_m(field, east, south, post);
            coarse.insert(east, south, post(east * BLOCK_CELLS, south * BLOCK_CELLS));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use crate::maths::direction;
    use crate::random::{Random, Seed};
    use crate::terrain::{Landscape, Terrain};
    use crate::world::World;

    #[test]
    fn a_warm_terrain_gives_the_answers_of_a_cold_one() {
        let landscape = Landscape::new(World::built_in().swap_remove(1), Seed(3), 1.5);
        let [warm, cold] = [(); 2].map(|()| Terrain::new(landscape.clone()));
        warm.warm_up_job(1500.0)();
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let [from, to] = [(); 2].map(|()| {
                let at = direction(random.between(0.0, 7.0), 0.0) * random.between(0.0, 1500.0);
                at + DVec3::Y * (cold.ground_m([at.x, at.z].into()) + 40.0)
            });
            let at = [from.x, from.z].into();
            assert_eq!(warm.ground_upper_bound_m(at), cold.ground_upper_bound_m(at));
            assert_eq!(warm.is_ridge_between(from, to), cold.is_ridge_between(from, to));
        }
    }
}
