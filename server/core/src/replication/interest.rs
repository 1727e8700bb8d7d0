//! Interest management: chooses which aircraft and objects go into one client's snapshot.
//!
//! An entity's priority is its gain, which says how much it matters to this client, times the number
//! of snapshots since it was last sent. The highest go in first. So a far entity is sent seldom, but
//! never starves. Only those that are due by the `schedule` are looked at, and each is then put off
//! until its priority should be enough.

mod aircraft;
mod objects;

use aircraft::AircraftInterest;
use objects::ObjectInterest;
use tallyho_protocol::{Detail, PackedObject, Snapshot};
use tallyho_sim::events::ObjectEnd;
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::sight::SIGHT_RANGE_M;
use tallyho_sim::tick::{Tick, ticks};

use super::entity_cache::EntityCache;
use super::perception::Verdict;
use super::priority::{Viewpoint, Weight};
use super::send_rate::SNAPSHOT_INTERVAL_TICKS;

/// Anything of a lower priority is left out even when there is room.
const MIN_PRIORITY: f32 = 1.0;
/// With each snapshot, the threshold rises or falls by this factor.
const THRESHOLD_STEP: f32 = 1.05;
/// A change counts as news until it has been sent this many times, in case a snapshot is lost.
const SENDS_PER_CHANGE: u8 = 2;
/// What the client does not know of starts as if it had already waited for this long.
const UNSENT_AGE_TICKS: i32 = ticks(1.0);

/// A slot of the [`EntityCache`].
#[derive(Clone, Copy)]
enum Entity {
    Aircraft(usize, Detail),
    Object(usize),
}

/// An entity that has been looked at, and may be sent.
struct Candidate {
    entity: Entity,
    priority: f32,
    weight: Weight,
}

impl Candidate {
    fn new(entity: Entity, weight: Weight, waiting_since: Tick, now: Tick) -> Candidate {
        let age_ticks = now - waiting_since;
        let priority = weight.gain * age_ticks as f32 / SNAPSHOT_INTERVAL_TICKS as f32;
        Candidate { entity, priority, weight }
    }

    fn bytes(&self) -> usize {
        match self.entity {
            Entity::Aircraft(_, detail) => detail.bytes(),
            Entity::Object(_) => PackedObject::BYTES,
        }
    }

    /// How long it takes to get from the priority `from` to `to`.
    fn ticks_between(&self, from: f32, to: f32) -> i32 {
        ((to - from) / self.weight.gain * SNAPSHOT_INTERVAL_TICKS as f32) as i32
    }
}

#[derive(Default)]
pub(super) struct Interest {
    aircraft: AircraftInterest,
    objects: ObjectInterest,
    /// The tick of the last snapshot, and its viewpoint.
    last_view: Option<(Tick, Viewpoint)>,
    /// About the least priority that has lately found room.
    threshold: f32,
    /// Kept to reuse its allocation.
    candidates: Vec<Candidate>,
}

impl Interest {
    /// Finds what is due. Call it before each [`Interest::fill`].
    pub fn advance(&mut self, viewpoint: &Viewpoint, entities: &EntityCache, now: Tick) {
        let last_view = self.last_view.replace((now, *viewpoint));
        let elapsed_ticks = match last_view {
            Some((then, from)) if !viewpoint.has_jumped_from(&from) => now - then,
            _ => i32::MAX,
        };
        let EntityCache { aircraft, objects, .. } = entities;
        // A new target may be sent more often, and with more detail.
        if let Some(Target::Aircraft(id)) = viewpoint.target
            && last_view.is_some_and(|(_, last)| last.target != viewpoint.target)
        {
            self.aircraft.schedule.make_due(id.seat.index());
        }
        self.aircraft.schedule.advance(elapsed_ticks, aircraft.slot_count(), aircraft.changes());
        self.objects.schedule.advance(elapsed_ticks, objects.slot_count(), objects.changes());
    }

    /// The slots of the aircraft that need a verdict.
    pub fn due_aircraft(&self) -> &[usize] {
        self.aircraft.schedule.due()
    }

    /// Adds the entities of the highest priority that fit in `free_bytes`, and counts them as sent.
    pub fn fill(
        &mut self,
        snapshot: &mut Snapshot,
        viewpoint: &Viewpoint,
        entities: &EntityCache,
        verdict: impl Fn(usize) -> Verdict,
        free_bytes: usize,
    ) {
        let now = snapshot.tick;
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.clear();
        self.aircraft.look(viewpoint, &entities.aircraft, verdict, now, &mut candidates);
        self.objects.look(viewpoint, &entities.objects, &self.aircraft, now, &mut candidates);
        candidates.sort_unstable_by(|a, b| b.priority.total_cmp(&a.priority));
        self.pack(&candidates, snapshot, entities, free_bytes);
        self.candidates = candidates;
    }

    /// `candidates` are in order, highest priority first.
    fn pack(
        &mut self,
        candidates: &[Candidate],
        snapshot: &mut Snapshot,
        entities: &EntityCache,
        budget_bytes: usize,
    ) {
        let threshold = self.threshold.max(MIN_PRIORITY);
        let mut free_bytes = budget_bytes;
        // Of those that have reached the threshold and found no room.
        let mut backlog_bytes = 0;
        for candidate in candidates {
            let wait_ticks =
                if candidate.priority >= MIN_PRIORITY && candidate.bytes() <= free_bytes {
                    free_bytes -= candidate.bytes();
                    self.send(candidate.entity, snapshot, entities);
                    candidate.ticks_between(0.0, threshold)
                } else if candidate.priority >= threshold {
                    // After a join or a new round there are hundreds, and each waits for its turn.
                    backlog_bytes += candidate.bytes();
                    (backlog_bytes / budget_bytes.max(1)) as i32 * SNAPSHOT_INTERVAL_TICKS as i32
                } else {
                    candidate.ticks_between(candidate.priority, threshold)
                };
            let wait_ticks = wait_ticks.min(candidate.weight.wait_ticks);
            match candidate.entity {
                Entity::Aircraft(slot, _) => self.aircraft.schedule.put_off(slot, wait_ticks),
                Entity::Object(slot) => self.objects.schedule.put_off(slot, wait_ticks),
            }
        }
        self.threshold =
            if backlog_bytes > 0 { threshold * THRESHOLD_STEP } else { threshold / THRESHOLD_STEP };
    }

    fn send(&mut self, entity: Entity, snapshot: &mut Snapshot, entities: &EntityCache) {
        match entity {
            Entity::Aircraft(slot, detail) => {
                self.aircraft.send(slot, detail, &entities.aircraft, snapshot);
            }
            Entity::Object(slot) => self.objects.send(slot, &entities.objects, snapshot),
        }
    }

    /// For a client that may have missed many snapshots. Everything is news to it again.
    pub fn resend_all(&mut self) {
        self.aircraft.resend_all();
        self.objects.resend_all();
    }

    /// The seats whose aircraft the client was being sent, and is no longer.
    pub fn take_lost(&mut self) -> Vec<Seat> {
        self.aircraft.take_lost()
    }

    /// Whether the client has been sent the object, or could see it burst.
    pub fn would_notice(&self, ending: &ObjectEnd, entities: &EntityCache) -> bool {
        let is_near = |from: Viewpoint| {
            from.is_everywhere || from.position.distance(ending.position) < SIGHT_RANGE_M
        };
        self.last_view.is_some_and(|(_, from)| is_near(from))
            || self.objects.has_sent(ending.id, &entities.objects)
    }
}
