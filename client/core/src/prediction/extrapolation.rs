//! Extrapolation, or dead reckoning: predicts the other pilots' aircraft.
//!
//! The newest state of another aircraft is at least a round trip behind the predicted tick.
//! Interpolating between snapshots would show the aircraft where it no longer is, and since the
//! server rewinds nothing, a shot aimed there would miss. So each aircraft is flown forward to the
//! predicted tick, by the real flight model, which follows a turn as a straight line could not.
//!
//! The other pilot's inputs since the snapshot are unknown. The guess is that they keep the
//! controls that the snapshot shows, and ease the stick back to the centre. Each new snapshot
//! restarts the extrapolation, and smoothing hides the difference.
//!
//! A far aircraft comes with less detail and less often, and is merely carried on along its turn.

use std::collections::BTreeMap;

use glam::DVec3;
use tallyho_protocol::Detail;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, MAX_SEATS, Seat};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::tick::Tick;

use super::MAX_RESIMULATED_TICKS;
use super::predicted_aircraft::PredictedAircraft;
use super::smoothing::Smoothing;
use super::tombstone::Tombstone;
use crate::view::{AircraftView, Level};

/// Between these ages of a server state, its stick eases to the centre. Pilots roll in short
/// bursts, and hold a pull for longer.
const ROLL_FADE_SECONDS: [f64; 2] = [0.05, 0.5];
const PITCH_AND_YAW_FADE_SECONDS: [f64; 2] = [0.4, 1.5];
/// The same for the turn of a far aircraft.
const FAR_TURN_FADE_SECONDS: [f64; 2] = [0.5, 3.0];
/// How long a trigger is assumed to stay held.
const FIRE_SECONDS: f64 = 0.6;
/// A larger correction is shown as a jump. Only an outage or a jump of the clock gives one.
const SNAP_M: f64 = 2500.0;

/// Another aircraft, as one snapshot gives it.
#[derive(Clone, Copy)]
pub(super) struct Report {
    pub state: AircraftState,
    pub detail: Detail,
    /// Otherwise it is sent only because it may be about to come into view.
    pub is_perceived: bool,
}

#[derive(Default)]
pub(super) struct Extrapolation {
    tracks: BTreeMap<Seat, Track>,
    /// Indexed by seat.
    absences: Vec<Absence>,
}

/// When a seat's aircraft last went, which a late snapshot must not undo.
#[derive(Default)]
struct Absence {
    death: Option<Tombstone>,
    /// The tick from which it was left out of the snapshots, for being hidden.
    hidden: Option<Tick>,
}

impl Extrapolation {
    /// Stores an aircraft's state at the end of `tick`, unless that state is out of date.
    pub fn receive(&mut self, tick: Tick, report: Report) {
        let AircraftId { seat, life } = report.state.id;
        let Absence { death, hidden } = self.absence(seat);
        let has_died = death.as_ref().is_some_and(|death| death.covers(life, tick));
        let has_hidden = hidden.is_some_and(|hidden| hidden.is_after(tick));
        if has_died || has_hidden {
            return;
        }
        match self.tracks.get_mut(&seat) {
            Some(track) if !tick.is_after(track.server_tick) => {}
            Some(track) if track.server_state.id == report.state.id => track.receive(tick, report),
            // The aircraft is new, or its pilot has respawned.
            _ => {
                self.tracks.insert(seat, Track::new(tick, report));
            }
        }
    }

    /// Brings every aircraft to the end of `tick`. Bullets that have not been shown yet are added
    /// to `fired`, and some of them may be from earlier ticks.
    pub fn step(&mut self, tick: Tick, clock_jumped: bool, level: &Level, fired: &mut Vec<Bullet>) {
        for track in self.tracks.values_mut() {
            if track.needs_restart || clock_jumped {
                track.restart(tick.before(1), level, fired);
            }
            match track.detail {
                Detail::Fine => track.smoothing.decay(),
                Detail::Coarse => track.smoothing.decay_slowly(),
            }
            track.step(tick, level, fired);
            track.has_been_shown = true;
        }
    }

    /// The aircraft where they are drawn.
    pub fn views(&self) -> impl Iterator<Item = AircraftView> {
        self.tracks.values().map(|track| {
            let mut view = track.predicted.view();
            track.smoothing.apply(&mut view.flight);
            view
        })
    }

    /// In order of seat.
    pub fn unperceived(&self) -> impl Iterator<Item = Seat> {
        self.tracks.iter().filter(|(_, track)| !track.is_perceived).map(|(&seat, _)| seat)
    }

    /// Drops an aircraft that snapshots left out from `tick` on, unless a later one has it again.
    pub fn record_hidden(&mut self, seat: Seat, tick: Tick) {
        self.absence(seat).hidden = Some(tick);
        if self.tracks.get(&seat).is_some_and(|track| tick.is_after(track.server_tick)) {
            self.tracks.remove(&seat);
        }
    }

    pub fn record_death(&mut self, id: AircraftId, died: Tick) {
        self.absence(id.seat).death = Some(Tombstone { life: id.life, died });
        if self.tracks.get(&id.seat).is_some_and(|track| track.server_state.id == id) {
            self.tracks.remove(&id.seat);
        }
    }

    /// Drops all that is known of a seat, whose pilot has left or changed.
    pub fn forget(&mut self, seat: Seat) {
        self.tracks.remove(&seat);
        self.absence(seat).death = None;
    }

    /// All numbers that are no seat's, such as a spectator's, share one entry.
    fn absence(&mut self, seat: Seat) -> &mut Absence {
        let index = seat.index().min(MAX_SEATS);
        if index >= self.absences.len() {
            self.absences.resize_with(index + 1, Absence::default);
        }
        &mut self.absences[index]
    }

    /// Keeps only the aircraft whose position passes the test.
    pub fn retain(&mut self, is_relevant: impl Fn(DVec3) -> bool) {
        self.tracks.retain(|_, track| is_relevant(track.predicted.state().flight.position));
    }

    pub fn count(&self) -> usize {
        self.tracks.len()
    }
}

/// One other aircraft, for one life.
struct Track {
    /// The newest state from a snapshot, and that snapshot's tick.
    server_state: AircraftState,
    server_tick: Tick,
    detail: Detail,
    is_perceived: bool,
    /// Whether `server_state` is newer than the one that `predicted` was flown from.
    needs_restart: bool,
    predicted: PredictedAircraft,
    /// Until the aircraft has been shown, there is no old position to smooth from.
    has_been_shown: bool,
    smoothing: Smoothing,
    last_shot: Option<Tick>,
}

impl Track {
    fn new(tick: Tick, Report { state, detail, is_perceived }: Report) -> Track {
        Track {
            server_state: state,
            server_tick: tick,
            detail,
            is_perceived,
            needs_restart: true,
            predicted: PredictedAircraft::new(state),
            has_been_shown: false,
            smoothing: Smoothing::default(),
            last_shot: None,
        }
    }

    fn receive(&mut self, tick: Tick, report: Report) {
        self.server_state = report.state;
        self.detail = report.detail;
        self.is_perceived = report.is_perceived;
        self.server_tick = tick;
        self.needs_restart = true;
    }

    /// Extrapolates afresh, from the server's state to the end of the tick `to`.
    fn restart(&mut self, to: Tick, level: &Level, fired: &mut Vec<Bullet>) {
        self.needs_restart = false;
        let mispredicted = self.predicted.state().flight;
        self.predicted = PredictedAircraft::new(self.server_state);
        for offset in 1..=(to - self.server_tick).min(MAX_RESIMULATED_TICKS) {
            self.step(self.server_tick + offset, level, fired);
        }
        if self.has_been_shown {
            self.smoothing.add_correction(&mispredicted, &self.predicted.state().flight, SNAP_M);
        }
    }

    fn step(&mut self, tick: Tick, level: &Level, fired: &mut Vec<Bullet>) {
        if self.predicted.has_crashed() {
            return;
        }
        let age_seconds = tick.seconds_since(self.server_tick);
        let controls = guess_controls(self.server_state.controls, age_seconds);
        match self.detail {
            Detail::Fine => _ = self.predicted.step(tick, controls, level),
            Detail::Coarse => {
                let [start, end] = FAR_TURN_FADE_SECONDS;
                self.predicted.coast(controls, smoothstep(end, start, age_seconds));
            }
        }
        if controls.fire && self.can_fire(tick, level) {
            self.last_shot = Some(tick);
            fired.push(self.predicted.bullet(tick, level));
        }
    }

    /// The rate of fire is kept here and not by the flight step, because a restart runs the same
    /// ticks again and must not repeat their shots. A last shot further ahead than a restart can
    /// reach means that the clock has jumped back.
    fn can_fire(&self, tick: Tick, level: &Level) -> bool {
        let Some(last_shot) = self.last_shot else { return true };
        let reload_ticks = level.aircraft[self.server_state.kind].guns.reload_ticks();
        !(-MAX_RESIMULATED_TICKS..reload_ticks).contains(&(tick - last_shot))
    }
}

/// The likeliest controls, `age_seconds` after a snapshot showed `known`.
fn guess_controls(known: Controls, age_seconds: f64) -> Controls {
    let fade = |axis: Axis, [start, end]: [f64; 2]| {
        Axis::new(axis.get() * smoothstep(end, start, age_seconds))
    };
    Controls {
        pitch: fade(known.pitch, PITCH_AND_YAW_FADE_SECONDS),
        yaw: fade(known.yaw, PITCH_AND_YAW_FADE_SECONDS),
        roll: fade(known.roll, ROLL_FADE_SECONDS),
        fire: known.fire && age_seconds < FIRE_SECONDS,
        ..known
    }
}
