//! The people who left lately, so that the host can still ban them.

use std::collections::VecDeque;

use super::ClientInfo;

const MAX_DEPARTURES: usize = 256;

/// Each departure is numbered, from 1.
#[derive(Default)]
pub(super) struct Departures {
    latest_first: VecDeque<(u64, ClientInfo)>,
}

impl Departures {
    pub fn add(&mut self, client: ClientInfo) {
        let number = self.latest_first.front().map_or(1, |(latest, _)| latest + 1);
        self.latest_first.truncate(MAX_DEPARTURES - 1);
        self.latest_first.push_front((number, client));
    }

    /// For someone who was turned away, and whom the host may want to make a member. However often
    /// they try, they are listed once.
    pub fn add_unless_listed(&mut self, client: &ClientInfo) {
        let is_listed = self.latest_first.iter().any(|(_, other)| other.has_same_identity(client));
        if client.identity.is_some() && !is_listed {
            self.add(client.clone());
        }
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &(u64, ClientInfo)> {
        self.latest_first.iter()
    }
}
