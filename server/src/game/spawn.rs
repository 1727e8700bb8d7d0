//! Puts aircraft into the air: clear of the ground and of enemies' guns, but close to the fight.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_shared::flight::Flight;
use tallyho_shared::ids::{AircraftId, Seat, Team, are_friends};
use tallyho_shared::maths::{direction, flat};

use super::Game;
use super::pilot::{Aircraft, PROTECTED_TICKS, RESPAWN_TICKS};

const CANDIDATES: usize = 32;
/// Out of gun range, and a few seconds from a fight.
const BEST_ENEMY_RANGE_M: f64 = 1300.0;
const ELBOW_ROOM_M: f64 = 150.0;
const CLEARANCE_M: f64 = 170.0;
/// A pilot who touches nothing has this much clear air ahead.
const CLEAR_RUN_M: f64 = 1200.0;

impl Game {
    pub(super) fn respawn(&mut self) {
        for index in 0..self.seats.len() {
            if let Some(pilot) = self.seats[index].as_ref().filter(|pilot| !pilot.away)
                && pilot.aircraft.destroyed.is_some_and(|death| self.tick - death >= RESPAWN_TICKS)
            {
                self.relaunch(pilot.info.seat);
            }
        }
    }

    /// Starts a spawn's protection afresh. Once it has lapsed or the guns have fired, it is gone.
    pub fn prolong_protection(&mut self, seat: Seat) {
        let tick = self.tick;
        if let Some(pilot) =
            self.pilot_mut(seat).filter(|pilot| pilot.aircraft.is_protected(tick, false))
        {
            pilot.aircraft.protected_until = Some(tick + PROTECTED_TICKS);
        }
    }

    /// Gives a seated pilot a fresh aircraft.
    pub(super) fn relaunch(&mut self, seat: Seat) {
        let Some(pilot) = self.pilot(seat) else { return };
        let aircraft = self.launch(seat, pilot.info.team, pilot.aircraft.kind);
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.aircraft = aircraft;
        }
    }

    pub(super) fn launch(&mut self, seat: Seat, team: Option<Team>, kind: usize) -> Aircraft {
        let places = [(); CANDIDATES].map(|()| self.somewhere(team));
        let faults = places.map(|place| (self.fault_of(place, seat, team), place));
        let (_, place) = faults
            .into_iter()
            .fold(faults[0], |best, next| if next.0 < best.0 { next } else { best });

        let heading = flat(-place).normalize_or(DVec3::X);
        let ground = (0..=CLEAR_RUN_M as u32)
            .step_by(30)
            .map(|metres| {
                self.airspace.terrain.ground_m((place + heading * f64::from(metres)).xz())
            })
            .fold(0.0, f64::max);
        let position = place.with_y(ground + CLEARANCE_M + self.random.between(0.0, 80.0));

        let life = &mut self.lives[seat.index()];
        *life = (*life + 1) % AircraftId::LIVES;
        let flight = Flight::cruising(position, heading, &self.rules.aircraft[kind]);
        Aircraft::new(AircraftId { seat, life: *life }, kind, flight, self.tick)
    }

    /// A place on the map. Each team keeps to its own side.
    fn somewhere(&mut self, team: Option<Team>) -> DVec3 {
        let turns = match team {
            None => self.random.between(0.0, 1.0),
            Some(Team::Blue) => self.random.between(0.55, 0.95),
            Some(Team::Orange) => self.random.between(0.05, 0.45),
        };
        let out = self.random.between(0.06, 0.6).sqrt() * self.airspace.arena.radius_m;
        direction(turns * TAU, 0.0) * out
    }

    /// How bad a place is. Too near an enemy is far worse than too far from one.
    fn fault_of(&self, place: DVec3, seat: Seat, team: Option<Team>) -> f64 {
        let (mut enemy, mut anyone) = (f64::MAX, f64::MAX);
        for other in self.pilots().filter(|other| other.is_flying() && other.info.seat != seat) {
            let range = flat(other.aircraft.flight.position).distance(place);
            anyone = anyone.min(range);
            if !are_friends(team, other.info.team) {
                enemy = enemy.min(range);
            }
        }
        let off = if enemy == f64::MAX { 0.0 } else { enemy - BEST_ENEMY_RANGE_M };
        off.max(-4.0 * off) + 50.0 * (ELBOW_ROOM_M - anyone).max(0.0)
    }
}
