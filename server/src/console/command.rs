//! Parses the console's commands, and holds their help text.

use tallyho_server_core::game::Mode;
use tallyho_server_core::session::{HostCommand, RotationEntry};
use tallyho_sim::bots::Skill;
use tallyho_sim::choice::{choose, unquoted};
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::random::Seed;
use tallyho_sim::terms::Difficulty;
use tallyho_sim::text::printable;
use tallyho_sim::world::World;

use tallyho_server_options::values::whole_number;

/// Each command's usage, and what it does. The first word of a usage is the command's name.
const MANUAL: [(&str, &str); 20] = [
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
    ("weather WEATHER", "clear, cloudy, overcast, rain, storm or fog"),
    ("mode MODE", "a new round in that mode"),
    ("world WORLD [SEED]", "a new round there"),
    ("mission [NAME] [DIFFICULTY]", "reads that mission, or this one, afresh and starts it"),
    ("reseed", "a new round on a fresh landscape"),
    ("restart", "a new round on this one"),
    ("next [MODE/WORLD/TIME/WEATHER]", "that round, or the rotation's next"),
    ("drain", "lets nobody new in, and stops after this round"),
    ("help", "this list"),
];

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    Status,
    Help,
    /// A command that the game's own menus can send too.
    Host(HostCommand),
    AddBot(Option<Skill>),
    RemoveBot,
    Kick(String),
    Ban(String),
    Unban(String),
    Bans,
    Recent,
    Restart,
    Mission(Option<String>, Option<Difficulty>),
    Next(Option<RotationEntry>),
    Drain,
}

pub(super) fn help() -> String {
    MANUAL.map(|(usage, meaning)| format!("{usage:30} {meaning}")).join("\n")
}

fn split_first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

/// An error says what is wrong, and what would be right.
pub(super) fn parse(line: &str, worlds: &[World]) -> Result<Command, String> {
    let (typed_name, argument) = split_first_word(line);
    let index = choose(&MANUAL, |(usage, _)| split_first_word(usage).0, typed_name)
        .map_err(|cause| format!("the command {cause}"))?;
    let (usage, _) = MANUAL[index];
    let (name, _) = split_first_word(usage);
    let usage_error = || format!("write it as: {usage}");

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
        ("ban", true) => Command::Ban(argument.to_owned()),
        ("unban", true) => Command::Unban(argument.to_owned()),
        ("bans", false) => Command::Bans,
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
