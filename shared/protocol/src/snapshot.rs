//! The datagram that the server sends each client, thirty times a second.
//!
//! The client's own flight is sent in full, but only when its prediction may be wrong. Other aircraft
//! and objects are quantised once a tick, and then packed for each client relative to its origin.

mod aircraft;
mod attitude;
mod coarse_aircraft;
mod fine_aircraft;
mod identity;
mod object;
mod own_aircraft;
mod position;

pub use aircraft::{Detail, PackedAircraft, QuantisedAircraft};
use glam::IVec3;
pub use object::{PackedObject, QuantisedObject};
pub use own_aircraft::OwnAircraft;
use tallyho_sim::tick::Tick;

use crate::bit_stream::{BitReader, BitWriter};
use crate::codec::{DecodeError, Encoding, Message};
use crate::timestamp::Timestamp;

/// Enough to count through the longest outage that a connection survives.
const LATE_INPUT_BITS: u32 = 11;
// The orders of the codes for numbers that are usually small.
const ORIGIN_ORDER: u32 = 11;
const COUNT_ORDER: u32 = 2;

/// The state at the end of a tick. It can be used without any earlier snapshot.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// The low byte of the round's number.
    pub round: u8,
    pub tick: Tick,
    /// The match is paused at `tick`, until a snapshot of a later tick arrives.
    pub paused: bool,
    /// The client is to send a datagram only on every other tick.
    pub halve_inputs: bool,
    pub deadline: Option<Deadline>,
    /// Counts the ticks that the server had to run without this client's input. It wraps: see
    /// [`Snapshot::late_inputs_since`].
    pub late_inputs: u16,
    /// `None` for a spectator.
    pub own: Option<OwnAircraft>,
    /// The positions in `others` and `objects` are offsets from this point, in whole metres. It is
    /// where the pilot's aircraft or the spectator's camera is.
    pub origin: IVec3,
    pub others: Vec<PackedAircraft>,
    pub objects: Vec<PackedObject>,
}

impl Snapshot {
    /// `earlier` is the count of an earlier snapshot.
    pub fn late_inputs_since(&self, earlier: u16) -> u16 {
        self.late_inputs.wrapping_sub(earlier) % (1 << LATE_INPUT_BITS)
    }
}

impl Message for Snapshot {
    const MAX_BYTES: usize = 900;

    fn is_valid(&self) -> bool {
        self.own.iter().all(OwnAircraft::is_valid)
            && self.others.iter().all(PackedAircraft::is_valid)
            && self.objects.iter().all(PackedObject::is_valid)
    }
}

impl Encoding for Snapshot {
    fn write(&self, out: &mut Vec<u8>) {
        let out = &mut BitWriter::new(out);
        out.bits(self.round, 8);
        out.bits(self.tick.0, 32);
        out.flag(self.paused);
        out.flag(self.halve_inputs);
        out.option(self.deadline, |out, deadline| {
            out.signed(self.tick - deadline.tick, 1);
            deadline.leave_by.write(out);
        });
        out.bits(self.late_inputs, LATE_INPUT_BITS);
        self.origin.to_array().into_iter().for_each(|metres| out.signed(metres, ORIGIN_ORDER));
        out.option(self.own.as_ref(), |out, own| own.write(out));
        out.unsigned(self.others.len() as u32, COUNT_ORDER);
        out.unsigned(self.objects.len() as u32, COUNT_ORDER);
        self.others.iter().for_each(|other| out.flag(other.detail() == Detail::Fine));
        self.others.iter().for_each(|other| other.write(out.bytes()));
        self.objects.iter().for_each(|object| object.write(out.bytes()));
    }

    fn read(bytes: &[u8]) -> Result<(Snapshot, usize), DecodeError> {
        let input = &mut BitReader::new(bytes);
        let round = input.bits(8)? as u8;
        let tick = Tick(input.bits(32)?);
        let read_deadline = |input: &mut BitReader| {
            let tick = tick + input.signed(1)?.wrapping_neg();
            Ok(Deadline { tick, leave_by: Timestamp::read(input)? })
        };
        let mut snapshot = Snapshot {
            round,
            tick,
            paused: input.flag()?,
            halve_inputs: input.flag()?,
            deadline: input.option(read_deadline)?,
            late_inputs: input.bits(LATE_INPUT_BITS)? as u16,
            origin: IVec3::new(
                input.signed(ORIGIN_ORDER)?,
                input.signed(ORIGIN_ORDER)?,
                input.signed(ORIGIN_ORDER)?,
            ),
            own: input.option(OwnAircraft::read)?,
            others: Vec::new(),
            objects: Vec::new(),
        };
        let aircraft_count: u8 = input.unsigned(COUNT_ORDER)?;
        let object_count: u8 = input.unsigned(COUNT_ORDER)?;
        let are_fine = (0..aircraft_count).map(|_| input.flag()).collect::<Result<Vec<_>, _>>()?;
        snapshot.others.reserve(are_fine.len());
        for is_fine in are_fine {
            let detail = if is_fine { Detail::Fine } else { Detail::Coarse };
            snapshot.others.push(PackedAircraft::read(input, detail)?);
        }
        for _ in 0..object_count {
            snapshot.objects.push(PackedObject::read(input)?);
        }
        Ok((snapshot, input.used_bytes()))
    }
}

/// The server's feedback for clock synchronisation: to be in time for `tick`, an input had to leave
/// the client by `leave_by`. It is the tightest such deadline of the inputs since the last snapshot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deadline {
    pub tick: Tick,
    pub leave_by: Timestamp,
}
