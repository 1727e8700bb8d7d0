//! The aircraft and objects that can go into a snapshot, quantised once a tick for all clients.
//!
//! Each keeps one slot for as long as it exists, so that a client's record of it is found by index.
//! An aircraft's slot is its seat.

use glam::DVec3;
use tallyho_protocol::{QuantisedAircraft, QuantisedObject};
use tallyho_sim::ids::{AircraftId, ObjectId, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::sight::Exposure;
use tallyho_sim::tick::{Tick, ticks};

use super::schedule::ChangeLog;
use super::spectator_filter::SpectatorFilter;
use crate::game::{Game, Pilot};

/// A destroyed aircraft stays in snapshots for this long, because the reliable stream may be slow
/// to deliver the kill.
const WRECK_TICKS: i32 = ticks(0.25);

#[derive(Default)]
pub(crate) struct EntityCache {
    pub(super) aircraft: AircraftSlots,
    pub(super) objects: ObjectSlots,
    pub(super) spectator_filter: SpectatorFilter,
}

impl EntityCache {
    /// `seat_left` is when a person last gave up a seat.
    pub fn refresh(&mut self, game: &Game, has_spectators: bool, seat_left: Option<Tick>) {
        self.aircraft.refresh(game);
        self.objects.refresh(game.objects());
        if has_spectators && let Some(sight) = game.sight() {
            self.spectator_filter.update(game, &self.aircraft, &sight, seat_left);
        }
    }
}

#[derive(Default)]
pub(super) struct AircraftSlots {
    slots: Vec<Option<CachedAircraft>>,
    /// Counts the pilots who are waiting to respawn too.
    pilot_count: usize,
    changes: ChangeLog,
}

pub(super) struct CachedAircraft {
    pub id: AircraftId,
    pub team: Option<Team>,
    pub is_person: bool,
    pub exposure: Exposure,
    pub destroyed: bool,
    pub position: DVec3,
    pub velocity: DVec3,
    pub nose: DVec3,
    /// Pitch and roll, in steps.
    pub stick: [i8; 2],
    pub quantised: QuantisedAircraft,
}

impl AircraftSlots {
    fn refresh(&mut self, game: &Game) {
        self.pilot_count = 0;
        let mut next_slot = 0;
        for pilot in game.pilots() {
            let slot = pilot.info.seat.index();
            (next_slot..slot).for_each(|empty| self.put(empty, None));
            let is_replicated =
                pilot.aircraft.destroyed().is_none_or(|when| game.tick() - when < WRECK_TICKS);
            self.put(slot, is_replicated.then(|| CachedAircraft::of(game, pilot)));
            next_slot = slot + 1;
            self.pilot_count += 1;
        }
        (next_slot..self.slots.len()).for_each(|empty| self.put(empty, None));
    }

    /// Slots are filled in order, so `slot` is at most one beyond the last.
    fn put(&mut self, slot: usize, aircraft: Option<CachedAircraft>) {
        if slot == self.slots.len() {
            self.slots.push(None);
        }
        let news = |one: &CachedAircraft| (one.id, one.team, one.exposure, one.destroyed);
        if self.slots[slot].as_ref().map(news) != aircraft.as_ref().map(news) {
            self.changes.note(slot);
        }
        self.slots[slot] = aircraft;
    }

    pub fn get(&self, slot: usize) -> Option<&CachedAircraft> {
        self.slots[slot].as_ref()
    }

    /// In order of seat.
    pub fn iter(&self) -> impl Iterator<Item = &CachedAircraft> + Clone {
        self.slots.iter().flatten()
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    pub fn pilot_count(&self) -> usize {
        self.pilot_count
    }

    pub fn changes(&self) -> &ChangeLog {
        &self.changes
    }
}

impl CachedAircraft {
    fn of(game: &Game, pilot: &Pilot) -> CachedAircraft {
        let state = pilot.aircraft_state(game.tick(), game.is_truce());
        CachedAircraft {
            id: state.id,
            team: pilot.info.team,
            is_person: !pilot.info.bot,
            exposure: game.exposure(pilot),
            destroyed: !pilot.is_flying(),
            position: state.flight.position,
            velocity: state.flight.velocity,
            nose: state.flight.nose(),
            stick: [state.controls.pitch.steps(), state.controls.roll.steps()],
            quantised: QuantisedAircraft::of(&state),
        }
    }
}

#[derive(Default)]
pub(super) struct ObjectSlots {
    slots: Vec<Option<CachedObject>>,
    free_slots: Vec<usize>,
    /// In order of id.
    slots_by_id: Vec<(ObjectId, usize)>,
    changes: ChangeLog,
}

pub(super) struct CachedObject {
    pub object: Object,
    /// Counts the changes of its health or target. It wraps.
    pub revision: u8,
    pub quantised: QuantisedObject,
}

impl ObjectSlots {
    /// The old list and the new are both in order of id, so one pass over each matches them up.
    fn refresh(&mut self, objects: &[Object]) {
        let previous = std::mem::replace(&mut self.slots_by_id, Vec::with_capacity(objects.len()));
        let mut previous = previous.into_iter().peekable();
        for object in objects {
            while let Some((_, slot)) = previous.next_if(|&(id, _)| id < object.id) {
                self.free(slot);
            }
            let known = previous.next_if(|&(id, _)| id == object.id);
            let slot = known.map_or_else(|| self.take_free_slot(), |(_, slot)| slot);
            self.put(slot, object);
            self.slots_by_id.push((object.id, slot));
        }
        previous.for_each(|(_, slot)| self.free(slot));
    }

    fn free(&mut self, slot: usize) {
        self.slots[slot] = None;
        self.free_slots.push(slot);
    }

    fn take_free_slot(&mut self) -> usize {
        self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        })
    }

    fn put(&mut self, slot: usize, object: &Object) {
        let news = |one: &Object| (one.health, one.target);
        let old = self.slots[slot].as_ref();
        let has_changed = old.is_none_or(|old| news(&old.object) != news(object));
        let revision = old.map_or(0, |old| old.revision.wrapping_add(has_changed.into()));
        if has_changed {
            self.changes.note(slot);
        }
        let quantised = QuantisedObject::of(object);
        self.slots[slot] = Some(CachedObject { object: *object, revision, quantised });
    }

    pub fn get(&self, slot: usize) -> Option<&CachedObject> {
        self.slots[slot].as_ref()
    }

    pub fn slot_of(&self, id: ObjectId) -> Option<usize> {
        let index = self.slots_by_id.binary_search_by_key(&id, |&(id, _)| id).ok()?;
        Some(self.slots_by_id[index].1)
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    pub fn changes(&self) -> &ChangeLog {
        &self.changes
    }
}
