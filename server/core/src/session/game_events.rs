//! Passes the game's events on to members and the replay, and reacts to a round's end and start.

use tallyho_sim::events::Event;

use super::votes::Votes;
use super::{Link, RoomState, broadcast, round_stats};
use crate::replication::is_relevant_to;

/// Takes every event that the game has. Call it before queueing an event that refers to them.
pub(super) fn dispatch(state: &mut RoomState<impl Link>) {
    let events: Vec<Event> = state.game.drain_events().collect();
    for event in events {
        broadcast::to_seats(state, &event, |seat| is_relevant_to(&event, seat));
        match event {
            // Only its pilot is sent a stunt, but a replay shows everyone's.
            Event::Stunt { .. } => state.recording.record_event(state.game.tick(), &event),
            // The game repeats this event when a finished vote brings the next round forward.
            Event::RoundEnded(_) if state.votes.is_none() => on_round_ended(state),
            Event::RoundStarted(_) => on_round_started(state),
            _ => {}
        }
    }
}

fn on_round_ended(state: &mut RoomState<impl Link>) {
    round_stats::log_everyone(state, true);
    let votes = Votes::new(state.playlist.choices(&state.game));
    broadcast::to_everyone(state, &Event::Ballot(votes.ballot()));
    state.votes = Some(votes);
}

fn on_round_started(state: &mut RoomState<impl Link>) {
    state.votes = None;
    for member in state.members.all_mut() {
        member.start_round(state.game.tick());
    }
}
