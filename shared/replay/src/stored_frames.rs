//! A frame as two tables of integers, one of aircraft and one of objects. Released files depend on
//! every step size and on the order of the columns, so neither may ever change.

mod aircraft;
mod object;
mod quantise;

use tallyho_sim::object_kinds::Kind;
use tallyho_sim::tick::Tick;

use crate::delta_coding::DeltaCoder;
use crate::moment::Frame;

const MAX_OBJECTS: usize = 8192;

/// Each frame is coded against those before it, so one codec serves one chunk from start to end.
#[derive(Default)]
pub(crate) struct FrameCodec {
    aircraft: DeltaCoder<{ aircraft::COLUMNS }, { aircraft::MOVING_COLUMNS }>,
    objects: DeltaCoder<{ object::COLUMNS }, { object::MOVING_COLUMNS }>,
}

impl FrameCodec {
    pub fn write(&mut self, frame: &Frame, out: &mut Vec<u8>) {
        self.aircraft.write(&Vec::from_iter(frame.aircraft.iter().map(aircraft::to_row)), out);
        self.objects.write(&Vec::from_iter(frame.objects.iter().map(object::to_row)), out);
    }

    /// `None` unless every value is in range. `type_count` is the number of aircraft types in the
    /// header, and `kinds` is its list of the kinds of object.
    pub fn read(
        &mut self,
        bytes: &mut &[u8],
        tick: Tick,
        type_count: usize,
        kinds: &[Kind],
    ) -> Option<Frame> {
        let rows = self.aircraft.read(bytes, aircraft::SEATS as usize, aircraft::KEYS)?;
        let aircraft: Vec<_> =
            rows.iter().map(|row| aircraft::from_row(row, type_count)).collect::<Option<_>>()?;
        let rows = self.objects.read(bytes, MAX_OBJECTS, object::KEYS)?;
        let objects = rows.iter().map(|row| object::from_row(row, kinds)).collect::<Option<_>>()?;
        let is_one_per_seat =
            aircraft.is_sorted_by(|one, next| one.state.id.seat < next.state.id.seat);
        is_one_per_seat.then_some(Frame { tick, aircraft, objects })
    }
}

#[cfg(test)]
mod tests {
    use tallyho_sim::ids::{AircraftId, MAX_SEATS, ObjectId};

    use super::*;
    use crate::legacy_modes;

    #[test]
    fn every_kind_and_id_that_a_match_can_have_can_be_stored() {
        assert!(legacy_modes::KINDS.iter().all(|name| Kind::NAMES.contains(name)));
        assert_eq!(aircraft::SEATS as usize, MAX_SEATS);
        assert_eq!(aircraft::LIVES, u32::from(AircraftId::LIVES));
        assert_eq!(object::KEYS, u32::from(ObjectId::COUNT));
    }
}
