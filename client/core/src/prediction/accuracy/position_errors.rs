//! Measures how far predicted positions were from the server's positions for the same tick.

use glam::DVec3;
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
}

/// One tick as it was first predicted: the pilot's own aircraft unsmoothed, and the rest as drawn.
#[derive(Clone, Default)]
struct PredictedTick {
    tick: Tick,
    positions: Vec<(Target, DVec3)>,
}

impl Default for PositionErrors {
    fn default() -> PositionErrors {
        PositionErrors { history: vec![PredictedTick::default(); HISTORY_TICKS] }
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
        slot.positions.clear();

        let own = world.own().unsmoothed();
        let others = world.aircraft().iter().filter(|aircraft| aircraft.id.seat != own_seat);
        for aircraft in own.iter().chain(others) {
            slot.positions.push((Target::Aircraft(aircraft.id), aircraft.flight.position));
        }
        for missile in world.objects().iter().filter(|object| object.kind.is_guided()) {
            slot.positions.push((Target::Object(missile.id), missile.position));
        }
    }

    pub fn measure(
        &self,
        snapshot: &Snapshot,
        others: &[Report],
        own_seat: Seat,
        stats: &mut NetStats,
    ) {
        let predicted = &self.history[snapshot.tick.0 as usize % HISTORY_TICKS];
        if predicted.tick != snapshot.tick || snapshot.own.is_some_and(|own| own.health == 0.0) {
            return;
        }
        let eye = snapshot.own.map_or(snapshot.origin.as_dvec3(), |own| own.flight.position);
        if let Some(own) = snapshot.own {
            let id = AircraftId { seat: own_seat, life: own.life };
            if let Some(error_m) = predicted.error_m(Target::Aircraft(id), own.flight.position) {
                stats.own_error_m.record(error_m);
            }
        }
        for Report { state: other, .. } in others {
            let position = other.flight.position;
            if other.health > 0.0
                && position.distance(eye) <= NEAR_M
                && let Some(error_m) = predicted.error_m(Target::Aircraft(other.id), position)
            {
                stats.near_error_m.record(error_m);
            }
        }
        for object in snapshot.objects.iter().map(|packed| packed.unpack(snapshot.origin)) {
            if object.position.distance(eye) <= NEAR_M
                && let Some(error_m) = predicted.error_m(Target::Object(object.id), object.position)
            {
                stats.missile_error_m.record(error_m);
            }
        }
    }
}

impl PredictedTick {
    /// `None` if the target was not predicted at this tick.
    fn error_m(&self, target: Target, actual: DVec3) -> Option<f64> {
        let (_, predicted) = self.positions.iter().find(|(id, _)| *id == target)?;
        Some(predicted.distance(actual))
    }
}
