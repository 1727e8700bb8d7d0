//! The heights asked for lately, because whatever moves asks for the same ones tick after tick.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Its side, in posts: enough for a dozen aircraft, and for a thousand. The larger takes 8 MB.
const SIDE_BITS: [u32; 2] = [7, 10];
const POSTS_PER_AIRCRAFT: usize = 1024;

/// A square that the endless grid wraps around. A word holds a post's tag and its height together,
/// so threads need no lock.
pub(super) struct HeightCache {
    side_bits: u32,
    words: Box<[AtomicU64]>,
}

impl HeightCache {
    pub fn for_aircraft(aircraft: usize) -> HeightCache {
        let posts = (aircraft * POSTS_PER_AIRCRAFT).next_power_of_two();
        let side_bits = posts.ilog2().div_ceil(2).clamp(SIDE_BITS[0], SIDE_BITS[1]);
        let words = (0..1 << (2 * side_bits)).map(|_| AtomicU64::new(0)).collect();
        HeightCache { side_bits, words }
    }

    #[inline]
    pub fn height(&self, east: i64, south: i64, work_out: impl FnOnce() -> f32) -> f32 {
        // Biased so that an empty word's tag is that of no post within 60,000 km.
        let [x, z] = [east, south].map(|cells| (cells + (1 << (15 + self.side_bits))) as u64);
        let (tag_x, tag_z) = (x >> self.side_bits, z >> self.side_bits);
        let (low, tag) = ((1 << self.side_bits) - 1, tag_x << 16 | tag_z);
        let has_tag = (1..1 << 16).contains(&tag_x) && tag_z < 1 << 16;
        // Neighbours share a line of the processor's cache, and a page of memory.
        let tile = ((x & low) >> 4) << (self.side_bits - 4) | (z & low) >> 4;
        let within = (x & 14) << 4 | (z & 12) << 1 | (x & 1) << 2 | z & 3;
        let slot = &self.words[(tile << 8 | within) as usize];
        let word = slot.load(Relaxed);
        if has_tag && word >> 32 == tag {
            return f32::from_bits(word as u32);
        }
        let height = work_out();
        if has_tag {
            slot.store(tag << 32 | u64::from(height.to_bits()), Relaxed);
        }
        height
    }
}
