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
use tallyho_sim::world::{TimeOfDay, World};

const SEED: Seed = Seed(3);
const CIRCUIT_M: f64 = 3200.0;
const HEIGHT_M: f64 = 330.0;
const CLEARANCE_M: f64 = 160.0;
/// Each aircraft's type, and its station: right, up and behind the leader.
const FORMATION: [(usize, DVec3); 3] =
    [(0, DVec3::ZERO), (2, DVec3::new(30.0, 5.0, -34.0)), (3, DVec3::new(62.0, 11.0, -58.0))];

#[derive(Resource)]
pub struct AttractFlight {
    level: Arc<Level>,
    leader: AircraftView,
    tick: Tick,
    /// The time since that tick.
    spare_seconds: f64,
}

impl Default for AttractFlight {
    fn default() -> AttractFlight {
        let round = Round {
            number: 0,
            terms: Mode::Free.terms(),
            landscape: Landscape::new(World::built_in().swap_remove(0), SEED, 1.0),
            time_of_day: TimeOfDay::Sunset,
            arena: Arena::BOUNDLESS,
            ends: None,
            score_limit: None,
            friendly_fire: false,
        };
        let level = Level::new(round, AircraftType::built_in());
        let start = DVec3::new(0.0, HEIGHT_M, -CIRCUIT_M);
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
        AttractFlight { level: Arc::new(level), leader, tick: Tick(0), spare_seconds: 0.0 }
    }
}

impl AttractFlight {
    /// Gives the time that is left over after the last whole tick.
    pub fn advance(&mut self, seconds: f64) -> f64 {
        self.spare_seconds += seconds;
        let (
            AircraftView { state: AircraftState { flight, controls, .. }, .. },
            aircraft,
            airspace,
        ) = (&mut self.leader, &self.level.aircraft[0], &self.level.airspace);
        while self.spare_seconds >= TICK_SECONDS {
            (self.spare_seconds, self.tick) = (self.spare_seconds - TICK_SECONDS, self.tick + 1);
            let (out, radius_m) = flat(flight.position).normalize_and_length();
            let level = (DVec3::Y.cross(out) + out * (CIRCUIT_M - radius_m) / 1500.0).normalize();
            let needed =
                airspace.terrain.climb_needed(flight.position, flight.velocity, CLEARANCE_M);
            let climb = ((HEIGHT_M - flight.position.y) / 2500.0).max(needed);
            *controls = steer(flight, aircraft, level.with_y(climb).normalize()).with_power(0.7);
            fly(flight, *controls, aircraft, airspace);
        }
        self.spare_seconds
    }

    pub fn view(&self) -> Arc<View> {
        let (leader, seconds) = (self.leader, self.tick.seconds_since(Tick(0)));
        let station = |(seat, (kind, place)): (u16, (usize, DVec3))| {
            let sway =
                DVec3::new((0.31 * seconds + place.x).sin(), (0.47 * seconds + place.z).sin(), 0.0)
                    * place.length()
                    / 30.0;
            let position =
                leader.flight.position + facing(flat(leader.flight.velocity)) * (place + sway);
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
            aircraft: (0..).zip(FORMATION).map(station).collect(),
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
                assert!((flat(flight.position).length() - CIRCUIT_M).abs() < 500.0);
            }
        }
    }
}
