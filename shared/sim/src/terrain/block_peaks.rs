//! The broad phase of terrain collision: the highest post or solid of each block of cells. Most
//! paths pass above these peaks, and need no exact test.

use std::sync::Arc;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{BlockHeights, CELL_M, HeightField, Regions};
use crate::maths::cell_of;

pub(super) const BLOCK_CELLS: i64 = 4;
pub(super) const BLOCK_M: f64 = BLOCK_CELLS as f64 * CELL_M;

/// Peaks are computed on demand and cached. Clones share one cache.
#[derive(Clone)]
pub(super) struct BlockPeaks {
    cache: Arc<BlockHeights>,
    regions: Regions,
}

impl BlockPeaks {
    pub fn for_aircraft(count: usize, regions: Regions) -> BlockPeaks {
        BlockPeaks { cache: Arc::new(BlockHeights::for_aircraft(count)), regions }
    }

    /// Nothing is higher than this in the block that holds `at`.
    pub fn upper_bound_m(&self, field: &HeightField, at: DVec2) -> f64 {
        let (block, _) = cell_of(at / BLOCK_M);
        self.peak_m(field, block.x, block.y).max(field.landscape().sea_level_m())
    }

    /// Whether a small box is above the sea, and above the peak of every block beneath it.
    pub fn is_box_clear(&self, field: &HeightField, min: DVec3, max: DVec3) -> bool {
        let (first, _) = cell_of(min.xz() / BLOCK_M);
        let (last, _) = cell_of(max.xz() / BLOCK_M);
        let is_above = |east, south| self.peak_m(field, east, south) < min.y;
        min.y > field.landscape().sea_level_m()
            && (first.x..last.x + 1)
                .all(|east| (first.y..last.y + 1).all(|south| is_above(east, south)))
    }

    /// The same test for a straight path of any length, in pieces no longer than a block.
    pub fn is_path_clear(&self, field: &HeightField, from: DVec3, to: DVec3) -> bool {
        let pieces = ((to - from).xz().abs().max_element() / BLOCK_M) as u32 + 1;
        if pieces == 1 {
            return self.is_box_clear(field, from.min(to), from.max(to));
        }
        let start_of = |piece: u32| from.lerp(to, f64::from(piece) / f64::from(pieces));
        (0..pieces).all(|piece| {
            let start = start_of(piece);
            let end = start_of(piece + 1);
            self.is_box_clear(field, start.min(end), start.max(end))
        })
    }

    /// Whether another clone is left to use the cache.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.cache) > 1
    }

    #[inline]
    fn peak_m(&self, field: &HeightField, east: i64, south: i64) -> f64 {
        self.peak_from_posts_m(field, east, south, |x, z| field.post(x, z))
    }

    /// The peak of the block `east` and `south` blocks from the origin, its edges included.
    #[inline]
    pub fn peak_from_posts_m(
        &self,
        field: &HeightField,
        east: i64,
        south: i64,
        post: impl Fn(i64, i64) -> f32 + Copy,
    ) -> f64 {
        let highest = || {
            let span = |block: i64| block * BLOCK_CELLS..=(block + 1) * BLOCK_CELLS;
            let posts = span(east).flat_map(|x| span(south).map(move |z| post(x, z)));
            let middle = (DVec2::new(east as f64, south as f64) + 0.5) * BLOCK_M;
            posts.fold(self.regions.top_m(field, middle), f32::max)
        };
        self.cache.get_or_insert_with(east, south, highest)
    }
}
