//! A frame's aircraft and objects as rows of whole numbers. No step or order here may ever change.

use glam::{DQuat, DVec3, DVec4, I64Vec3};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::{Damage, Flight, GunState};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::Tick;

use crate::columns::{Row, Table};
use crate::{AircraftSample, Frame};

const STEPS_PER_M: f64 = 64.0;
const STEPS_PER_MPS: f64 = 8.0;
const ATTITUDE_STEPS: f64 = 2048.0;
const HEALTH_STEPS: f64 = 255.0;
/// For stick, levers and gauges.
const COARSE_STEPS: f64 = 15.0;
const FARTHEST_M: f64 = 2e9;
const FASTEST_MPS: f64 = 1000.0;
const SEATS: u32 = 1024;
const LIVES: u32 = 64;
const MOST_OBJECTS: usize = 8192;
const OBJECT_NUMBERS: u32 = 1 << 14;

/// One serves a reel, from its first frame to its last.
#[derive(Default)]
pub(super) struct Motion {
    aircraft: Table<23, 10>,
    objects: Table<12, 7>,
}

impl Motion {
    pub fn write(&mut self, frame: &Frame, out: &mut Vec<u8>) {
        self.aircraft.write(&Vec::from_iter(frame.aircraft.iter().map(aircraft_row)), out);
        self.objects.write(&Vec::from_iter(frame.objects.iter().map(object_row)), out);
    }

    /// `None` unless every value is in range, with this many types of aircraft and these kinds of object.
    pub fn read(
        &mut self,
        bytes: &mut &[u8],
        tick: Tick,
        types: usize,
        kinds: &[Kind],
    ) -> Option<Frame> {
        let rows = self.aircraft.read(bytes, SEATS as usize, SEATS * LIVES)?;
        let aircraft: Vec<_> = rows.iter().map(|row| sample(row, types)).collect::<Option<_>>()?;
        let rows = self.objects.read(bytes, MOST_OBJECTS, OBJECT_NUMBERS)?;
        let objects = rows.iter().map(|row| object(row, kinds)).collect::<Option<_>>()?;
        let is_seated = aircraft.is_sorted_by(|one, next| one.state.id.seat < next.state.id.seat);
        is_seated.then_some(Frame { tick, aircraft, objects })
    }
}

fn steps(vector: DVec3, per_unit: f64) -> [i64; 3] {
    (vector * per_unit).round().as_i64vec3().into()
}

fn vector(steps: [i64; 3], per_unit: f64, limit: f64) -> Option<DVec3> {
    Some(I64Vec3::from(steps).as_dvec3() / per_unit).filter(|vector| vector.length() <= limit)
}

fn coarse(value: f64) -> i64 {
    (value * COARSE_STEPS).round() as i64
}

fn share(steps: i64, whole: f64) -> f64 {
    (steps as f64 / whole).clamp(0.0, 1.0)
}

/// Rounded up, so that nothing in the air has none.
fn health_steps(health: f32) -> i64 {
    (f64::from(health) * HEALTH_STEPS).ceil() as i64
}

fn aircraft_key(id: AircraftId) -> u32 {
    u32::from(id.seat.0) * LIVES + u32::from(id.life)
}

fn aircraft_id(key: u32) -> AircraftId {
    AircraftId { seat: Seat((key / LIVES) as u16), life: (key % LIVES) as u8 }
}

fn aircraft_row(&AircraftSample { ref state, shots }: &AircraftSample) -> Row<23> {
    let AircraftState { flight, controls, .. } = state;
    let [x, y, z] = steps(flight.position, STEPS_PER_M);
    let [vx, vy, vz] = steps(flight.velocity, STEPS_PER_MPS);
    let [i, j, k, w] =
        flight.attitude.to_array().map(|part| (part * ATTITUDE_STEPS).round() as i64);
    let [pitch, roll, yaw] =
        [controls.pitch, controls.roll, controls.yaw].map(|axis| coarse(axis.get()));
    let [power, flaps, gear, boost, heat] =
        [controls.power(), flight.flaps, flight.gear, flight.boost, flight.guns.heat].map(coarse);
    let switches = [
        controls.fire,
        flight.guns.overheated,
        flight.boosting,
        controls.brake,
        flight.landed,
        state.protected,
    ];
    let switches = (0..).zip(switches).map(|(bit, on)| i64::from(on) << bit).sum();
    let Damage { engine, wings: [left, right], tail } = flight.damage;
    let damage = (engine | left << 2 | right << 4 | tail << 6).into();
    let (shots, health, kind) = (shots.into(), health_steps(state.health), state.kind as i64);
    #[rustfmt::skip]
    let values = [
        x, y, z, vx, vy, vz, i, j, k, w, pitch, roll, yaw, shots, heat, boost, power, switches,
        health, damage, flaps, gear, kind,
    ];
    (aircraft_key(state.id), values)
}

fn sample(&(key, values): &Row<23>, types: usize) -> Option<AircraftSample> {
    #[rustfmt::skip]
    let [
        x, y, z, vx, vy, vz, i, j, k, w, pitch, roll, yaw, shots, heat, boost, power, switches,
        health, damage, flaps, gear, kind,
    ] = values;
    let [fire, overheated, boosting, brake, landed, protected] =
        std::array::from_fn(|bit| switches >> bit & 1 == 1);
    let [pitch, roll, yaw] = [pitch, roll, yaw].map(|steps| Axis::new(steps as f64 / COARSE_STEPS));
    let [power, flaps, gear, boost, heat] =
        [power, flaps, gear, boost, heat].map(|steps| share(steps, COARSE_STEPS));
    let [engine, left, right, tail] = [0, 2, 4, 6].map(|shift| (damage >> shift & 3) as u8);
    let attitude = DVec4::from_array([i, j, k, w].map(|part| part as f64)).try_normalize()?;
    let flight = Flight {
        position: vector([x, y, z], STEPS_PER_M, FARTHEST_M)?,
        velocity: vector([vx, vy, vz], STEPS_PER_MPS, FASTEST_MPS)?,
        attitude: DQuat::from_vec4(attitude),
        spin: DVec3::ZERO,
        boost,
        boosting,
        guns: GunState { heat, overheated, reload: 0 },
        flaps,
        gear,
        landed,
        damage: Damage { engine, wings: [left, right], tail },
    };
    let levers = Controls::CRUISE.with_power(power);
    let state = AircraftState {
        id: aircraft_id(key),
        kind: usize::try_from(kind).ok().filter(|&kind| kind < types)?,
        health: share(health, HEALTH_STEPS) as f32,
        protected,
        flight,
        controls: Controls { pitch, roll, yaw, fire, brake, boost: boosting, ..levers },
    };
    Some(AircraftSample { state, shots: shots as u8 })
}

fn object_row(object: &Object) -> Row<12> {
    let [x, y, z] = steps(object.position, STEPS_PER_M);
    let [vx, vy, vz] = steps(object.velocity, STEPS_PER_MPS);
    let ticks_left = object.ticks_left.map_or(0, |left| left.max(1).into());
    let target = match object.target {
        None => 0,
        Some(Target::Aircraft(id)) => 1 + i64::from(aircraft_key(id)),
        Some(Target::Object(id)) => -1 - i64::from(id.0),
    };
    // The header lists the kinds in this order.
    let kind = object.kind;
    let team = object.team.map_or(0, |team| 1 + team.index() as i64);
    let (health, owner) =
        (health_steps(object.health), object.owner.map_or(0, |seat| 1 + i64::from(seat.0)));
    (
        object.id.0.into(),
        [x, y, z, vx, vy, vz, ticks_left, health, target, owner, team, kind as i64],
    )
}

fn object(&(key, values): &Row<12>, kinds: &[Kind]) -> Option<Object> {
    let [x, y, z, vx, vy, vz, ticks_left, health, target, owner, team, kind] = values;
    // These count from one, so that zero can be none.
    let among =
        |number: i64, count: u32| (1..=count.into()).contains(&number).then(|| (number - 1) as u32);
    let hunted = among(target, SEATS * LIVES).map(|key| Target::Aircraft(aircraft_id(key)));
    let lure = among(target.saturating_neg(), OBJECT_NUMBERS).map(|id| ObjectId(id as u16));
    Some(Object {
        id: ObjectId(key as u16),
        kind: *kinds.get(usize::try_from(kind).ok()?)?,
        team: among(team, 2).map(|index| Team::BOTH[index as usize]),
        owner: among(owner, SEATS).map(|seat| Seat(seat as u16)),
        position: vector([x, y, z], STEPS_PER_M, FARTHEST_M)?,
        velocity: vector([vx, vy, vz], STEPS_PER_MPS, FASTEST_MPS)?,
        health: share(health, HEALTH_STEPS) as f32,
        ticks_left: Some(i32::try_from(ticks_left).ok()?).filter(|&left| left > 0),
        target: hunted.or(lure.map(Target::Object)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_and_number_that_a_match_can_have_can_be_stored() {
        assert!(crate::before_terms::KINDS.iter().all(|name| Kind::NAMES.contains(name)));
        assert_eq!(SEATS as usize, tallyho_sim::ids::MAX_SEATS);
        assert_eq!([LIVES, OBJECT_NUMBERS], [u32::from(AircraftId::LIVES), ObjectId::COUNT.into()]);
    }
}
