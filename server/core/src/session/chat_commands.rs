//! Commands in chat, such as `/ready`. Those that anyone may give are run here. Any other, from a
//! moderator or an admin, goes into the journal for the server's console.

use tallyho_sim::choice::{folded, unquoted};
use tallyho_sim::events::Role;
use tallyho_sim::ids::Seat;
use tracing::info;

use super::journal::Entry;
use super::{ClientInfo, Link, LinkId, RoomState, chat, league, reports, vote_kick};

const HELP: &str = "Commands: /report NAME REASON, /votekick NAME, /ready, /unready.";

/// The command in a line of chat, without its slash.
pub(super) fn command_in(text: &str) -> Option<&str> {
    text.strip_prefix('/')
        .filter(|rest| rest.starts_with(|letter: char| letter.is_ascii_alphabetic()))
}

pub(super) fn run(state: &mut RoomState<impl Link>, from: LinkId, line: &str) {
    let Some(member) = state.members.get(from) else { return };
    let client = member.client.clone();
    let moderator = member.role.filter(|&role| role >= Role::Moderator).zip(client.identity);
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let verb = verb.to_lowercase();
    let outcome = match verb.as_str() {
        "ready" | "unready" => league::set_ready(state, from, verb == "ready"),
        "votekick" => find_person(state, &client, rest)
            .and_then(|(accused, _)| vote_kick::vote(state, &client, accused)),
        "report" => find_person(state, &client, rest)
            .and_then(|(accused, reason)| reports::file(state, &client, &accused, reason)),
        _ => {
            if verb == "help" || moderator.is_none() {
                chat::notify(&mut state.members, from, HELP);
            }
            if let Some((role, identity)) = moderator {
                let (name, line) = (client.hello.name, line.to_owned());
                state.journal.add(Entry::Command { from, name, identity, role, line });
            }
            return;
        }
    };
    info!(command = line, by = client.name(), refused = outcome.err(), "a pilot's command");
    if let Err(refusal) = outcome {
        chat::notify(&mut state.members, from, refusal);
    }
}

/// Each way to split a text into a name and the rest, with the longest name first.
pub fn name_splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let at_spaces = text.rmatch_indices(' ').map(|(at, _)| (&text[..at], &text[at + 1..]));
    [(text, "")].into_iter().chain(at_spaces)
}

/// The seat that `#3` names.
pub fn seat_named(text: &str) -> Option<Seat> {
    text.strip_prefix('#')?.parse().ok().map(Seat)
}

/// The person whom the text begins with, and the rest of the text. They may have just left.
fn find_person<'a, L>(
    state: &RoomState<L>,
    asker: &ClientInfo,
    text: &'a str,
) -> Result<(ClientInfo, &'a str), &'static str> {
    let departed = state.departures.latest_first().map(|(_, client)| client);
    let people = Vec::from_iter(
        state.everyone().chain(departed).map(|client| (folded(client.name()), client)),
    );
    let named = |typed: &str| match seat_named(typed) {
        Some(seat) => state.seated().find(|&(taken, _)| taken == seat).map(|(_, client)| client),
        None => {
            let wanted = folded(unquoted(typed));
            people.iter().find(|(name, _)| *name == wanted).map(|&(_, client)| client)
        }
    };
    // A seat is never the start of a longer name, or a pilot could name themselves to misdirect it.
    let by_seat = name_splits(text).last().filter(|(first, _)| seat_named(first).is_some());
    let found = match by_seat {
        Some((seat, rest)) => named(seat).map(|client| (client, rest)),
        None => name_splits(text).find_map(|(typed, rest)| Some((named(typed)?, rest))),
    };
    match found {
        None => Err("No person here has that name."),
        Some((client, _)) if client.key() == asker.key() => Err("That is you."),
        Some((client, rest)) => Ok((client.clone(), rest)),
    }
}
