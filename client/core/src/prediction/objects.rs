//! Predicts objects: each is moved on from its last sighting by the step that the server uses.

use std::collections::{BTreeMap, VecDeque};

use glam::DVec3;
use tallyho_sim::ids::{ObjectId, Target};
use tallyho_sim::motion::Motion;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{Tick, ticks};

use super::MAX_REPLAY_TICKS;
use crate::view::{AircraftView, Level, ViewEvent};

/// The share of a correction that is left after a tick.
const ERROR_KEPT: f64 = 0.85;
/// No snapshot is later than this, and no number comes round again so soon.
const REMEMBERED_TICKS: i32 = ticks(5.0);
const MAX_REMEMBERED: usize = 4096;

#[derive(Default)]
pub(super) struct Objects {
    tracks: BTreeMap<ObjectId, Track>,
    /// Those that have lately ended, which a late snapshot must not bring back.
    ended: VecDeque<(Tick, ObjectId)>,
}

struct Track {
    sighted: Tick,
    /// A sighting that `object` does not yet follow from.
    news: Option<Object>,
    /// As at the end of a tick. `None` until it has been shown.
    shown: Option<(Tick, Object)>,
    /// From there to where it is drawn.
    error: DVec3,
}

impl Objects {
    pub fn correct(&mut self, tick: Tick, object: Object) {
        let fresh = Track { sighted: tick, news: Some(object), shown: None, error: DVec3::ZERO };
        match self.tracks.get_mut(&object.id) {
            Some(track) if tick.is_after(track.sighted) => {
                (track.sighted, track.news) = (tick, Some(object))
            }
            None if self.ended.iter().all(|&(_, id)| id != object.id) => {
                self.tracks.insert(object.id, fresh);
            }
            _ => {}
        }
    }

    /// Loses sight of those that are not where `keeps` wants them.
    pub fn retain(&mut self, keeps: impl Fn(DVec3) -> bool) {
        self.tracks.retain(|_, track| track.shown.is_none_or(|(_, object)| keeps(object.position)));
    }

    /// The server has said that it is gone.
    pub fn end(&mut self, id: ObjectId, now: Tick) {
        self.tracks.remove(&id);
        if self.ended.len() == MAX_REMEMBERED {
            self.ended.pop_front();
        }
        self.ended.push_back((now, id));
    }

    /// Moves all of them to the end of `tick`, at which the aircraft are as `drawn`. One whose
    /// time is up goes without the server's word, so a lost message leaves nothing flying.
    pub fn fly(
        &mut self,
        tick: Tick,
        drawn: &[AircraftView],
        level: &Level,
        events: &mut Vec<ViewEvent>,
    ) {
        while self
            .ended
            .pop_front_if(|(when, _)| (tick - *when).unsigned_abs() > REMEMBERED_TICKS as u32)
            .is_some()
        {}
        for id in Vec::from_iter(self.tracks.keys().copied()) {
            let track = &self.tracks[&id];
            let flown =
                |(from, object): (Tick, Object)| self.advanced(object, from, tick, drawn, level);
            let (expected, corrected) =
                (track.shown.map(flown), track.news.map(|news| flown((track.sighted, news))));
            let Some(object) = corrected.or(expected) else { continue };
            if let (None, Some(news)) =
                (expected, track.news.filter(|news| news.kind.is_ordnance()))
            {
                events.push(ViewEvent::Released(news));
            }
            let error = (track.error
                + expected.map_or(DVec3::ZERO, |old| old.position - object.position))
                * ERROR_KEPT;
            self.tracks.insert(
                id,
                Track { sighted: track.sighted, news: None, shown: Some((tick, object)), error },
            );
            if object.is_spent() {
                self.end(id, tick);
                events.extend(object.kind.has_timed_fuse().then(|| ViewEvent::burst(&object)));
            }
        }
    }

    fn advanced(
        &self,
        mut object: Object,
        from: Tick,
        to: Tick,
        drawn: &[AircraftView],
        level: &Level,
    ) -> Object {
        let target = object.target.and_then(|target| match target {
            Target::Aircraft(id) => Some((
                to,
                drawn[drawn.binary_search_by_key(&id, |drawn| drawn.id).ok()?].flight.motion(),
            )),
            Target::Object(id) => {
                self.tracks.get(&id)?.shown.map(|(tick, object)| (tick, object.motion()))
            }
        });
        for step in 0..(to - from).min(MAX_REPLAY_TICKS) {
            // The quarry is known only as it is now, so it is taken back along its course.
            let then = |(known, now): (Tick, Motion)| Motion {
                position: now.position + now.velocity * (from + step).seconds_since(known),
                ..now
            };
            let path = object.advance(target.map(then));
            // One that meets the ground waits there for the server's word.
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

    /// In order of number.
    pub fn drawn(&self) -> impl Iterator<Item = Object> {
        self.tracks.values().filter_map(|track| {
            let (_, object) = track.shown?;
            Some(Object { position: object.position + track.error, ..object })
        })
    }
}
