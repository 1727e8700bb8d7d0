//! One unit on its track: where each of its vehicles is at any moment, whole or wrecked.

use glam::{DQuat, DVec3};

use super::track::Track;
use super::{Block, Pose, Travel, Unit, VehicleSpec};
use crate::maths::{exp, flat, smoothstep};
use crate::terrain::Terrain;
use crate::tick::{TICK_SECONDS, Tick};

/// A sinking ship ends on its side by this angle, with its bow raised by this one, in radians.
const SINKING_LIST: f64 = 0.6;
const SINKING_TRIM: f64 = 0.16;
/// A wrecked vehicle on land leans by this angle within this time.
const WRECK_LEAN: f64 = 0.16;
const WRECK_SETTLES_SECONDS: f64 = 1.2;
/// On a road it also veers this far to the right, out of the way of the others.
const WRECK_VEER_M: f64 = 3.6;

pub struct PlacedUnit {
    pub unit: Unit,
    track: Track,
    /// No part of it is ever outside this.
    pub(super) bounds: Block,
    /// When damage stopped the whole unit, in seconds from its departure.
    halted_seconds: Option<f64>,
}

/// One vehicle at one moment.
#[derive(Clone, Copy)]
pub struct Vehicle<'a> {
    pub unit: &'a Unit,
    pub spec: &'static VehicleSpec,
    pub pose: Pose,
    /// How long ago its body was destroyed, if it has been.
    pub wrecked_seconds: Option<f64>,
    placed: &'a PlacedUnit,
    index: usize,
    /// The moment, from the unit's departure.
    seconds: f64,
}

impl PlacedUnit {
    pub(super) fn new(unit: Unit, terrain: &Terrain) -> Option<PlacedUnit> {
        let spec = unit.kind.spec();
        let track = Track::lay(unit.route, spec, terrain)?;
        let reach_m = spec.vehicle_bounds().reach_m();
        let margin_m = DVec3::splat(reach_m.length() + WRECK_VEER_M);
        // A ship's length does not add to its height, but that of a lorry on a slope does.
        let headroom_m = if spec.travel == Travel::Sea { reach_m.y } else { margin_m.y };
        let Block { from, to } = track.bounds();
        // A fortress that falls ends at the level of the sea.
        let from =
            if spec.travel == Travel::Air && unit.wrecked().is_some() { flat(from) } else { from };
        let bounds = Block { from: from - margin_m, to: to + margin_m.with_y(headroom_m) };

        let halting = spec.parts().enumerate().filter(|(_, part)| part.halts);
        let halts = halting.filter_map(|(index, _)| unit.destroyed(index));
        let halted_seconds = halts.map(|tick| tick.seconds_since(unit.departed)).reduce(f64::min);
        Some(PlacedUnit { unit, track, bounds, halted_seconds })
    }

    /// How long it takes to reach the far end of its route, or to go once round a circuit.
    pub fn journey_seconds(&self) -> f64 {
        self.track.journey_m() / f64::from(self.unit.speed_mps.max(1))
    }

    /// Its vehicles at the end of a tick.
    pub fn vehicles(&self, tick: Tick) -> impl Iterator<Item = Vehicle<'_>> {
        self.vehicles_after(tick, 0.0)
    }

    /// The same some seconds later, for a frame that is drawn between two ticks.
    pub fn vehicles_after(&self, tick: Tick, seconds: f64) -> impl Iterator<Item = Vehicle<'_>> {
        let seconds = tick.seconds_since(self.unit.departed) + seconds;
        (0..self.unit.kind.spec().vehicles.len()).map(move |index| self.vehicle(index, seconds))
    }

    fn vehicle(&self, index: usize, seconds: f64) -> Vehicle<'_> {
        let unit = &self.unit;
        let unit_spec = unit.kind.spec();
        let spec = &unit_spec.vehicles[index];
        let lost_seconds = (unit.destroyed(spec.first_part))
            .map(|tick| tick.seconds_since(unit.departed))
            .filter(|&lost_seconds| lost_seconds <= seconds);
        let own_stop = lost_seconds.filter(|_| unit_spec.travel != Travel::Rail);
        let stop_seconds = self.halted_seconds.into_iter().chain(own_stop).reduce(f64::min);

        let running_seconds = match stop_seconds {
            Some(stop) if stop < seconds && unit_spec.coast_seconds > 0.0 => {
                let coast = unit_spec.coast_seconds;
                stop + coast * (1.0 - exp((stop - seconds) / coast))
            }
            _ => seconds,
        };
        let pose = self.track.pose(unit_spec, index, running_seconds * f64::from(unit.speed_mps));
        let wrecked_seconds = lost_seconds.map(|lost_seconds| seconds - lost_seconds);
        let pose = wrecked_seconds.map_or(pose, |since| self.wrecked(pose, spec, since));
        Vehicle { unit, spec, pose, wrecked_seconds, placed: self, index, seconds }
    }

    /// A ship lists and sinks, a fortress falls, and a vehicle on land slews and leans.
    fn wrecked(&self, pose: Pose, vehicle: &VehicleSpec, seconds: f64) -> Pose {
        let spec = self.unit.kind.spec();
        if !matches!(spec.travel, Travel::Sea | Travel::Air) {
            let settled = smoothstep(0.0, WRECK_SETTLES_SECONDS, seconds);
            let veer_m = if spec.travel == Travel::Road { WRECK_VEER_M } else { 0.0 };
            return Pose {
                position: pose.to_world(DVec3::X * veer_m * settled),
                rotation: pose.rotation * DQuat::from_rotation_z(-WRECK_LEAN * settled),
            };
        }
        let progress = (seconds / spec.wreck_seconds).min(1.0);
        let reach_m = vehicle.bounds.reach_m();
        let depth_m =
            pose.position.y + reach_m.y + reach_m.z * SINKING_TRIM + reach_m.x * SINKING_LIST;
        let bow_up = if spec.travel == Travel::Air { -2.0 * SINKING_TRIM } else { SINKING_TRIM };
        let trim = DQuat::from_rotation_x(bow_up * smoothstep(0.1, 0.8, progress));
        let list = DQuat::from_rotation_z(SINKING_LIST * smoothstep(0.0, 0.6, progress));
        Pose {
            position: pose.position - DVec3::Y * depth_m * progress * progress,
            rotation: pose.rotation * trim * list,
        }
    }
}

impl<'a> Vehicle<'a> {
    /// The same vehicle some seconds later, or earlier if they are negative.
    pub fn after(&self, seconds: f64) -> Vehicle<'a> {
        self.placed.vehicle(self.index, self.seconds + seconds)
    }

    /// Its mean velocity over the last tick.
    pub fn velocity(&self) -> DVec3 {
        (self.pose.position - self.after(-TICK_SECONDS).pose.position) / TICK_SECONDS
    }

    /// How far a point is from its solid shape.
    pub fn distance_m(&self, point: DVec3) -> f64 {
        let local = self.pose.to_local(point);
        self.spec.blocks.iter().map(|block| block.distance_m(local)).fold(f64::MAX, f64::min)
    }

    /// The share of a path that lies before it comes within `margin_m` of a block whose top is
    /// higher than `above_m` in the vehicle's frame.
    pub fn sweep(&self, from: DVec3, to: DVec3, margin_m: f64, above_m: f64) -> Option<f64> {
        let [from, to] = [from, to].map(|point| self.pose.to_local(point));
        let blocks = self.spec.blocks.iter().filter(|block| block.to.y > above_m);
        blocks.filter_map(|block| block.sweep(from, to, margin_m)).min_by(f64::total_cmp)
    }
}
