//! The first eight bytes of every packed aircraft and object: its id, and its offset from the
//! snapshot's origin. Nearer things get finer steps.

use glam::{DVec3, I64Vec3, IVec3};
use serde::{Deserialize, Serialize};

use crate::bit_cursor::BitCursor;

const ID_BITS: usize = 14;
const SCALE_BITS: usize = 2;
/// For each axis.
const OFFSET_BITS: usize = 16;

/// At the finest scale.
const STEPS_PER_METRE: i64 = 32;
/// Each scale makes the steps coarser by this many bits, and the first that fits the offset is used.
/// They give 3 cm within 1 km, 25 cm within 8 km, 2 m within 65 km, and 64 m beyond.
const SCALE_SHIFTS: [u32; 4] = [0, 3, 6, 11];

/// A position in the finest steps, which is the same for every client.
#[derive(Clone, Copy, Debug)]
pub(super) struct QuantisedPosition {
    /// A seat, or an object's id.
    id: u16,
    steps: I64Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PackedPosition([u8; 8]);

impl QuantisedPosition {
    pub fn new(id: u16, position: DVec3) -> QuantisedPosition {
        QuantisedPosition { id, steps: (position * STEPS_PER_METRE as f64).round().as_i64vec3() }
    }

    pub fn pack(&self, origin: IVec3) -> PackedPosition {
        let offset = self.steps - origin.as_i64vec3() * STEPS_PER_METRE;
        let longest_axis = offset.abs().max_element();
        let fits = |shift: &u32| longest_axis >> shift < i16::MAX.into();
        let scale = SCALE_SHIFTS.iter().position(fits).unwrap_or(SCALE_SHIFTS.len() - 1);
        let shift = SCALE_SHIFTS[scale];
        let half_step = 1 << shift >> 1;

        let mut bits = BitCursor::writing();
        bits.write(self.id.into(), ID_BITS);
        bits.write(scale as u32, SCALE_BITS);
        for steps in offset.to_array() {
            let rounded = (steps + half_step) >> shift;
            bits.write(rounded.clamp(i16::MIN.into(), i16::MAX.into()) as u32, OFFSET_BITS);
        }
        PackedPosition(bits.into_bytes())
    }
}

impl PackedPosition {
    /// Returns the id and the position.
    pub fn unpack(&self, origin: IVec3) -> (u16, DVec3) {
        let mut bits = BitCursor::reading(self.0);
        let id = bits.read(ID_BITS) as u16;
        let shift = SCALE_SHIFTS[bits.read(SCALE_BITS) as usize];
        let step_m = f64::from(1 << shift) / STEPS_PER_METRE as f64;
        let offset = DVec3::from_array([(); 3].map(|()| f64::from(bits.read(OFFSET_BITS) as i16)));
        (id, origin.as_dvec3() + offset * step_m)
    }
}
