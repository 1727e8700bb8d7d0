//! Gives people seats in the game and takes them back, carrying over their score and their name.

use tallyho_protocol::Hello;
use tallyho_sim::choice::choose;
use tallyho_sim::ids::{Seat, Team};

use super::{ClientInfo, Link, LinkId, RoomState, chat, league, ratings, round_stats};
use crate::game::{Game, Preferences};

/// Nobody may pass for the server in the chat, by this name or by the server's own.
const SERVER_NAME: &str = "Server";

/// Seats a person, with any progress from earlier in the round. `None` if people hold every seat.
pub(super) fn take(state: &mut RoomState<impl Link>, client: &ClientInfo) -> Option<Seat> {
    let find_aircraft =
        |name: &str| choose(state.game.aircraft_types(), |aircraft| &aircraft.name, name).ok();
    let kind = client.hello.aircraft.as_deref().and_then(find_aircraft);
    let Hello { team, special, insignia, .. } = client.hello;
    let team = state.league.side_of(client).or(team);
    let preferences = Preferences { kind, team, special, insignia };
    let progress = state.saved_progress.find(client, state.game.round().number);
    let seat = state.game.join(client.name(), preferences, progress)?;
    state.game.set_edge(seat, state.ratings.edge_of(client.identity));
    Some(seat)
}

/// Every seat that a person leaves goes through here, so that their score is kept.
pub(super) fn give_up(state: &mut RoomState<impl Link>, seat: Seat, client: &ClientInfo) {
    state.seat_left = Some(state.game.tick());
    ratings::note_leaver(state, seat, client.identity);
    if let Some(progress) = state.game.leave(seat) {
        round_stats::log_leaver(state, client, progress.score);
        state.saved_progress.save(client, progress);
    }
}

/// A spectator's request is ignored.
pub(super) fn change_preferences(
    state: &mut RoomState<impl Link>,
    id: LinkId,
    change: impl FnOnce(&mut Preferences),
) {
    if let Some(seat) = state.members.seat_of(id) {
        state.game.change_preferences(seat, change);
    }
}

pub(super) fn ask_for_team(state: &mut RoomState<impl Link>, id: LinkId, team: Team) {
    if state.members.get(id).is_some_and(|member| state.league.side_of(&member.client).is_some()) {
        chat::notify(&mut state.members, id, league::TEAMS_ARE_LOCKED);
    } else {
        change_preferences(state, id, |wanted| wanted.team = Some(team));
    }
}

/// The game has the last word on a pilot's name: it may have numbered it, or kept it with the seat.
pub(super) fn adopt_pilot_name(game: &Game, seat: Seat, client: &mut ClientInfo) {
    if let Some(pilot) = game.pilot(seat) {
        client.hello.name.clone_from(&pilot.info.name);
    }
}

/// Keeps new pilots and bots from taking the name of the server or of a spectator. Call it whenever
/// the spectators change.
pub(super) fn reserve_names(state: &mut RoomState<impl Link>) {
    reserve_names_except(state, None);
}

/// `except` is a spectator who is about to take a seat, and needs their own name to be free.
pub(super) fn reserve_names_except(state: &mut RoomState<impl Link>, except: Option<LinkId>) {
    let spectators = state.members.spectators().filter(|spectator| Some(spectator.id()) != except);
    let names = spectators.map(|spectator| spectator.client.name());
    state.game.reserve_names(names.chain([SERVER_NAME, &state.name]));
}
