//! Extrapolates objects, such as missiles and bombs, from their newest server state to the
//! predicted tick, by the same step that the server uses.

use std::collections::{BTreeMap, VecDeque};

use glam::DVec3;
use tallyho_sim::ids::{ObjectId, Target};
use tallyho_sim::motion::Motion;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{Tick, ticks};

use super::MAX_RESIMULATED_TICKS;
use crate::view::{AircraftView, Level, ViewEvent};

/// The share of the smoothing offset that is left after each tick.
const OFFSET_KEPT: f64 = 0.85;
/// How long a removed object is remembered. No snapshot is this late, and no id is reused so soon.
const TOMBSTONE_TICKS: u32 = ticks(5.0) as u32;
const MAX_TOMBSTONES: usize = 4096;

#[derive(Default)]
pub(super) struct ObjectPrediction {
    tracks: BTreeMap<ObjectId, Track>,
    /// Recently removed objects, oldest first, which a late snapshot must not bring back.
    tombstones: VecDeque<(Tick, ObjectId)>,
}

struct Track {
    /// The tick of the newest server state.
    server_tick: Tick,
    /// That state, until the next step has extrapolated from it.
    new_server_state: Option<Object>,
    /// The object at the end of a tick. `None` before its first step.
    predicted: Option<(Tick, Object)>,
    /// The smoothing offset, from where the object is predicted to where it is drawn.
    offset: DVec3,
}

impl ObjectPrediction {
    /// Stores an object's state at the end of `tick`, unless that state is out of date.
    pub fn receive(&mut self, tick: Tick, object: Object) {
        if let Some(track) = self.tracks.get_mut(&object.id) {
            if tick.is_after(track.server_tick) {
                track.server_tick = tick;
                track.new_server_state = Some(object);
            }
        } else if self.tombstones.iter().all(|&(_, id)| id != object.id) {
            let track = Track {
                server_tick: tick,
                new_server_state: Some(object),
                predicted: None,
                offset: DVec3::ZERO,
            };
            self.tracks.insert(object.id, track);
        }
    }

    /// Brings every object to the end of `tick`, where `aircraft` are already.
    pub fn step(
        &mut self,
        tick: Tick,
        aircraft: &[AircraftView],
        level: &Level,
        events: &mut Vec<ViewEvent>,
    ) {
        let is_expired = |(removed, _): &mut (Tick, ObjectId)| {
            (tick - *removed).unsigned_abs() > TOMBSTONE_TICKS
        };
        while self.tombstones.pop_front_if(is_expired).is_some() {}

        // By id, because a missile that chases another object reads that object's track.
        for id in Vec::from_iter(self.tracks.keys().copied()) {
            self.step_object(id, tick, aircraft, level, events);
        }
    }

    fn step_object(
        &mut self,
        id: ObjectId,
        tick: Tick,
        aircraft: &[AircraftView],
        level: &Level,
        events: &mut Vec<ViewEvent>,
    ) {
        let track = &self.tracks[&id];
        let extrapolate = |object, from| self.extrapolate(object, from, tick, aircraft, level);
        let uncorrected = track.predicted.map(|(from, object)| extrapolate(object, from));
        let corrected = track.new_server_state.map(|state| extrapolate(state, track.server_tick));
        let Some(object) = corrected.or(uncorrected) else { return };

        if track.predicted.is_none()
            && let Some(first_state) = track.new_server_state
            && first_state.kind.is_ordnance()
        {
            events.push(ViewEvent::Released(first_state));
        }
        let correction = uncorrected.map_or(DVec3::ZERO, |old| old.position - object.position);
        let stepped = Track {
            server_tick: track.server_tick,
            new_server_state: None,
            predicted: Some((tick, object)),
            offset: (track.offset + correction) * OFFSET_KEPT,
        };
        self.tracks.insert(id, stepped);

        // Running out of time is predicted, so a lost message leaves nothing flying.
        if object.is_spent() {
            self.remove(id, tick);
            events.extend(object.kind.has_timed_fuse().then(|| ViewEvent::burst(&object)));
        }
    }

    fn extrapolate(
        &self,
        mut object: Object,
        from: Tick,
        to: Tick,
        aircraft: &[AircraftView],
        level: &Level,
    ) -> Object {
        let target = object.target.and_then(|target| self.motion_of(target, to, aircraft));
        for offset in 0..(to - from).min(MAX_RESIMULATED_TICKS) {
            // The target's past is not kept, so it is moved back along a straight line.
            let target_then = target.map(|(known_at, motion)| {
                let seconds = (from + offset).seconds_since(known_at);
                Motion { position: motion.position + motion.velocity * seconds, ..motion }
            });
            let path = object.advance(target_then);
            // An impact is not predicted. The object waits on the ground for the server's event.
            if object.kind.is_ordnance()
                && !object.kind.has_timed_fuse()
                && let Some(impact) = level.airspace.terrain.sweep(path.from, path.to)
            {
                object.position = path.at(impact.fraction);
            }
            if object.is_spent() {
                break;
            }
        }
        object
    }

    /// A target's newest motion, and the tick that it is for. `aircraft` are as at `tick`.
    fn motion_of(
        &self,
        target: Target,
        tick: Tick,
        aircraft: &[AircraftView],
    ) -> Option<(Tick, Motion)> {
        match target {
            Target::Aircraft(id) => {
                let index = aircraft.binary_search_by_key(&id, |aircraft| aircraft.id).ok()?;
                Some((tick, aircraft[index].flight.motion()))
            }
            Target::Object(id) => {
                let (predicted_at, object) = self.tracks.get(&id)?.predicted?;
                Some((predicted_at, object.motion()))
            }
        }
    }

    /// The objects where they are drawn, in order of id.
    pub fn views(&self) -> impl Iterator<Item = Object> {
        self.tracks.values().filter_map(|track| {
            let (_, object) = track.predicted?;
            Some(Object { position: object.position + track.offset, ..object })
        })
    }

    /// Removes an object that has ended.
    pub fn remove(&mut self, id: ObjectId, now: Tick) {
        self.tracks.remove(&id);
        if self.tombstones.len() == MAX_TOMBSTONES {
            self.tombstones.pop_front();
        }
        self.tombstones.push_back((now, id));
    }

    /// Keeps only the objects whose position passes the test, and those not yet stepped.
    pub fn retain(&mut self, is_relevant: impl Fn(DVec3) -> bool) {
        self.tracks.retain(|_, track| {
            track.predicted.is_none_or(|(_, object)| is_relevant(object.position))
        });
    }
}
