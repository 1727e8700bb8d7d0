//! Queues one event for many members, and for the replay.

use std::collections::BTreeSet;

use tallyho_protocol::frame;
use tallyho_sim::events::Event;
use tallyho_sim::ids::{Seat, Team};

use super::{Link, RoomState};

pub(super) fn to_everyone(state: &mut RoomState<impl Link>, event: &Event) {
    to_seats(state, event, |_| true);
}

pub(super) fn to_team(state: &mut RoomState<impl Link>, event: &Event, team: Team) {
    let teammates = state.game.pilots().filter(|pilot| pilot.info.team == Some(team));
    let seats: BTreeSet<Seat> = teammates.map(|pilot| pilot.info.seat).collect();
    to_seats(state, event, |seat| seats.contains(&seat));
}

/// Spectators and the replay count as [`Seat::NOBODY`]. The event is encoded at most once.
pub(super) fn to_seats(
    state: &mut RoomState<impl Link>,
    event: &Event,
    is_recipient: impl Fn(Seat) -> bool,
) {
    if is_recipient(Seat::NOBODY) {
        state.recording.record_event(state.game.tick(), event);
    }
    let mut framed = None;
    for member in state.members.all_mut() {
        let seat = member.seat();
        let replicator = &mut member.replicator;
        if is_recipient(seat.unwrap_or(Seat::NOBODY))
            && replicator.would_notice(event, &state.entities)
        {
            replicator.queue_framed_event(event, framed.get_or_insert_with(|| frame(event)), seat);
        }
    }
}
