//! The first bytes of every packed aircraft and object: its id, and its offset from the snapshot's
//! origin. Nearer things get finer steps.

use glam::{DVec3, I64Vec3, IVec3};

use crate::bit_cursor::BitCursor;

/// At the finest scale.
const STEPS_PER_METRE: i64 = 32;

/// The fields of a packed position, in their order.
pub(super) struct Layout {
    id_bits: usize,
    /// Each scale makes the steps coarser by this many bits. The first that fits the offset is used.
    scale_shifts: &'static [u32],
    /// For each axis.
    offset_bits: usize,
}

/// 3 cm within 1 km, 25 cm within 8 km, 2 m within 65 km, and 64 m beyond.
pub(super) const FINE: Layout =
    Layout { id_bits: 14, scale_shifts: &[0, 3, 6, 11], offset_bits: 16 };
/// 25 cm within 2 km, and twice that each time that the range doubles, out to 33 km. Coarser beyond.
pub(super) const COARSE: Layout =
    Layout { id_bits: 11, scale_shifts: &[3, 4, 5, 6, 7, 9, 11, 14], offset_bits: 14 };

/// A position in the finest steps, which is the same for every client.
#[derive(Clone, Copy, Debug)]
pub(super) struct QuantisedPosition {
    /// A seat, or an object's id.
    id: u16,
    steps: I64Vec3,
}

impl QuantisedPosition {
    pub fn new(id: u16, position: DVec3) -> QuantisedPosition {
        QuantisedPosition { id, steps: (position * STEPS_PER_METRE as f64).round().as_i64vec3() }
    }
}

impl Layout {
    pub const fn bytes(&self) -> usize {
        (self.id_bits + self.scale_bits() + 3 * self.offset_bits).div_ceil(8)
    }

    const fn scale_bits(&self) -> usize {
        self.scale_shifts.len().ilog2() as usize
    }

    /// Offsets are stored with this added, which makes them positive.
    const fn bias(&self) -> i64 {
        1 << (self.offset_bits - 1)
    }

    #[inline]
    pub fn pack<const N: usize>(&self, position: QuantisedPosition, origin: IVec3) -> [u8; N] {
        let offset = position.steps - origin.as_i64vec3() * STEPS_PER_METRE;
        let longest_axis = offset.abs().max_element();
        let limit = self.bias() - 1;
        let fits = |shift: &u32| longest_axis >> shift < limit;
        let scale = self.scale_shifts.iter().position(fits).unwrap_or(self.scale_shifts.len() - 1);
        let shift = self.scale_shifts[scale];
        let half_step = 1 << shift >> 1;

        let mut bits = BitCursor::writing();
        bits.write(position.id.into(), self.id_bits);
        bits.write(scale as u32, self.scale_bits());
        for steps in offset.to_array() {
            let rounded = (steps + half_step) >> shift;
            bits.write((rounded.clamp(-limit, limit) + self.bias()) as u32, self.offset_bits);
        }
        bits.into_bytes()
    }

    /// Returns the id and the position.
    #[inline]
    pub fn unpack<const N: usize>(&self, bytes: [u8; N], origin: IVec3) -> (u16, DVec3) {
        let mut bits = BitCursor::reading(bytes);
        let id = bits.read(self.id_bits) as u16;
        let shift = self.scale_shifts[bits.read(self.scale_bits()) as usize];
        let step_m = f64::from(1 << shift) / STEPS_PER_METRE as f64;
        let stored = DVec3::from_array([(); 3].map(|()| bits.read(self.offset_bits).into()));
        (id, origin.as_dvec3() + (stored - self.bias() as f64) * step_m)
    }
}
