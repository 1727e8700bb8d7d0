//! Removes a person who is kicked, banned or voted out, even if their seat is only being held.

use tallyho_protocol::CloseReason;
use tallyho_sim::ids::Seat;

use super::{ClientInfo, Link, LinkId, RoomState, Sanction, leaving};

/// A bot is left where it is.
pub(super) fn kick_seat(state: &mut RoomState<impl Link>, seat: Seat) {
    let found = state.seated().find(|&(taken, _)| taken == seat).map(|(_, client)| client.link);
    if let Some(id) = found {
        expel(state, id, CloseReason::Kicked, "");
    }
}

/// Finds the person by their identity, under any name. A guest is found by name and address.
pub(super) fn find<L>(state: &RoomState<L>, person: &Sanction) -> Option<LinkId> {
    let is_person = |client: &&ClientInfo| match client.identity {
        Some(identity) => person.identity == Some(identity),
        None => {
            person.identity.is_none()
                && person.name == client.name()
                && person.address == Some(client.address)
        }
    };
    Some(state.everyone().find(is_person)?.link)
}

/// They are told the sanction's length and reason.
pub(super) fn expel_person(
    state: &mut RoomState<impl Link>,
    person: &Sanction,
    reason: CloseReason,
) {
    if let Some(id) = find(state, person) {
        expel(state, id, reason, &person.details(state.access.unix_seconds()));
    }
}

/// Removes everyone at the ban's address who has no role.
pub(super) fn expel_address(state: &mut RoomState<impl Link>, ban: &Sanction) {
    let is_hit = |client: &&ClientInfo| {
        ban.address == Some(client.address) && state.access.role_of(client).is_none()
    };
    let details = ban.details(state.access.unix_seconds());
    for id in Vec::from_iter(state.everyone().filter(is_hit).map(|client| client.link)) {
        expel(state, id, CloseReason::Banned, &details);
    }
}

fn expel(state: &mut RoomState<impl Link>, id: LinkId, reason: CloseReason, details: &str) {
    let Some(client) = state.everyone().find(|client| client.link == id).cloned() else { return };
    if reason == CloseReason::Kicked {
        state.access.remember_kick(&client);
    }
    match state.held_seats.take(|client| client.link == id) {
        Some(held) => leaving::release_seat(state, held),
        None => leaving::disconnect_with(state, id, reason, details),
    }
}
