//! Chooses which aircraft and objects go into one pilot's snapshot.
//!
//! Each gains priority with every snapshot, faster the more it matters to this pilot, and loses it
//! all when it is sent. So far ones come seldom, but never starve.

use glam::DVec3;
use tallyho_protocol::{
    PackedAircraft, PackedObject, QuantisedAircraft, QuantisedObject, Snapshot,
};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::ticks;

use crate::game::Game;

/// Within this range an aircraft can shoot, be shot, or soon will.
const NEAR_M: f64 = 1100.0;
const FARTHEST_WEIGHT: f64 = 0.02;
/// A smaller match can afford more for the farthest: this much, shared among all its aircraft.
const FAR_BUDGET: f64 = 2.0;
/// Something that the pilot has not been told of, or not as it is now, weighs this much more.
const NEWS: f32 = 10.0;
/// A death goes out in snapshots for this long, because the stream may be slow to bring it.
const WRECK_TICKS: i32 = ticks(0.25);
/// A missile, flare, bomb or shell that is farther off is too small to see.
const SMALL_THINGS_M: f64 = 2500.0;

/// A spectator's camera that is this near an aircraft is following it, and shows its every twitch.
const FOLLOWED_M: f64 = 60.0;
const FOLLOWED: f32 = 20.0;

/// Where a pilot's aircraft or a spectator's camera is, and which way it points.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub me: Seat,
    pub eye: DVec3,
    pub nose: DVec3,
}

/// The match as every pilot's snapshot needs it, worked out once a tick.
#[derive(Default)]
pub struct Visible {
    aircraft: Vec<VisibleAircraft>,
    /// In order of number.
    objects: Vec<(Object, QuantisedObject)>,
}

struct VisibleAircraft {
    id: AircraftId,
    destroyed: bool,
    position: DVec3,
    nose: DVec3,
    stick: [f32; 2],
    quantised: QuantisedAircraft,
}

impl Visible {
    pub fn refill(&mut self, game: &Game) {
        let tick = game.tick();
        let is_news = move |death| tick - death < WRECK_TICKS;
        self.aircraft.clear();
        self.aircraft.extend(
            game.pilots().filter(|pilot| pilot.aircraft.destroyed().is_none_or(is_news)).map(
                |pilot| {
                    let sighting = pilot.aircraft_state(tick, game.is_truce());
                    VisibleAircraft {
                        id: sighting.id,
                        destroyed: !pilot.is_flying(),
                        position: sighting.flight.position,
                        nose: sighting.flight.nose(),
                        stick: [sighting.controls.pitch, sighting.controls.roll]
                            .map(|axis| axis.get() as f32),
                        quantised: QuantisedAircraft::of(&sighting),
                    }
                },
            ),
        );
        self.objects.clear();
        self.objects
            .extend(game.objects().iter().map(|object| (*object, QuantisedObject::of(object))));
    }

    pub fn aircraft_count(&self) -> usize {
        self.aircraft.len()
    }
}

/// What a pilot was last told about one seat.
#[derive(Clone, Copy, Default)]
struct Told {
    priority: f32,
    life: u8,
    destroyed: bool,
    stick: [f32; 2],
}

/// And about one object.
#[derive(Clone, Copy)]
struct ToldObject {
    id: ObjectId,
    priority: f32,
    /// How often it has been sent as it is now. News goes out twice, in case of loss.
    times: u8,
    health: f32,
    target: Option<Target>,
}

#[derive(Clone, Copy)]
enum Entry {
    Aircraft(usize),
    Object(usize),
}

#[derive(Default)]
pub struct Interest {
    told: Vec<Told>,
    /// One for each visible object.
    told_objects: Vec<ToldObject>,
    // Kept only for their memory.
    earlier_objects: Vec<ToldObject>,
    ranking: Vec<(f32, Entry)>,
}

impl Interest {
    /// Adds what matters most, within `room` bytes, and takes it as sent.
    pub fn fill(
        &mut self,
        snapshot: &mut Snapshot,
        Viewpoint { me, eye, nose }: Viewpoint,
        visible: &Visible,
        mut room: usize,
    ) {
        self.ranking.clear();
        self.rank_aircraft(me, eye, nose, &visible.aircraft);
        self.rank_objects(me, eye, &visible.objects);
        let highest_first = |one: &(f32, Entry), other: &(f32, Entry)| other.0.total_cmp(&one.0);
        let most = room / PackedObject::BYTES;
        if most < self.ranking.len() {
            self.ranking.select_nth_unstable_by(most, highest_first);
            self.ranking.truncate(most);
        }
        self.ranking.sort_unstable_by(highest_first);

        for &(_, entry) in &self.ranking {
            match entry {
                Entry::Aircraft(index) if room >= PackedAircraft::BYTES => {
                    let VisibleAircraft { id, destroyed, stick, ref quantised, .. } =
                        visible.aircraft[index];
                    self.told[id.seat.index()] =
                        Told { priority: 0.0, life: id.life, destroyed, stick };
                    snapshot.others.push(quantised.pack(snapshot.origin));
                    room -= PackedAircraft::BYTES;
                }
                Entry::Object(index) if room >= PackedObject::BYTES => {
                    let told = &mut self.told_objects[index];
                    (told.priority, told.times) = (0.0, told.times.saturating_add(1));
                    snapshot.objects.push(visible.objects[index].1.pack(snapshot.origin));
                    room -= PackedObject::BYTES;
                }
                _ => {}
            }
        }
    }

    fn rank_aircraft(&mut self, me: Seat, eye: DVec3, nose: DVec3, aircraft: &[VisibleAircraft]) {
        let least_nearness = FAR_BUDGET / aircraft.len() as f64;
        let seats = aircraft.last().map_or(0, |last| last.id.seat.index() + 1);
        self.told.resize(seats.max(self.told.len()), Told::default());
        for (index, other) in aircraft.iter().enumerate().filter(|(_, other)| other.id.seat != me) {
            let told = &mut self.told[other.id.seat.index()];
            told.priority += weight(eye, nose, other, told, least_nearness);
            if me == Seat::NOBODY && other.position.distance(eye) < FOLLOWED_M {
                told.priority += FOLLOWED;
            }
            self.ranking.push((told.priority, Entry::Aircraft(index)));
        }
    }

    fn rank_objects(&mut self, me: Seat, eye: DVec3, objects: &[(Object, QuantisedObject)]) {
        std::mem::swap(&mut self.told_objects, &mut self.earlier_objects);
        let mut earlier = self.earlier_objects.drain(..).peekable();
        for (index, (object, _)) in objects.iter().enumerate() {
            let &Object { id, health, target, .. } = object;
            while earlier.next_if(|told| told.id < id).is_some() {}
            let known = earlier.next_if(|told| told.id == id);
            let times = known
                .filter(|told| (told.health, told.target) == (health, target))
                .map_or(0, |told| told.times);
            let priority =
                known.map_or(0.0, |told| told.priority) + object_weight(me, eye, object, times < 2);
            self.told_objects.push(ToldObject { id, priority, times, health, target });
            // Even with room to spare, what stands still is not worth telling thirty times a second.
            if priority >= 0.3 {
                self.ranking.push((priority, Entry::Object(index)));
            }
        }
    }
}

fn nearness(range: f64) -> f64 {
    if range < NEAR_M {
        2.0 - range / NEAR_M
    } else {
        (0.5 * (NEAR_M / range) * (NEAR_M / range)).max(FARTHEST_WEIGHT)
    }
}

fn weight(
    eye: DVec3,
    nose: DVec3,
    other: &VisibleAircraft,
    told: &Told,
    least_nearness: f64,
) -> f32 {
    let offset = other.position - eye;
    let range = offset.length().max(1.0);
    let ahead = (nose.dot(offset) / range - 0.7).max(0.0) * 5.0;
    let threatening = (-other.nose.dot(offset) / range - 0.9).max(0.0) * 10.0;
    // The pilot flies it on with the stick that they were told of, so a moved stick is an error.
    let manoeuvring =
        (other.stick[0] - told.stick[0]).abs() + (other.stick[1] - told.stick[1]).abs();
    let changed =
        if (other.id.life, other.destroyed) == (told.life, told.destroyed) { 0.0 } else { NEWS };
    (nearness(range).max(least_nearness) * (1.0 + ahead + threatening)) as f32
        * (1.0 + manoeuvring + changed)
}

fn object_weight(me: Seat, eye: DVec3, object: &Object, is_news: bool) -> f32 {
    let range = object.position.distance(eye);
    let is_mine = object.owner == Some(me)
        || matches!(object.target, Some(Target::Aircraft(id)) if id.seat == me);
    if object.kind.is_ordnance() && range > SMALL_THINGS_M && !is_mine {
        return 0.0;
    }
    let spec = object.kind.spec();
    let unsteadiness =
        spec.own_snapshot_priority.filter(|_| is_mine).unwrap_or(spec.snapshot_priority);
    let nearness = if is_mine { 2.0 } else { nearness(range).max(0.15) } as f32;
    nearness * (unsteadiness + if is_news { 0.4 * NEWS } else { 0.0 })
}
