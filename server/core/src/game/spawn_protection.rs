//! What a pilot may do while a new aircraft is protected: have the server circle while they load
//! the round, or change aircraft or team. Neither takes them anywhere, nor lets them fight.

use tallyho_sim::ids::{Seat, are_friends};
use tallyho_sim::tick::ticks;

use super::aircraft::PROTECTED_TICKS;
use super::{MatchState, Pilot, Preferences, loadout, spawning, teams};

/// The longest that the server circles for a pilot in one round, however often they rejoin.
pub const LOADING_TICKS: i32 = ticks(30.0);
/// A pilot who finishes loading with an enemy this near to their spawn point starts elsewhere.
/// Otherwise they could wait in safety until one flew into their sights.
const AMBUSH_M: f64 = 700.0;

/// Ends holding that has lasted too long, and makes changes of aircraft that had to wait.
pub(super) fn step(state: &mut MatchState) {
    let is_protected_person =
        |pilot: &Pilot| !pilot.info.bot && pilot.aircraft.protection.is_active(state.tick);
    for seat in state.seats.matching(is_protected_person) {
        if let Some(pilot) = state.seats.get_mut(seat)
            && pilot.aircraft.protection.is_holding()
        {
            pilot.loading_left_ticks -= 1;
            if pilot.loading_left_ticks <= 0 {
                end_holding(state, seat);
            }
        }
        apply_preferences(state, seat);
    }
}

pub(super) fn begin_holding(state: &mut MatchState, seat: Seat) -> bool {
    let Some(pilot) = state.seats.flying_in_mut(seat) else { return false };
    let aircraft = &mut pilot.aircraft;
    if aircraft.protection.may_hold(state.tick) && pilot.loading_left_ticks > PROTECTED_TICKS {
        // The protection that follows the holding counts against the same allowance.
        pilot.loading_left_ticks -= PROTECTED_TICKS;
        aircraft.protection.begin_holding();
        aircraft.armament.set_lock(None);
    }
    aircraft.protection.is_holding()
}

pub(super) fn end_holding(state: &mut MatchState, seat: Seat) {
    let Some(pilot) = state.seats.get(seat) else { return };
    if !pilot.aircraft.protection.is_holding() {
        return;
    }
    if has_enemy_near_spawn(state, pilot) {
        spawning::respawn(state, seat);
    } else {
        spawning::respawn_in_place(state, seat);
    }
    if let Some(pilot) = state.seats.get_mut(seat) {
        pilot.aircraft.protection.end_holding();
    }
}

/// The holding pattern has hit the ground, which is not the pilot's fault.
pub(super) fn restart_holding(state: &mut MatchState, seat: Seat) {
    spawning::respawn(state, seat);
    if let Some(pilot) = state.seats.get_mut(seat) {
        pilot.aircraft.protection.begin_holding();
    }
}

fn has_enemy_near_spawn(state: &MatchState, pilot: &Pilot) -> bool {
    let spawn = pilot.aircraft.spawn_point().position;
    state.seats.flying().any(|other| {
        other.info.seat != pilot.info.seat
            && !are_friends(other.info.team, pilot.info.team)
            && other.aircraft.flight.position.distance(spawn) < AMBUSH_M
    })
}

pub(super) fn change_preferences(
    state: &mut MatchState,
    seat: Seat,
    change: impl FnOnce(&mut Preferences),
) {
    let Some(Pilot { preferences, .. }) = state.seats.get_mut(seat) else { return };
    change(preferences);
    preferences.kind = preferences.kind.filter(|&kind| kind < state.rules.aircraft.len());
    apply_preferences(state, seat);
}

/// Swaps a protected aircraft for the one that its pilot prefers. The new one starts where the old
/// one did, unless the team changes, and has only the protection that was left. So choosing late is
/// never better than choosing early.
fn apply_preferences(state: &mut MatchState, seat: Seat) {
    let Some(pilot) = state.seats.flying_in(seat) else { return };
    let protection = pilot.aircraft.protection;
    if !protection.may_swap(state.tick) {
        return;
    }
    let wanted = loadout::for_person(state, pilot.preferences);
    let is_as_wanted = wanted.kind == pilot.aircraft.kind
        && wanted.weapons == pilot.aircraft.armament.carried()
        && pilot.preferences.insignia == pilot.info.insignia;
    let team = teams::fixed_team(&state.rules, pilot.info.bot, pilot.preferences.team);
    if team.is_some() && team != pilot.info.team {
        spawning::respawn(state, seat);
    } else if !is_as_wanted && !pilot.info.bot {
        spawning::respawn_in_place(state, seat);
    } else {
        return;
    }
    if let Some(pilot) = state.seats.get_mut(seat) {
        pilot.aircraft.protection = protection.after_swap(state.tick);
    }
}
