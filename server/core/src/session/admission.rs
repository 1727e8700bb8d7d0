//! Decides whether a client may join or rejoin, and welcomes it.

use std::net::IpAddr;

use tallyho_protocol::CloseReason;
use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::pilot_names::pilot_name;
use tracing::info;

use super::access::Refusal;
use super::journal::Entry;
use super::member::Member;
use super::spectator_count::SpectatorCount;
use super::{ClientInfo, Link, RoomState, chat, game_events, league, leaving, pings, seating};

/// For someone whose own name has a word of the filter in it.
const FILTERED_NAME: &str = "Pilot";

/// Returns the client's seat, or `None` if it is to be a spectator. It also changes the client's
/// name to the one that everyone will see.
pub(super) fn find_place(
    state: &mut RoomState<impl Link>,
    client: &mut ClientInfo,
) -> Result<Option<Seat>, Refusal> {
    state.access.check(client)?;
    let mut name = pilot_name(client.name()).ok_or(CloseReason::BlankName)?;
    if state.community.word_filter.censor(&name) != name {
        FILTERED_NAME.clone_into(&mut name);
    }
    if state.community.is_members_only && state.access.role_of(client).is_none() {
        client.hello.name = name;
        state.departures.add_unless_listed(client);
        return Err(CloseReason::MembersOnly.into());
    }
    client.hello.spectate |= state.league.shuts_out(client);
    Ok(seat_or_watch(state, client, &name)?)
}

fn seat_or_watch(
    state: &mut RoomState<impl Link>,
    client: &mut ClientInfo,
    wanted_name: &str,
) -> Result<Option<Seat>, CloseReason> {
    let was_connected = displace_old_connection(state, client)?;
    // Checked first, or a pilot who is refused would have lost their seat for nothing.
    if client.hello.spectate && !state.has_room_to_watch() {
        return Err(if state.is_draining {
            CloseReason::Draining
        } else {
            CloseReason::NoRoomToWatch
        });
    }
    match state.held_seats.take(|held_for| held_for.has_same_identity(client)) {
        Some(held) if client.hello.spectate => seating::give_up(state, held.seat, &held.client),
        Some(held) => {
            state.game.resume(held.seat);
            seating::adopt_pilot_name(&state.game, held.seat, client);
            return Ok(Some(held.seat));
        }
        None if state.is_draining && !was_connected => return Err(CloseReason::Draining),
        // A spectator may come back to a draining match, but gains no seat by it.
        None => client.hello.spectate |= state.is_draining,
    }
    if !client.hello.spectate && !state.has_room_to_fly(client) {
        return Err(CloseReason::Full);
    }
    make_room_at_address(state, client.address)?;

    seating::reserve_names(state);
    client.hello.name = state.game.unused_name(wanted_name);
    if client.hello.spectate {
        return Ok(None);
    }
    let seat = seating::take(state, client).ok_or(CloseReason::Full)?;
    seating::adopt_pilot_name(&state.game, seat, client);
    Ok(Some(seat))
}

/// Closes any connection with the same identity, and returns whether there was one. Most often it
/// belongs to a program that was killed, and has yet to time out. Its seat is held for the new one.
fn displace_old_connection(
    state: &mut RoomState<impl Link>,
    client: &ClientInfo,
) -> Result<bool, CloseReason> {
    let Some(old) = state.members.all().find(|old| old.client.has_same_identity(client)) else {
        return Ok(false);
    };
    // Otherwise two programs with one identity would take the seat from each other for ever.
    if client.hello.rejoining && client.hello.instance != old.client.hello.instance {
        return Err(CloseReason::Displaced);
    }
    old.link.close(CloseReason::Displaced);
    if let Some(old) = state.members.remove(old.id())
        && let Some(seat) = old.seat()
    {
        state.held_seats.hold(seat, old.client, state.game.tick());
    }
    Ok(true)
}

/// An address at its limit gives up its oldest held seat, so that it cannot hoard them. If it has
/// none, the client is refused.
fn make_room_at_address(
    state: &mut RoomState<impl Link>,
    address: IpAddr,
) -> Result<(), CloseReason> {
    let is_at_address = |client: &ClientInfo| client.address == address;
    let count = state.everyone().filter(|client| is_at_address(client)).count();
    if count >= state.limits.max_per_address {
        let oldest = state.held_seats.take(is_at_address).ok_or(CloseReason::CrowdedAddress)?;
        leaving::release_seat(state, oldest);
    }
    Ok(())
}

/// Makes the client a member, and queues the events that bring it up to date.
pub(super) fn welcome<L: Link>(
    state: &mut RoomState<L>,
    spectator_count: &SpectatorCount,
    client: ClientInfo,
    link: L,
    seat: Option<Seat>,
) {
    // The welcome covers all that has happened so far, so those events go only to the others.
    game_events::dispatch(state);
    info!(pilot = client.name(), address = %client.address, spectator = seat.is_none(), "joined");

    let is_first = !client.hello.rejoining && state.everyone().next().is_none();
    state.journal.add(Entry::Joined { name: client.name().to_owned(), is_first });

    let mut member = Member::new(client, link, seat, state.game.tick(), state.step);
    member.role = state.access.role_of(&member.client);
    let replicator = &mut member.replicator;
    replicator.queue_event(&Event::Welcome(Box::new(state.game.welcome(seat, &state.name))));
    replicator.queue_event(&Event::Pings(pings::all_announced(&state.members)));
    replicator.queue_event(&Event::Spectators(spectator_count.announced()));
    if let Some(votes) = &state.votes {
        replicator.queue_event(&Event::Ballot(votes.ballot()));
    }
    if !member.client.hello.rejoining {
        for line in &state.greeting {
            replicator.queue_event(&chat::from_server(line));
        }
    }
    if state.league.shuts_out(&member.client) {
        replicator.queue_event(&chat::from_server(league::TEAMS_ARE_LOCKED));
    }
    state.members.insert(member);
    seating::reserve_names(state);
}
