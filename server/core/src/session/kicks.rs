//! Removes a person whom the host has kicked or banned, even if their seat is only being held.

use tallyho_protocol::CloseReason;
use tallyho_sim::ids::Seat;

use super::bans::Bans;
use super::{Ban, ClientInfo, Link, RoomState, leaving};

/// A bot is left where it is.
pub(super) fn kick_seat(state: &mut RoomState<impl Link>, bans: &mut Bans, seat: Seat) {
    let Some(pilot) = state.game.pilot(seat) else { return };
    let name = pilot.info.name.clone();
    expel_by_name(state, bans, &name, CloseReason::Kicked);
}

/// Finds the person by their identity, under any name. A guest is found by name and address.
pub(super) fn expel_person(
    state: &mut RoomState<impl Link>,
    bans: &mut Bans,
    person: &Ban,
    reason: CloseReason,
) {
    let is_person = |client: &&ClientInfo| match client.identity {
        Some(identity) => person.identity == Some(identity),
        None => {
            person.identity.is_none()
                && person.name == client.name()
                && person.address == Some(client.address)
        }
    };
    let Some(client) = state.everyone().find(is_person) else { return };
    let name = client.name().to_owned();
    expel_by_name(state, bans, &name, reason);
}

fn expel_by_name(
    state: &mut RoomState<impl Link>,
    bans: &mut Bans,
    name: &str,
    reason: CloseReason,
) {
    let Some(client) = state.everyone().find(|client| client.name() == name) else { return };
    let id = client.link;
    if reason == CloseReason::Kicked {
        bans.remember_kick(client);
    }
    match state.held_seats.take(|client| client.link == id) {
        Some(held) => leaving::release_seat(state, held),
        None => leaving::disconnect(state, id, reason),
    }
}
