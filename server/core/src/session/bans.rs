//! Checks whether a client that wants to join is banned, or was kicked.

use std::collections::VecDeque;
use std::net::IpAddr;

use tallyho_protocol::CloseReason;

use super::ClientInfo;

const MAX_REMEMBERED_KICKS: usize = 256;

/// A client is refused if either its identity or its address matches.
#[derive(Clone, Debug, PartialEq)]
pub struct Ban {
    /// The person's name at the time, by which the host lifts the ban.
    pub name: String,
    pub identity: Option<[u8; 32]>,
    pub address: Option<IpAddr>,
}

impl Ban {
    fn applies_to(&self, client: &ClientInfo) -> bool {
        let is_same_identity = self.identity.is_some() && self.identity == client.identity;
        is_same_identity || self.address == Some(client.address)
    }
}

pub(super) struct Bans {
    bans: Vec<Ban>,
    /// The running programs that were kicked, the latest first. A program that missed the close
    /// reason takes the kick for an outage and reconnects, so it has to be refused again.
    kicked_instances: VecDeque<u64>,
}

impl Bans {
    pub fn new(bans: Vec<Ban>) -> Bans {
        Bans { bans, kicked_instances: VecDeque::new() }
    }

    pub fn check(&self, client: &ClientInfo) -> Result<(), CloseReason> {
        if self.bans.iter().any(|ban| ban.applies_to(client)) {
            return Err(CloseReason::Banned);
        }
        if self.kicked_instances.contains(&client.hello.instance) {
            return Err(CloseReason::Kicked);
        }
        Ok(())
    }

    /// Kicks are still remembered.
    pub fn replace(&mut self, bans: Vec<Ban>) {
        self.bans = bans;
    }

    /// The same person can join again once they restart their program.
    pub fn remember_kick(&mut self, client: &ClientInfo) {
        self.kicked_instances.truncate(MAX_REMEMBERED_KICKS - 1);
        self.kicked_instances.push_front(client.hello.instance);
    }
}
