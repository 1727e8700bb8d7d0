//! Puts aircraft into the air: clear of the ground and of enemies' guns, but close to the fight.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{AircraftId, Seat, Team, are_friends};
use tallyho_sim::maths::{direction, flat};
use tallyho_sim::tick::ticks;

use super::pilot::{Aircraft, SpawnPoint};
use super::{Game, Pilot};

/// Longer than a burst of lost inputs, and short enough not to be felt.
const PUT_OFF_TICKS: i32 = ticks(0.4);
/// However long they linger, a wreck's pilot is back this long after their death.
const LONGEST_WAIT_TICKS: i32 = ticks(30.0);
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
                && pilot.aircraft.respawn.is_some_and(|when| !when.is_after(self.tick))
            {
                self.relaunch(pilot.info.seat);
            }
        }
    }

    /// Keeps a wreck's respawn a little way off.
    pub fn put_off_respawn(&mut self, seat: Seat) {
        let soonest = self.tick + PUT_OFF_TICKS;
        let Some(Pilot { aircraft, .. }) = self.pilot_mut(seat) else { return };
        if let (Some(death), Some(when)) = (aircraft.destroyed, &mut aircraft.respawn)
            && soonest.is_after(*when)
            && soonest - death <= LONGEST_WAIT_TICKS
        {
            *when = soonest;
        }
    }

    /// While a wave is on, a new friend waits for the next.
    pub(super) fn hold_back_latecomer(&mut self, seat: Seat) {
        let (tick, is_wave_on) = (self.tick, self.pilots().any(|pilot| pilot.raider));
        if let Some(pilot) =
            self.pilot_mut(seat).filter(|pilot| is_wave_on && pilot.info.team == Some(Team::Blue))
        {
            pilot.aircraft.withdraw(tick, None);
        }
    }

    /// Gives a seated pilot a fresh aircraft.
    pub(super) fn relaunch(&mut self, seat: Seat) {
        self.settle_team(seat);
        let Some(pilot) = self.pilot(seat) else { return };
        let aircraft = self.launch(seat, pilot.info.team, pilot.preferences.kind);
        if let Some(pilot) = self.pilot_mut(seat) {
            pilot.aircraft = aircraft;
        }
    }

    pub(super) fn launch(
        &mut self,
        seat: Seat,
        team: Option<Team>,
        kind: Option<usize>,
    ) -> Aircraft {
        let kind =
            kind.unwrap_or_else(|| self.round.landscape.world.usual_aircraft(&self.rules.aircraft));
        let places = [(); CANDIDATES].map(|()| self.somewhere(team));
        let [enemies, anyone] = self.nearest_to(&places, seat, team);
        let faults: [_; CANDIDATES] = std::array::from_fn(|index| {
            (self.fault_of(places[index], enemies[index], anyone[index], team), places[index])
        });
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
        self.build(seat, kind, SpawnPoint { position, heading })
    }

    /// A new aircraft, with the seat's next life.
    pub(super) fn build(&mut self, seat: Seat, kind: usize, spawn: SpawnPoint) -> Aircraft {
        let life = (self.lives[seat.index()] + 1) % AircraftId::LIVES;
        self.lives[seat.index()] = life;
        let flight = Flight::cruising(spawn.position, spawn.heading, &self.rules.aircraft[kind]);
        Aircraft::new(
            AircraftId { seat, life },
            kind,
            spawn,
            flight,
            self.full_stores(kind),
            self.tick,
        )
    }

    /// A place on the map. Each team keeps to its own side.
    fn somewhere(&mut self, team: Option<Team>) -> DVec3 {
        let turns = match team {
            None => self.random.between(0.0, 1.0),
            Some(Team::Blue) => self.random.between(0.55, 0.95),
            Some(Team::Orange) => self.random.between(0.05, 0.45),
        };
        let out = self.random.between(0.06, 0.6).sqrt() * self.airspace.arena.heart_m();
        direction(turns * TAU, 0.0) * out
    }

    /// How far each place is from the nearest enemy, and from the nearest aircraft of any side.
    fn nearest_to(
        &self,
        places: &[DVec3; CANDIDATES],
        seat: Seat,
        team: Option<Team>,
    ) -> [[f64; CANDIDATES]; 2] {
        let (easts, souths) = (places.map(|place| place.x), places.map(|place| place.z));
        let mut squares = [[f64::INFINITY; CANDIDATES]; 2];
        for other in self.pilots().filter(|other| other.is_flying() && other.info.seat != seat) {
            let at = other.aircraft.flight.position;
            let side = &mut squares[usize::from(are_friends(team, other.info.team))];
            for ((least, east), south) in side.iter_mut().zip(easts).zip(souths) {
                let square = (at.x - east) * (at.x - east) + (at.z - south) * (at.z - south);
                *least = if square < *least { square } else { *least };
            }
        }
        let [enemies, friends] = squares.map(|side| side.map(f64::sqrt));
        [enemies, std::array::from_fn(|index| enemies[index].min(friends[index]))]
    }

    /// How bad a place is. Too near an enemy is far worse than too far from one.
    fn fault_of(&self, place: DVec3, enemy: f64, anyone: f64, team: Option<Team>) -> f64 {
        let crowding = 50.0 * (ELBOW_ROOM_M - anyone).max(0.0);
        if let Some(team) = team.filter(|_| self.terms().bases) {
            let home = self.airspace.terrain.airfields()[team.index()].distance_m(place.xz());
            return home + 2.0 * (BEST_ENEMY_RANGE_M - enemy).max(0.0) + crowding;
        }
        // With no enemy about, friends start near each other.
        let off = if enemy < f64::MAX {
            enemy - BEST_ENEMY_RANGE_M
        } else if anyone < f64::MAX {
            anyone
        } else {
            0.0
        };
        off.max(-4.0 * off) + crowding
    }
}
