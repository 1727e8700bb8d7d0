//! Packs fields of any width into bytes, lowest bit first.

/// A cursor over `N` bytes, for writing from empty or for reading.
pub(super) struct Bits<const N: usize> {
    pub bytes: [u8; N],
    at: usize,
}

impl<const N: usize> Bits<N> {
    pub fn new(bytes: [u8; N]) -> Self {
        Bits { bytes, at: 0 }
    }

    pub fn put(&mut self, value: u32, width: usize) {
        let word = (u64::from(value) & ((1 << width) - 1)) << (self.at % 8);
        for (byte, part) in self.span(width).iter_mut().zip(word.to_le_bytes()) {
            *byte |= part;
        }
    }

    pub fn take(&mut self, width: usize) -> u32 {
        let shift = self.at % 8;
        let word = self.span(width).iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        (word >> shift & ((1 << width) - 1)) as u32
    }

    /// A number from `-limit` to `limit`. Zero and both ends come back exactly.
    pub fn put_signed(&mut self, value: f64, limit: f64, width: usize) {
        let steps = f64::from((1 << (width - 1)) - 1);
        self.put((((value / limit).clamp(-1.0, 1.0) * steps).round() + steps) as u32, width);
    }

    pub fn take_signed(&mut self, limit: f64, width: usize) -> f64 {
        let steps = f64::from((1 << (width - 1)) - 1);
        ((f64::from(self.take(width)) - steps) / steps).min(1.0) * limit
    }

    fn span(&mut self, width: usize) -> &mut [u8] {
        let first = self.at / 8;
        self.at += width;
        &mut self.bytes[first..self.at.div_ceil(8)]
    }
}
