//! "Smallest three" compression of an attitude. A unit quaternion's largest component follows from
//! the other three, none of which can exceed 1/√2. Negating a quaternion gives the same rotation, so
//! the largest is made positive and needs no sign.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::{DQuat, DVec4};

use crate::bit_cursor::BitCursor;

const LARGEST_COMPONENT_BITS: usize = 2;

/// `width` is that of each of the three components.
pub(super) fn write<const N: usize>(bits: &mut BitCursor<N>, attitude: DQuat, width: usize) {
    let components = DVec4::from(attitude);
    let largest = components.abs().max_position();
    let sign = components[largest].signum();
    bits.write(largest as u32, LARGEST_COMPONENT_BITS);
    for index in (0..4).filter(|&index| index != largest) {
        bits.write_signed(components[index] * sign, FRAC_1_SQRT_2, width);
    }
}

pub(super) fn read<const N: usize>(bits: &mut BitCursor<N>, width: usize) -> DQuat {
    let mut components = DVec4::ZERO;
    let largest = bits.read(LARGEST_COMPONENT_BITS) as usize;
    for index in (0..4).filter(|&index| index != largest) {
        components[index] = bits.read_signed(FRAC_1_SQRT_2, width);
    }
    components[largest] = (1.0 - components.length_squared()).max(0.0).sqrt();
    DQuat::from_vec4(components.normalize())
}
