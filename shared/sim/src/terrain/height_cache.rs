//! A lock-free cache of heights on a grid. Whatever moves asks for the same heights tick after
//! tick, and generating one is slow.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The side of the cache is 2 to this power. The smallest is enough for a dozen aircraft. The
/// largest is enough for a thousand, and takes 8 MB.
const MIN_SIDE_BITS: u32 = 7;
const MAX_SIDE_BITS: u32 = 10;
const SLOTS_PER_AIRCRAFT: usize = 1024;

pub(super) fn side_bits_for(aircraft_count: usize) -> u32 {
    let wanted_slots = (aircraft_count * SLOTS_PER_AIRCRAFT).next_power_of_two();
    wanted_slots.ilog2().div_ceil(2).clamp(MIN_SIDE_BITS, MAX_SIDE_BITS)
}

/// A direct-mapped cache: a square of slots that the endless grid wraps around. The low bits of a
/// point's coordinates choose its slot, and the high bits are its tag.
pub(super) struct HeightCache {
    side_bits: u32,
    /// Each holds a tag in its high half and a height in its low half. The two are read and written
    /// as one word, so threads need no lock.
    slots: Box<[AtomicU64]>,
}

impl HeightCache {
    pub fn for_aircraft(count: usize) -> HeightCache {
        let side_bits = side_bits_for(count);
        let slots = (0..1 << (2 * side_bits)).map(|_| AtomicU64::new(0)).collect();
        HeightCache { side_bits, slots }
    }

    #[inline]
    pub fn get_or_insert_with(&self, east: i64, south: i64, compute: impl FnOnce() -> f32) -> f32 {
        // The bias puts the origin in the middle of the range of tags. An empty slot's tag, zero,
        // then matches no post within 60,000 km.
        let bias = 1 << (15 + self.side_bits);
        let x = (east + bias) as u64;
        let z = (south + bias) as u64;
        let tag_x = x >> self.side_bits;
        let tag_z = z >> self.side_bits;
        let tag = tag_x << 16 | tag_z;
        // A point so far out that its tag is zero, or does not fit, is computed every time.
        let is_cacheable = (1..1 << 16).contains(&tag_x) && tag_z < 1 << 16;

        let slot = &self.slots[self.slot_index(x, z)];
        let word = slot.load(Relaxed);
        if is_cacheable && word >> 32 == tag {
            return f32::from_bits(word as u32);
        }
        let height = compute();
        if is_cacheable {
            slot.store(tag << 32 | u64::from(height.to_bits()), Relaxed);
        }
        height
    }

    /// Slots are laid out in tiles of 16 by 16, and within a tile in groups of 2 by 4. Neighbours
    /// then share a page of memory, and a line of the processor's cache.
    #[inline]
    fn slot_index(&self, x: u64, z: u64) -> usize {
        let mask = (1 << self.side_bits) - 1;
        let tile = ((x & mask) >> 4) << (self.side_bits - 4) | (z & mask) >> 4;
        let within_tile = (x & 14) << 4 | (z & 12) << 1 | (x & 1) << 2 | z & 3;
        (tile << 8 | within_tile) as usize
    }
}
