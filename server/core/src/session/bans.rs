//! Whom the host keeps out: those kicked, and those banned.

use std::net::IpAddr;

use tallyho_protocol::CloseReason;

use super::{Applicant, Link, Room};

const REMEMBERED: usize = 256;

/// Either the identity or the address is enough to be refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Ban {
    /// As they were called then, by which the ban is lifted.
    pub name: String,
    pub identity: Option<[u8; 32]>,
    pub address: Option<IpAddr>,
}

impl<L: Link> Room<L> {
    pub(super) fn check_door(&self, applicant: &Applicant) -> Result<(), CloseReason> {
        let applies = |ban: &Ban| {
            ban.address == Some(applicant.address)
                || (ban.identity.is_some() && ban.identity == applicant.identity)
        };
        if self.bans.iter().any(applies) {
            return Err(CloseReason::Banned);
        }
        if self.kicked.contains(&applicant.hello.instance) {
            return Err(CloseReason::Kicked);
        }
        Ok(())
    }

    pub fn set_bans(&mut self, bans: Vec<Ban>) {
        self.bans = bans;
    }

    /// Those who were here lately and are not now, the last to leave first.
    /// Each has a number of their own, because another may since have taken the name.
    pub fn departed(&self) -> impl Iterator<Item = &(u64, Applicant)> {
        self.departed.iter()
    }

    pub(super) fn remember(&mut self, applicant: Applicant) {
        let number = self.departed.front().map_or(1, |(last, _)| last + 1);
        self.departed.truncate(REMEMBERED - 1);
        self.departed.push_front((number, applicant));
    }

    /// Removes whoever has this identity, under any name. A guest is known by name and address.
    pub fn expel_person(&mut self, person: &Ban, close_reason: CloseReason) {
        let is_meant = |one: &&Applicant| {
            let is_same_guest =
                one.hello.name == person.name && Some(one.address) == person.address;
            one.identity == person.identity && (one.identity.is_some() || is_same_guest)
        };
        let name = self.everyone().find(is_meant).map(|one| one.hello.name.clone());
        if let Some(name) = name {
            self.expel(&name, close_reason);
        }
    }

    /// Removes the person of exactly this name, even one whose seat is only being held.
    pub fn expel(&mut self, name: &str, close_reason: CloseReason) {
        let is_named = |applicant: &Applicant| applicant.hello.name == name;
        let instance = self.everyone().find(|one| is_named(one)).map(|one| one.hello.instance);
        if let Some(instance) = instance.filter(|_| close_reason == CloseReason::Kicked) {
            self.kicked.truncate(REMEMBERED - 1);
            self.kicked.push_front(instance);
        }
        if let Some((&id, _)) = self.members.iter().find(|(_, one)| is_named(&one.applicant)) {
            self.remove(id, close_reason);
        } else if let Some(index) = self.held.iter().position(|held| is_named(&held.applicant)) {
            self.release(index);
        }
    }
}
