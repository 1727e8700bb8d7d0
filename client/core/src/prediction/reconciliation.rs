//! Server reconciliation: predicts the pilot's own aircraft, and corrects it from snapshots.
//!
//! Each input is applied at once, and also kept. A snapshot gives the aircraft's true state at a
//! tick that is about a round trip behind the prediction. The prediction is then thrown away and
//! rebuilt: start from the server's state, and replay the inputs of every tick since.
//!
//! Client and server run the same deterministic flight step, on the same input at the same tick,
//! and that step rounds its result to the wire's precision. So the replay normally ends exactly
//! where the prediction was, and no threshold is needed to decide whether to correct. It differs
//! only if an input was late, or the server did something unpredictable, such as deal damage.
//!
//! That is so rare that most snapshots leave the flight out. The inputs carry a checksum of the
//! prediction, and the server sends the flight when that is wrong, and otherwise once a second.

#[cfg(test)]
mod tests;

use tallyho_protocol::{Checksum, OwnAircraft};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::tick::{TICK_SECONDS, Tick};
use tallyho_sim::weapons::WeaponStatus;

use super::MAX_RESIMULATED_TICKS;
use super::input_history::InputHistory;
use super::predicted_aircraft::PredictedAircraft;
use super::smoothing::Smoothing;
use super::tombstone::Tombstone;
use crate::view::{AircraftView, Level, RespawnWait};

/// A larger correction is shown as a jump.
const SNAP_M: f64 = 150.0;

pub(super) struct Reconciliation {
    seat: Seat,
    inputs: InputHistory,
    /// The aircraft as the newest snapshot gave it, perhaps without its flight.
    status: Option<(Tick, OwnAircraft)>,
    server_state: Option<ServerState>,
    /// Whether `server_state` is newer than the one that `predicted` was built from.
    needs_replay: bool,
    last_death: Option<Tombstone>,
    /// `None` while the pilot has no aircraft.
    predicted: Option<PredictedAircraft>,
    smoothing: Smoothing,
    correction_m: f64,
}

/// The aircraft as the newest snapshot that held its flight gave it.
#[derive(Clone, Copy)]
struct ServerState {
    tick: Tick,
    aircraft: AircraftState,
}

impl Reconciliation {
    pub fn new(seat: Seat) -> Reconciliation {
        Reconciliation {
            seat,
            inputs: InputHistory::EMPTY,
            status: None,
            server_state: None,
            needs_replay: false,
            last_death: None,
            predicted: None,
            smoothing: Smoothing::default(),
            correction_m: 0.0,
        }
    }

    /// Predicts a new tick with the controls that are sent for it. Only this makes bullets, so a
    /// replay never fires one twice.
    pub fn step(&mut self, tick: Tick, controls: Controls, level: &Level) -> Option<Bullet> {
        self.inputs.record(tick, controls);
        let predicted = self.predicted.as_mut()?;
        self.smoothing.decay();
        let fired = predicted.step(tick, controls, level);
        fired.then(|| predicted.bullet(tick, level))
    }

    /// Stores the server's state at the end of `tick`, unless a newer one has arrived already.
    pub fn receive(&mut self, tick: Tick, aircraft: OwnAircraft) {
        if self.status.is_none_or(|(newest, _)| tick.is_after(newest)) {
            self.status = Some((tick, aircraft));
        }
        if let Some(aircraft) = aircraft.state(self.seat, Controls::CRUISE)
            && self.server_state.is_none_or(|newest| tick.is_after(newest.tick))
        {
            self.server_state = Some(ServerState { tick, aircraft });
            self.needs_replay = true;
        }
    }

    /// Rebuilds the prediction for the end of `tick`, if there is a new server state or the clock
    /// has jumped. Otherwise the prediction is at that tick already.
    pub fn reconcile(&mut self, tick: Tick, clock_jumped: bool, level: &Level) {
        self.correction_m = 0.0;
        let Some(server_state) = self.server_state.filter(|state| self.is_alive(state)) else {
            self.predicted = None;
            return;
        };
        if !self.needs_replay && !clock_jumped {
            return;
        }
        self.needs_replay = false;

        let corrected = self.replay_inputs(&server_state, tick, level);
        match &self.predicted {
            Some(old) if old.state().id == corrected.state().id => {
                let old_flight = &old.state().flight;
                let new_flight = &corrected.state().flight;
                self.correction_m = old_flight.position.distance(new_flight.position);
                self.smoothing.add_correction(old_flight, new_flight, SNAP_M);
            }
            // A newly spawned aircraft has no old position to slide from.
            _ => self.smoothing = Smoothing::default(),
        }
        self.predicted = Some(corrected);
    }

    fn replay_inputs(&self, from: &ServerState, to: Tick, level: &Level) -> PredictedAircraft {
        let mut aircraft = PredictedAircraft::new(from.aircraft);
        for offset in 1..=(to - from.tick).min(MAX_RESIMULATED_TICKS) {
            let tick = from.tick + offset;
            aircraft.step(tick, self.inputs.at(tick), level);
        }
        aircraft
    }

    /// Notes a death that an event reports. It may come before any snapshot shows it.
    pub fn record_death(&mut self, id: AircraftId, died: Tick) {
        if id.seat == self.seat {
            self.last_death = Some(Tombstone { life: id.life, died });
        }
    }

    fn is_alive(&self, state: &ServerState) -> bool {
        let Some((tick, status)) = self.status else { return false };
        let has_died_since = self.last_death.is_some_and(|death| death.covers(status.life, tick));
        status.life == state.aircraft.id.life && status.health > 0.0 && !has_died_since
    }

    /// Of the newest predicted tick.
    pub fn checksum(&self) -> Option<Checksum> {
        let state = self.predicted.as_ref()?.state();
        Some(Checksum::of(state.id.life, &state.flight))
    }

    /// The aircraft where it is predicted to be. Controls are chosen from this.
    pub fn unsmoothed(&self) -> Option<AircraftView> {
        let mut view = self.predicted.as_ref()?.view();
        if let Some((_, status)) = self.status.filter(|(_, status)| status.life == view.id.life) {
            view.health = status.health;
            view.protected = status.protected;
        }
        Some(view)
    }

    /// The aircraft where it is drawn.
    pub fn view(&self) -> Option<AircraftView> {
        let mut view = self.unsmoothed()?;
        self.smoothing.apply(&mut view.flight);
        Some(view)
    }

    /// See [`InputHistory::recent`].
    pub fn recent_controls(&self, tick: Tick) -> Vec<Controls> {
        self.inputs.recent(tick)
    }

    /// How far the last call of `reconcile` moved the aircraft.
    pub fn correction_m(&self) -> f64 {
        self.correction_m
    }

    /// As the server last gave it. Stores and locks are not predicted.
    pub fn weapons(&self) -> WeaponStatus {
        self.status.map(|(_, status)| status.weapons).unwrap_or_default()
    }

    /// Whether every enemy is shown the aircraft, as the server last said.
    pub fn is_revealed(&self) -> bool {
        self.predicted.is_some() && self.status.is_some_and(|(_, status)| status.revealed)
    }

    /// `None` unless the newest snapshot shows the aircraft destroyed.
    pub fn respawn_wait(&self) -> Option<RespawnWait> {
        let (_, aircraft) = self.status?;
        (aircraft.health == 0.0).then(|| match aircraft.respawn_ticks {
            Some(ticks) => RespawnWait::Seconds(f64::from(ticks) * TICK_SECONDS),
            None => RespawnWait::ForTheNextWave,
        })
    }
}
