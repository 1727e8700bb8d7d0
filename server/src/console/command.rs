//! What a host can type.

use tallyho_server_core::session::{HostCommand, RotationEntry};
use tallyho_sim::bots::Skill;
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::named::{choose, unquoted};
use tallyho_sim::text::printable;
use tallyho_sim::world::World;

use crate::options::whole;

/// Each command's usage, and what it does.
const MANUAL: [(&str, &str); 18] = [
    ("status", "the match, and everyone in it"),
    ("fill N", "bots keep the match at N aircraft"),
    ("bot add [SKILL] | remove", "one bot more, or one fewer"),
    ("skill SKILL", "of all bots: adaptive, rookie, veteran or ace"),
    ("kick NAME", "removes a person, who may join again"),
    ("ban NAME", "keeps out their identity and their address"),
    ("recent", "lists those who have left, by names that ban takes"),
    ("unban NAME", "lifts that"),
    ("bans", "lists those who are banned"),
    ("say TEXT", "a line of chat from the server"),
    ("time TIME", "dawn, noon, sunset or night"),
    ("mode MODE", "a new round in that mode"),
    ("world WORLD [SEED]", "a new round there"),
    ("reseed", "a new round on a fresh landscape"),
    ("restart", "a new round on this one"),
    ("next [MODE/WORLD/TIME]", "that round, or the rotation's next"),
    ("drain", "lets nobody new in, and stops after this round"),
    ("help", "this list"),
];

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Status,
    Help,
    HostCommand(HostCommand),
    AddBot(Option<Skill>),
    RemoveBot,
    Kick(String),
    Ban(String),
    Unban(String),
    Bans,
    Recent,
    Restart,
    Next(Option<RotationEntry>),
    Drain,
}

pub(super) fn help() -> String {
    MANUAL.map(|(usage, meaning)| format!("{usage:26} {meaning}")).join("\n")
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

/// An error says what is wrong, and what would be right.
pub(super) fn parse(line: &str, worlds: &[World]) -> Result<Command, String> {
    let (word, rest) = first_word(line);
    let known = choose(&MANUAL, |(usage, _)| first_word(usage).0, word);
    let (usage, _) = MANUAL[known.map_err(|cause| format!("the command {cause}"))?];
    let (second, after) = first_word(rest);
    let new_round =
        |mode, world, seed| HostCommand::NewRound { mode, world, seed, ruggedness: None };
    let order = match (first_word(usage).0, !rest.is_empty()) {
        ("status", false) => return Ok(Command::Status),
        ("help", _) => return Ok(Command::Help),
        ("bot", true) if second.eq_ignore_ascii_case("add") => {
            return Ok(Command::AddBot((!after.is_empty()).then(|| after.parse()).transpose()?));
        }
        ("bot", true) if rest.eq_ignore_ascii_case("remove") => return Ok(Command::RemoveBot),
        ("kick", true) => return Ok(Command::Kick(rest.to_owned())),
        ("ban", true) => return Ok(Command::Ban(rest.to_owned())),
        ("unban", true) => return Ok(Command::Unban(rest.to_owned())),
        ("bans", false) => return Ok(Command::Bans),
        ("recent", false) => return Ok(Command::Recent),
        ("restart", false) => return Ok(Command::Restart),
        ("next", false) => return Ok(Command::Next(None)),
        ("next", true) => {
            let fixture: RotationEntry = unquoted(rest).parse()?;
            return fixture.check(worlds).map(|()| Command::Next(Some(fixture)));
        }
        ("drain", false) => return Ok(Command::Drain),
        ("fill", true) => HostCommand::Fill(whole(0..=MAX_SEATS)(rest)?),
        ("skill", true) => HostCommand::BotSkill(rest.parse()?),
        ("say", true) if printable(rest, MAX_CHAT_CHARS + 1).chars().count() > MAX_CHAT_CHARS => {
            return Err(format!("a line has at most {MAX_CHAT_CHARS} characters"));
        }
        ("say", true) => HostCommand::Say(rest.to_owned()),
        ("time", true) => HostCommand::TimeOfDay(rest.parse()?),
        ("mode", true) => new_round(Some(rest.parse()?), None, None),
        // A world's name may have spaces too.
        ("world", true) => match rest.rsplit_once(char::is_whitespace) {
            Some((world, seed)) if choose(worlds, |world| &world.name, rest).is_err() => {
                new_round(None, Some(world.to_owned()), Some(unquoted(seed).parse()?))
            }
            _ => new_round(None, Some(rest.to_owned()), None),
        },
        ("reseed", false) => new_round(None, None, None),
        _ => return Err(format!("write it as: {usage}")),
    };
    order.check(worlds).map(|()| Command::HostCommand(order))
}
