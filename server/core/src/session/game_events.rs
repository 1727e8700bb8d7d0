//! Passes the game's events on to members and the replay, and reacts to a round's end and start.

use tallyho_sim::events::Event;
use tallyho_sim::round::Winner;
use tracing::info;

use super::journal::{Entry, RoundResult};
use super::{Link, RoomState, broadcast, chat, league, next_round, ratings, round_stats};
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
            Event::RoundEnded(outcome) if state.votes.is_none() => {
                on_round_ended(state, &outcome.winner);
            }
            Event::Kill(kill) => ratings::note_kill(state, &kill),
            Event::RoundStarted(_) => on_round_started(state),
            _ => {}
        }
    }
}

fn on_round_ended(state: &mut RoomState<impl Link>, winner: &Winner) {
    let does_count = league::does_round_count(state);
    round_stats::log_everyone(state, does_count);
    let series = league::on_round_ended(state, winner);
    if does_count {
        ratings::rate_round(state, winner);
        let result = RoundResult::of(&state.game, winner, series.as_deref());
        info!(round = result.round, mode = result.mode, result = result.summary, "round over");
        state.journal.add(Entry::Round(result));
    }
    if let Some(series) = series {
        chat::announce(state, &series);
    }
    next_round::open_vote(state);
}

fn on_round_started(state: &mut RoomState<impl Link>) {
    state.votes = None;
    state.ratings.start_round();
    league::on_round_started(state);
    for member in state.members.all_mut() {
        member.start_round(state.game.tick());
    }
}
