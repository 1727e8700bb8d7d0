//! Streams of bits, for the datagrams' fields of varying width. The lowest bit comes first.
//!
//! A number that is usually small is written in an Exponential-Golomb code of some order `k`. It takes
//! `k + 1` bits if it is under 2ᵏ, and two more each time that its range doubles.

use crate::codec::DecodeError;

pub(crate) struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    /// How many bits of the last byte are still unused.
    free_bits: u32,
}

impl<'a> BitWriter<'a> {
    pub fn new(bytes: &'a mut Vec<u8>) -> BitWriter<'a> {
        BitWriter { bytes, free_bits: 0 }
    }

    /// Writes the lowest `width` bits of `value`, which are at most 32.
    pub fn bits(&mut self, value: impl Into<u64>, width: u32) {
        let mut rest = value.into() & ((1 << width) - 1);
        if self.free_bits > 0
            && let Some(last) = self.bytes.last_mut()
        {
            *last |= (rest << (8 - self.free_bits)) as u8;
            rest >>= self.free_bits;
        }
        let new_bytes = width.saturating_sub(self.free_bits).div_ceil(8);
        self.bytes.extend_from_slice(&rest.to_le_bytes()[..new_bytes as usize]);
        self.free_bits = self.free_bits + 8 * new_bytes - width;
    }

    pub fn flag(&mut self, is_set: bool) {
        self.bits(is_set, 1);
    }

    /// A flag, and then the value if there is one.
    pub fn option<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            write(self, value);
        }
    }

    pub fn unsigned(&mut self, value: impl Into<u32>, order: u32) {
        let biased = u64::from(value.into()) + (1 << order);
        let width = biased.ilog2();
        // The count of zeros says how wide the number is. Its top bit is always set, and ends them.
        self.bits(0u8, width - order);
        self.flag(true);
        self.bits(biased, width);
    }

    /// Counts 0, -1, 1, -2, 2 and so on, so that either sign is short near zero.
    pub fn signed(&mut self, value: i32, order: u32) {
        self.unsigned((value << 1 ^ value >> 31) as u32, order);
    }

    /// Starts at the next whole byte.
    pub fn bytes(&mut self) -> &mut Vec<u8> {
        self.free_bits = 0;
        self.bytes
    }
}

/// Each method reads what the writer's method of that name wrote.
pub(crate) struct BitReader<'a> {
    bytes: &'a [u8],
    next_bit: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> BitReader<'a> {
        BitReader { bytes, next_bit: 0 }
    }

    pub fn bits(&mut self, width: u32) -> Result<u32, DecodeError> {
        let first_bit = self.next_bit;
        self.next_bit += width as usize;
        let touched = self.bytes.get(first_bit / 8..self.next_bit.div_ceil(8));
        let touched = touched.ok_or(DecodeError::Unreadable)?;
        let word = touched.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        Ok((word >> (first_bit % 8) & ((1 << width) - 1)) as u32)
    }

    pub fn flag(&mut self) -> Result<bool, DecodeError> {
        Ok(self.bits(1)? == 1)
    }

    pub fn option<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, DecodeError>,
    ) -> Result<Option<T>, DecodeError> {
        self.flag()?.then(|| read(self)).transpose()
    }

    /// A number that does not fit `T` is out of range.
    pub fn unsigned<T: TryFrom<u64>>(&mut self, order: u32) -> Result<T, DecodeError> {
        let mut width = order;
        while !self.flag()? {
            width += 1;
            if width > u32::BITS {
                return Err(DecodeError::OutOfRange);
            }
        }
        let biased = 1 << width | u64::from(self.bits(width)?);
        T::try_from(biased - (1 << order)).map_err(|_| DecodeError::OutOfRange)
    }

    pub fn signed(&mut self, order: u32) -> Result<i32, DecodeError> {
        let folded: u32 = self.unsigned(order)?;
        Ok((folded >> 1) as i32 ^ -((folded & 1) as i32))
    }

    /// Passes the bytes from the next whole one on to `read`, which says how many it has used.
    pub fn bytes<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Result<(T, usize), DecodeError>,
    ) -> Result<T, DecodeError> {
        let first = self.used_bytes();
        let (value, count) = read(&self.bytes[first..])?;
        self.next_bit = 8 * (first + count);
        Ok(value)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], DecodeError> {
        self.bytes(|bytes| Ok((*bytes.first_chunk().ok_or(DecodeError::Unreadable)?, N)))
    }

    pub fn used_bytes(&self) -> usize {
        self.next_bit.div_ceil(8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_size_come_back_at_every_alignment() {
        let numbers = [0, 1, -1, 2, 127, -128, 65_536, i32::MAX, i32::MIN];
        for order in 0..12 {
            let mut bytes = Vec::new();
            let mut writer = BitWriter::new(&mut bytes);
            for number in numbers {
                writer.signed(number, order);
                writer.bits(number as u32, 32);
            }
            let mut reader = BitReader::new(&bytes);
            for number in numbers {
                assert_eq!(reader.signed(order).unwrap(), number);
                assert_eq!(reader.bits(32).unwrap(), number as u32);
            }
            assert_eq!(reader.used_bytes(), bytes.len());
        }
    }

    #[test]
    fn an_endless_number_is_refused() {
        assert!(matches!(BitReader::new(&[0; 9]).unsigned::<u32>(0), Err(DecodeError::OutOfRange)));
    }
}
