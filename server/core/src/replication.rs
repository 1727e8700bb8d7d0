//! Keeps each client's copy of the match up to date.
//!
//! State goes out in snapshots: datagrams that each stand alone, so a lost one is never resent.
//! Anything that must arrive is an event, on the reliable stream. For each client, a [`Replicator`]
//! does this 30 times a second:
//!
//! 1. `send_rate` says how many bytes the link can take.
//! 2. `snapshot` builds a snapshot of that size, and `interest` chooses what goes into it, by the
//!    weights in `priority`. It looks only at what is due by its `schedule`, and chooses only among
//!    what the client may know of. `perception` decides that for a pilot, and `spectator_filter` for
//!    a spectator.
//! 3. `events` sends the events that have queued up, in the same packet.
//!
//! The work that is the same for all clients is done once a tick, in the [`EntityCache`]. The rest
//! changes nothing but one client's own state, so clients can be served on several threads.

mod entity_cache;
mod events;
mod interest;
mod overhead;
mod perception;
mod priority;
mod schedule;
mod send_rate;
mod snapshot;
mod spectator_filter;

use std::time::Duration;

pub(crate) use entity_cache::EntityCache;
use events::EventQueue;
pub(crate) use events::is_relevant_to;
use overhead::Overhead;
use send_rate::{SNAPSHOT_INTERVAL_TICKS, SendRate};
#[cfg(test)]
pub(crate) use snapshot::own_aircraft;
pub(crate) use snapshot::{InputFeedback, Prediction, TickState, standstill};
use snapshot::{LinkTerms, SnapshotBuilder};
use tallyho_protocol::{Inputs, frame};
use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

use crate::link::Link;

/// A client that acknowledges no new snapshot for this long is connected but not reading. A link
/// that is dead, even in one direction only, has timed out by then.
const ACK_TIMEOUT_TICKS: i32 = ticks(30.0);
/// A client that has missed this much may have missed both sendings of some change.
const OUTAGE_TICKS: i32 = ticks(1.0);
/// About 120 kbit/s, which holds a league's sixteen aircraft.
const DELAYED_SNAPSHOT_BYTES: usize = 440;

/// Sends the match to one client.
pub(crate) struct Replicator {
    events: EventQueue,
    send_rate: SendRate,
    overhead: Overhead,
    snapshots: SnapshotBuilder,
    /// Whether the match was paused when this client's last snapshot was due.
    was_paused: bool,
    /// The tag of the round that the client is in. It ignores the snapshots of any other.
    clients_round: Option<u8>,
}

impl Replicator {
    pub fn new(now: Tick) -> Replicator {
        Replicator {
            events: EventQueue::default(),
            send_rate: SendRate::new(now),
            overhead: Overhead::default(),
            snapshots: SnapshotBuilder::default(),
            was_paused: false,
            clients_round: None,
        }
    }

    /// For an event that is meant for this client alone.
    pub fn queue_event(&mut self, event: &Event) {
        self.queue_framed_event(event, &frame(event), None);
    }

    /// For an event that is encoded once and sent to many. `seat` is this client's.
    pub fn queue_framed_event(&mut self, event: &Event, framed: &[u8], seat: Option<Seat>) {
        self.events.push(event, framed, seat);
    }

    /// False for the end of a far missile or flare, which the client never knew of.
    pub fn would_notice(&self, event: &Event, entities: &EntityCache) -> bool {
        match event {
            Event::ObjectEnded(ending) if ending.kind.is_ordnance() => {
                self.snapshots.would_notice(ending, entities)
            }
            _ => true,
        }
    }

    /// Reads the snapshot acknowledgement and the spectator's camera that come with inputs.
    pub fn receive(&mut self, inputs: &Inputs, now: Tick) {
        let previous_ack = self.send_rate.newest_ack();
        self.send_rate.receive(inputs, now);
        let has_new_round = self.clients_round.replace(inputs.round) != Some(inputs.round);
        if has_new_round || self.send_rate.newest_ack() - previous_ack > OUTAGE_TICKS {
            self.snapshots.resend_all();
        }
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
        let pilot_count = current.entities.aircraft.pilot_count();
        self.was_paused = current.is_paused;
        if current.is_paused {
            self.ignore_pending_acks(now);
        }
        let excess_bytes = self.overhead.take_excess(link);
        let snapshot = self.send_rate.take_budget(now, pilot_count).map(|budget_bytes| {
            let terms = LinkTerms {
                budget_bytes,
                halve_inputs: current.is_crowded || self.send_rate.halves_inputs(now),
                round_trip_ticks: self.send_rate.round_trip_ticks(),
                leeway: if seat.is_some() { Duration::ZERO } else { link.round_trip() },
                is_delayed: false,
            };
            self.snapshots.build(current, seat, take_feedback(), terms)
        });
        let lost = self.snapshots.take_lost();
        if !lost.is_empty() {
            self.queue_event(&Event::OutOfSight(now, lost));
        }

        // Events take longer to reach the socket. They go first, to share the snapshot's packet.
        let due_bytes = self.events.due_bytes(now, pilot_count);
        let event_bytes = self.send_rate.event_bytes(due_bytes, pilot_count);
        let is_reading_events = if current.is_paused {
            self.send_events(link, now)
        } else {
            event_bytes == 0 || self.events.flush(link, now, event_bytes)
        };
        let bytes = event_bytes + snapshot.as_ref().map_or(0, Vec::len);
        self.send_rate.spend(bytes + excess_bytes);
        self.overhead.note_sent(bytes, snapshot.is_some());
        if let Some(snapshot) = snapshot {
            link.send_snapshot(snapshot);
        }
        is_reading_events && now - self.send_rate.newest_ack() < ACK_TIMEOUT_TICKS
    }

    /// Like [`Self::send`], for a spectator whose `link` holds everything back by `delay`. Their
    /// acknowledgements come too late to steer by, so the rate is fixed.
    pub fn send_delayed(
        &mut self,
        link: &impl Link,
        current: TickState,
        delay: Duration,
        feedback: InputFeedback,
    ) {
        let now = current.game.tick();
        self.was_paused = current.is_paused;
        self.ignore_pending_acks(now);
        let terms = LinkTerms {
            budget_bytes: DELAYED_SNAPSHOT_BYTES,
            halve_inputs: current.is_crowded,
            round_trip_ticks: 0,
            leeway: delay + link.round_trip(),
            is_delayed: true,
        };
        let snapshot = self.snapshots.build(current, None, feedback, terms);
        let lost = self.snapshots.take_lost();
        if !lost.is_empty() {
            self.queue_event(&Event::OutOfSight(now, lost));
        }
        _ = self.send_events(link, now);
        link.send_snapshot(snapshot);
    }

    /// False if the client has too much unread to take them.
    #[must_use]
    pub fn send_events(&mut self, link: &impl Link, now: Tick) -> bool {
        self.events.flush(link, now, usize::MAX)
    }
}
