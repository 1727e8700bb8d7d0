//! Bit packing into records of a fixed size: fields of up to 32 bits, lowest bit first.

use glam::DVec3;

/// A position in `N` bytes. Use it either to write into zeroed bytes, or to read.
pub(crate) struct BitCursor<const N: usize> {
    bytes: [u8; N],
    next_bit: usize,
}

impl<const N: usize> BitCursor<N> {
    pub fn writing() -> Self {
        BitCursor { bytes: [0; N], next_bit: 0 }
    }

    pub fn reading(bytes: [u8; N]) -> Self {
        BitCursor { bytes, next_bit: 0 }
    }

    pub fn into_bytes(self) -> [u8; N] {
        self.bytes
    }

    /// Writes the lowest `width` bits of `value`.
    pub fn write(&mut self, value: u32, width: usize) {
        let word = (u64::from(value) & mask(width)) << (self.next_bit % 8);
        for (byte, part) in self.advance(width).iter_mut().zip(word.to_le_bytes()) {
            *byte |= part;
        }
    }

    pub fn read(&mut self, width: usize) -> u32 {
        let shift = self.next_bit % 8;
        let bytes = self.advance(width);
        let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        (word >> shift & mask(width)) as u32
    }

    /// Quantises a number from `-limit` to `limit`. Zero and both limits are read back exactly.
    pub fn write_signed(&mut self, value: f64, limit: f64, width: usize) {
        let steps = steps_each_side(width);
        let quantised = ((value / limit).clamp(-1.0, 1.0) * steps).round();
        self.write((quantised + steps) as u32, width);
    }

    pub fn read_signed(&mut self, limit: f64, width: usize) -> f64 {
        let steps = steps_each_side(width);
        let quantised = f64::from(self.read(width)) - steps;
        // A field of all ones is never written, and would be one step beyond the limit.
        (quantised / steps).min(1.0) * limit
    }

    /// Rounds up, so that only what is destroyed has zero health.
    pub fn write_health(&mut self, health: f32, width: usize) {
        self.write((health * mask(width) as f32).ceil() as u32, width);
    }

    pub fn read_health(&mut self, width: usize) -> f32 {
        self.read(width) as f32 / mask(width) as f32
    }

    /// Writes the square root of each component, which gives finer steps near zero.
    pub fn write_velocity(&mut self, velocity: DVec3, limit: f64, width: usize) {
        for speed in velocity.to_array() {
            self.write_signed((speed / limit).abs().sqrt().copysign(speed), 1.0, width);
        }
    }

    pub fn read_velocity(&mut self, limit: f64, width: usize) -> DVec3 {
        let roots = DVec3::from_array([(); 3].map(|()| self.read_signed(1.0, width)));
        roots * roots.abs() * limit
    }

    /// Moves past a field, and returns the bytes that it touches.
    fn advance(&mut self, width: usize) -> &mut [u8] {
        let first_byte = self.next_bit / 8;
        self.next_bit += width;
        &mut self.bytes[first_byte..self.next_bit.div_ceil(8)]
    }
}

fn mask(width: usize) -> u64 {
    (1 << width) - 1
}

/// How many steps a signed field has on each side of zero.
fn steps_each_side(width: usize) -> f64 {
    f64::from((1 << (width - 1)) - 1)
}
