//! A lock-free cache of one height for each block, in whole metres.
//!
//! A thousand aircraft read it all over their arena in every tick, so its speed is that of the
//! processor's own caches. The arena's blocks therefore take two bytes each, and need no tags.

use std::sync::OnceLock;
use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use super::height_cache::{HeightCache, side_bits_for};

const UNKNOWN: i16 = i16::MIN;

pub(super) struct BlockHeights {
    aircraft_count: usize,
    side_bits: u32,
    /// A square of blocks with the origin in its middle, which covers the usual arena.
    near: Box<[Group]>,
    /// For the rest of the endless land. Most matches never need it.
    far: OnceLock<HeightCache>,
}

/// 4 by 8 blocks, which fill one line of the processor's cache.
#[repr(align(64))]
struct Group([AtomicI16; 32]);

impl BlockHeights {
    pub fn for_aircraft(count: usize) -> BlockHeights {
        let side_bits = side_bits_for(count);
        let unknown = |_| Group([const { AtomicI16::new(UNKNOWN) }; 32]);
        let near = (0..1 << (2 * side_bits - 5)).map(unknown).collect();
        BlockHeights { aircraft_count: count, side_bits, near, far: OnceLock::new() }
    }

    /// What `compute` gives for the block `east` and `south` blocks from the origin, rounded up.
    #[inline]
    pub fn get_or_insert_with(&self, east: i64, south: i64, compute: impl FnOnce() -> f32) -> f64 {
        let slot = self.near_slot(east, south);
        match slot.map(|slot| slot.load(Relaxed)) {
            None | Some(UNKNOWN) => self.get_slowly(east, south, compute),
            Some(height_m) => height_m.into(),
        }
    }

    /// Kept out of line, so that the usual case is a few instructions wherever it is used.
    #[inline(never)]
    fn get_slowly(&self, east: i64, south: i64, compute: impl FnOnce() -> f32) -> f64 {
        let Some(slot) = self.near_slot(east, south) else {
            let far = self.far.get_or_init(|| HeightCache::for_aircraft(self.aircraft_count));
            return far.get_or_insert_with(east, south, || compute().ceil()).into();
        };
        let height_m = compute().ceil();
        if height_m.abs() < f32::from(i16::MAX) {
            slot.store(height_m as i16, Relaxed);
        }
        height_m.into()
    }

    #[inline]
    fn near_slot(&self, east: i64, south: i64) -> Option<&AtomicI16> {
        let [x, z] = [east, south].map(|at| at.wrapping_add(1 << (self.side_bits - 1)) as u64);
        if (x | z) >> self.side_bits != 0 {
            return None;
        }
        let group = (x >> 2) << (self.side_bits - 3) | z >> 3;
        Some(&self.near.get(group as usize)?.0[((x & 3) << 3 | z & 7) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_has_its_own_height_inside_the_square_and_beyond_its_edges() {
        let heights = BlockHeights::for_aircraft(1);
        let blocks = || (-70..70).flat_map(|east| (-70..70).map(move |south| (east, south)));
        // Some are too high or too low for two bytes.
        let height_m = |east: i64, south: i64| (east * 600 + south) as f32 - 0.5;
        for (east, south) in blocks().chain(blocks()) {
            let found_m = heights.get_or_insert_with(east, south, || height_m(east, south));
            assert_eq!(found_m, f64::from(height_m(east, south) + 0.5), "{east}, {south}");
        }
        assert_eq!(heights.get_or_insert_with(3, -4, || unreachable!()), 1796.0);
    }
}
