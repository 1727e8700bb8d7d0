//! Predicts the pilot's own aircraft: the server's last word on it, and then the inputs since.

use glam::DVec3;
use tallyho_protocol::{INPUTS_PER_DATAGRAM, OwnAircraft};
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Flight, fly};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::tick::{TICK_SECONDS, Tick};
use tallyho_sim::weapons::WeaponStatus;

use super::MAX_REPLAY_TICKS;
use super::smoothing::Smoothing;
use crate::view::{AircraftView, Level, Waiting};

/// More than is ever replayed. It divides 2³², so ticks can wrap.
const HISTORY: usize = 128;

pub(super) struct Reconciliation {
    seat: Seat,
    history: [Option<(Tick, Controls)>; HISTORY],
    confirmed: Option<(Tick, OwnAircraft)>,
    /// The server has spoken since the last replay.
    corrected: bool,
    /// The life whose death the stream has told, and when it ended.
    buried: Option<(u8, Tick)>,
    prediction: Option<Prediction>,
    correction_m: f64,
}

struct Prediction {
    life: u8,
    flight: Flight,
    acceleration: DVec3,
    controls: Controls,
    /// Death is never predicted. An aircraft that meets the ground waits there for the server.
    grounded: bool,
    smoothing: Smoothing,
}

impl Reconciliation {
    pub fn new(seat: Seat) -> Reconciliation {
        Reconciliation {
            seat,
            history: [None; HISTORY],
            confirmed: None,
            corrected: false,
            buried: None,
            prediction: None,
            correction_m: 0.0,
        }
    }

    pub fn correct(&mut self, tick: Tick, aircraft: OwnAircraft) {
        if self.confirmed.is_none_or(|(known, _)| tick.is_after(known)) {
            self.confirmed = Some((tick, aircraft));
            self.corrected = true;
        }
    }

    pub fn bury(&mut self, id: AircraftId, death: Tick) {
        if id.seat == self.seat {
            self.buried = Some((id.life, death));
        }
    }

    /// Brings the prediction, which stands at the end of `last`, to the end of `tick`.
    pub fn catch_up(&mut self, last: Tick, tick: Tick, level: &Level) {
        self.correction_m = 0.0;
        let alive = |(known, own): &(Tick, OwnAircraft)| {
            // After its death, a life's number can only be that of a later aircraft.
            let is_buried = |(life, death)| life == own.life && !known.is_after(death);
            own.health > 0.0 && !self.buried.is_some_and(is_buried)
        };
        let Some((known, own)) = self.confirmed.filter(alive) else {
            self.prediction = None;
            return;
        };
        if !std::mem::take(&mut self.corrected) && last == tick {
            return;
        }
        let mut fresh = Prediction {
            life: own.life,
            flight: own.flight,
            acceleration: DVec3::ZERO,
            controls: Controls::CRUISE,
            grounded: false,
            smoothing: Smoothing::default(),
        };
        for step in 1..=(tick - known).min(MAX_REPLAY_TICKS) {
            fresh.fly(self.controls_at(known + step), own.kind, level);
        }
        if let Some(old) = self.prediction.take().filter(|old| old.life == own.life) {
            self.correction_m = old.flight.position.distance(fresh.flight.position);
            fresh.smoothing = old.smoothing;
            fresh.smoothing.absorb(&old.flight, &fresh.flight);
        }
        self.prediction = Some(fresh);
    }

    /// Flies a tick for the first time. Only this makes bullets, so a replay never fires twice.
    pub fn fly(&mut self, tick: Tick, controls: Controls, level: &Level) -> Option<Bullet> {
        self.history[tick.0 as usize % HISTORY] = Some((tick, controls));
        let (prediction, (_, own)) = self.prediction.as_mut().zip(self.confirmed)?;
        prediction.smoothing.fade();
        let id = AircraftId { seat: self.seat, life: own.life };
        let guns = &level.aircraft[usize::from(own.kind)].guns;
        let fired = prediction.fly(controls, own.kind, level);
        fired.then(|| Bullet::fire(id, tick, &prediction.flight, guns))
    }

    fn controls_at(&self, tick: Tick) -> Controls {
        let sent = self.history[tick.0 as usize % HISTORY].filter(|&(meant, _)| meant == tick);
        sent.map_or(Controls::CRUISE, |(_, controls)| controls)
    }

    /// Newest first.
    pub fn recent_controls(&self, tick: Tick) -> Vec<Controls> {
        (0..INPUTS_PER_DATAGRAM as i32).map(|age| self.controls_at(tick + -age)).collect()
    }

    pub fn predicted(&self) -> Option<AircraftView> {
        let (prediction, (_, own)) = self.prediction.as_ref().zip(self.confirmed)?;
        let Prediction { life, flight, acceleration, controls, .. } = *prediction;
        let id = AircraftId { seat: self.seat, life };
        let state = AircraftState { id, flight, ..own.state(self.seat, controls) };
        Some(AircraftView { state, team: None, acceleration })
    }

    pub fn drawn(&self) -> Option<AircraftView> {
        let (mut drawn, prediction) = self.predicted().zip(self.prediction.as_ref())?;
        drawn.flight = prediction.smoothing.apply(drawn.flight);
        Some(drawn)
    }

    /// How far the last replay moved the aircraft.
    pub fn correction_m(&self) -> f64 {
        self.correction_m
    }

    pub fn weapons(&self) -> WeaponStatus {
        self.confirmed.map(|(_, own)| own.weapons).unwrap_or_default()
    }

    pub fn waiting(&self) -> Option<Waiting> {
        let (_, own) = self.confirmed.filter(|(_, own)| own.health == 0.0)?;
        let seconds = |ticks| Waiting::Seconds(f64::from(ticks) * TICK_SECONDS);
        Some(own.respawn_ticks.map_or(Waiting::ForTheNextWave, seconds))
    }
}

impl Prediction {
    /// Says whether the guns fired.
    fn fly(&mut self, controls: Controls, kind: u8, level: &Level) -> bool {
        if self.grounded {
            return false;
        }
        let (aircraft, before) = (&level.aircraft[usize::from(kind)], self.flight.velocity);
        let flown = fly(&mut self.flight, controls, aircraft, &level.airspace);
        self.acceleration = (self.flight.velocity - before) / TICK_SECONDS;
        (self.controls, self.grounded) = (flown.controls, flown.crashed.is_some());
        flown.fired
    }
}
