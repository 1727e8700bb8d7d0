//! Sends members their events and snapshots, and disconnects any who have stopped reading.

use std::time::Duration;

use tallyho_protocol::CloseReason;
use tallyho_sim::events::{Event, Role, Standing};

use super::delay_line::DelayLine;
use super::member::Member;
use super::{Link, RoomState, leaving};
use crate::replication::{InputFeedback, TickState};

/// With more clients than this, each sends its inputs in half as many packets.
const MAX_UNCROWDED_MEMBERS: usize = 48;

/// The work of serving one client in one tick. It shares nothing with another's that either changes.
pub struct Update<'a, L> {
    member: &'a mut Member<L>,
    current: TickState<'a>,
    step: u64,
    is_reading: bool,
}

impl<L: Link> Update<'_, L> {
    pub fn send(&mut self) {
        let member = &mut *self.member;
        let seat = member.seat();
        let mut take_feedback = || InputFeedback {
            deadline: member.inputs.take_deadline(),
            late_inputs: member.inputs.late_count(),
            prediction: member.prediction.verdict(),
        };
        self.is_reading = match &member.delay {
            None => member.replicator.send(&member.link, self.current, seat, take_feedback),
            Some(line) => {
                let link = line.entrance(&member.link, self.step);
                let delay = Duration::from_secs(line.seconds().into());
                member.replicator.send_delayed(&link, self.current, delay, take_feedback());
                true
            }
        };
    }
}

/// Starts, runs and ends the spectators' delays. Those who moderate must see the present.
pub(super) fn step_delays(state: &mut RoomState<impl Link>) {
    let mut not_reading = Vec::new();
    for member in state.members.all_mut() {
        let is_delayed = member.seat().is_none() && member.role < Some(Role::Moderator);
        let seconds = if is_delayed { state.community.spectator_delay_seconds } else { 0 };
        let mut is_reading = true;
        if let Some(line) = member.delay.take_if(|line| line.seconds() != seconds) {
            is_reading &= line.end(&member.link);
        }
        if let Some(line) = &mut member.delay {
            is_reading &= line.release(&member.link, state.step);
        } else if seconds > 0 {
            // The welcome, and the reason for the wait, go out at once.
            member.standing = Standing { delay_seconds: seconds, wait: None, ..member.standing };
            member.replicator.queue_event(&Event::Standing(member.standing));
            is_reading &= member.replicator.send_events(&member.link, state.game.tick());
            member.delay = Some(DelayLine::new(seconds, &state.game));
        }
        not_reading.extend((!is_reading).then(|| member.id()));
    }
    for id in not_reading {
        leaving::disconnect(state, id, CloseReason::NotReading);
    }
}

/// `send` must call [`Update::send`] on each.
pub(super) fn send_updates<L: Link>(
    state: &mut RoomState<L>,
    is_paused: bool,
    send: impl FnOnce(&mut [Update<L>]),
) {
    let RoomState { members, game, entities, seat_left, step, .. } = state;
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
        Vec::from_iter(due.map(|member| Update { member, current, step: *step, is_reading: true }));
    send(&mut updates);

    let not_reading = updates.iter().filter(|update| !update.is_reading);
    for id in Vec::from_iter(not_reading.map(|update| update.member.id())) {
        leaving::disconnect(state, id, CloseReason::NotReading);
    }
}
