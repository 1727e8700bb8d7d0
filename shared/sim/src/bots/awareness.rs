//! A look around the sky. It keeps the few things that matter, so that a thought costs the same
//! however many there are.

use glam::DVec3;

use super::{Contact, Situation};
use crate::ids::{AircraftId, ObjectId, Target, are_friends};
use crate::object_kinds::Kind;
use crate::objects::Object;

#[derive(Debug, Default)]
pub(super) struct Awareness {
    foes: Nearest<AircraftId, 6>,
    friends: Nearest<AircraftId, 2>,
    /// A person on its own side. Only with few foes about is one sure to be found.
    pub leader: Nearest<AircraftId, 1>,
    /// One that homes on the bot.
    pub missile: Nearest<ObjectId, 1>,
    pub repair: Nearest<ObjectId, 1>,
    pub rearm: Nearest<ObjectId, 1>,
    /// Of the enemy's: what flies without a pilot, and what stands on the ground.
    pub drifter: Nearest<ObjectId, 1>,
    pub structure: Nearest<ObjectId, 1>,
    /// Anything in the air that could be flown into.
    pub obstacle: Nearest<ObjectId, 1>,
    /// Whether a missile of the bot's own is still homing.
    pub has_launched: bool,
}

impl Awareness {
    pub fn around(now: &Situation) -> Awareness {
        let (mut seen, me) = (Awareness::default(), now.me);
        now.contact_index.around(me.position, |index| {
            let other = &now.contacts[index];
            if other.id != me.id {
                seen.note_aircraft(other, me);
            }
            seen.foes.worst().max(me.team.map_or(0.0, |_| seen.friends.worst()))
        });
        // In a crowd nearly every object is too far off to make a list. The test for that has no short
        // cuts, so that it is one branch that the processor can predict.
        let is_within = |at: DVec3, worst: f64| at.distance_squared(me.position) < worst;
        let mut worst = f64::MAX;
        for object in now.objects {
            let is_common =
                matches!(object.kind, Kind::Missile | Kind::Flare | Kind::Repair | Kind::Rearm);
            let is_mine = (object.owner == Some(me.id.seat))
                | (object.target == Some(Target::Aircraft(me.id)));
            if is_within(object.position, worst) | is_mine | !is_common {
                seen.note(object, me);
                worst = seen.repair.worst().max(seen.rearm.worst());
            }
        }
        seen
    }

    fn note_aircraft(&mut self, other: &Contact, me: &Contact) {
        let distance = other.position.distance_squared(me.position);
        if !are_friends(other.team, me.team) {
            return self.foes.offer(other.id, distance);
        }
        self.friends.offer(other.id, distance);
        if other.person {
            self.leader.offer(other.id, distance);
        }
    }

    fn note(&mut self, object: &Object, me: &Contact) {
        let distance = object.position.distance_squared(me.position);
        let is_hostile = !are_friends(object.team, me.team);
        let list = match object.kind {
            Kind::Missile if object.target == Some(Target::Aircraft(me.id)) => &mut self.missile,
            Kind::Missile => {
                self.has_launched |= object.owner == Some(me.id.seat) && object.target.is_some();
                return;
            }
            Kind::Repair => &mut self.repair,
            Kind::Rearm => &mut self.rearm,
            kind if kind.is_structure() && is_hostile => &mut self.structure,
            kind if kind.is_structure() || kind.hull().is_none() => return,
            _ => {
                if is_hostile {
                    self.drifter.offer(object.id, distance);
                }
                &mut self.obstacle
            }
        };
        list.offer(object.id, distance);
    }

    /// Nearest first, as are friends.
    pub fn foes<'a>(&self, now: &Situation<'a>) -> impl Iterator<Item = &'a Contact> {
        self.foes.all().filter_map(|id| now.contact(id))
    }

    pub fn friends<'a>(&self, now: &Situation<'a>) -> impl Iterator<Item = &'a Contact> {
        self.friends.all().filter_map(|id| now.contact(id))
    }
}

/// The `N` nearest of all that were offered, in order, each with the square of its distance.
#[derive(Debug)]
pub(super) struct Nearest<T, const N: usize>([(Option<T>, f64); N]);

impl<T: Copy, const N: usize> Default for Nearest<T, N> {
    fn default() -> Self {
        Nearest([(None, f64::MAX); N])
    }
}

impl<T: Copy, const N: usize> Nearest<T, N> {
    fn worst(&self) -> f64 {
        self.0[N - 1].1
    }

    fn offer(&mut self, one: T, distance: f64) {
        if distance < self.worst() {
            let place = self.0.partition_point(|&(_, other)| other <= distance);
            self.0.copy_within(place..N - 1, place + 1);
            self.0[place] = (Some(one), distance);
        }
    }

    fn all(&self) -> impl Iterator<Item = T> {
        self.0.iter().map_while(|&(one, _)| one)
    }
}

impl Nearest<ObjectId, 1> {
    pub fn get<'a>(&self, now: &Situation<'a>) -> Option<&'a Object> {
        now.object(self.0[0].0?)
    }
}

impl Nearest<AircraftId, 1> {
    pub fn get<'a>(&self, now: &Situation<'a>) -> Option<&'a Contact> {
        now.contact(self.0[0].0?)
    }
}
