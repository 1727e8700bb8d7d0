//! Who is banned, who is muted, and who has a role.

use std::collections::{BTreeMap, VecDeque};

use tallyho_protocol::CloseReason;
use tallyho_sim::events::Role;

use super::{ClientInfo, Sanction};

const MAX_REMEMBERED_KICKS: usize = 256;

/// What a server stores about people.
#[derive(Clone, Debug, Default)]
pub struct AccessLists {
    /// A client is refused if either its identity or its address matches. Someone with a role is
    /// vouched for, and is not kept out by their address.
    pub bans: Vec<Sanction>,
    /// These go by identity, and by address only for guests.
    pub mutes: Vec<Sanction>,
    pub roles: BTreeMap<[u8; 32], Role>,
}

/// Why a client is not let in.
pub(super) struct Refusal {
    pub reason: CloseReason,
    pub details: String,
}

impl From<CloseReason> for Refusal {
    fn from(reason: CloseReason) -> Refusal {
        Refusal { reason, details: String::new() }
    }
}

#[derive(Default)]
pub(super) struct Access {
    lists: AccessLists,
    /// The running programs that were kicked, the latest first. A program that missed the close
    /// reason takes the kick for an outage and reconnects, so it has to be refused again.
    kicked_instances: VecDeque<u64>,
    /// These are short, and are not stored.
    voted_out: Vec<Sanction>,
    unix_seconds: u64,
}

impl Access {
    pub fn new(lists: AccessLists) -> Access {
        Access { lists, ..Access::default() }
    }

    pub fn replace(&mut self, lists: AccessLists) {
        self.lists = lists;
    }

    pub fn set_clock(&mut self, unix_seconds: u64) {
        self.unix_seconds = unix_seconds;
    }

    pub fn unix_seconds(&self) -> u64 {
        self.unix_seconds
    }

    pub fn role_of(&self, client: &ClientInfo) -> Option<Role> {
        self.lists.roles.get(&client.identity?).copied()
    }

    pub fn check(&self, client: &ClientInfo) -> Result<(), Refusal> {
        let by_address = self.role_of(client).is_none();
        for (list, reason) in
            [(&self.lists.bans, CloseReason::Banned), (&self.voted_out, CloseReason::VotedOut)]
        {
            if let Some(ban) = self.longest(list, client, by_address) {
                return Err(Refusal { reason, details: ban.details(self.unix_seconds) });
            }
        }
        if self.kicked_instances.contains(&client.hello.instance) {
            return Err(CloseReason::Kicked.into());
        }
        Ok(())
    }

    pub fn mute_of(&self, client: &ClientInfo) -> Option<&Sanction> {
        self.longest(&self.lists.mutes, client, client.identity.is_none())
    }

    fn longest<'a>(
        &self,
        list: &'a [Sanction],
        client: &ClientInfo,
        by_address: bool,
    ) -> Option<&'a Sanction> {
        let applying = list.iter().filter(|each| each.applies_to(client, by_address));
        let in_force = applying.filter(|each| each.is_in_force(self.unix_seconds));
        in_force.max_by_key(|each| each.until.unwrap_or(u64::MAX))
    }

    /// The same person can join again once they restart their program.
    pub fn remember_kick(&mut self, client: &ClientInfo) {
        self.kicked_instances.truncate(MAX_REMEMBERED_KICKS - 1);
        self.kicked_instances.push_front(client.hello.instance);
    }

    /// Leaves out those who are banned as well.
    pub fn voted_out(&self) -> impl Iterator<Item = &Sanction> {
        let is_banned = |voted: &Sanction| {
            let mut bans = self.lists.bans.iter().filter(|ban| ban.is_in_force(self.unix_seconds));
            bans.any(|ban| ban.identity.is_some() && ban.identity == voted.identity)
        };
        let in_force = self.voted_out.iter().filter(|ban| ban.is_in_force(self.unix_seconds));
        in_force.filter(move |voted| !is_banned(voted))
    }

    pub fn overrule_vote(&mut self, ban: &Sanction) {
        self.voted_out.retain(|voted| voted.identity != ban.identity);
    }

    pub fn vote_out(&mut self, sanction: Sanction) {
        self.voted_out.retain(|old| old.is_in_force(self.unix_seconds));
        self.voted_out.push(sanction);
    }
}
