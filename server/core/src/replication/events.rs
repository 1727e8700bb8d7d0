//! Delivers events on the reliable stream: who is sent each one, and the queue in which they wait.

use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Target};
use tallyho_sim::tick::{Tick, ticks};

use crate::link::Link;

/// In a match of more pilots than this, news of other people's fights is sent in batches, because
/// each write to the stream costs more than its bytes do.
const MAX_UNBATCHED_PILOTS: usize = 32;
const BATCH_TICKS: i32 = ticks(0.25);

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

/// Whether the client in a seat would notice if the event waited for a batch.
fn is_urgent_for(event: &Event, seat: Option<Seat>) -> bool {
    match *event {
        // Snapshots show a near aircraft's end at once.
        Event::Kill(kill) => {
            seat.is_some() && [Some(kill.victim.seat), kill.killer].contains(&seat)
        }
        Event::Scored(scorer, _) => Some(scorer) == seat,
        Event::OutOfSight(..) | Event::Pings(_) | Event::TeamScores(_) | Event::Objective(..) => {
            false
        }
        _ => true,
    }
}

/// One client's framed events. They wait for a snapshot, so that both share a packet.
#[derive(Default)]
pub(super) struct EventQueue {
    frames: Vec<u8>,
    is_urgent: bool,
    last_flush: Option<Tick>,
}

impl EventQueue {
    /// `seat` is the client's.
    pub fn push(&mut self, event: &Event, framed: &[u8], seat: Option<Seat>) {
        self.frames.extend_from_slice(framed);
        self.is_urgent |= is_urgent_for(event, seat);
    }

    /// How many bytes are to be sent now: all that are queued, or none.
    pub fn due_bytes(&self, now: Tick, pilot_count: usize) -> usize {
        let is_due = self.is_urgent
            || pilot_count <= MAX_UNBATCHED_PILOTS
            || self.last_flush.is_none_or(|then| now - then >= BATCH_TICKS);
        if is_due { self.frames.len() } else { 0 }
    }

    /// Sends up to `max_bytes`, and leaves the rest urgent. False if the client has too much unread to
    /// take them.
    #[must_use]
    pub fn flush(&mut self, link: &impl Link, now: Tick, max_bytes: usize) -> bool {
        let rest = self.frames.split_off(max_bytes.min(self.frames.len()));
        let sent = std::mem::replace(&mut self.frames, rest);
        self.is_urgent = !self.frames.is_empty();
        self.last_flush = Some(now);
        sent.is_empty() || link.send_events(sent)
    }
}
