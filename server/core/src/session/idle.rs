//! Makes spectators of pilots who are away from the controls, which frees their seats.

use tallyho_protocol::CloseReason;
use tallyho_sim::tick::TICKS_PER_SECOND;

use super::seat_request::SeatRequest;
use super::{Link, LinkId, RoomState, chat, league, leaving, spectating};

/// Checks once a second.
pub(super) fn step(state: &mut RoomState<impl Link>) {
    let now = state.game.tick();
    let may_idle = state.limits.idle_seconds == 0 || league::is_break(state);
    if may_idle || !now.0.is_multiple_of(TICKS_PER_SECOND as u32) {
        return;
    }
    for id in idle_pilots(state) {
        if state.has_room_to_watch() {
            spectating::make_spectator(state, id, SeatRequest::after_idling(now));
            chat::notify(&mut state.members, id, "You were idle, so you are watching now.");
        } else if state.limits.disconnects_idle {
            leaving::disconnect(state, id, CloseReason::Idle);
        }
    }
}

fn idle_pilots(state: &RoomState<impl Link>) -> Vec<LinkId> {
    let now = state.game.tick();
    let limit_seconds = f64::from(state.limits.idle_seconds);
    let is_idle = |seat| {
        let pilot = state.game.pilot(seat);
        pilot.is_some_and(|pilot| now.seconds_since(pilot.last_active()) >= limit_seconds)
    };
    let idle = state.members.pilots().filter(|&(seat, _)| is_idle(seat));
    idle.map(|(_, member)| member.id()).collect()
}
