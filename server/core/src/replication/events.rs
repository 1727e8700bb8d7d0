//! Delivers events on the reliable stream: who is sent each one, and the queue in which they wait.

use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Target};

use crate::link::Link;

/// Whether the client in a seat is sent one of the game's events. Spectators count as
/// [`Seat::NOBODY`].
pub(crate) fn is_relevant_to(event: &Event, seat: Seat) -> bool {
    match *event {
        Event::Hit { shooter, victim, .. } => {
            shooter == Some(seat) || matches!(victim, Target::Aircraft(id) if id.seat == seat)
        }
        Event::Points { seat: earner, .. } | Event::Stunt { seat: earner, .. } => earner == seat,
        _ => true,
    }
}

/// One client's framed events. They wait for its next snapshot, so that both share a packet.
#[derive(Default)]
pub(super) struct EventQueue {
    frames: Vec<u8>,
}

impl EventQueue {
    pub fn push(&mut self, framed: &[u8]) {
        self.frames.extend_from_slice(framed);
    }

    pub fn queued_bytes(&self) -> usize {
        self.frames.len()
    }

    /// False if the client has too much unread to take them.
    #[must_use]
    pub fn flush(&mut self, link: &impl Link) -> bool {
        self.frames.is_empty() || link.send_events(std::mem::take(&mut self.frames))
    }
}
