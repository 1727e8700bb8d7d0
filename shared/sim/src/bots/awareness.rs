//! A bot's scan of its surroundings. It keeps only the nearest few things of each sort, so that
//! decisions cost the same however crowded the match is.

use std::sync::LazyLock;

use super::sightings::{ENEMY_COUNT, Sightings};
use super::{Contact, Situation};
use crate::ids::{AircraftId, ObjectId, Target, are_friends};
use crate::object_kinds::{Kind, Role, Tactic};
use crate::objects::Object;

/// For each kind, whether it is to be shot at or avoided. Every bot tests every object for this, and a
/// flat table is cheaper to read than the kind's spec.
static IS_TARGET_KIND: LazyLock<[bool; Kind::ALL.len()]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let kind = Kind::ALL[index];
        matches!(kind.spec().role, Role::Drifter | Role::Structure | Role::Part)
            || kind.tactic() == Some(Tactic::Trail)
    })
});

#[derive(Debug, Default)]
pub(super) struct Awareness {
    /// Those of the nearest enemies whom the bot perceives.
    enemies: Nearest<AircraftId, ENEMY_COUNT>,
    friends: Nearest<AircraftId, 2>,
    /// A person on the bot's team. The scan stops once it has its enemies and friends, so it is
    /// sure to find a leader only when there are few enemies.
    pub leader: Nearest<AircraftId, 1>,
    /// A missile that is homing on the bot.
    pub incoming_missile: Nearest<ObjectId, 1>,
    pub repair_pickup: Nearest<ObjectId, 1>,
    pub rearm_pickup: Nearest<ObjectId, 1>,
    pub enemy_drifter: Nearest<ObjectId, 1>,
    pub enemy_structure: Nearest<ObjectId, 1>,
    /// A part of a surface unit.
    pub enemy_part: Nearest<ObjectId, 1>,
    /// A drifter of any team, which the bot could collide with.
    pub obstacle: Nearest<ObjectId, 1>,
    /// One that an enemy has laid.
    pub mine: Nearest<ObjectId, 1>,
    pub is_own_missile_homing: bool,
    /// That missile needs the bot to hold its lock.
    pub is_guiding_missile: bool,
}

impl Awareness {
    pub fn scan(
        sightings: &mut Sightings,
        target: Option<Target>,
        situation: &Situation,
    ) -> Awareness {
        let mut awareness = Awareness::default();
        awareness.scan_aircraft(situation);
        sightings.update(awareness.enemies(situation), target, situation);
        awareness.enemies.retain(|enemy| sightings.is_perceived(enemy));
        awareness.scan_objects(situation);
        awareness
    }

    /// Nearest first.
    pub fn enemies<'a>(&self, situation: &Situation<'a>) -> impl Iterator<Item = &'a Contact> {
        self.enemies.ids().filter_map(|id| situation.contact(id))
    }

    /// Nearest first.
    pub fn friends<'a>(&self, situation: &Situation<'a>) -> impl Iterator<Item = &'a Contact> {
        self.friends.ids().filter_map(|id| situation.contact(id))
    }

    fn scan_aircraft(&mut self, situation: &Situation) {
        let me = situation.me;
        situation.contact_index.visit_nearby(me.position, |index| {
            let other = &situation.contacts[index];
            if other.id != me.id {
                self.add_aircraft(other, me);
            }
            // A bot with no team has no friends to look for.
            let friends_cutoff = if me.team.is_some() { self.friends.cutoff() } else { 0.0 };
            self.enemies.cutoff().max(friends_cutoff)
        });
    }

    fn add_aircraft(&mut self, other: &Contact, me: &Contact) {
        let distance_squared = other.position.distance_squared(me.position);
        if !are_friends(other.team, me.team) {
            return self.enemies.offer(other.id, distance_squared);
        }
        self.friends.offer(other.id, distance_squared);
        if other.person {
            self.leader.offer(other.id, distance_squared);
        }
    }

    /// In a crowded match, nearly every object is a distant pickup or someone else's ordnance. The
    /// test that skips those uses `|` and not `||`, so that it is a single, predictable branch.
    fn scan_objects(&mut self, situation: &Situation) {
        let me = situation.me;
        let is_target_kind = &*IS_TARGET_KIND;
        let mut pickup_cutoff = f64::MAX;
        for object in situation.objects {
            let is_near = object.position.distance_squared(me.position) < pickup_cutoff;
            let involves_me = (object.owner == Some(me.id.seat))
                | (object.target == Some(Target::Aircraft(me.id)));
            if is_near | involves_me | is_target_kind[object.kind as usize] {
                self.add_object(object, me);
                pickup_cutoff = self.repair_pickup.cutoff().max(self.rearm_pickup.cutoff());
            }
        }
    }

    fn add_object(&mut self, object: &Object, me: &Contact) {
        let spec = object.kind.spec();
        let distance_squared = object.position.distance_squared(me.position);
        let is_hostile = !are_friends(object.team, me.team);
        match spec.role {
            Role::Ordnance if !object.kind.is_guided() => {
                let is_mine = object.kind.tactic() == Some(Tactic::Trail);
                if is_mine && is_hostile && object.owner != Some(me.id.seat) {
                    self.mine.offer(object.id, distance_squared);
                }
            }
            Role::Ordnance if object.target == Some(Target::Aircraft(me.id)) => {
                self.incoming_missile.offer(object.id, distance_squared);
            }
            Role::Ordnance => {
                let is_own = object.owner == Some(me.id.seat) && object.target.is_some();
                self.is_own_missile_homing |= is_own;
                self.is_guiding_missile |= is_own && object.kind.needs_lock_held();
            }
            Role::Pickup => {
                let Some(pickup) = &spec.pickup else { return };
                if pickup.health > 0.0 {
                    self.repair_pickup.offer(object.id, distance_squared);
                }
                if pickup.rearms {
                    self.rearm_pickup.offer(object.id, distance_squared);
                }
            }
            Role::Structure => {
                if is_hostile {
                    self.enemy_structure.offer(object.id, distance_squared);
                }
            }
            Role::Part => {
                if is_hostile {
                    self.enemy_part.offer(object.id, distance_squared);
                }
            }
            Role::Drifter => {
                if is_hostile {
                    self.enemy_drifter.offer(object.id, distance_squared);
                }
                self.obstacle.offer(object.id, distance_squared);
            }
        }
    }
}

/// The `N` nearest of the ids that were offered, nearest first, each with its squared distance.
#[derive(Debug)]
pub(super) struct Nearest<Id, const N: usize>([(Option<Id>, f64); N]);

impl<Id: Copy, const N: usize> Default for Nearest<Id, N> {
    fn default() -> Self {
        Nearest([(None, f64::MAX); N])
    }
}

impl<Id: Copy, const N: usize> Nearest<Id, N> {
    /// The squared distance that an offer must beat to get into the list.
    fn cutoff(&self) -> f64 {
        self.0[N - 1].1
    }

    fn offer(&mut self, id: Id, distance_squared: f64) {
        if distance_squared < self.cutoff() {
            let index = self.0.partition_point(|&(_, other)| other <= distance_squared);
            self.0.copy_within(index..N - 1, index + 1);
            self.0[index] = (Some(id), distance_squared);
        }
    }

    fn retain(&mut self, is_kept: impl Fn(Id) -> bool) {
        let all = std::mem::take(self).0;
        let kept = all.into_iter().filter(|&(id, _)| id.is_some_and(&is_kept));
        for (slot, entry) in self.0.iter_mut().zip(kept) {
            *slot = entry;
        }
    }

    fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.iter().map_while(|&(id, _)| id)
    }
}

impl Nearest<ObjectId, 1> {
    /// `None` if the scan found no such object, or it has gone since.
    pub fn get<'a>(&self, situation: &Situation<'a>) -> Option<&'a Object> {
        situation.object(self.0[0].0?)
    }
}

impl Nearest<AircraftId, 1> {
    /// `None` if the scan found no such aircraft, or it has gone since.
    pub fn get<'a>(&self, situation: &Situation<'a>) -> Option<&'a Contact> {
        situation.contact(self.0[0].0?)
    }
}
