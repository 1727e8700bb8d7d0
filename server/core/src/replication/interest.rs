//! Interest management: chooses which aircraft and objects go into one client's snapshot.
//!
//! It is a priority accumulator. Each entity gains priority with every snapshot, faster the more it
//! matters to this client, and drops to zero when it is sent. So a far entity is sent seldom, but
//! never starves. An aircraft that is withheld from the client takes no part.

use tallyho_protocol::{PackedAircraft, PackedObject, Snapshot};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target};
use tallyho_sim::objects::Object;

use super::entity_cache::{CachedAircraft, CachedObject, EntityCache};
use super::perception::Disclosure;
use super::priority::{self, LastSent, Viewpoint};

/// An object below this priority is left out even when there is room, so that a building is not
/// sent thirty times a second.
const MIN_OBJECT_PRIORITY: f32 = 0.3;
/// An object counts as changed until it has been sent this many times, in case a snapshot is lost.
const SENDS_PER_CHANGE: u8 = 2;

#[derive(Clone, Copy, Default)]
struct TrackedAircraft {
    priority: f32,
    /// `None` while the client does not know of the aircraft.
    last_sent: Option<LastSent>,
    disclosure: Disclosure,
}

#[derive(Clone, Copy)]
struct TrackedObject {
    id: ObjectId,
    priority: f32,
    /// How often it has been sent with this health and target.
    sends: u8,
    health: f32,
    target: Option<Target>,
    /// It homes on the client's aircraft, or once did. The client must learn when it stops.
    has_chased_viewer: bool,
}

/// An index into one of the lists of the [`EntityCache`].
#[derive(Clone, Copy)]
enum Entity {
    Aircraft(usize),
    Object(usize),
}

#[derive(Default)]
pub(super) struct Interest {
    /// Indexed by seat.
    aircraft: Vec<TrackedAircraft>,
    /// In the same order as the cache's objects.
    objects: Vec<TrackedObject>,
    /// The seats that the client knew of, and that have since been withheld.
    lost: Vec<Seat>,
    // Scratch lists, kept to reuse their allocations.
    previous_objects: Vec<TrackedObject>,
    candidates: Vec<(f32, Entity)>,
}

impl Interest {
    /// Adds the entities of the highest priority that fit in `free_bytes`, and counts them as sent.
    pub fn fill(
        &mut self,
        snapshot: &mut Snapshot,
        viewpoint: Viewpoint,
        entities: &EntityCache,
        disclosure: impl Fn(AircraftId) -> Disclosure,
        free_bytes: usize,
    ) {
        self.candidates.clear();
        self.accumulate_aircraft(&viewpoint, entities.aircraft(), disclosure);
        self.accumulate_objects(&viewpoint, entities.objects());
        // An object is the smallest entity, so no more than this many can fit.
        self.keep_best_candidates(free_bytes / PackedObject::BYTES);
        self.pack_candidates(snapshot, entities, free_bytes);
    }

    pub fn take_lost(&mut self) -> Vec<Seat> {
        std::mem::take(&mut self.lost)
    }

    fn accumulate_aircraft(
        &mut self,
        viewpoint: &Viewpoint,
        all: &[CachedAircraft],
        disclosure: impl Fn(AircraftId) -> Disclosure,
    ) {
        let min_range_weight = priority::min_range_weight(all.len());
        let seats = all.last().map_or(0, |last| last.id.seat.index() + 1);
        self.aircraft.resize(seats.max(self.aircraft.len()), TrackedAircraft::default());
        // A seat that has no aircraft has nothing to hide.
        self.aircraft.iter_mut().for_each(|tracked| tracked.disclosure = Disclosure::Perceived);
        for (index, aircraft) in all.iter().enumerate() {
            if aircraft.id.seat == viewpoint.seat {
                continue;
            }
            let tracked = &mut self.aircraft[aircraft.id.seat.index()];
            tracked.disclosure = disclosure(aircraft.id);
            if tracked.disclosure == Disclosure::Withheld {
                self.lost.extend(tracked.last_sent.take().map(|_| aircraft.id.seat));
                continue;
            }
            let current = LastSent::of(aircraft, tracked.disclosure);
            let novelty = current.novelty_since(tracked.last_sent);
            tracked.priority +=
                novelty * priority::of_aircraft(viewpoint, aircraft, min_range_weight);
            if priority::is_followed(viewpoint, aircraft) {
                tracked.priority += priority::FOLLOWED_BONUS;
            }
            self.candidates.push((tracked.priority, Entity::Aircraft(index)));
        }
    }

    /// The old list and the new are both in order of id, so one pass over each matches them up.
    fn accumulate_objects(&mut self, viewpoint: &Viewpoint, all: &[CachedObject]) {
        std::mem::swap(&mut self.objects, &mut self.previous_objects);
        let mut previous = self.previous_objects.drain(..).peekable();
        for (index, CachedObject { object, .. }) in all.iter().enumerate() {
            let &Object { id, health, target, .. } = object;
            // Skip the objects that no longer exist.
            while previous.next_if(|tracked| tracked.id < id).is_some() {}
            let known = previous.next_if(|tracked| tracked.id == id);
            let sends = match known {
                Some(known) if known.health == health && known.target == target => known.sends,
                _ => 0,
            };
            let gain = priority::of_object(viewpoint, object, sends < SENDS_PER_CHANGE);
            let priority = known.map_or(0.0, |known| known.priority) + gain;
            let has_chased_viewer = known.is_some_and(|known| known.has_chased_viewer)
                || matches!(target, Some(Target::Aircraft(id)) if id.seat == viewpoint.seat);
            self.objects.push(TrackedObject {
                id,
                priority,
                sends,
                health,
                target,
                has_chased_viewer,
            });
            // A mine or smoke says only where its owner once was, and is a danger wherever they are now.
            let is_theirs =
                has_chased_viewer || object.owner == Some(viewpoint.seat) || object.kind.lingers();
            if priority >= MIN_OBJECT_PRIORITY && (is_theirs || !betrays(object, &self.aircraft)) {
                self.candidates.push((priority, Entity::Object(index)));
            }
        }
    }

    /// Leaves them in order, highest priority first.
    fn keep_best_candidates(&mut self, count: usize) {
        let highest_first = |a: &(f32, Entity), b: &(f32, Entity)| b.0.total_cmp(&a.0);
        if count < self.candidates.len() {
            self.candidates.select_nth_unstable_by(count, highest_first);
            self.candidates.truncate(count);
        }
        self.candidates.sort_unstable_by(highest_first);
    }

    fn pack_candidates(
        &mut self,
        snapshot: &mut Snapshot,
        entities: &EntityCache,
        mut free_bytes: usize,
    ) {
        for &(_, entity) in &self.candidates {
            match entity {
                Entity::Aircraft(index) if free_bytes >= PackedAircraft::BYTES => {
                    let aircraft = &entities.aircraft()[index];
                    let tracked = &mut self.aircraft[aircraft.id.seat.index()];
                    tracked.priority = 0.0;
                    tracked.last_sent = Some(LastSent::of(aircraft, tracked.disclosure));
                    let packed = aircraft.quantised.pack(snapshot.origin);
                    let is_margin = tracked.disclosure == Disclosure::Margin;
                    snapshot.others.push(if is_margin { packed.unperceived() } else { packed });
                    free_bytes -= PackedAircraft::BYTES;
                }
                Entity::Object(index) if free_bytes >= PackedObject::BYTES => {
                    let tracked = &mut self.objects[index];
                    tracked.priority = 0.0;
                    tracked.sends = tracked.sends.saturating_add(1);
                    let quantised = &entities.objects()[index].quantised;
                    snapshot.objects.push(quantised.pack(snapshot.origin));
                    free_bytes -= PackedObject::BYTES;
                }
                _ => {}
            }
        }
    }
}

/// Whether a launched weapon would tell the viewer of an aircraft that is withheld from them, as its
/// owner or its target.
fn betrays(object: &Object, aircraft: &[TrackedAircraft]) -> bool {
    let target = match object.target {
        Some(Target::Aircraft(id)) => Some(id.seat),
        _ => None,
    };
    let seats = [object.owner, target];
    let is_withheld = |seat: Seat| {
        aircraft.get(seat.index()).is_some_and(|tracked| tracked.disclosure == Disclosure::Withheld)
    };
    seats.into_iter().flatten().any(is_withheld)
}
