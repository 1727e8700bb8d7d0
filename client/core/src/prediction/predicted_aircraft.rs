//! An aircraft that is simulated forward from a server state, by the server's own flight step.

use glam::{DQuat, DVec3};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::fly;
use tallyho_sim::guns::Bullet;
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use crate::view::{AircraftView, Level};

pub(super) struct PredictedAircraft {
    state: AircraftState,
    acceleration: DVec3,
    /// Death is never predicted. An aircraft that hits the ground stops there until the server
    /// corrects or destroys it.
    crashed: bool,
}

impl PredictedAircraft {
    pub fn new(state: AircraftState) -> PredictedAircraft {
        PredictedAircraft { state, acceleration: DVec3::ZERO, crashed: false }
    }

    /// Simulates one tick. Returns whether the guns fired.
    pub fn step(&mut self, tick: Tick, controls: Controls, level: &Level) -> bool {
        if self.crashed {
            return false;
        }
        let aircraft_type = &level.aircraft[self.state.kind];
        let flight = &mut self.state.flight;
        let old_velocity = flight.velocity;
        let flown = fly(flight, controls, aircraft_type, &level.airspace, tick);
        self.acceleration = (flight.velocity - old_velocity) / TICK_SECONDS;
        self.state.controls = flown.controls;
        self.crashed = flown.crashed.is_some();
        flown.fired
    }

    /// Moves it for one tick without the flight model, which costs far more, and needs the ground. The
    /// nose and the flight path turn together, at this share of its rate of pitch.
    pub fn coast(&mut self, controls: Controls, turn_share: f64) {
        let flight = &mut self.state.flight;
        let angular_velocity = flight.right() * flight.spin.x * turn_share;
        // Over so small an angle, a sine is as good as its argument.
        let half_turn = angular_velocity * (0.5 * TICK_SECONDS);
        let turn = DQuat::from_vec4(half_turn.extend(1.0).normalize());
        self.acceleration = angular_velocity.cross(flight.velocity);
        flight.attitude = turn * flight.attitude;
        flight.velocity = turn * flight.velocity;
        flight.position += flight.velocity * TICK_SECONDS;
        self.state.controls = controls;
    }

    /// The bullet that the aircraft fires from where it is, at the end of `tick`.
    pub fn bullet(&self, tick: Tick, level: &Level) -> Bullet {
        Bullet::fire(self.state.id, tick, &self.state.flight, &level.aircraft[self.state.kind].guns)
    }

    pub fn state(&self) -> &AircraftState {
        &self.state
    }

    pub fn has_crashed(&self) -> bool {
        self.crashed
    }

    /// Without smoothing, and without the team, which only the roster knows.
    pub fn view(&self) -> AircraftView {
        AircraftView { state: self.state, team: None, acceleration: self.acceleration }
    }
}
