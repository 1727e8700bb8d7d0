//! The fields with which a packed aircraft's body begins at any detail: its life and its type.

use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::ids::{AircraftId, Seat};

use crate::bit_cursor::BitCursor;

const LIFE_BITS: usize = 6;
const TYPE_BITS: usize = 5;

pub(super) fn write<const N: usize>(bits: &mut BitCursor<N>, state: &AircraftState) {
    bits.write(state.id.life.into(), LIFE_BITS);
    bits.write(state.kind as u32, TYPE_BITS);
}

/// Returns the id and the index of the type.
pub(super) fn read<const N: usize>(bits: &mut BitCursor<N>, seat: Seat) -> (AircraftId, usize) {
    let id = AircraftId { seat, life: bits.read(LIFE_BITS) as u8 };
    (id, bits.read(TYPE_BITS) as usize)
}
