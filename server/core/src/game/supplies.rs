//! Repair and rearming: on the ground or a deck, and from pickups in the air.

use glam::Vec3Swizzles;
use tallyho_sim::events::Fate;
use tallyho_sim::ids::{Seat, Team, are_friends};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::tick::{TICK_SECONDS, ticks};
use tallyho_sim::units::Deck;

use super::{MatchState, Pilot, pickups};

/// On the ground, repair from nothing to full health takes this long.
const REPAIR_SECONDS: f64 = 3.0;
/// No work is done for this long after a hit, or a parked aircraft could outlast any attack.
const UNDER_FIRE_TICKS: i32 = ticks(3.0);
/// Nor this near to the enemy's base, or a bomber could rearm beside its fence.
const HOSTILE_GROUND_M: f64 = 800.0;

pub(super) fn step(state: &mut MatchState) {
    for seat in state.seats.numbers() {
        let Some(pilot) = state.seats.flying_in(seat) else { continue };
        if is_serviced(state, pilot) {
            repair(state, seat, TICK_SECONDS / REPAIR_SECONDS);
            rearm(state, seat);
        } else {
            collect_pickup(state, seat);
        }
    }
    if state.pickups.is_due_to_replenish(state.tick) {
        pickups::replenish(state);
    }
}

/// An aircraft is serviced wherever it can land, except near an enemy's base or on their deck.
fn is_serviced(state: &MatchState, pilot: &Pilot) -> bool {
    let flight = &pilot.aircraft.flight;
    let is_near_enemy_base = |team: Team| {
        let theirs = &state.round.terrain().airfields()[team.other().index()];
        state.round.info().terms.has_bases
            && theirs.distance_m(flight.position.xz()) < HOSTILE_GROUND_M
    };
    let is_hostile_deck = |deck: Deck| {
        deck.is_sinking || (deck.team.is_some() && !are_friends(deck.team, pilot.info.team))
    };
    let fleet = &state.round.airspace().fleet;
    flight.landed
        && !fleet.deck_near(flight.position, state.tick).is_some_and(is_hostile_deck)
        && !pilot.aircraft.hits.any_within(UNDER_FIRE_TICKS, state.tick)
        && !pilot.info.team.is_some_and(is_near_enemy_base)
}

fn collect_pickup(state: &mut MatchState, seat: Seat) {
    let Some(Pilot { aircraft, .. }) = state.seats.get(seat) else { return };
    let is_useful = |kind: Kind| {
        let Some(pickup) = &kind.spec().pickup else { return false };
        (pickup.health > 0.0 && aircraft.health < 1.0)
            || (pickup.rearms && !aircraft.armament.is_full())
    };
    let Some(taken) = state.pickups.take(aircraft.last_step().path, is_useful) else { return };
    state.objects.end(taken.id, Fate::Taken { by: seat }, &mut state.events);
    // Everyone is told that the pickup has gone.
    if let Some(pilot) = state.seats.get_mut(seat) {
        pilot.aircraft.signature.give_away(state.tick);
    }
    if let Some(pickup) = &taken.kind.spec().pickup {
        repair(state, seat, pickup.health);
        if pickup.rearms {
            rearm(state, seat);
        }
    }
}

/// Restores a share of full health.
pub(super) fn repair(state: &mut MatchState, seat: Seat, health: f64) {
    if let Some(pilot) = state.seats.get_mut(seat) {
        pilot.aircraft.repair(health);
    }
}

pub(super) fn rearm(state: &mut MatchState, seat: Seat) {
    if let Some(Pilot { aircraft, .. }) = state.seats.get_mut(seat) {
        aircraft.armament.restock(u8::MAX);
    }
}
