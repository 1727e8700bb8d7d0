//! The table of objects in the match, and the ids that they are given.

use std::ops::{Deref, DerefMut};

use tallyho_sim::events::{Event, Fate, ObjectEnd};
use tallyho_sim::ids::{ObjectId, Seat};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;

/// With 1,024 aircraft, that makes 8,192 things in the sky.
const MAX_OBJECTS: usize = 7168;

/// In order of id.
#[derive(Default)]
pub(super) struct Objects {
    all: Vec<Object>,
    last_id: u16,
}

impl Objects {
    /// Gives it the next free id. `None` if the table is full.
    pub fn add(&mut self, object: Object) -> Option<ObjectId> {
        while self.all.len() < MAX_OBJECTS {
            self.last_id = (self.last_id + 1) % ObjectId::COUNT;
            let id = ObjectId(self.last_id);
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

    pub fn get(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.all[self.find(id).ok()?])
    }

    pub fn get_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        self.find(id).ok().map(|index| &mut self.all[index])
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.all.iter().filter(|object| object.kind == kind).count()
    }

    /// Removes an object, and tells clients how it ended.
    pub fn end(&mut self, id: ObjectId, fate: Fate, events: &mut Vec<Event>) -> Option<Object> {
        let object = self.all.remove(self.find(id).ok()?);
        let Object { kind, team, position, .. } = object;
        events.push(Event::ObjectEnded(ObjectEnd { id, kind, team, position, fate }));
        Some(object)
    }

    /// Removes objects without an event, so it is only for what clients can predict.
    pub fn retain(&mut self, stays: impl FnMut(&Object) -> bool) {
        self.all.retain(stays);
    }

    /// What a pilot has launched flies on, but is credited to nobody.
    pub fn clear_owner(&mut self, seat: Seat) {
        for object in self.all.iter_mut().filter(|object| object.owner == Some(seat)) {
            object.owner = None;
        }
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
