//! The objects in the match: their numbers, their coming, and their end.

use std::ops::{Deref, DerefMut};

use tallyho_sim::events::{Event, Fate, ObjectEnd};
use tallyho_sim::ids::{ObjectId, Target};
use tallyho_sim::objects::{Motion, Object};

use super::Game;

/// With 1,024 aircraft, that makes 8,192 things in the sky.
const MAX_OBJECTS: usize = 7168;

/// In order of number.
#[derive(Default)]
pub(super) struct Objects {
    all: Vec<Object>,
    last: u16,
}

impl Objects {
    /// Gives it a number, unless the sky is full.
    pub fn add(&mut self, object: Object) -> Option<ObjectId> {
        while self.all.len() < MAX_OBJECTS {
            self.last = (self.last + 1) % ObjectId::COUNT;
            let id = ObjectId(self.last);
            if let Err(index) = self.find(id) {
                self.all.insert(index, Object { id, ..object });
                return Some(id);
            }
        }
        None
    }

    fn find(&self, id: ObjectId) -> Result<usize, usize> {
        self.all.binary_search_by_key(&id, |object| object.id)
    }

    pub fn numbered(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.all[self.find(id).ok()?])
    }

    pub fn numbered_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        self.find(id).ok().map(|index| &mut self.all[index])
    }

    /// Removes objects without a word to the pilots, who must be able to foresee it.
    pub fn retain(&mut self, stays: impl FnMut(&Object) -> bool) {
        self.all.retain(stays);
    }
}

impl Deref for Objects {
    type Target = [Object];

    fn deref(&self) -> &[Object] {
        &self.all
    }
}

impl DerefMut for Objects {
    fn deref_mut(&mut self) -> &mut [Object] {
        &mut self.all
    }
}

impl Game {
    /// Removes an object, and tells everyone.
    pub(super) fn end_object(&mut self, id: ObjectId, fate: Fate) -> Option<Object> {
        let object = self.objects.all.remove(self.objects.find(id).ok()?);
        let Object { kind, team, position, .. } = object;
        self.events.push(Event::Ended(ObjectEnd { id, kind, team, position, fate }));
        Some(object)
    }

    /// How a target stood before this tick's flight, unless it is gone.
    pub(super) fn motion_of(&self, target: Target) -> Option<Motion> {
        match target {
            Target::Aircraft(id) => {
                let pilot = self
                    .pilot(id.seat)
                    .filter(|pilot| pilot.is_flying() && pilot.aircraft.id == id)?;
                Some(Motion {
                    position: pilot.aircraft.path.from,
                    velocity: pilot.aircraft.flight.velocity,
                })
            }
            Target::Object(id) => self.objects.numbered(id).map(Object::motion),
        }
    }
}
