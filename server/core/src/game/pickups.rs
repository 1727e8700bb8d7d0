//! The pickups in the air: where they are put, and which one an aircraft flies through.

use tallyho_sim::collision::Path;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::{Object, PICKUP_REACH_M};
use tallyho_sim::tick::{Tick, ticks};

use super::{MatchState, spawn_points};

/// Of each kind there are this many, and one more for every so many aircraft.
const LEAST_PICKUPS: usize = 2;
const AIRCRAFT_PER_PICKUP: usize = 8;
/// Those that have been taken are replaced this often, each in a new place.
const REPLENISH_TICKS: i32 = ticks(12.0);
const HEIGHT_M: [f64; 2] = [110.0, 240.0];

#[derive(Default)]
pub(super) struct Pickups {
    /// Copies of the pickups among the objects, sorted for a quick search. They never move.
    west_to_east: Vec<Object>,
    next_replenish: Tick,
}

impl Pickups {
    /// Removes and returns a pickup on the path. One that `is_useful` refuses is left for others.
    pub fn take(&mut self, path: Path, is_useful: impl Fn(Kind) -> bool) -> Option<Object> {
        let west_m = path.from.x.min(path.to.x) - PICKUP_REACH_M;
        let east_m = path.from.x.max(path.to.x) + PICKUP_REACH_M;
        let first = self.west_to_east.partition_point(|one| one.position.x < west_m);
        let mut in_strip =
            self.west_to_east[first..].iter().take_while(|one| one.position.x < east_m);
        let index = first
            + in_strip.position(|&Object { kind, position, .. }| {
                let at_rest = Path { from: position, to: position };
                path.time_of_impact(&at_rest, PICKUP_REACH_M).is_some() && is_useful(kind)
            })?;
        Some(self.west_to_east.remove(index))
    }

    pub fn is_due_to_replenish(&self, tick: Tick) -> bool {
        tick.is_after(self.next_replenish)
    }
}

/// Puts out the pickups that are missing.
pub(super) fn replenish(state: &mut MatchState) {
    let aircraft = state.seats.present().count().max(state.rules.fill());
    let has_pickups = state.rules.mode.definition().has_pickups;
    let wanted = if has_pickups { LEAST_PICKUPS + aircraft / AIRCRAFT_PER_PICKUP } else { 0 };
    for &kind in Kind::ALL.iter().filter(|kind| kind.is_pickup()) {
        for _ in state.objects.count(kind)..wanted {
            let position = spawn_points::for_object(state, HEIGHT_M);
            state.objects.add(Object::new(kind, position));
        }
    }
    let mut west_to_east: Vec<Object> =
        state.objects.iter().filter(|object| object.kind.is_pickup()).copied().collect();
    west_to_east.sort_unstable_by(|one, other| one.position.x.total_cmp(&other.position.x));
    state.pickups = Pickups { west_to_east, next_replenish: state.tick + REPLENISH_TICKS };
}
