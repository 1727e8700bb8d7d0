//! The first eight bytes of everything in a snapshot: its number, and its offset from the origin.

use glam::{DVec3, I64Vec3, IVec3};
use serde::{Deserialize, Serialize};

use crate::bits::Bits;

const STEPS_PER_METRE: i64 = 32;
/// An offset has 16 bits an axis, in steps made this many bits coarser: the first scale that
/// reaches is used. They give 3 cm within 1 km, 25 cm within 8, 2 m within 65, and 64 m beyond.
const SCALES: [u32; 4] = [0, 3, 6, 11];

/// The part of packing that is the same for every pilot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    number: u16,
    position: I64Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PackedPlace([u8; 8]);

impl Place {
    pub fn new(number: u16, position: DVec3) -> Place {
        Place { number, position: (position * STEPS_PER_METRE as f64).round().as_i64vec3() }
    }

    pub fn pack(&self, origin: IVec3) -> PackedPlace {
        let offset = self.position - origin.as_i64vec3() * STEPS_PER_METRE;
        let farthest = offset.abs().max_element();
        let reaches = |shift: &u32| farthest >> shift < i16::MAX.into();
        let scale = SCALES.iter().position(reaches).unwrap_or(SCALES.len() - 1);
        let shift = SCALES[scale];

        let mut bits = Bits::new([0; 8]);
        bits.put(self.number.into(), 14);
        bits.put(scale as u32, 2);
        for steps in offset.to_array() {
            let rounded = (steps + (1 << shift >> 1)) >> shift;
            bits.put(rounded.clamp(i16::MIN.into(), i16::MAX.into()) as u32, 16);
        }
        PackedPlace(bits.bytes)
    }
}

impl PackedPlace {
    pub fn unpack(&self, origin: IVec3) -> (u16, DVec3) {
        let mut bits = Bits::new(self.0);
        let number = bits.take(14) as u16;
        let step_m = f64::from(1 << SCALES[bits.take(2) as usize]) / STEPS_PER_METRE as f64;
        let offset = DVec3::from_array([(); 3].map(|()| f64::from(bits.take(16) as i16)));
        (number, origin.as_dvec3() + offset * step_m)
    }
}
