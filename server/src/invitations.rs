//! Gathers the ways to join a server. Some change while it runs, as a router or a directory answers.

use tallyho_transport::invitation::{BrowserLink, Invitations};

use crate::port_forwarding::ForwardingState;
use crate::registration::SharedInvitation;

#[derive(Clone)]
pub(crate) struct InvitationSource {
    pub lan: String,
    pub link: BrowserLink,
    pub forwarding: ForwardingState,
    pub directory: Option<SharedInvitation>,
}

impl InvitationSource {
    /// This never waits for the network.
    pub fn current(&self) -> Invitations {
        Invitations {
            lan: self.lan.clone(),
            link: self.link.clone(),
            internet: self.forwarding.get(),
            directory: self.directory.as_ref().map(|directory| directory.borrow().clone()),
        }
    }
}
