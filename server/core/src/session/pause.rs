//! The pause, which only someone who is alone on the server can have.

use super::members::Members;
use crate::link::LinkId;

#[derive(Default)]
pub(super) struct Pause {
    /// The match stands still for as long as this is the only connection.
    paused_for: Option<LinkId>,
}

impl Pause {
    /// It has no effect unless exactly one client is connected.
    pub fn request<L>(&mut self, members: &Members<L>) {
        self.paused_for = members.only_member();
    }

    /// Called for every tick that runs, so that a pause which a newcomer has ended does not come
    /// back when they leave.
    pub fn clear(&mut self) {
        self.paused_for = None;
    }

    pub fn is_active<L>(&self, members: &Members<L>) -> bool {
        self.paused_for.is_some() && self.paused_for == members.only_member()
    }
}
