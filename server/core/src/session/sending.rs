//! Sends members their events and snapshots, and disconnects any who have stopped reading.

use tallyho_protocol::CloseReason;

use super::member::Member;
use super::{Link, RoomState, leaving};
use crate::replication::{InputFeedback, TickState};

/// With more clients than this, each sends its inputs in half as many packets.
const MAX_UNCROWDED_MEMBERS: usize = 48;

/// The work of serving one client in one tick. It shares nothing with another's that either changes.
pub struct Update<'a, L> {
    member: &'a mut Member<L>,
    current: TickState<'a>,
    is_reading: bool,
}

impl<L: Link> Update<'_, L> {
    pub fn send(&mut self) {
        let member = &mut *self.member;
        let seat = member.seat();
        let take_feedback = || InputFeedback {
            deadline: member.inputs.take_deadline(),
            late_inputs: member.inputs.late_count(),
            prediction: member.prediction.verdict(),
        };
        self.is_reading = member.replicator.send(&member.link, self.current, seat, take_feedback);
    }
}

/// `send` must call [`Update::send`] on each.
pub(super) fn send_updates<L: Link>(
    state: &mut RoomState<L>,
    is_paused: bool,
    send: impl FnOnce(&mut [Update<L>]),
) {
    let RoomState { members, game, entities, seat_left, .. } = state;
    if members.is_empty() {
        return;
    }
    entities.refresh(game, members.spectators().next().is_some(), *seat_left);
    let is_crowded = members.len() > MAX_UNCROWDED_MEMBERS;
    let current = TickState { game, entities, is_paused, is_crowded };
    let due = members.all_mut().filter(|member| {
        let number = member.seat().map_or(member.id().0, |seat| seat.0.into());
        member.replicator.is_snapshot_due(number, current)
    });
    let mut updates =
        Vec::from_iter(due.map(|member| Update { member, current, is_reading: true }));
    send(&mut updates);

    let not_reading = updates.iter().filter(|update| !update.is_reading);
    for id in Vec::from_iter(not_reading.map(|update| update.member.id())) {
        leaving::disconnect(state, id, CloseReason::NotReading);
    }
}
