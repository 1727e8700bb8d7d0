//! Builds each pilot's missile lock, and launches the weapons whose buttons they hold.

use glam::DVec3;
use tallyho_sim::ids::{Seat, Target, are_friends};
use tallyho_sim::lock_on::{LOCK_SECONDS, is_in_lock_range, is_lockable};
use tallyho_sim::motion::Motion;
use tallyho_sim::object_kinds::{Role, Weapon};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use super::{MatchState, Pilot};

/// While the target is outside the cone, a lock drains this many times as fast as it builds.
const LOCK_DRAIN: f64 = 2.0;
/// The progress of a lock from which its target is warned.
const LOCK_WARNING: f64 = 0.35;
/// Testing a line of sight against the terrain is costly, so it is done one tick in this many.
const SIGHT_TICKS: u32 = 6;

/// Spreads those tests evenly over the ticks, by the number of the seat or object that looks.
pub(super) fn is_sight_check_due(tick: Tick, number: u16) -> bool {
    tick.0 % SIGHT_TICKS == u32::from(number) % SIGHT_TICKS
}

pub(super) fn step(state: &mut MatchState) {
    for seat in state.seats.numbers() {
        update_lock(state, seat);
        let Some(pilot) = state.seats.flying_in(seat) else { continue };
        let controls = pilot.controls;
        for weapon in pilot.aircraft.armament.carried().iter().filter(|&one| controls.launches(one))
        {
            launch(state, seat, weapon);
        }
    }
}

fn update_lock(state: &mut MatchState, seat: Seat) {
    let Some(pilot) = state.seats.flying_in(seat) else { return };
    let lock = next_lock(state, pilot);
    if let Some((Target::Aircraft(id), progress)) = lock
        && progress >= LOCK_WARNING
        && let Some(target) = state.seats.get_mut(id.seat)
    {
        target.aircraft.armament.warn_of_lock(state.tick);
    }
    if let Some(pilot) = state.seats.get_mut(seat) {
        pilot.aircraft.armament.set_lock(lock);
    }
}

/// A pilot's target and the progress of their lock after this tick. `None` if the lock is broken.
fn next_lock(state: &MatchState, pilot: &Pilot) -> Option<(Target, f64)> {
    let target = pilot.target?;
    let armament = &pilot.aircraft.armament;
    let flight = &pilot.aircraft.flight;
    let mut guided = (armament.carried().iter())
        .filter(|&weapon| armament.is_ready(weapon, state.tick) && weapon.kind().is_guided());
    if guided.clone().next().is_none() || flight.landed {
        return None;
    }
    let position = position_if_lockable(state, pilot, target)?;
    let is_in_cone = guided.any(|weapon| is_lockable(weapon, flight, position));
    let so_far = armament.lock_progress(target);
    // A lock never starts untested, or its first flicker would tell where a hidden enemy is.
    let is_tested =
        is_in_cone && (so_far == 0.0 || is_sight_check_due(state.tick, pilot.info.seat.0));
    if is_tested && !state.has_line_of_fire(flight.position, position) {
        return None;
    }
    let rate = if is_in_cone { 1.0 } else { -LOCK_DRAIN };
    let progress = so_far + rate * TICK_SECONDS / LOCK_SECONDS;
    Some((target, progress.clamp(0.0, 1.0)))
}

/// Only an unprotected enemy aircraft, or an enemy object that flies, can be locked on to.
fn position_if_lockable(state: &MatchState, pilot: &Pilot, target: Target) -> Option<DVec3> {
    let team = match target {
        Target::Aircraft(id) => {
            let other = state.seats.get(id.seat)?;
            let is_protected = other.aircraft.is_protected(state.tick, state.round.is_truce());
            if id.seat == pilot.info.seat || is_protected {
                return None;
            }
            other.info.team
        }
        Target::Object(id) => {
            let object = state.objects.get(id)?;
            if object.kind.spec().role != Role::Drifter {
                return None;
            }
            object.team
        }
    };
    if are_friends(team, pilot.info.team) {
        return None;
    }
    Some(state.motion_of(target)?.position)
}

fn launch(state: &mut MatchState, seat: Seat, weapon: Weapon) {
    let Some(Pilot { aircraft, info, .. }) = state.seats.flying_in(seat) else { return };
    if !aircraft.armament.is_ready(weapon, state.tick) || aircraft.flight.landed {
        return;
    }
    let mut object = Object::launched(weapon, &aircraft.flight);
    object.team = info.team;
    object.owner = Some(seat);
    if weapon.kind().is_guided() {
        // The lock may have been built for the other guided weapon, whose range differs.
        let is_in_range = |&target: &Target| {
            let range_m = |motion: Motion| motion.position.distance(aircraft.flight.position);
            state.motion_of(target).is_some_and(|motion| is_in_lock_range(weapon, range_m(motion)))
        };
        let Some(target) = aircraft.armament.locked_target().filter(is_in_range) else { return };
        object.target = Some(target);
    }
    let Some(pilot) = state.seats.get_mut(seat) else { return };
    let aircraft = &mut pilot.aircraft;
    if state.objects.add(object).is_none() {
        return;
    }
    aircraft.armament.spend(weapon, state.tick);
    aircraft.signature.give_away(state.tick);
    pilot.counters.missiles += u32::from(weapon == Weapon::Missile);
    if !weapon.is_defensive() {
        aircraft.protection.forfeit();
    }
}
