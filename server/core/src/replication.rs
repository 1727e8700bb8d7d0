//! Keeps each client's copy of the match up to date.
//!
//! State goes out in snapshots: datagrams that each stand alone, so a lost one is never resent.
//! Anything that must arrive is an event, on the reliable stream. For each client, a [`Replicator`]
//! does this 30 times a second:
//!
//! 1. `events` sends the events that have queued up.
//! 2. `send_rate` says how many bytes the link can take.
//! 3. `snapshot` builds a snapshot of that size, and `interest` chooses what goes into it, by the
//!    weights in `priority`. It chooses only among what the client may know of, which `perception`
//!    decides for a pilot and `spectator_filter` for a spectator.
//!
//! The work that is the same for all clients is done once a tick, in the [`EntityCache`].

mod entity_cache;
mod events;
mod interest;
mod perception;
mod priority;
mod send_rate;
mod snapshot;
mod spectator_filter;

pub(crate) use entity_cache::EntityCache;
use events::EventQueue;
pub(crate) use events::is_relevant_to;
use send_rate::{SNAPSHOT_INTERVAL_TICKS, SendRate};
use snapshot::SnapshotBuilder;
#[cfg(test)]
pub(crate) use snapshot::own_aircraft;
pub(crate) use snapshot::{InputFeedback, TickState};
use tallyho_protocol::{Inputs, frame};
use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

use crate::link::Link;

/// A client that acknowledges no new snapshot for this long is connected but not reading. A link
/// that is dead, even in one direction only, has timed out by then.
const ACK_TIMEOUT_TICKS: i32 = ticks(30.0);

/// Sends the match to one client.
pub(crate) struct Replicator {
    events: EventQueue,
    send_rate: SendRate,
    snapshots: SnapshotBuilder,
    /// Whether the match was paused when this client's last snapshot was due.
    was_paused: bool,
}

impl Replicator {
    pub fn new(now: Tick) -> Replicator {
        Replicator {
            events: EventQueue::default(),
            send_rate: SendRate::new(now),
            snapshots: SnapshotBuilder::default(),
            was_paused: false,
        }
    }

    pub fn queue_event(&mut self, event: &Event) {
        self.queue_framed_event(&frame(event));
    }

    /// For an event that is encoded once and sent to many.
    pub fn queue_framed_event(&mut self, framed: &[u8]) {
        self.events.push(framed);
    }

    /// Reads the snapshot acknowledgement and the spectator's camera that come with inputs.
    pub fn receive(&mut self, inputs: &Inputs, now: Tick) {
        self.send_rate.receive_ack(inputs.newest_snapshot, now);
        if let Some(camera) = inputs.camera_pose {
            self.snapshots.set_camera(camera);
        }
    }

    /// Call it when real time has passed without ticks: in a pause, or after a stall.
    pub fn ignore_pending_acks(&mut self, now: Tick) {
        self.send_rate.ignore_pending_acks(now);
    }

    /// Clients with an even `number` are served on even ticks, and the rest on odd ticks,
    /// which spreads the work.
    pub fn is_snapshot_due(&self, number: u64, current: TickState) -> bool {
        let is_own_tick = u64::from(current.game.tick().0 % SNAPSHOT_INTERVAL_TICKS)
            == number % u64::from(SNAPSHOT_INTERVAL_TICKS);
        // A client stops its clock when it learns of a pause, and starts it when it learns of the
        // end, so neither message may wait.
        is_own_tick || current.is_paused || self.was_paused
    }

    /// Sends the queued events, and a snapshot if the send rate allows one. `take_feedback` is
    /// called only for a snapshot. False if the client has fallen too far behind in reading either.
    #[must_use]
    pub fn send(
        &mut self,
        link: &impl Link,
        current: TickState,
        seat: Option<Seat>,
        take_feedback: impl FnOnce() -> InputFeedback,
    ) -> bool {
        let now = current.game.tick();
        let aircraft_count = current.entities.aircraft().len();
        self.was_paused = current.is_paused;
        if current.is_paused {
            self.ignore_pending_acks(now);
        }
        self.send_rate.charge_for_events(self.events.queued_bytes(), aircraft_count);
        // Events take longer to reach the socket. They go first, to share the snapshot's packet.
        let is_reading_events = self.send_events(link);
        if let Some(budget_bytes) = self.send_rate.take_budget(now, aircraft_count) {
            let feedback = take_feedback();
            let round_trip = || link.round_trip();
            self.snapshots.look_around(current, seat, self.send_rate.round_trip_ticks());
            let snapshot = self.snapshots.build(current, seat, feedback, round_trip, budget_bytes);
            link.send_snapshot(snapshot);
            let lost = self.snapshots.take_lost();
            if !lost.is_empty() {
                self.queue_event(&Event::OutOfSight(now, lost));
            }
        }
        is_reading_events && now - self.send_rate.newest_ack() < ACK_TIMEOUT_TICKS
    }

    /// False if the client has too much unread to take them.
    #[must_use]
    pub fn send_events(&mut self, link: &impl Link) -> bool {
        self.events.flush(link)
    }
}
