//! The server's events, as they travel on the reliable stream.

use tallyho_sim::events::Event;

use crate::Message;

impl Message for Event {
    /// A welcome with every seat and every aircraft type filled is under this.
    const MAX_BYTES: usize = 512 * 1024;

    fn is_valid(&self) -> bool {
        Event::is_valid(self)
    }
}
