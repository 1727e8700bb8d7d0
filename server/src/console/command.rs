//! Parses the console's commands, and holds their help text.

use std::path::PathBuf;

use tallyho_protocol::password;
use tallyho_server_core::game::Mode;
use tallyho_server_core::session::{HostCommand, Rotation, RotationEntry};
use tallyho_server_options::values::{self, WEEK_SECONDS, whole_number};
use tallyho_sim::bots::Skill;
use tallyho_sim::choice::{choose, unquoted};
use tallyho_sim::events::{MAX_CHAT_CHARS, Role};
use tallyho_sim::ids::{MAX_SEATS, Team};
use tallyho_sim::random::Seed;
use tallyho_sim::terms::Difficulty;
use tallyho_sim::text::printable;
use tallyho_sim::world::World;

use super::durations;
use super::issuer::Issuer;
use super::issuer::Rank::{self, Admin, Host, Moderator};
use super::moderation::SanctionKind::{self, Ban, Mute};

/// Each command's usage, what it does, and who may give it. The first word of a usage is the command's name.
const MANUAL: [(&str, &str, Rank); 39] = [
    ("status", "the match, and everyone in it", Moderator),
    ("invite", "the invitation and the link", Moderator),
    ("say TEXT", "a line of chat from the server", Moderator),
    ("kick NAME [REASON]", "removes a person, who may join again", Moderator),
    (
        "ban NAME|ADDRESS [DURATION] [REASON]",
        "keeps out their identity and their address",
        Moderator,
    ),
    ("unban NAME", "lifts that", Moderator),
    ("bans", "lists those who are banned", Moderator),
    ("mute NAME [DURATION] [REASON]", "keeps them from chatting", Moderator),
    ("unmute NAME", "lifts that", Moderator),
    ("mutes", "lists those who are muted", Moderator),
    ("recent", "lists those who have left, by names that ban takes", Moderator),
    ("reports", "lists pilots' reports", Moderator),
    ("dismiss NUMBER", "deletes a report", Moderator),
    ("role NAME admin|moderator|member|none", "gives their key that role", Admin),
    ("roles", "lists those who have one", Moderator),
    ("password TEXT|off", "for whoever joins from now on", Admin),
    ("team NAME SIDE", "puts them on blue or orange", Moderator),
    ("league N|off", "begins a series of the best of N rounds", Admin),
    ("start", "ends the warm-up, whoever is ready", Moderator),
    ("pause", "holds the match for everyone", Moderator),
    ("resume", "lets it go on, after a countdown", Moderator),
    ("fill N", "bots keep the match at N aircraft", Admin),
    ("bot add [SKILL] | remove", "one bot more, or one fewer", Admin),
    ("skill SKILL", "of all bots: adaptive, rookie, veteran or ace", Admin),
    ("time TIME", "dawn, noon, sunset or night", Admin),
    ("weather WEATHER", "clear, cloudy, overcast, rain, storm or fog", Admin),
    ("length DURATION|off", "of each round from the next on, such as 10m", Admin),
    ("mode MODE", "a new round in that mode", Admin),
    ("world WORLD [SEED]", "a new round there", Admin),
    ("mission [NAME] [DIFFICULTY]", "reads that mission, or this one, afresh and starts it", Admin),
    ("reseed", "a new round on a fresh landscape", Admin),
    ("restart", "a new round on this one", Moderator),
    ("next [MODE/WORLD/TIME/WEATHER]", "that round, or the rotation's next", Moderator),
    ("rotation [ROUND,...|off]", "lists the rotation, or sets it", Admin),
    ("reload", "takes up the configuration, aircraft, worlds and missions", Admin),
    ("backup DIR", "copies all stored data into a new folder", Host),
    ("drain", "lets nobody new in, and stops after this round", Admin),
    ("stop", "stops the server now", Host),
    ("help", "this list", Moderator),
];
/// A line of the game's chat holds this many names of commands.
const NAMES_PER_CHAT_LINE: usize = 13;

/// A name stays as it was typed, with whatever follows it, until it is known who is here.
pub(super) enum Command {
    Status,
    Help,
    Invite,
    /// A command that the game's own menus can send too.
    Host(HostCommand),
    AddBot(Option<Skill>),
    RemoveBot,
    Kick(String),
    Impose(SanctionKind, String),
    Lift(SanctionKind, String),
    List(SanctionKind),
    Recent,
    Reports,
    Dismiss(i64),
    Role(String, Option<Role>),
    Roles,
    Password(Option<String>),
    Team(String, Team),
    League(u8),
    Start,
    Pause,
    Resume,
    /// In seconds. 0 is no limit.
    Length(u32),
    Restart,
    Mission(Option<String>, Option<Difficulty>),
    Next(Option<RotationEntry>),
    Rotation(Option<Rotation>),
    Reload,
    Backup(PathBuf),
    Drain,
    Stop,
}

impl Command {
    pub fn is_query(&self) -> bool {
        use Command::*;
        matches!(self, Status | Help | Invite | List(_) | Recent | Reports | Roles | Rotation(None))
    }
}

/// The commands that the issuer may give. The chat has room only for their names.
pub(super) fn help(issuer: &Issuer) -> String {
    if issuer.rank() == Host {
        return MANUAL.map(|(usage, meaning, _)| format!("{usage:38} {meaning}")).join("\n");
    }
    let allowed = MANUAL.iter().filter(|(.., rank)| *rank <= issuer.rank());
    let names =
        Vec::from_iter(allowed.map(|(usage, ..)| format!("/{}", split_first_word(usage).0)));
    Vec::from_iter(names.chunks(NAMES_PER_CHAT_LINE).map(|line| line.join(" "))).join("\n")
}

fn split_first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

/// `None` unless the line begins with a command's name.
pub(super) fn name_in(line: &str) -> Option<&'static str> {
    let names = MANUAL.map(|(usage, ..)| split_first_word(usage).0);
    choose(&names, |name| name, split_first_word(line).0).ok().map(|index| names[index])
}

/// An error says what is wrong, and what would be right.
pub(super) fn parse(line: &str, worlds: &[World], issuer: &Issuer) -> Result<Command, String> {
    let (typed_name, argument) = split_first_word(line);
    let index = choose(&MANUAL, |(usage, ..)| split_first_word(usage).0, typed_name)
        .map_err(|cause| format!("the command {cause}"))?;
    let (usage, _, rank) = MANUAL[index];
    let (name, _) = split_first_word(usage);
    if issuer.rank() < rank {
        return Err(format!(
            "only {} may use {name}",
            if rank == Host { "the host" } else { "an admin" }
        ));
    }
    let usage_error = || format!("write it as: {usage}");

    let is_off = argument.eq_ignore_ascii_case("off");
    let name_and_last_word = || argument.rsplit_once(' ').ok_or_else(usage_error);
    let has_argument = !argument.is_empty();
    let mut command = match (name, has_argument) {
        ("status", false) => Command::Status,
        ("help", _) => Command::Help,
        ("bot", true) => match split_first_word(argument) {
            (verb, "") if verb.eq_ignore_ascii_case("add") => Command::AddBot(None),
            (verb, skill) if verb.eq_ignore_ascii_case("add") => {
                Command::AddBot(Some(skill.parse()?))
            }
            (verb, "") if verb.eq_ignore_ascii_case("remove") => Command::RemoveBot,
            _ => return Err(usage_error()),
        },
        ("kick", true) => Command::Kick(argument.to_owned()),
        ("ban", true) => Command::Impose(Ban, argument.to_owned()),
        ("unban", true) => Command::Lift(Ban, argument.to_owned()),
        ("bans", false) => Command::List(Ban),
        ("mute", true) => Command::Impose(Mute, argument.to_owned()),
        ("unmute", true) => Command::Lift(Mute, argument.to_owned()),
        ("mutes", false) => Command::List(Mute),
        ("reports", false) => Command::Reports,
        ("dismiss", true) => Command::Dismiss(argument.parse().map_err(|_| usage_error())?),
        ("role", true) => match name_and_last_word()? {
            (name, role) if role.eq_ignore_ascii_case("none") => {
                Command::Role(name.to_owned(), None)
            }
            (name, role) => {
                Command::Role(name.to_owned(), Some(role.parse().map_err(|_| usage_error())?))
            }
        },
        ("roles", false) => Command::Roles,
        ("password", true) if is_off => Command::Password(None),
        ("password", true) => {
            Command::Password(Some(password(unquoted(argument))?).filter(|text| !text.is_empty()))
        }
        ("team", true) => {
            let (name, side) = name_and_last_word()?;
            Command::Team(name.to_owned(), side.parse()?)
        }
        ("league", true) => Command::League(if is_off { 0 } else { values::best_of(argument)? }),
        ("start", false) => Command::Start,
        ("pause", false) => Command::Pause,
        ("resume", false) => Command::Resume,
        ("length", true) if is_off || argument == "0" => Command::Length(0),
        ("length", true) => match durations::split_off(argument)? {
            (Some(seconds), "") if seconds <= WEEK_SECONDS.into() => {
                Command::Length(seconds as u32)
            }
            _ => return Err("give a duration of up to a week, such as 10m, or off".to_owned()),
        },
        ("rotation", false) => Command::Rotation(None),
        ("rotation", true) if is_off => Command::Rotation(Some(Rotation::default())),
        ("rotation", true) => Command::Rotation(Some(unquoted(argument).parse()?)),
        ("invite", false) => Command::Invite,
        ("reload", false) => Command::Reload,
        ("backup", true) => Command::Backup(unquoted(argument).into()),
        ("stop", false) => Command::Stop,
        ("recent", false) => Command::Recent,
        ("restart", false) => Command::Restart,
        ("next", false) => Command::Next(None),
        ("next", true) => Command::Next(Some(unquoted(argument).parse()?)),
        ("drain", false) => Command::Drain,
        ("fill", true) => Command::Host(HostCommand::Fill(whole_number(0..=MAX_SEATS)(argument)?)),
        ("skill", true) => Command::Host(HostCommand::BotSkill(argument.parse()?)),
        ("say", true) => parse_say(argument)?,
        ("time", true) => Command::Host(HostCommand::TimeOfDay(argument.parse()?)),
        ("weather", true) => Command::Host(HostCommand::Weather(argument.parse()?)),
        ("mode", true) => new_round(Some(argument.parse()?), None, None),
        ("world", true) => parse_world(argument, worlds)?,
        ("mission", _) => parse_mission(argument)?,
        ("reseed", false) => new_round(None, None, None),
        _ => return Err(usage_error()),
    };
    match &mut command {
        Command::Host(host_command) => host_command.check(worlds)?,
        Command::Next(Some(entry)) => entry.resolve(worlds)?,
        Command::Rotation(Some(Rotation(entries))) => {
            entries.iter_mut().try_for_each(|entry| entry.resolve(worlds))?;
        }
        _ => {}
    }
    Ok(command)
}

fn parse_mission(text: &str) -> Result<Command, String> {
    Ok(match split_first_word(text) {
        ("", _) => Command::Mission(None, None),
        (word, "") => match word.parse() {
            Ok(difficulty) => Command::Mission(None, Some(difficulty)),
            Err(_) => Command::Mission(Some(word.to_owned()), None),
        },
        (name, difficulty) => Command::Mission(Some(name.to_owned()), Some(difficulty.parse()?)),
    })
}

fn parse_say(text: &str) -> Result<Command, String> {
    if printable(text, MAX_CHAT_CHARS + 1).chars().count() > MAX_CHAT_CHARS {
        return Err(format!("a line has at most {MAX_CHAT_CHARS} characters"));
    }
    Ok(Command::Host(HostCommand::Say(text.to_owned())))
}

/// Parses `WORLD [SEED]`. A world's name may contain spaces, so the last word is a seed only if the
/// whole text is not the name of a world.
fn parse_world(text: &str, worlds: &[World]) -> Result<Command, String> {
    match text.rsplit_once(char::is_whitespace) {
        Some((world, seed)) if choose(worlds, |world| &world.name, text).is_err() => {
            Ok(new_round(None, Some(world.to_owned()), Some(unquoted(seed).parse()?)))
        }
        _ => Ok(new_round(None, Some(text.to_owned()), None)),
    }
}

fn new_round(mode: Option<Mode>, world: Option<String>, seed: Option<Seed>) -> Command {
    Command::Host(HostCommand::NewRound { mode, world, seed, ruggedness: None })
}
