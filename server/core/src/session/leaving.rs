//! What follows when a connection ends, or a held seat is released.

use tallyho_protocol::CloseReason;
use tallyho_sim::ids::Seat;
use tracing::info;

use super::held_seats::HeldSeat;
use super::journal::Entry;
use super::{ClientInfo, Link, LinkId, RoomState, seating};

/// Closes a connection, and holds no seat for it.
pub(super) fn disconnect(state: &mut RoomState<impl Link>, id: LinkId, reason: CloseReason) {
    disconnect_with(state, id, reason, "");
}

/// `details` follow the reason's own message.
pub(super) fn disconnect_with(
    state: &mut RoomState<impl Link>,
    id: LinkId,
    reason: CloseReason,
    details: &str,
) {
    let Some(member) = state.members.remove(id) else { return };
    info!(pilot = member.client.name(), reason = reason.name(), "left");
    member.link.close_with(reason, details);
    depart(state, member.seat(), member.client);
}

/// The connection ended without a close reason, so a pilot may be back. No seat is held for a
/// guest, who could not be recognised.
pub(super) fn lose_connection(state: &mut RoomState<impl Link>, id: LinkId) {
    let Some(member) = state.members.remove(id) else { return };
    info!(pilot = member.client.name(), "connection lost");
    let Some(seat) = member.seat() else {
        depart(state, None, member.client);
        return;
    };
    let now = state.game.tick();
    state.game.lose_link(seat, member.inputs.last_on_time().unwrap_or(now));
    if member.client.identity.is_some() {
        state.held_seats.hold(seat, member.client, now);
    } else {
        depart(state, Some(seat), member.client);
    }
}

pub(super) fn release_expired_seats(state: &mut RoomState<impl Link>) {
    while let Some(held) = state.held_seats.take_expired(state.game.tick()) {
        release_seat(state, held);
    }
}

pub(super) fn release_seat(state: &mut RoomState<impl Link>, held: HeldSeat) {
    depart(state, Some(held.seat), held.client);
}

/// Frees the seat and the name of a person who is gone for good.
fn depart(state: &mut RoomState<impl Link>, seat: Option<Seat>, client: ClientInfo) {
    if let Some(seat) = seat {
        seating::give_up(state, seat, &client);
    }
    seating::reserve_names(state);
    state.journal.add(Entry::Left { name: client.name().to_owned() });
    state.departures.add(client);
}
