//! Combines the sources of options: a flag overrides a variable, which overrides the `--config`
//! file.
//!
//! The command line is parsed twice. The first pass finds the file. The file's values then become
//! the flags' defaults for the second pass, so clap itself applies the precedence.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::config_file::ConfigFile;
use crate::{OptionsError, ServerOptions};

impl ServerOptions {
    /// Parses flags, with the environment and any `--config` file that they name.
    pub fn from_flags<F: AsRef<str>>(
        flags: impl IntoIterator<Item = F>,
    ) -> Result<Self, OptionsError> {
        Self::parse(flags.into_iter().map(|flag| flag.as_ref().into()).collect())
    }

    /// The options as their `--config` file now makes them.
    pub fn read_again(&self) -> Result<Self, OptionsError> {
        self.flags.clone().map_or_else(|| Ok(self.clone()), Self::parse)
    }

    fn parse(flags: Vec<OsString>) -> Result<Self, OptionsError> {
        let command = Self::augment_args(Command::new("tallyho-server").no_binary_name(true));
        let matches = parse_with_config_file(command, flags.clone(), &[])?;
        let options = matches.and_then(|matches| Self::from_arg_matches(&matches));
        let options = options.map_err(|error| OptionsError(error.to_string()))?;
        Ok(ServerOptions { flags: Some(flags), ..options })
    }
}

/// Parses a command line, together with the file that its `--config` names. The outer error is a
/// mistake in the file, and the inner one is clap's.
///
/// The file's `ignored_keys` are checked but not used. They are for a program whose flags of those
/// names mean something else.
pub fn parse_with_config_file(
    command: Command,
    arguments: Vec<OsString>,
    ignored_keys: &[&str],
) -> Result<clap::error::Result<ArgMatches>, OptionsError> {
    let command = without_empty_variables(command);
    let matches = match command.clone().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        unparsed => return Ok(unparsed),
    };
    let given = matches.subcommand().map_or(&matches, |(_, given)| given);
    // This fails for a subcommand that has no `--config` flag.
    let Ok(path) = given.try_get_one::<PathBuf>("config") else { return Ok(Ok(matches)) };
    let mut file = path.map(|path| ConfigFile::read(path)).transpose()?.unwrap_or_default();

    let is_rotation_overridden = is_rotation_overridden(given);
    file.remove_keys(|key| {
        source_of(given, key) > ValueSource::DefaultValue
            || ignored_keys.contains(&key)
            || (key == "rotation" && is_rotation_overridden)
    });
    file.check_world_names(given.try_get_one::<PathBuf>("world_dir").ok().flatten())?;

    let apply_file = |command: Command| {
        command.mut_args(|flag| match file.value(flag.get_id().as_str()) {
            Some(value) => flag.default_value(value),
            None if flag.get_id() == "rotation" && is_rotation_overridden => flag.env(None),
            None => flag,
        })
    };
    let command = match matches.subcommand_name() {
        Some(name) => command.mut_subcommand(name, apply_file),
        None => apply_file(command),
    };
    Ok(command.try_get_matches_from(arguments))
}

/// Where an option's value came from. A stronger source compares as greater.
fn source_of(given: &ArgMatches, key: &str) -> ValueSource {
    // Clap may panic if it is asked about a flag that the command does not have.
    if !given.ids().any(|id| id == key) {
        return ValueSource::DefaultValue;
    }
    given.value_source(key).unwrap_or(ValueSource::DefaultValue)
}

/// A mode or a world from a stronger source than the rotation's sets the rotation aside.
fn is_rotation_overridden(given: &ArgMatches) -> bool {
    source_of(given, "mode").max(source_of(given, "world")) > source_of(given, "rotation")
}

/// Compose and systemd pass an unset value as an empty variable, which must not override, for
/// example, the file's password.
fn without_empty_variables(command: Command) -> Command {
    let is_empty = |name: &OsStr| std::env::var_os(name).is_some_and(|value| value.is_empty());
    let command = command
        .mut_args(|flag| if flag.get_env().is_some_and(is_empty) { flag.env(None) } else { flag });
    command.mut_subcommands(without_empty_variables)
}
