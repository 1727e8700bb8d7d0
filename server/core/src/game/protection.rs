//! A fresh aircraft's protection, and what its pilot may do while it lasts: load the round, or
//! change aircraft or side. Neither takes them anywhere, nor lets them fight.

use tallyho_sim::ids::{Seat, are_friends};
use tallyho_sim::tick::ticks;

use super::pilot::{Holding, PROTECTED_TICKS};
use super::{Game, Pilot, Preferences};

/// The longest that a pilot is waited for in one round, however often they come and go.
pub const LOADING_TICKS: i32 = ticks(30.0);
/// A pilot who finishes loading with an enemy this near to their spawn starts elsewhere, or they
/// could wait in safety until one flew into their sight.
const AMBUSH_M: f64 = 700.0;
/// Each swap takes the seat's next life number, of which there are 64. At this pace none comes
/// round within 16 s.
const SWAP_TICKS: i32 = ticks(0.25);

impl Game {
    /// Takes a protected aircraft out of its pilot's hands, and flies the holding pattern with it
    /// while they load. It is granted once for each spawn. Says whether the aircraft is holding.
    pub fn begin_holding(&mut self, seat: Seat) -> bool {
        let tick = self.tick;
        let Some(pilot) = self.pilot_mut(seat).filter(|pilot| pilot.is_flying()) else {
            return false;
        };
        let aircraft = &mut pilot.aircraft;
        let is_fresh = aircraft.holding == Holding::Unused && aircraft.is_protected(tick, false);
        if is_fresh && pilot.loading_left_ticks > PROTECTED_TICKS {
            // The protection that follows is paid for now.
            pilot.loading_left_ticks -= PROTECTED_TICKS;
            aircraft.holding = Holding::Active;
            aircraft.lock = None;
        }
        aircraft.is_holding()
    }

    /// Starts a pilot who has been holding from their spawn again, with its usual protection.
    pub fn end_holding(&mut self, seat: Seat) {
        let Some(pilot) = self.pilot(seat).filter(|pilot| pilot.aircraft.is_holding()) else {
            return;
        };
        if self.has_enemy_near_spawn(pilot) {
            self.relaunch(seat);
        } else {
            self.restart_from_spawn(seat, pilot.aircraft.kind);
        }
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.aircraft.holding = Holding::Over;
        }
    }

    /// The holding pattern has met the ground, which is no fault of the pilot's.
    pub(super) fn hold_afresh(&mut self, seat: Seat) {
        self.relaunch(seat);
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.aircraft.holding = Holding::Active;
        }
    }

    fn has_enemy_near_spawn(&self, pilot: &Pilot) -> bool {
        self.pilots().any(|other| {
            other.is_flying()
                && other.info.seat != pilot.info.seat
                && !are_friends(other.info.team, pilot.info.team)
                && other.aircraft.flight.position.distance(pilot.aircraft.spawn.position) < AMBUSH_M
        })
    }

    fn restart_from_spawn(&mut self, seat: Seat, kind: usize) {
        let Some(spawn) = self.pilot(seat).map(|pilot| pilot.aircraft.spawn) else { return };
        let aircraft = self.build(seat, kind, spawn);
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.aircraft = aircraft;
        }
    }

    /// Takes effect at the next spawn, or at once for a pilot who is still protected from the last.
    pub fn wish(&mut self, seat: Seat, change: impl FnOnce(&mut Preferences)) {
        let types = self.rules.aircraft.len();
        let Some(pilot) = self.pilot_mut(seat) else { return };
        change(&mut pilot.preferences);
        pilot.preferences.kind = pilot.preferences.kind.filter(|&kind| kind < types);
        self.swap_if_wished(seat);
        self.keep_filled();
    }

    /// Called each tick: ends holding that has lasted too long, and grants swaps that had to wait.
    pub(super) fn mind_the_protected(&mut self) {
        let tick = self.tick;
        let is_fresh = |pilot: &&Pilot| !pilot.info.bot && pilot.aircraft.is_protected(tick, false);
        for seat in Vec::from_iter(self.pilots().filter(is_fresh).map(|pilot| pilot.info.seat)) {
            if let Some(pilot) = self.pilot_mut(seat).filter(|pilot| pilot.aircraft.is_holding()) {
                pilot.loading_left_ticks -= 1;
                if pilot.loading_left_ticks <= 0 {
                    self.end_holding(seat);
                }
            }
            self.swap_if_wished(seat);
        }
    }

    /// The new aircraft starts where the old one did, unless the side changes, and has only what
    /// is left of its protection. So choosing late is never better than having chosen before.
    fn swap_if_wished(&mut self, seat: Seat) {
        let Some(pilot) = self.pilot(seat).filter(|pilot| pilot.is_flying()) else { return };
        let old = &pilot.aircraft;
        let is_ready = old.swapped.is_none_or(|when| self.tick - when >= SWAP_TICKS);
        if !is_ready || !old.is_protected(self.tick, false) {
            return;
        }
        let kind = pilot.preferences.kind.unwrap_or(old.kind);
        let side = self.fixed_team(pilot.info.bot, pilot.preferences.team);
        let protected_until = old.protected_until;
        let holding = old.holding;
        if side.is_some() && side != pilot.info.team {
            self.relaunch(seat);
        } else if kind != old.kind {
            self.restart_from_spawn(seat, kind);
        } else {
            return;
        }
        let tick = self.tick;
        if let Some(Pilot { aircraft, .. }) = self.pilot_mut(seat) {
            aircraft.protected_until = protected_until;
            aircraft.holding = holding;
            aircraft.swapped = Some(tick);
        }
    }
}
