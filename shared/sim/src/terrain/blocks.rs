//! The ground in blocks of cells. Most paths pass above a block's peak, and need no closer look.

use std::sync::Arc;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{CELL_M, HeightCache, Terrain};
use crate::maths::cell_of;

const BLOCK_CELLS: i64 = 4;
const BLOCK_M: f64 = BLOCK_CELLS as f64 * CELL_M;
/// The largest cache of peaks reaches this far from the origin without wrapping around.
const FARTHEST_BLOCK: i64 = 511;

impl Terrain {
    fn peak_m(&self, east: i64, south: i64) -> f32 {
        self.peaks.height(east, south, || {
            let span = |block: i64| block * BLOCK_CELLS..=(block + 1) * BLOCK_CELLS;
            let posts = span(east).flat_map(|x| span(south).map(move |z| self.post(x, z)));
            posts.fold(f32::MIN, f32::max)
        })
    }

    /// Neither land nor water is higher than this, at a place or at the post nearest to it.
    pub(crate) fn at_most_m(&self, at: DVec2) -> f64 {
        let (block, _) = cell_of(at / BLOCK_M);
        f64::from(self.peak_m(block.x, block.y)).max(self.sea_m())
    }

    /// True only if a small box is above the sea, and above every block that it is over.
    pub(super) fn is_above_blocks(&self, low: DVec3, high: DVec3) -> bool {
        let [first, last] = [low, high].map(|corner| cell_of(corner.xz() / BLOCK_M).0);
        let is_above = |east, south| f64::from(self.peak_m(east, south)) < low.y;
        low.y > self.sea_m()
            && (first.x..last.x + 1)
                .all(|east| (first.y..last.y + 1).all(|south| is_above(east, south)))
    }

    /// The same for a straight path of any length.
    pub(super) fn passes_above_blocks(&self, from: DVec3, to: DVec3) -> bool {
        let pieces = ((to - from).xz().abs().max_element() / BLOCK_M) as u32 + 1;
        (0..pieces).all(|piece| {
            let [one, other] =
                [piece, piece + 1].map(|end| from.lerp(to, f64::from(end) / f64::from(pieces)));
            self.is_above_blocks(one.min(other), one.max(other))
        })
    }

    /// A job that finds the peaks around the origin, for another thread to run before a crowd needs
    /// them all at once. That changes no answer, only how soon it comes. The job ends early if the
    /// terrain is dropped.
    pub fn warm_up_job(&self, radius_m: f64) -> impl FnOnce() + Send + use<> {
        let (landscape, cache) = (self.landscape.clone(), HeightCache::for_aircraft(1));
        let twin = Terrain { landscape, cache, peaks: self.peaks.clone(), ..*self };
        let reach = ((radius_m / BLOCK_M) as i64).min(FARTHEST_BLOCK);
        move || {
            for east in (-reach..=reach).take_while(|_| Arc::strong_count(&twin.peaks) > 1) {
                let half_chord = (reach * reach - east * east).isqrt();
                for south in -half_chord..=half_chord {
                    twin.peak_m(east, south);
                }
            }
        }
    }
}
