//! Moves members between a seat and the spectators.
//!
//! A pilot who asks to watch gives up their seat at once. A spectator who asks to fly only has
//! their [`SeatRequest`] marked, and is seated by a later tick.

use tracing::info;

use super::member::{Member, Place};
use super::seat_request::SeatRequest;
use super::{Link, LinkId, RoomState, chat, game_events, league, seating};

pub(super) fn ask_to_watch(state: &mut RoomState<impl Link>, id: LinkId) {
    if state.members.seat_of(id).is_none() {
        set_wants_seat(state, id, false);
    } else if state.has_room_to_watch() {
        let request = SeatRequest::after_choosing_to_watch(state.game.tick());
        make_spectator(state, id, request);
    } else {
        chat::notify(&mut state.members, id, "There is no room for another spectator.");
    }
}

pub(super) fn ask_to_fly(state: &mut RoomState<impl Link>, id: LinkId) {
    let Some(member) = state.members.get(id).filter(|member| member.seat().is_none()) else {
        return;
    };
    if state.league.shuts_out(&member.client) {
        chat::notify(&mut state.members, id, league::TEAMS_ARE_LOCKED);
    } else if !state.has_room_to_fly(&member.client) {
        chat::notify(&mut state.members, id, "Every seat is taken.");
    } else if state.is_draining {
        chat::notify(&mut state.members, id, "The server is about to close.");
    } else {
        set_wants_seat(state, id, true);
    }
}

fn set_wants_seat(state: &mut RoomState<impl Link>, id: LinkId, is_wanted: bool) {
    if let Some(member) = state.members.get_mut(id)
        && let Some(request) = member.seat_request_mut()
    {
        request.set_wanted(is_wanted);
    }
}

/// Seats at most one spectator in a tick: of those who are due, the one who connected first.
pub(super) fn seat_next_waiting(state: &mut RoomState<impl Link>) {
    let now = state.game.tick();
    let is_due = |member: &&Member<_>| {
        member.seat_request().is_some_and(|request| request.is_due(now))
            && !state.league.shuts_out(&member.client)
            && state.has_room_to_fly(&member.client)
    };
    let waiting = state.members.all().find(is_due).map(Member::id);
    if let Some(id) = waiting.filter(|_| !state.is_draining) {
        make_pilot(state, id);
    }
}

fn make_pilot(state: &mut RoomState<impl Link>, id: LinkId) {
    let Some(member) = state.members.get(id) else { return };
    let client = member.client.clone();
    seating::reserve_names_except(state, Some(id));
    let Some(seat) = seating::take(state, &client) else {
        seating::reserve_names(state);
        return;
    };
    // The client has to learn of the new pilot before it is told that the seat is its own.
    game_events::dispatch(state);

    let Some(member) = state.members.get_mut(id) else { return };
    seating::adopt_pilot_name(&state.game, seat, &mut member.client);
    info!(pilot = member.client.name(), "took a seat");
    member.change_place(Place::Pilot(seat));
}

/// The caller has checked that there is room for another spectator.
pub(super) fn make_spectator(state: &mut RoomState<impl Link>, id: LinkId, request: SeatRequest) {
    let Some(member) = state.members.get_mut(id) else { return };
    let Some(seat) = member.seat() else { return };
    // Their next seat is set up from the hello, so their choice of aircraft is kept there.
    let kind = state.game.pilot(seat).and_then(|pilot| pilot.preferences.kind);
    member.client.hello.aircraft = kind.map(|kind| state.game.aircraft_types()[kind].name.clone());
    info!(pilot = member.client.name(), "became a spectator");
    member.change_place(Place::Spectator(request));
    let client = member.client.clone();

    if let Some(votes) = &mut state.votes {
        votes.withdraw(id);
    }
    // The name is reserved first, or the bot that takes the seat could take the name too.
    seating::reserve_names(state);
    seating::give_up(state, seat, &client);
}
