//! Tells everyone how many are watching, whenever that changes.

use tallyho_sim::events::Event;

use super::{Link, RoomState, broadcast};

#[derive(Default)]
pub(super) struct SpectatorCount {
    announced: u16,
}

impl SpectatorCount {
    /// The count that the members have, which a newcomer starts from.
    pub fn announced(&self) -> u16 {
        self.announced
    }

    pub fn announce_change(&mut self, state: &mut RoomState<impl Link>) {
        let count = state.members.spectators().count() as u16;
        if count != self.announced {
            self.announced = count;
            broadcast::to_everyone(state, &Event::Spectators(count));
        }
    }
}
