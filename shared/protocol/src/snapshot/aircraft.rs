//! Another pilot's aircraft, packed into 27 bytes if it is near, and into 16 if it is far.

use glam::{DVec3, IVec3};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::ids::Seat;

use super::position::{COARSE, FINE, QuantisedPosition};
use super::{coarse_aircraft, fine_aircraft};
use crate::bit_stream::BitReader;
use crate::codec::DecodeError;

/// The top bit of a body's last byte. Unlike the rest, it differs from one client to the next.
const UNPERCEIVED_BIT: u8 = 0x80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Fine,
    Coarse,
}

impl Detail {
    /// Of one packed aircraft.
    pub const fn bytes(self) -> usize {
        match self {
            Detail::Fine => FINE.bytes() + fine_aircraft::BYTES,
            Detail::Coarse => COARSE.bytes() + coarse_aircraft::BYTES,
        }
    }
}

/// The part of packing that is the same for every client, so that it is done once a tick.
#[derive(Clone, Copy, Debug)]
pub struct QuantisedAircraft {
    position: QuantisedPosition,
    fine: [u8; fine_aircraft::BYTES],
    coarse: [u8; coarse_aircraft::BYTES],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PackedAircraft(Packed);

/// A position, and a body.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Packed {
    Fine([u8; FINE.bytes()], [u8; fine_aircraft::BYTES]),
    Coarse([u8; COARSE.bytes()], [u8; coarse_aircraft::BYTES]),
}

impl QuantisedAircraft {
    pub fn of(state: &AircraftState) -> QuantisedAircraft {
        QuantisedAircraft {
            position: QuantisedPosition::new(state.id.seat.0, state.flight.position),
            fine: fine_aircraft::quantise(state),
            coarse: coarse_aircraft::quantise(state),
        }
    }

    pub fn pack(&self, origin: IVec3, detail: Detail) -> PackedAircraft {
        PackedAircraft(match detail {
            Detail::Fine => Packed::Fine(FINE.pack(self.position, origin), self.fine),
            Detail::Coarse => Packed::Coarse(COARSE.pack(self.position, origin), self.coarse),
        })
    }
}

impl PackedAircraft {
    pub fn detail(&self) -> Detail {
        match self.0 {
            Packed::Fine(..) => Detail::Fine,
            Packed::Coarse(..) => Detail::Coarse,
        }
    }

    /// Says that the receiver's side does not perceive the aircraft. It is sent only because it may
    /// come into view before the next snapshot could tell of that.
    #[must_use]
    pub fn unperceived(mut self) -> PackedAircraft {
        let (Packed::Fine(_, [.., last]) | Packed::Coarse(_, [.., last])) = &mut self.0;
        *last |= UNPERCEIVED_BIT;
        self
    }

    pub fn is_perceived(&self) -> bool {
        let (Packed::Fine(_, [.., last]) | Packed::Coarse(_, [.., last])) = self.0;
        last & UNPERCEIVED_BIT == 0
    }

    /// Only the seat needs a check: any pattern of the other bits unpacks to values in range.
    pub(super) fn is_valid(&self) -> bool {
        self.id_and_position(IVec3::ZERO).0.exists()
    }

    /// Unpacks only the seat and the position, which is much cheaper than [`Self::unpack`].
    pub fn id_and_position(&self, origin: IVec3) -> (Seat, DVec3) {
        let (seat, position) = match self.0 {
            Packed::Fine(position, _) => FINE.unpack(position, origin),
            Packed::Coarse(position, _) => COARSE.unpack(position, origin),
        };
        (Seat(seat), position)
    }

    pub fn unpack(&self, origin: IVec3) -> AircraftState {
        let (seat, position) = self.id_and_position(origin);
        match self.0 {
            Packed::Fine(_, body) => fine_aircraft::restore(body, seat, position),
            Packed::Coarse(_, body) => coarse_aircraft::restore(body, seat, position),
        }
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let (position, body): (&[u8], &[u8]) = match &self.0 {
            Packed::Fine(position, body) => (position, body),
            Packed::Coarse(position, body) => (position, body),
        };
        out.extend_from_slice(position);
        out.extend_from_slice(body);
    }

    pub(super) fn read(input: &mut BitReader, detail: Detail) -> Result<Self, DecodeError> {
        Ok(PackedAircraft(match detail {
            Detail::Fine => Packed::Fine(input.array()?, input.array()?),
            Detail::Coarse => Packed::Coarse(input.array()?, input.array()?),
        }))
    }
}
