//! Turns the page's query into the game's arguments: `?quality=low&autopilot` is
//! `--quality=low --autopilot`.

use std::error::Error;
use std::ffi::OsString;

use clap::Arg;
use clap::error::ContextKind;

use super::Launch;
use crate::app::cli::LaunchOptions;
use crate::failure::Failure;

/// These name files or a directory, or would let a link replace a pinned key.
const NOT_FOR_LINKS: [&str; 9] = [
    "after",
    "aircraft-dir",
    "config",
    "data-dir",
    "directory",
    "fingerprint",
    "mission-dir",
    "screenshot",
    "world-dir",
];

/// A key that the command does not take is ignored, because sites add keys of their own to links.
pub(super) fn arguments(launch: &Launch) -> Vec<OsString> {
    let game = LaunchOptions::command();
    let subcommand = launch.command.as_ref().and_then(|name| game.find_subcommand(name));
    let mut arguments = vec!["tallyho".to_owned()];
    arguments.extend(launch.command.clone());
    arguments.extend(launch.server.clone().filter(|_| launch.command.as_deref() == Some("join")));
    for flag in subcommand.unwrap_or(&game).get_arguments() {
        let Some(name) = flag.get_long().filter(|name| !NOT_FOR_LINKS.contains(name)) else {
            continue;
        };
        let given = launch.query.iter().rfind(|(key, _)| key.replace('_', "-") == name);
        arguments.extend(given.and_then(|(_, value)| argument(flag, name, value)));
    }
    arguments.into_iter().map(OsString::from).collect()
}

fn argument(flag: &Arg, name: &str, value: &str) -> Option<String> {
    if flag.get_action().takes_values() {
        return Some(format!("--{name}={value}"));
    }
    let is_off = ["0", "false", "no", "off"].contains(&value.to_lowercase().as_str());
    (!is_off).then(|| format!("--{name}"))
}

/// Clap's own message speaks of a command line.
pub(super) fn explain(error: &clap::Error) -> Failure {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = context(ContextKind::InvalidArg);
    let key = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
    let remedy = match (error.source(), context(ContextKind::ValidValue)) {
        (Some(cause), _) => cause.to_string(),
        (None, choices) if !choices.is_empty() => format!("give one of {choices}"),
        (None, _) => error.kind().to_string(),
    };
    Failure::new(format!("In this link, {key} is wrong: {remedy}."), 2)
}
