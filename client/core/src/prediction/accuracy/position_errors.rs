//! Measures how far predicted positions and attitudes were from the server's, for the same tick.

use glam::{DQuat, DVec3, Quat};
use tallyho_protocol::Snapshot;
use tallyho_sim::ids::{AircraftId, Seat, Target};
use tallyho_sim::tick::Tick;

use super::NetStats;
use crate::prediction::extrapolation::Report;
use crate::prediction::predicted_world::PredictedWorld;

/// Other aircraft and missiles are measured only within this range of the pilot.
const NEAR_M: f64 = 900.0;
/// It divides 2³², so ticks can wrap.
const HISTORY_TICKS: usize = 256;

pub(super) struct PositionErrors {
    /// A ring buffer, indexed by tick.
    history: Vec<PredictedTick>,
    last_own_error_m: f64,
}

/// One tick as it was first predicted: the pilot's own aircraft unsmoothed, and the rest as drawn.
#[derive(Clone, Default)]
struct PredictedTick {
    tick: Tick,
    poses: Vec<Pose>,
}

#[derive(Clone, Copy)]
struct Pose {
    id: Target,
    position: DVec3,
    attitude: Quat,
}

impl Default for PositionErrors {
    fn default() -> PositionErrors {
        PositionErrors {
            history: vec![PredictedTick::default(); HISTORY_TICKS],
            last_own_error_m: 0.0,
        }
    }
}

impl PositionErrors {
    pub fn record_tick(&mut self, tick: Tick, own_seat: Seat, world: &PredictedWorld) {
        let slot = &mut self.history[tick.0 as usize % HISTORY_TICKS];
        // A clock that jumps back predicts a tick again, knowing more. Only the first try counts.
        if slot.tick == tick {
            return;
        }
        slot.tick = tick;
        slot.poses.clear();

        let own = world.own().unsmoothed();
        let others = world.aircraft().iter().filter(|aircraft| aircraft.id.seat != own_seat);
        slot.poses.extend(own.iter().chain(others).map(|aircraft| Pose {
            id: Target::Aircraft(aircraft.id),
            position: aircraft.flight.position,
            attitude: aircraft.flight.attitude.as_quat(),
        }));
        for missile in world.objects().iter().filter(|object| object.kind.is_guided()) {
            let id = Target::Object(missile.id);
            slot.poses.push(Pose { id, position: missile.position, attitude: Quat::IDENTITY });
        }
    }

    pub fn measure(
        &mut self,
        snapshot: &Snapshot,
        others: &[Report],
        own_seat: Seat,
        stats: &mut NetStats,
    ) {
        let predicted = &self.history[snapshot.tick.0 as usize % HISTORY_TICKS];
        if predicted.tick != snapshot.tick || snapshot.own.is_some_and(|own| own.health == 0.0) {
            return;
        }
        let eye = snapshot.origin.as_dvec3();
        if let Some(own) = snapshot.own
            && let Some(pose) =
                predicted.pose(Target::Aircraft(AircraftId { seat: own_seat, life: own.life }))
        {
            self.last_own_error_m = match own.flight {
                Some(flight) => pose.position.distance(flight.position),
                None if own.is_predicted => 0.0,
                // The server has only just sent the flight, so the error is about what that showed.
                None => self.last_own_error_m,
            };
            stats.own_error_m.record(self.last_own_error_m);
        }
        for Report { state: other, .. } in others {
            let flight = &other.flight;
            if other.health > 0.0
                && flight.position.distance(eye) <= NEAR_M
                && let Some(pose) = predicted.pose(Target::Aircraft(other.id))
            {
                stats.near_error_m.record(pose.position.distance(flight.position));
                stats.near_error_deg.record(pose.angle_to(flight.attitude).to_degrees());
            }
        }
        for object in snapshot.objects.iter().map(|packed| packed.unpack(snapshot.origin)) {
            if object.position.distance(eye) <= NEAR_M
                && let Some(pose) = predicted.pose(Target::Object(object.id))
            {
                stats.missile_error_m.record(pose.position.distance(object.position));
            }
        }
    }
}

impl PredictedTick {
    /// `None` if the target was not predicted at this tick.
    fn pose(&self, target: Target) -> Option<&Pose> {
        self.poses.iter().find(|pose| pose.id == target)
    }
}

impl Pose {
    fn angle_to(&self, attitude: DQuat) -> f64 {
        self.attitude.as_dquat().normalize().angle_between(attitude)
    }
}
