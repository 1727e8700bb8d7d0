//! Anything in the sky that is not an aircraft or a bullet.

use tallyho_client_core::view::View;
use tallyho_sim::ids::{Target, are_friends};
use tallyho_sim::objects;

use super::Id;

/// A weapon in flight, a pickup, a building, or a part of a ship, train or site.
#[derive(Clone, Debug)]
pub struct Object {
    object: objects::Object,
    friend: bool,
}

impl Object {
    pub(super) fn of(object: &objects::Object, view: &View) -> Object {
        let friend = object.owner == Some(view.seat)
            || are_friends(object.team, view.roster.team(view.seat));
        Object { object: *object, friend }
    }

    pub fn id(&self) -> Id {
        Id(Target::Object(self.object.id))
    }

    /// Such as "missile", "long missile", "mine", "repair", "hangar" or "destroyer". Later releases
    /// may add more.
    pub fn kind(&self) -> &str {
        self.object.kind.name()
    }

    /// Whether the pilot launched it, or it is their team's.
    pub fn is_friend(&self) -> bool {
        self.friend
    }

    pub fn position(&self) -> [f64; 3] {
        self.object.position.into()
    }

    pub fn velocity(&self) -> [f64; 3] {
        self.object.velocity.into()
    }

    /// From 1, undamaged, down to 0. `None` if it cannot be destroyed.
    pub fn health(&self) -> Option<f64> {
        self.object.kind.hull().map(|_| self.object.health.into())
    }

    /// What a missile is following.
    pub fn target(&self) -> Option<Id> {
        self.object.target.map(Id)
    }
}
