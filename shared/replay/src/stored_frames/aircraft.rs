//! An aircraft as a row of integers.

use glam::{DQuat, DVec3, DVec4};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::{Damage, Flight, GunState};
use tallyho_sim::ids::{AircraftId, Seat};

use super::quantise;
use crate::delta_coding::Row;
use crate::moment::AircraftSample;

pub(super) const COLUMNS: usize = 23;
/// Position, velocity and attitude.
pub(super) const MOVING_COLUMNS: usize = 10;

/// The format has its own copies of these two limits, so that a change in the simulation fails a
/// test and does not silently change the keys.
pub(super) const SEATS: u32 = 1024;
pub(super) const LIVES: u32 = 64;
pub(super) const KEYS: u32 = SEATS * LIVES;

const ATTITUDE_STEPS: f64 = 2048.0;
/// For the stick, the levers and the gauges, which are only shown.
const COARSE_STEPS: f64 = 15.0;

pub(super) fn key_of(id: AircraftId) -> u32 {
    u32::from(id.seat.0) * LIVES + u32::from(id.life)
}

pub(super) fn id_of(key: u32) -> AircraftId {
    AircraftId { seat: Seat((key / LIVES) as u16), life: (key % LIVES) as u8 }
}

pub(super) fn to_row(sample: &AircraftSample) -> Row<COLUMNS> {
    let state = &sample.state;
    let AircraftState { flight, controls, .. } = state;
    let [x, y, z] = quantise::position_to_steps(flight.position);
    let [vx, vy, vz] = quantise::velocity_to_steps(flight.velocity);
    let [qx, qy, qz, qw] =
        flight.attitude.to_array().map(|component| (component * ATTITUDE_STEPS).round() as i64);
    let [pitch, roll, yaw] =
        [controls.pitch, controls.roll, controls.yaw].map(|axis| coarse_steps(axis.get()));
    let shots = sample.shots.into();
    let heat = coarse_steps(flight.guns.heat);
    let boost = coarse_steps(flight.boost);
    let power = coarse_steps(controls.power());
    let switches = switch_bits(state);
    let health = quantise::health_to_steps(state.health);
    let damage = damage_to_bits(flight.damage);
    let flaps = coarse_steps(flight.flaps);
    let gear = coarse_steps(flight.gear);
    let kind = state.kind as i64;
    #[rustfmt::skip]
    let values = [
        x, y, z, vx, vy, vz, qx, qy, qz, qw,
        pitch, roll, yaw, shots, heat, boost, power, switches, health, damage, flaps, gear, kind,
    ];
    Row { key: key_of(state.id), values }
}

/// `None` if a value is out of range. Spin is not stored, because playback only interpolates.
pub(super) fn from_row(row: &Row<COLUMNS>, type_count: usize) -> Option<AircraftSample> {
    #[rustfmt::skip]
    let [
        x, y, z, vx, vy, vz, qx, qy, qz, qw,
        pitch, roll, yaw, shots, heat, boost, power, switches, health, damage, flaps, gear, kind,
    ] = row.values;
    let [fire, overheated, boosting, brake, landed, protected] =
        std::array::from_fn(|bit| switches >> bit & 1 == 1);
    let attitude = DVec4::from_array([qx, qy, qz, qw].map(|steps| steps as f64)).try_normalize()?;
    let flight = Flight {
        position: quantise::position_from_steps([x, y, z])?,
        velocity: quantise::velocity_from_steps([vx, vy, vz])?,
        wind: DVec3::ZERO,
        attitude: DQuat::from_vec4(attitude),
        spin: DVec3::ZERO,
        boost: coarse_fraction(boost),
        boosting,
        guns: GunState { heat: coarse_fraction(heat), overheated, reload: 0 },
        flaps: coarse_fraction(flaps),
        gear: coarse_fraction(gear),
        landed,
        damage: damage_from_bits(damage),
    };
    let [pitch, roll, yaw] = [pitch, roll, yaw].map(|steps| Axis::new(steps as f64 / COARSE_STEPS));
    let hands_off = Controls::CRUISE.with_power(coarse_fraction(power));
    let state = AircraftState {
        id: id_of(row.key),
        kind: usize::try_from(kind).ok().filter(|&kind| kind < type_count)?,
        health: quantise::health_from_steps(health),
        protected,
        flight,
        controls: Controls { pitch, roll, yaw, fire, brake, boost: boosting, ..hands_off },
    };
    Some(AircraftSample { state, shots: shots as u8 })
}

fn coarse_steps(value: f64) -> i64 {
    (value * COARSE_STEPS).round() as i64
}

/// From 0 to 1.
fn coarse_fraction(steps: i64) -> f64 {
    (steps as f64 / COARSE_STEPS).clamp(0.0, 1.0)
}

fn switch_bits(state: &AircraftState) -> i64 {
    let AircraftState { flight, controls, .. } = state;
    let switches = [
        controls.fire,
        flight.guns.overheated,
        flight.boosting,
        controls.brake,
        flight.landed,
        state.protected,
    ];
    (0..).zip(switches).map(|(bit, is_on)| i64::from(is_on) << bit).sum()
}

/// Not `Damage::to_bits`, which belongs to the wire and may change.
fn damage_to_bits(Damage { engine, wings: [left, right], tail }: Damage) -> i64 {
    (engine | left << 2 | right << 4 | tail << 6).into()
}

fn damage_from_bits(bits: i64) -> Damage {
    let [engine, left, right, tail] = [0, 2, 4, 6].map(|shift| (bits >> shift & 3) as u8);
    Damage { engine, wings: [left, right], tail }
}
