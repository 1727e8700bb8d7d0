//! Predicts the other aircraft: each is flown on from its last sighting, with the controls that
//! it had then.

use std::collections::BTreeMap;

use glam::DVec3;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::flight::{Flight, fly};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, Seat};
use tallyho_sim::maths::smoothstep;
use tallyho_sim::tick::{TICK_SECONDS, Tick};

use super::MAX_REPLAY_TICKS;
use super::smoothing::Smoothing;
use crate::view::{AircraftView, Level};

/// Between these ages of a sighting, its stick eases back to the centre. Nobody holds a roll for
/// long, and a pull lasts longer.
const ROLL_FADES_SECONDS: [f64; 2] = [0.05, 0.5];
const PULL_FADES_SECONDS: [f64; 2] = [0.4, 1.5];
const FIRES_FOR_SECONDS: f64 = 0.6;

#[derive(Default)]
pub(super) struct Extrapolation {
    tracks: BTreeMap<Seat, Track>,
    /// The last life to end in each seat, and when. A late snapshot must not bring it back, but a
    /// newer one is of another aircraft: the number has come round.
    buried: BTreeMap<Seat, (u8, Tick)>,
}

struct Track {
    sighted: Tick,
    sighting: AircraftState,
    /// There is a sighting that the flight does not yet follow from.
    corrected: bool,
    /// False until the aircraft has been drawn, when there is nothing to smooth from.
    shown: bool,
    flight: Flight,
    acceleration: DVec3,
    controls: Controls,
    grounded: bool,
    last_shot: Option<Tick>,
    smoothing: Smoothing,
}

impl Extrapolation {
    pub fn correct(&mut self, tick: Tick, sighting: AircraftState) {
        let AircraftId { seat, life } = sighting.id;
        let is_buried = |&(dead, death): &(u8, Tick)| dead == life && !tick.is_after(death);
        match self.tracks.get_mut(&seat) {
            _ if self.buried.get(&seat).is_some_and(is_buried) => {}
            Some(track) if !tick.is_after(track.sighted) => {}
            Some(track) if track.sighting.id == sighting.id => {
                (track.sighted, track.sighting, track.corrected) = (tick, sighting, true);
            }
            _ => drop(self.tracks.insert(seat, Track::new(tick, sighting))),
        }
    }

    pub fn bury(&mut self, id: AircraftId, death: Tick) {
        self.buried.insert(id.seat, (id.life, death));
        if self.tracks.get(&id.seat).is_some_and(|track| track.sighting.id == id) {
            self.tracks.remove(&id.seat);
        }
    }

    /// Loses sight of those that are not where `keeps` wants them.
    pub fn retain(&mut self, keeps: impl Fn(DVec3) -> bool) {
        self.tracks.retain(|_, track| keeps(track.flight.position));
    }

    pub fn count(&self) -> usize {
        self.tracks.len()
    }

    pub fn forget(&mut self, seat: Seat) {
        self.tracks.remove(&seat);
        self.buried.remove(&seat);
    }

    /// Flies every aircraft from the end of `last` to the end of `tick`. `fired` gains the bullets
    /// that are news, some of them from ticks that have passed.
    pub fn fly(&mut self, last: Tick, tick: Tick, level: &Level, fired: &mut Vec<Bullet>) {
        for track in self.tracks.values_mut() {
            if std::mem::take(&mut track.corrected) || tick - last != 1 {
                track.replay(tick + -1, level, fired);
            }
            track.smoothing.fade();
            track.fly(tick, level, fired);
            track.shown = true;
        }
    }

    pub fn drawn(&self) -> impl Iterator<Item = AircraftView> {
        self.tracks.values().map(|track| AircraftView {
            state: AircraftState {
                flight: track.smoothing.apply(track.flight),
                controls: track.controls,
                ..track.sighting
            },
            team: None,
            acceleration: track.acceleration,
        })
    }
}

impl Track {
    fn new(tick: Tick, sighting: AircraftState) -> Track {
        Track {
            sighted: tick,
            sighting,
            corrected: true,
            shown: false,
            flight: sighting.flight,
            acceleration: DVec3::ZERO,
            controls: sighting.controls,
            grounded: false,
            last_shot: None,
            smoothing: Smoothing::default(),
        }
    }

    fn replay(&mut self, to: Tick, level: &Level, fired: &mut Vec<Bullet>) {
        let wrong = std::mem::replace(&mut self.flight, self.sighting.flight);
        self.grounded = false;
        for step in 1..=(to - self.sighted).min(MAX_REPLAY_TICKS) {
            self.fly(self.sighted + step, level, fired);
        }
        if self.shown {
            self.smoothing.absorb(&wrong, &self.flight);
        }
    }

    fn fly(&mut self, tick: Tick, level: &Level, fired: &mut Vec<Bullet>) {
        if self.grounded {
            return;
        }
        let aircraft = &level.aircraft[self.sighting.kind];
        let guess = guess(self.sighting.controls, tick.seconds_since(self.sighted));
        let before = self.flight.velocity;
        let flown = fly(&mut self.flight, guess, aircraft, &level.airspace);
        self.acceleration = (self.flight.velocity - before) / TICK_SECONDS;
        (self.controls, self.grounded) = (flown.controls, flown.crashed.is_some());

        // The guns keep their own beat here, so that a replay does not fire a round again.
        let reloaded =
            |shot| !(-MAX_REPLAY_TICKS..aircraft.guns.reload_ticks()).contains(&(tick - shot));
        if guess.fire && self.last_shot.is_none_or(reloaded) {
            self.last_shot = Some(tick);
            fired.push(Bullet::fire(self.sighting.id, tick, &self.flight, &aircraft.guns));
        }
    }
}

/// The likeliest controls, this long after `seen` were.
fn guess(seen: Controls, age_seconds: f64) -> Controls {
    let faded = |axis: Axis, [from, to]: [f64; 2]| {
        Axis::new(axis.get() * smoothstep(to, from, age_seconds))
    };
    Controls {
        pitch: faded(seen.pitch, PULL_FADES_SECONDS),
        yaw: faded(seen.yaw, PULL_FADES_SECONDS),
        roll: faded(seen.roll, ROLL_FADES_SECONDS),
        fire: seen.fire && age_seconds < FIRES_FOR_SECONDS,
        ..seen
    }
}
