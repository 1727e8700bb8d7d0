//! The attract flight behind the menus: three aircraft tour some islands, with no server.

use std::sync::Arc;

use bevy::prelude::Resource;
use glam::DVec3;
use tallyho_client_core::view::{AircraftView, Level, View};
use tallyho_server_core::game::Mode;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::airspace::Arena;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::steering::steer;
use tallyho_sim::flight::{Flight, fly};
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::maths::{facing, flat};
use tallyho_sim::random::Seed;
use tallyho_sim::round::Round;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::{TICK_SECONDS, Tick};
use tallyho_sim::weather::Forecast;
use tallyho_sim::world::{TimeOfDay, World};

const SEED: Seed = Seed(3);
const CIRCUIT_RADIUS_M: f64 = 3200.0;
const HEIGHT_M: f64 = 330.0;
const CLEARANCE_M: f64 = 160.0;
/// The leader steers to close an error of radius, or of height, over about this distance.
const RADIUS_CORRECTION_M: f64 = 1500.0;
const HEIGHT_CORRECTION_M: f64 = 2500.0;
const POWER: f64 = 0.7;
/// Each aircraft's type, and its offset from the leader: right, up and back.
const FORMATION: [(usize, DVec3); 3] =
    [(0, DVec3::ZERO), (2, DVec3::new(30.0, 5.0, -34.0)), (3, DVec3::new(62.0, 11.0, -58.0))];

#[derive(Resource)]
pub struct AttractFlight {
    level: Arc<Level>,
    leader: AircraftView,
    tick: Tick,
    /// The time that has passed since `tick`.
    age_seconds: f64,
}

impl Default for AttractFlight {
    fn default() -> AttractFlight {
        let round = Round {
            number: 0,
            terms: Mode::Free.terms(),
            landscape: Landscape::new(World::built_in().swap_remove(0), SEED, 1.0),
            time_of_day: TimeOfDay::Sunset,
            weather: Forecast::CLEAR,
            arena: Arena::BOUNDLESS,
            ends: None,
            score_limit: None,
            friendly_fire: false,
            units: Vec::new(),
        };
        let level = Level::new(round, AircraftType::built_in());
        let start = DVec3::new(0.0, HEIGHT_M, -CIRCUIT_RADIUS_M);
        let start =
            start + DVec3::Y * (CLEARANCE_M - level.airspace.terrain.clearance_m(start)).max(0.0);
        let leader = AircraftView {
            state: AircraftState {
                id: AircraftId { seat: Seat(0), life: 0 },
                kind: 0,
                flight: Flight::cruising(start, DVec3::NEG_X, &level.aircraft[0]),
                controls: Controls::CRUISE,
                health: 1.0,
                protected: false,
            },
            team: None,
            acceleration: DVec3::ZERO,
        };
        AttractFlight { level: Arc::new(level), leader, tick: Tick(0), age_seconds: 0.0 }
    }
}

impl AttractFlight {
    /// Runs the ticks that are due, and returns the time since the last of them.
    pub fn advance(&mut self, seconds: f64) -> f64 {
        self.age_seconds += seconds;
        while self.age_seconds >= TICK_SECONDS {
            self.age_seconds -= TICK_SECONDS;
            self.tick = self.tick + 1;
            self.fly_leader();
        }
        self.age_seconds
    }

    /// Flies one tick of a circle round the origin, climbing over any hill in the way.
    fn fly_leader(&mut self) {
        let AircraftState { flight, controls, .. } = &mut self.leader.state;
        let aircraft = &self.level.aircraft[0];
        let airspace = &self.level.airspace;
        let (outward, radius_m) = flat(flight.position).normalize_and_length();
        let correction = outward * (CIRCUIT_RADIUS_M - radius_m) / RADIUS_CORRECTION_M;
        let heading = (DVec3::Y.cross(outward) + correction).normalize();
        let least_climb =
            airspace.terrain.climb_needed(flight.position, flight.velocity, CLEARANCE_M);
        let climb = ((HEIGHT_M - flight.position.y) / HEIGHT_CORRECTION_M).max(least_climb);
        *controls = steer(flight, aircraft, heading.with_y(climb).normalize()).with_power(POWER);
        fly(flight, *controls, aircraft, airspace, self.tick);
    }

    /// Only the leader is simulated. The others are copies of it that sway about their offsets.
    pub fn view(&self) -> Arc<View> {
        let leader = self.leader;
        let seconds = self.tick.seconds_since(Tick(0));
        let in_formation = |(seat, (kind, offset)): (u16, (usize, DVec3))| {
            let sway = DVec3::new(
                (0.31 * seconds + offset.x).sin(),
                (0.47 * seconds + offset.z).sin(),
                0.0,
            ) * offset.length()
                / 30.0;
            let position =
                leader.flight.position + facing(flat(leader.flight.velocity)) * (offset + sway);
            AircraftView {
                state: AircraftState {
                    id: AircraftId { seat: Seat(seat), life: 0 },
                    kind,
                    flight: Flight { position, ..leader.flight },
                    ..leader.state
                },
                ..leader
            }
        };
        Arc::new(View {
            seat: Seat(0),
            me: Some(Seat(0)),
            aircraft: (0..).zip(FORMATION).map(in_formation).collect(),
            ..View::empty(self.level.clone(), self.tick)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formation_keeps_to_its_circuit_and_clear_of_the_hills() {
        let mut attract_flight = AttractFlight::default();
        for _ in 0..600 {
            attract_flight.advance(1.0);
            for aircraft in &attract_flight.view().aircraft {
                let flight = &aircraft.flight;
                assert!(attract_flight.level.airspace.terrain.clearance_m(flight.position) > 30.0);
                assert!((flat(flight.position).length() - CIRCUIT_RADIUS_M).abs() < 500.0);
            }
        }
    }
}
