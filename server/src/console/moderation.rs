//! The commands `kick`, `ban`, `unban`, `bans` and `recent`. They edit the saved bans and give a
//! copy to the room, which checks each joining client in `server/core/src/session/bans.rs`.

use std::collections::BTreeSet;

use tallyho_protocol::CloseReason;
use tallyho_server_core::session::{Ban, Room};
use tallyho_sim::choice::{choose, folded, unquoted};
use tracing::warn;

use super::name_lookup::{self, LookupError, Person, Presence};
use super::{CommandError, with_room};
use crate::net::{QuicLink, ServerHandle};
use crate::store::ban_file::{MAX_BANS, describe};
use crate::store::ban_store::{BanChange, BanStore, have_same_subject};

pub(super) fn kick(server: &ServerHandle, typed: &str) -> Result<String, CommandError> {
    let people = with_room(server, |room| present_people(room))?;
    let details = find_person(server, &people, "kick", typed)?.details.clone();
    let reply = format!("Kicked {}", details.name);
    with_room(server, move |room| room.expel_person(&details, CloseReason::Kicked))?;
    Ok(reply)
}

pub(super) fn ban(
    server: &ServerHandle,
    store: &mut BanStore,
    typed: &str,
) -> Result<String, CommandError> {
    let people = with_room(server, |room| {
        let mut people = present_people(room);
        people.extend(departed_people(room));
        people
    })?;
    let person = find_person(server, &people, "ban", typed)?;
    let details = person.details.clone();

    // An unreadable file does not prevent the ban. The reply then says why it is not saved.
    store.reload().ok();
    let other_bans =
        Vec::from_iter(store.bans().iter().filter(|old| !have_same_subject(old, &details)));
    if other_bans.len() >= MAX_BANS {
        let message = format!("there are {MAX_BANS} bans already; lift some first");
        return Err(CommandError::Invalid(message));
    }
    // The ban is named as the host typed it, `Moth` or `Moth#17`, so that `unban` takes the same
    // name.
    let typed_plain_name = folded(unquoted(typed)) == folded(&details.name);
    let name = if typed_plain_name { details.name.clone() } else { person.label() };
    let ban = Ban { name: unique_ban_name(&other_bans, &name), ..details };

    let reply = format!("Banned {}", describe(&ban));
    store.change(BanChange::Add(ban));
    let reply = save_and_apply(server, store, reply)?;
    with_room(server, move |room| room.expel_person(&details, CloseReason::Banned))?;
    Ok(reply)
}

pub(super) fn unban(
    server: &ServerHandle,
    store: &mut BanStore,
    typed: &str,
) -> Result<String, CommandError> {
    store.reload().ok();
    let banned = |ban: &Ban| Person { details: ban.clone(), presence: Presence::Banned };
    let people = Vec::from_iter(store.bans().iter().map(banned));
    let ban = name_lookup::find(&people, "unban", typed)?.details.clone();
    let reply = format!("Lifted the ban on {}", ban.name);
    store.change(BanChange::Lift(ban));
    save_and_apply(server, store, reply)
}

/// This is also how a host's edits to `bans.toml` take effect.
pub(super) fn reload_and_list_bans(
    server: &ServerHandle,
    store: &mut BanStore,
) -> Result<String, CommandError> {
    store.reload()?;
    let list = Vec::from_iter(store.bans().iter().map(describe)).join("\n");
    let reply = if list.is_empty() { "Nobody is banned".to_owned() } else { list };
    save_and_apply(server, store, reply)
}

pub(super) fn list_departed(server: &ServerHandle) -> Result<String, CommandError> {
    let people = with_room(server, |room| departed_people(room))?;
    if people.is_empty() {
        return Ok("Nobody has left".to_owned());
    }
    let line = |person: &Person| describe(&Ban { name: person.label(), ..person.details });
    Ok(Vec::from_iter(people.iter().map(line)).join("\n"))
}

/// Saves the bans and gives them to the room. If saving fails, that is added to the reply.
fn save_and_apply(
    server: &ServerHandle,
    store: &mut BanStore,
    mut reply: String,
) -> Result<String, CommandError> {
    if let Err(error) = store.save() {
        warn!(%error, "the bans are not saved; trying again every few seconds");
        reply += &format!(
            "\nThis holds now, but is not saved: {error}. The server keeps trying; if it stops \
             first, the change is lost."
        );
    }
    let bans = store.bans().to_vec();
    with_room(server, |room| room.set_bans(bans))?;
    Ok(reply)
}

/// Like [`name_lookup::find`], with a more helpful error if the name is a bot's.
fn find_person<'a>(
    server: &ServerHandle,
    people: &'a [Person],
    verb: &str,
    typed: &str,
) -> Result<&'a Person, CommandError> {
    let found = name_lookup::find(people, verb, typed);
    if let Err(LookupError::NotFound(_)) = found
        && let Some(bot) = bot_named(server, typed)
    {
        let message = format!("{bot} is a bot; use \"bot remove\" or \"fill N\"");
        return Err(CommandError::Invalid(message));
    }
    Ok(found?)
}

fn bot_named(server: &ServerHandle, typed: &str) -> Option<String> {
    let status = server.shared_status();
    let bots = Vec::from_iter(status.pilots.iter().filter(|pilot| pilot.bot));
    let index = choose(&bots, |bot| &bot.name, typed).ok()?;
    Some(bots[index].name.clone())
}

fn present_people(room: &Room<QuicLink>) -> Vec<Person> {
    room.everyone().map(|client_info| Person::new(client_info, Presence::Here)).collect()
}

fn departed_people(room: &Room<QuicLink>) -> Vec<Person> {
    room.departed()
        .map(|(number, client_info)| Person::new(client_info, Presence::Left(*number)))
        .collect()
}

/// Adds a number to the name if another ban has it, so that each ban can be lifted by itself.
fn unique_ban_name(bans: &[&Ban], name: &str) -> String {
    let taken = BTreeSet::from_iter(bans.iter().map(|ban| folded(&ban.name)));
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut candidates = [name.to_owned()].into_iter().chain(numbered);
    candidates.find(|candidate| !taken.contains(&folded(candidate))).unwrap_or_default()
}
