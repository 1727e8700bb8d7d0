//! A ban or a mute, and how its length and its reason are put to the person.

use std::net::IpAddr;

use super::ClientInfo;

pub const MAX_REASON_CHARS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sanction {
    /// The person's name at the time, by which the host lifts it.
    pub name: String,
    pub identity: Option<[u8; 32]>,
    pub address: Option<IpAddr>,
    /// In seconds since 1970. `None` is for ever.
    pub until: Option<u64>,
    pub reason: String,
    /// The name of whoever imposed it, unless that was the host.
    pub by: String,
}

impl Sanction {
    /// One that names this person, for ever and for no reason.
    pub fn on(client: &ClientInfo) -> Sanction {
        let ClientInfo { identity, address, .. } = *client;
        let name = client.name().to_owned();
        Sanction { name, identity, address: Some(address), ..Sanction::default() }
    }

    pub fn is_in_force(&self, unix_seconds: u64) -> bool {
        self.until.is_none_or(|until| unix_seconds < until)
    }

    /// `by_address` says whether the address alone is enough.
    pub(super) fn applies_to(&self, client: &ClientInfo, by_address: bool) -> bool {
        let is_same_identity = self.identity.is_some() && self.identity == client.identity;
        is_same_identity || (by_address && self.address == Some(client.address))
    }

    /// Sentences with the time left and the reason, each after a space, if it has them.
    pub fn details(&self, unix_seconds: u64) -> String {
        let left = self.until.map(|until| rough_duration(until.saturating_sub(unix_seconds)));
        let mut text = left.map(|left| format!(" Time left: {left}.")).unwrap_or_default();
        if !self.reason.is_empty() {
            text += &format!(" Reason: {}", self.reason);
        }
        text
    }
}

/// In the largest unit of which there are at least two, rounded up.
pub fn rough_duration(seconds: u64) -> String {
    let units = [(86_400, "d"), (3600, "h"), (60, "min")];
    let (length, unit) =
        units.into_iter().find(|(length, _)| seconds >= 2 * length).unwrap_or((1, "s"));
    format!("{} {unit}", seconds.div_ceil(length))
}
