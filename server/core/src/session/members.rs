//! The table of connected clients.

use std::collections::BTreeMap;

use tallyho_sim::ids::Seat;

use super::member::Member;
use crate::link::LinkId;

/// Every iterator goes in order of [`LinkId`], so the oldest connection comes first.
pub(super) struct Members<L> {
    by_id: BTreeMap<LinkId, Member<L>>,
}

impl<L> Members<L> {
    pub fn new() -> Members<L> {
        Members { by_id: BTreeMap::new() }
    }

    pub fn insert(&mut self, member: Member<L>) {
        self.by_id.insert(member.id(), member);
    }

    pub fn remove(&mut self, id: LinkId) -> Option<Member<L>> {
        self.by_id.remove(&id)
    }

    pub fn get(&self, id: LinkId) -> Option<&Member<L>> {
        self.by_id.get(&id)
    }

    pub fn get_mut(&mut self, id: LinkId) -> Option<&mut Member<L>> {
        self.by_id.get_mut(&id)
    }

    /// `None` for a spectator, and for a connection that has ended.
    pub fn seat_of(&self, id: LinkId) -> Option<Seat> {
        self.get(id)?.seat()
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// `None` unless exactly one client is connected.
    pub fn only_member(&self) -> Option<LinkId> {
        if self.by_id.len() == 1 { self.by_id.keys().next().copied() } else { None }
    }

    pub fn all(&self) -> impl Iterator<Item = &Member<L>> {
        self.by_id.values()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Member<L>> {
        self.by_id.values_mut()
    }

    pub fn pilots(&self) -> impl Iterator<Item = (Seat, &Member<L>)> {
        self.all().filter_map(|member| Some((member.seat()?, member)))
    }

    pub fn pilots_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Member<L>)> {
        self.all_mut().filter_map(|member| Some((member.seat()?, member)))
    }

    pub fn spectators(&self) -> impl Iterator<Item = &Member<L>> {
        self.all().filter(|member| member.seat().is_none())
    }
}
