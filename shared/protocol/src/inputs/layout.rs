//! The bits of an input datagram. The newest controls are written whole, and each older one as its
//! difference from the one after it, which is small, since a hand moves little in a tick.

use glam::IVec3;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target};
use tallyho_sim::tick::Tick;

use super::{Attention, CameraPose, INPUTS_PER_DATAGRAM, Inputs, TICK_BITS};
use crate::bit_stream::{BitReader, BitWriter};
use crate::checksum::Checksum;
use crate::codec::{DecodeError, Encoding};
use crate::timestamp::{Timestamp, wrapped_difference};

const COUNT_BITS: u32 = (INPUTS_PER_DATAGRAM + 1).ilog2();
const LIFE_BITS: u32 = AircraftId::LIVES.ilog2();
const OBJECT_ID_BITS: u32 = ObjectId::COUNT.ilog2();

// The orders of the codes for numbers that are usually small.
const LEAD_ORDER: u32 = 4;
const SEAT_ORDER: u32 = 4;
const SWITCHES_ORDER: u32 = 2;
const POSITION_ORDER: u32 = 10;
/// For a change of pitch, roll, yaw and throttle.
const CHANGE_ORDERS: [u32; 4] = [1, 1, 0, 0];

const ATTENTIONS: [Attention; 4] =
    [Attention::Present, Attention::Loading, Attention::Absent, Attention::DelayingRespawn];

impl Encoding for Inputs {
    fn write(&self, out: &mut Vec<u8>) {
        let out = &mut BitWriter::new(out);
        out.bits(self.round, 8);
        out.bits(self.tick.0, TICK_BITS);
        self.sent.write(out);
        out.option(self.newest_snapshot, |out, newest| {
            out.signed(wrapped_difference(self.tick.0, newest.0, TICK_BITS), LEAD_ORDER);
        });
        out.option(self.checksum, |out, checksum| out.bits(checksum.0, 8));
        out.unsigned(self.attention as u8, 0);
        out.option(self.target, write_target);
        out.option(self.camera_pose, write_camera);
        out.bits(self.controls.len() as u32, COUNT_BITS);
        if let Some(&newest) = self.controls.first() {
            levers(newest).into_iter().for_each(|lever| out.bits(lever, 8));
            out.unsigned(newest.switches(), SWITCHES_ORDER);
        }
        for pair in self.controls.windows(2) {
            write_change(out, pair[0], pair[1]);
        }
    }

    fn read(bytes: &[u8]) -> Result<(Inputs, usize), DecodeError> {
        let input = &mut BitReader::new(bytes);
        let round = input.bits(8)? as u8;
        let tick = Tick(input.bits(TICK_BITS)?);
        let read_newest_snapshot = |input: &mut BitReader| {
            let lead = input.signed(LEAD_ORDER)? as u32;
            Ok(Tick(tick.0.wrapping_sub(lead) % (1 << TICK_BITS)))
        };
        let inputs = Inputs {
            round,
            tick,
            sent: Timestamp::read(input)?,
            newest_snapshot: input.option(read_newest_snapshot)?,
            checksum: input.option(|input| Ok(Checksum(input.bits(8)? as u8)))?,
            attention: *ATTENTIONS
                .get(input.unsigned::<usize>(0)?)
                .ok_or(DecodeError::OutOfRange)?,
            target: input.option(read_target)?,
            camera_pose: input.option(read_camera)?,
            controls: read_controls(input)?,
        };
        Ok((inputs, input.used_bytes()))
    }
}

/// Pitch, roll, yaw and throttle.
fn levers(controls: Controls) -> [u8; 4] {
    let [pitch, roll, yaw] = [controls.pitch, controls.roll, controls.yaw].map(Axis::steps);
    [pitch as u8, roll as u8, yaw as u8, controls.throttle]
}

fn controls_of(levers: [u8; 4], switches: u16) -> Result<Controls, DecodeError> {
    let axis = |steps: u8| Axis::from_steps(steps as i8).ok_or(DecodeError::OutOfRange);
    let [pitch, roll, yaw, throttle] = levers;
    let levers = Controls {
        pitch: axis(pitch)?,
        roll: axis(roll)?,
        yaw: axis(yaw)?,
        throttle,
        ..Controls::CRUISE
    };
    Ok(levers.with_switches(switches))
}

fn write_change(out: &mut BitWriter, newer: Controls, older: Controls) {
    out.option((older != newer).then_some(older), |out, older| {
        for ((from, to), order) in levers(newer).into_iter().zip(levers(older)).zip(CHANGE_ORDERS) {
            out.signed((to.wrapping_sub(from) as i8).into(), order);
        }
        out.unsigned(older.switches() ^ newer.switches(), 0);
    });
}

fn read_change(input: &mut BitReader, newer: Controls) -> Result<Controls, DecodeError> {
    let older = input.option(|input| {
        let mut levers = levers(newer);
        for (lever, order) in levers.iter_mut().zip(CHANGE_ORDERS) {
            *lever = lever.wrapping_add(input.signed(order)? as u8);
        }
        controls_of(levers, newer.switches() ^ input.unsigned::<u16>(0)?)
    })?;
    Ok(older.unwrap_or(newer))
}

fn read_controls(input: &mut BitReader) -> Result<Vec<Controls>, DecodeError> {
    let mut all = Vec::with_capacity(INPUTS_PER_DATAGRAM);
    for _ in 0..input.bits(COUNT_BITS)? {
        all.push(match all.last() {
            Some(&newer) => read_change(input, newer)?,
            None => controls_of(input.bits(32)?.to_le_bytes(), input.unsigned(SWITCHES_ORDER)?)?,
        });
    }
    Ok(all)
}

fn write_target(out: &mut BitWriter, target: Target) {
    out.flag(matches!(target, Target::Aircraft(_)));
    match target {
        Target::Aircraft(id) => {
            out.unsigned(id.seat.0, SEAT_ORDER);
            out.bits(id.life, LIFE_BITS);
        }
        Target::Object(id) => out.bits(id.0, OBJECT_ID_BITS),
    }
}

fn read_target(input: &mut BitReader) -> Result<Target, DecodeError> {
    Ok(if input.flag()? {
        let seat = Seat(input.unsigned(SEAT_ORDER)?);
        Target::Aircraft(AircraftId { seat, life: input.bits(LIFE_BITS)? as u8 })
    } else {
        Target::Object(ObjectId(input.bits(OBJECT_ID_BITS)? as u16))
    })
}

fn write_camera(out: &mut BitWriter, camera: CameraPose) {
    for (metres, direction) in camera.position.to_array().into_iter().zip(camera.direction) {
        out.signed(metres, POSITION_ORDER);
        out.bits(direction as u8, 8);
    }
}

fn read_camera(input: &mut BitReader) -> Result<CameraPose, DecodeError> {
    let mut camera = CameraPose { position: IVec3::ZERO, direction: [0; 3] };
    for axis in 0..3 {
        camera.position[axis] = input.signed(POSITION_ORDER)?;
        camera.direction[axis] = input.bits(8)? as i8;
    }
    Ok(camera)
}
