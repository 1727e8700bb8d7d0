//! Sends members their events and snapshots, and disconnects any who have stopped reading.

use tallyho_protocol::CloseReason;

use super::{Link, RoomState, leaving};
use crate::replication::{EntityCache, TickState};

pub(super) fn send_updates(
    state: &mut RoomState<impl Link>,
    entities: &mut EntityCache,
    is_paused: bool,
) {
    if state.members.is_empty() {
        return;
    }
    entities.refresh(&state.game, state.members.spectators().next().is_some(), state.seat_left);
    let current = TickState { game: &state.game, entities, is_paused };
    let mut not_reading = Vec::new();
    for member in state.members.all_mut() {
        let seat = member.seat();
        let number = seat.map_or(member.id().0, |seat| seat.0.into());
        if !member.replicator.is_snapshot_due(number, current) {
            continue;
        }
        let take_feedback = || member.inputs.take_feedback();
        if !member.replicator.send(&member.link, current, seat, take_feedback) {
            not_reading.push(member.id());
        }
    }
    for id in not_reading {
        leaving::disconnect(state, id, CloseReason::NotReading);
    }
}
