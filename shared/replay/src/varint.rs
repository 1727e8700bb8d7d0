//! Variable-length integers: LEB128, which has seven bits a byte with the high bit set on all but
//! the last, and its zigzag form for signed numbers.

pub(crate) fn write(mut number: u64, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// Takes a number off the front of `bytes`. `None` if it is cut short or too long.
pub(crate) fn read(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// Zigzag maps 0, -1, 1, -2... to 0, 1, 2, 3..., so that small numbers of either sign are short.
pub(crate) fn write_signed(number: i64, out: &mut Vec<u8>) {
    write((number << 1 ^ number >> 63) as u64, out);
}

pub(crate) fn read_signed(bytes: &mut &[u8]) -> Option<i64> {
    let zigzag = read(bytes)?;
    Some((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
}
