//! Gives pilots new aircraft.

use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::tick::Tick;

use super::aircraft::{Aircraft, Armament, RESPAWN_TICKS};
use super::loadout::{self, Loadout};
use super::spawn_points::{self, SpawnPoint};
use super::{MatchState, Pilot, teams};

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
    let Some(&Pilot { preferences, ref info, .. }) = state.seats.get(seat) else { return };
    let team = info.team;
    let loadout = match info.bot {
        true => loadout::for_bot(state, team, preferences),
        false => loadout::for_person(state, preferences),
    };
    let spawn = spawn_points::for_aircraft(state, seat, team);
    let aircraft = build(state, seat, loadout, spawn);
    install(state, aircraft);
}

/// Gives a seated person the aircraft that they prefer, at their last spawn point.
pub(super) fn respawn_in_place(state: &mut MatchState, seat: Seat) {
    let Some(pilot) = state.seats.get(seat) else { return };
    let loadout = loadout::for_person(state, pilot.preferences);
    let aircraft = build(state, seat, loadout, pilot.aircraft.spawn_point());
    install(state, aircraft);
}

/// While a wave of raiders is in the sky, a new defender waits for the next.
pub(super) fn hold_back_latecomer(state: &mut MatchState, seat: Seat) {
    let is_wave_on =
        state.round.wave().is_some() && state.seats.present().any(|pilot| pilot.raider);
    if is_wave_on
        && let Some(pilot) = state.seats.get_mut(seat)
        && pilot.info.team == Some(Team::Blue)
    {
        pilot.aircraft.withdraw(state.tick, None);
    }
}

pub(super) fn build(
    state: &mut MatchState,
    seat: Seat,
    loadout: Loadout,
    spawn: SpawnPoint,
) -> Aircraft {
    let id = state.seats.next_life(seat);
    let aircraft_type = &state.rules.aircraft[loadout.kind];
    let flight = spawn.flight(seat, aircraft_type, state);
    let armament = Armament::new(aircraft_type.stores, loadout.weapons, state.tick);
    Aircraft::new(id, loadout.kind, spawn, flight, armament, state.tick)
}

fn install(state: &mut MatchState, aircraft: Aircraft) {
    let seat = aircraft.id.seat;
    let Some(pilot) = state.seats.get_mut(seat) else { return };
    pilot.aircraft = aircraft;
    if pilot.info.insignia != pilot.preferences.insignia {
        pilot.info.insignia = pilot.preferences.insignia;
        state.events.push(Event::Repainted(seat, pilot.info.insignia));
    }
}
