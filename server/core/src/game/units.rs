//! Surface units in a match: placing them, moving their parts, and what the loss of a part does.
//!
//! A mode calls [`place`] or [`launch`]. The round holds the list of units, and tells clients when
//! it changes.

mod batteries;

pub(super) use batteries::Batteries;
use tallyho_sim::events::Fate;
use tallyho_sim::ids::{ObjectId, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::random::{Random, hash};
use tallyho_sim::tick::{TICK_SECONDS, ticks};
use tallyho_sim::units::siting::{self, Area};
use tallyho_sim::units::{MAX_UNITS, PartState, Route, Unit, UnitId, UnitKind};

use super::MatchState;

/// A unit that is placed is already up to this far into its journey.
const MAX_HEAD_START_SECONDS: f64 = 600.0;

/// Finds a route in the area, and puts a unit somewhere along it. `None` if there is no room.
/// Without a team, the unit is neutral traffic.
pub(super) fn place(
    state: &mut MatchState,
    kind: UnitKind,
    team: Option<Team>,
    area: Area,
) -> Option<UnitId> {
    let terrain = state.round.terrain();
    // The match's own chance is not drawn on, so that traffic leaves the fight as it would be.
    let number = u64::from(state.round.next_unit_id().0);
    let mut random = Random::new(hash(hash(terrain.key(), kind as u64), number));
    let route = siting::find_route(kind, area, state.round.units(), terrain, &mut random)?;
    let head_start_seconds = random.between(0.0, MAX_HEAD_START_SECONDS);
    launch(
        state,
        kind,
        team,
        Voyage { route, speed_mps: kind.spec().speed_mps, head_start_seconds },
    )
}

/// Puts a ship on another's circuit, at its speed and half a lap away. `None` if that is no ship.
pub(super) fn escort(state: &mut MatchState, kind: UnitKind, leader: UnitId) -> Option<UnitId> {
    let &Unit { team, route, speed_mps, departed, .. } = get(state, leader)?;
    let half_lap_seconds = siting::lap_m(route)? / 2.0 / f64::from(speed_mps);
    let head_start_seconds = state.tick.seconds_since(departed) + half_lap_seconds;
    launch(state, kind, team, Voyage { route, speed_mps, head_start_seconds })
}

/// Where a unit goes, how fast, and for how long it has been under way.
#[derive(Clone, Copy)]
pub(super) struct Voyage {
    pub route: Route,
    pub speed_mps: u8,
    pub head_start_seconds: f64,
}

/// Puts a unit on a route. `None` if the round is full, or the route does not suit it.
pub(super) fn launch(
    state: &mut MatchState,
    kind: UnitKind,
    team: Option<Team>,
    Voyage { route, speed_mps, head_start_seconds }: Voyage,
) -> Option<UnitId> {
    let id = state.round.next_unit_id();
    let departed = state.tick.before(ticks(head_start_seconds));
    let mut unit = Unit { id, kind, team: None, route, speed_mps, departed, parts: Vec::new() };
    if state.round.units().len() >= MAX_UNITS || !unit.fits(state.round.terrain()) {
        return None;
    }
    unit.team = team;
    for part in kind.spec().parts().filter(|_| team.is_some()) {
        // If the table of objects is full, the unit goes without this part.
        let added = state.objects.add(Object { team, ..Object::new(part.kind, part.at) });
        unit.parts.push(added.map_or(PartState::Destroyed(departed), PartState::Standing));
    }
    state.round.add_unit(unit, &mut state.events);
    move_parts(state);
    Some(id)
}

/// `None` once its wreck has been removed.
pub(super) fn get(state: &MatchState, id: UnitId) -> Option<&Unit> {
    state.round.units().iter().find(|unit| unit.id == id)
}

/// Whether an object is a vehicle's body that its mounts still protect.
pub(super) fn is_shielded(state: &MatchState, id: ObjectId) -> bool {
    state.round.units().iter().any(|unit| {
        let mut vehicles = unit.kind.spec().vehicles.iter();
        vehicles.any(|vehicle| {
            vehicle.is_shielded_by_mounts
                && unit.object(vehicle.first_part) == Some(id)
                && vehicle.parts().skip(1).any(|(part, _)| unit.object(part).is_some())
        })
    })
}

/// Takes a unit out of the round, without destroying it.
pub(super) fn remove(state: &mut MatchState, id: UnitId) {
    let (gone, kept): (Vec<_>, _) =
        state.round.units().iter().cloned().partition(|unit| unit.id == id);
    for part in gone.iter().flat_map(Unit::objects) {
        state.objects.end(part, Fate::Left, &mut state.events);
    }
    state.round.set_units(kept, &mut state.events);
}

/// Puts each part's object where its vehicle is at the end of this tick.
pub(super) fn move_parts(state: &mut MatchState) {
    let units = state.round.airspace().fleet.units().iter();
    let manned = units.filter(|placed| placed.unit.team.is_some());
    for vehicle in manned.flat_map(|placed| placed.vehicles(state.tick)) {
        let before = vehicle.after(-TICK_SECONDS).pose;
        for (index, part) in vehicle.spec.parts() {
            let Some(object) = vehicle.unit.object(index).and_then(|id| state.objects.get_mut(id))
            else {
                continue;
            };
            object.position = vehicle.pose.to_world(part.centre());
            object.velocity = (object.position - before.to_world(part.centre())) / TICK_SECONDS;
        }
    }
}

/// Records that a part's object was destroyed. A vehicle's mounts are lost with its body, and nobody
/// is credited with those.
pub(super) fn lose_part(state: &mut MatchState, id: ObjectId) {
    let mut units = state.round.units().to_vec();
    for unit in &mut units {
        let standing = PartState::Standing(id);
        let Some(part) = unit.parts.iter().position(|&part| part == standing) else { continue };
        let vehicle = unit.kind.spec().vehicles.iter().find(|vehicle| vehicle.first_part == part);
        let mounts = vehicle.map_or(0, |vehicle| vehicle.mounts.len());
        for lost in &mut unit.parts[part..=part + mounts] {
            if let PartState::Standing(id) = *lost {
                state.objects.end(id, Fate::Destroyed { by: None }, &mut state.events);
                *lost = PartState::Destroyed(state.tick);
            }
        }
    }
    state.round.set_units(units, &mut state.events);
}

/// Removes the units that have been wrecks for long enough.
pub(super) fn clear_wrecks(state: &mut MatchState) {
    let stays = |unit: &&Unit| {
        let wreck_seconds = unit.kind.spec().wreck_seconds;
        unit.wrecked().is_none_or(|when| state.tick.seconds_since(when) < wreck_seconds)
    };
    if !state.round.units().iter().all(|unit| stays(&unit)) {
        let units = state.round.units().iter().filter(stays).cloned().collect();
        state.round.set_units(units, &mut state.events);
    }
}
