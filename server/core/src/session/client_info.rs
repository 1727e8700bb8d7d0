//! Who is at the other end of a connection.

use std::net::IpAddr;

use tallyho_protocol::Hello;

use crate::link::LinkId;

/// A client that has finished the handshake and given the right password.
#[derive(Clone)]
pub struct ClientInfo {
    /// Once the client is admitted, the name in it is the one that everyone sees.
    pub hello: Hello,
    /// The fingerprint of the client's key. A guest has none.
    pub identity: Option<[u8; 32]>,
    pub address: IpAddr,
    pub link: LinkId,
}

/// By what a person is known again. A guest can be only for as long as they stay connected.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PersonKey {
    Identity([u8; 32]),
    Guest(LinkId),
}

impl ClientInfo {
    pub(super) fn key(&self) -> PersonKey {
        self.identity.map_or(PersonKey::Guest(self.link), PersonKey::Identity)
    }

    pub(super) fn name(&self) -> &str {
        &self.hello.name
    }

    /// Never true of a guest.
    pub(super) fn has_same_identity(&self, other: &ClientInfo) -> bool {
        self.identity.is_some() && self.identity == other.identity
    }
}
