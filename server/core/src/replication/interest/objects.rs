//! What one client has been sent of each object.

use tallyho_protocol::Snapshot;
use tallyho_sim::ids::{ObjectId, Target};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::{Tick, ticks};

use super::aircraft::AircraftInterest;
use super::{Candidate, Entity, SENDS_PER_CHANGE, UNSENT_AGE_TICKS};
use crate::replication::entity_cache::{CachedObject, ObjectSlots};
use crate::replication::perception::Disclosure;
use crate::replication::priority::{self, Viewpoint};
use crate::replication::schedule::Schedule;

/// An object that may not be sent is looked at again after this long, at the soonest.
const UNSENT_WAIT_TICKS: i32 = ticks(0.1);

#[derive(Default)]
pub(super) struct ObjectInterest {
    pub schedule: Schedule,
    /// Indexed by slot. One may be left over from an earlier object in that slot.
    records: Vec<Option<Record>>,
}

#[derive(Clone, Copy)]
struct Record {
    id: ObjectId,
    revision: u8,
    /// How often it has been sent with that revision.
    sends: u8,
    is_known_to_client: bool,
    /// When its priority was last zero.
    waiting_since: Tick,
    /// It homes on the client's aircraft, or once did. The client must learn when it stops.
    has_chased_viewer: bool,
}

impl ObjectInterest {
    /// Adds each object that is due to `candidates`, or else puts it off.
    pub fn look(
        &mut self,
        viewpoint: &Viewpoint,
        all: &ObjectSlots,
        aircraft: &AircraftInterest,
        now: Tick,
        candidates: &mut Vec<Candidate>,
    ) {
        self.records.resize(all.slot_count(), None);
        for index in 0..self.schedule.due().len() {
            let slot = self.schedule.due()[index];
            let Some(cached @ CachedObject { object, .. }) = all.get(slot) else {
                self.records[slot] = None;
                self.schedule.put_off(slot, i32::MAX);
                continue;
            };
            let record = self.update_record(slot, cached, viewpoint, now);
            let weight = priority::of_object(viewpoint, object, record.sends < SENDS_PER_CHANGE);
            // A mine or smoke says only where its owner once was, and is a danger wherever they are now.
            let is_theirs = record.has_chased_viewer
                || object.owner == Some(viewpoint.seat)
                || object.kind.lingers();
            if weight.gain > 0.0 && (is_theirs || !betrays(object, aircraft)) {
                candidates.push(Candidate::new(
                    Entity::Object(slot),
                    weight,
                    record.waiting_since,
                    now,
                ));
            } else {
                self.schedule.put_off(slot, weight.wait_ticks.max(UNSENT_WAIT_TICKS));
            }
        }
    }

    fn update_record(
        &mut self,
        slot: usize,
        cached: &CachedObject,
        viewer: &Viewpoint,
        now: Tick,
    ) -> Record {
        let CachedObject { object: Object { id, target, .. }, revision, .. } = *cached;
        let old = self.records[slot].filter(|old| old.id == id);
        *self.records[slot].insert(Record {
            id,
            revision,
            sends: old.filter(|old| old.revision == revision).map_or(0, |old| old.sends),
            is_known_to_client: old.is_some_and(|old| old.is_known_to_client),
            waiting_since: old.map_or(now.before(UNSENT_AGE_TICKS), |old| old.waiting_since),
            has_chased_viewer: old.is_some_and(|old| old.has_chased_viewer)
                || matches!(target, Some(Target::Aircraft(id)) if id.seat == viewer.seat),
        })
    }

    pub fn send(&mut self, slot: usize, all: &ObjectSlots, snapshot: &mut Snapshot) {
        let Some((cached, record)) = all.get(slot).zip(self.records[slot].as_mut()) else { return };
        snapshot.objects.push(cached.quantised.pack(snapshot.origin));
        record.sends = record.sends.saturating_add(1);
        record.is_known_to_client = true;
        record.waiting_since = snapshot.tick;
    }

    pub fn has_sent(&self, id: ObjectId, all: &ObjectSlots) -> bool {
        let record = all.slot_of(id).and_then(|slot| *self.records.get(slot)?);
        record.is_some_and(|record| record.id == id && record.is_known_to_client)
    }

    pub fn resend_all(&mut self) {
        self.records.iter_mut().flatten().for_each(|record| record.sends = 0);
        self.schedule.make_all_due();
    }
}

/// Whether a launched weapon would tell the viewer of an aircraft that is withheld from them, as its
/// owner or its target.
fn betrays(object: &Object, aircraft: &AircraftInterest) -> bool {
    let target = match object.target {
        Some(Target::Aircraft(id)) => Some(id.seat),
        _ => None,
    };
    let mut seats = [object.owner, target].into_iter().flatten();
    seats.any(|seat| aircraft.has_disclosure(seat, Disclosure::Withheld))
}
