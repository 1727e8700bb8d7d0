//! Gives pilots new aircraft.

use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::tick::Tick;

use super::aircraft::{Aircraft, RESPAWN_TICKS};
use super::spawn_points::{self, SpawnPoint};
use super::{MatchState, teams};

/// When a pilot who dies now flies again. `None` if that is for the mode to say.
pub(super) fn next_respawn(state: &MatchState) -> Option<Tick> {
    state.rules.mode.definition().respawns.then_some(state.tick + RESPAWN_TICKS)
}

pub(super) fn respawn_due(state: &mut MatchState) {
    for seat in state.seats.matching(|pilot| pilot.aircraft.is_due_to_respawn(state.tick)) {
        respawn(state, seat);
    }
}

/// Gives a seated pilot a new aircraft at a new spawn point, after any change of team.
pub(super) fn respawn(state: &mut MatchState, seat: Seat) {
    teams::rebalance(state, seat);
    let Some(pilot) = state.seats.get(seat) else { return };
    let aircraft = new_aircraft(state, seat, pilot.info.team, pilot.preferences.kind);
    install(state, aircraft);
}

/// Gives a seated pilot a new aircraft of this type at their last spawn point.
pub(super) fn respawn_in_place(state: &mut MatchState, seat: Seat, kind: usize) {
    let Some(pilot) = state.seats.get(seat) else { return };
    let aircraft = build(state, seat, kind, pilot.aircraft.spawn_point());
    install(state, aircraft);
}

/// While a wave of raiders is in the sky, a new defender waits for the next.
pub(super) fn hold_back_latecomer(state: &mut MatchState, seat: Seat) {
    let is_wave_on = state.seats.present().any(|pilot| pilot.raider);
    if is_wave_on
        && let Some(pilot) = state.seats.get_mut(seat)
        && pilot.info.team == Some(Team::Blue)
    {
        pilot.aircraft.withdraw(state.tick, None);
    }
}

/// An aircraft at a new spawn point. Without a `kind`, it is of the world's usual type.
pub(super) fn new_aircraft(
    state: &mut MatchState,
    seat: Seat,
    team: Option<Team>,
    kind: Option<usize>,
) -> Aircraft {
    let world = &state.round.info().landscape.world;
    let kind = kind.unwrap_or_else(|| world.default_aircraft(&state.rules.aircraft));
    let spawn = spawn_points::for_aircraft(state, seat, team);
    build(state, seat, kind, spawn)
}

fn build(state: &mut MatchState, seat: Seat, kind: usize, spawn: SpawnPoint) -> Aircraft {
    let id = state.seats.next_life(seat);
    let flight = Flight::cruising(spawn.position, spawn.heading, &state.rules.aircraft[kind]);
    Aircraft::new(id, kind, spawn, flight, state.full_stores(kind), state.tick)
}

fn install(state: &mut MatchState, aircraft: Aircraft) {
    if let Some(pilot) = state.seats.get_mut(aircraft.id.seat) {
        pilot.aircraft = aircraft;
    }
}
