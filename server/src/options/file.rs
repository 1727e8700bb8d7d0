//! The configuration file. Its keys are the server's flags, and its values become their defaults,
//! so one parser judges both, and a flag or a variable beats the file.

use std::error::Error as _;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, ValueHint};
use tallyho_platform::storage;
use tallyho_server_core::session::Rotation;
use tallyho_sim::data_file;
use tallyho_sim::data_file::{DataError, key_name};
use tallyho_sim::named::{choose, nearest};
use tallyho_sim::world::World;
use toml::Spanned;
use toml::de::DeValue;

use super::ServerOptions;
use crate::error::{Error, Reason};
use crate::store;

const VERSION: u32 = 1;

/// The flags that are also keys, in the order of the help.
fn keys() -> Vec<Arg> {
    let command = ServerOptions::augment_args(Command::new("keys"));
    command.get_arguments().filter(|flag| flag.get_id() != "config").cloned().collect()
}

/// Parses a command line, with the file that its `--config` names. The `foreign` keys are checked
/// but not used, because the program has flags of those names that mean something else.
pub fn with_file(
    command: Command,
    arguments: Vec<OsString>,
    foreign: &[&str],
) -> Result<clap::error::Result<ArgMatches>, Error> {
    let command = without_empty_variables(command);
    let matches = match command.clone().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        unparsed => return Ok(unparsed),
    };
    let given = matches.subcommand().map_or(&matches, |(_, given)| given);
    let Ok(path) = given.try_get_one::<PathBuf>("config") else { return Ok(Ok(matches)) };
    let mut file = path.map(|path| File::read(path)).transpose()?.unwrap_or_default();
    let source =
        |key: &str| given.ids().find(|id| *id == key).and_then(|_| given.value_source(key));
    let is_set = |key: &str| source(key) > Some(ValueSource::DefaultValue);
    let beats_rotation = source("mode").max(source("world"))
        > source("rotation").max(Some(ValueSource::DefaultValue));
    file.entries.retain(|Entry { key, .. }| {
        !(is_set(key) || foreign.contains(&key.as_str()) || key == "rotation" && beats_rotation)
    });
    file.check_worlds(given.try_get_one::<PathBuf>("world_dir").ok().flatten())?;
    let apply = |command: Command| {
        command.mut_args(|flag| match file.entry(flag.get_id().as_str()) {
            Some(entry) => flag.default_value(entry.text()),
            None if flag.get_id() == "rotation" && beats_rotation => flag.env(None),
            None => flag,
        })
    };
    let command = match matches.subcommand_name() {
        Some(name) => command.mut_subcommand(name, apply),
        None => apply(command),
    };
    Ok(command.try_get_matches_from(arguments))
}

/// Compose and systemd give an unset value as an empty one, which must not hide the file's password.
fn without_empty_variables(command: Command) -> Command {
    let is_empty = |name: &OsStr| std::env::var_os(name).is_some_and(|value| value.is_empty());
    let command = command
        .mut_args(|flag| if flag.get_env().is_some_and(is_empty) { flag.env(None) } else { flag });
    command.mut_subcommands(without_empty_variables)
}

#[derive(Default)]
struct File {
    name: String,
    bytes: Vec<u8>,
    entries: Vec<Entry>,
}

struct Entry {
    key: String,
    /// The value, or each of a list, with where it stands in the file.
    items: Vec<(usize, String)>,
}

impl Entry {
    /// As it would follow its flag.
    fn text(&self) -> String {
        let items = Vec::from_iter(self.items.iter().map(|(_, item)| item.as_str()));
        items.join(if self.key == "welcome" { "\n" } else { "," })
    }
}

impl File {
    fn read(path: &Path) -> Result<File, Reason> {
        let name = path.display().to_string();
        let bytes = storage::read_bytes(path).map_err(|error| {
            let hint =
                store::saved_as_txt(path).map(|hint| format!("; {hint}")).unwrap_or_default();
            Reason::Options(format!("cannot read {name} (from --config): {error}{hint}"))
        })?;
        let mut file = File { name, bytes, entries: Vec::new() };
        let folder = std::path::absolute(path).map_err(Reason::System)?;
        file.entries = file.parse(folder.parent().unwrap_or(&folder))?;
        Ok(file)
    }

    fn fault(&self, offset: usize, cause: &str) -> Reason {
        Reason::Options(DataError::at(&self.name, &self.bytes, offset, cause).to_string())
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    fn parse(&self, folder: &Path) -> Result<Vec<Entry>, Reason> {
        let unreadable = |error: DataError| Reason::Options(error.to_string());
        let text = data_file::text_of(&self.name, &self.bytes).map_err(unreadable)?;
        let mut pairs = Vec::from_iter(data_file::table_of(&self.name, text).map_err(unreadable)?);
        // The version comes first: a newer file's unknown keys are not what is wrong with it.
        pairs.sort_by_key(|(key, _)| (key_name(key.get_ref()) != "version", key.span().start));

        let (flags, mut entries) = (keys(), Vec::<Entry>::new());
        let names =
            Vec::from_iter(flags.iter().map(|flag| flag.get_id().as_str()).chain(["version"]));
        for (typed, value) in pairs {
            let (key, at) = (key_name(typed.get_ref()), typed.span().start);
            let fault = |cause: &str| self.fault(at, &format!("{key}: {cause}"));
            if value.get_ref().is_table() {
                return Err(fault(
                    "the file has no sections; write each key at the top, as in max_pilots = 16",
                ));
            }
            if entries.iter().any(|entry| entry.key == key) {
                return Err(fault("it is given twice"));
            }
            if !names.contains(&key.as_str()) {
                let guess = nearest(&names, &key).unwrap_or_default();
                return Err(self.fault(
                    at,
                    &format!("unknown key {:?}; the nearest is {guess:?}", typed.get_ref()),
                ));
            }
            let is_list = matches!(key.as_str(), "rotation" | "welcome");
            let items = match value.get_ref() {
                DeValue::Array(items) if is_list => items.iter().map(plain).collect(),
                // Here 1_000 is no way of writing 1000.
                DeValue::Integer(_) | DeValue::Float(_)
                    if matches!(key.as_str(), "name" | "password") =>
                {
                    Some(vec![(at, text[value.span()].to_owned())])
                }
                _ => plain(&value).map(|item| vec![item]),
            };
            let items =
                items.ok_or_else(|| fault("give a number, true or false, or text in quotes"))?;
            let mut entry = Entry { key: key.clone(), items };
            let Some(flag) = flags.iter().find(|flag| flag.get_id() == &key) else {
                if entry.text().parse().is_ok_and(|version: u32| (1..=VERSION).contains(&version)) {
                    continue;
                }
                return Err(fault(&format!(
                    "this release reads up to version {VERSION}; update Tallyho"
                )));
            };
            for (at, item) in entry.items.iter().chain([&(at, entry.text())]) {
                judge(flag, item).map_err(|cause| self.fault(*at, &format!("{key}: {cause}")))?;
            }
            if flag.get_value_hint() == ValueHint::DirPath {
                if entry.text().contains(char::is_control) {
                    return Err(fault(
                        "in double quotes, \\t and \\n are a tab and a new line; put a Windows path in single quotes",
                    ));
                }
                entry.items = vec![(at, folder.join(entry.text()).display().to_string())];
            }
            entries.push(entry);
        }
        Ok(entries)
    }

    /// Which worlds there are is known only once their folder has been read.
    fn check_worlds(&self, given_folder: Option<&PathBuf>) -> Result<(), Error> {
        if self.entry("world").or(self.entry("rotation")).is_none() {
            return Ok(());
        }
        let folder =
            self.entry("world_dir").map(|entry| entry.text().into()).or(given_folder.cloned());
        let worlds = store::worlds(folder.as_deref())?;
        // The log has not started, and will not if a world is missing.
        let unread = store::unread_files::<World>(folder.as_deref());
        let hint = unread.first().map(|hint| format!("; {hint}")).unwrap_or_default();
        let fault =
            |at, cause: String| Reason::Options(format!("{}{hint}", self.fault(at, &cause)));
        let items = |key| self.entry(key).into_iter().flat_map(|entry| &entry.items);
        for (at, name) in items("world") {
            choose(&worlds, |world| &world.name, name)
                .map_err(|cause| fault(*at, format!("world: {cause}")))?;
        }
        for (at, rounds) in items("rotation") {
            let check = |Rotation(all)| all.iter().try_for_each(|fixture| fixture.check(&worlds));
            rounds
                .parse()
                .and_then(check)
                .map_err(|cause| fault(*at, format!("rotation: {cause}")))?;
        }
        Ok(())
    }
}

fn plain(value: &Spanned<DeValue>) -> Option<(usize, String)> {
    let text = match value.get_ref() {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => {
            i128::from_str_radix(number.as_str(), number.radix()).ok()?.to_string()
        }
        DeValue::Float(number) => number.as_str().to_owned(),
        DeValue::Boolean(is_on) => is_on.to_string(),
        DeValue::Datetime(time) => time.to_string(),
        DeValue::Array(_) | DeValue::Table(_) => return None,
    };
    Some((value.span().start, text))
}

/// Has the flag's own parser read the text.
fn judge(flag: &Arg, text: &str) -> Result<(), String> {
    let alone = Arg::new("value").long("value").value_parser(flag.get_value_parser().clone());
    let parsed =
        Command::new("key").arg(alone).try_get_matches_from(["key", &format!("--value={text}")]);
    parsed.map(drop).map_err(|error| match error.source().map(ToString::to_string) {
        _ if !flag.get_action().takes_values() => format!("{text:?} is wrong; give true or false"),
        Some(cause) if cause.starts_with("give") => format!("{text:?} is wrong; {cause}"),
        Some(cause) => cause,
        None => "it cannot be empty".to_owned(),
    })
}

impl ServerOptions {
    /// As a commented file that gives these same options.
    pub(crate) fn to_file(&self) -> Result<String, Reason> {
        let values =
            toml::Table::try_from(self).map_err(|error| Reason::Options(error.to_string()))?;
        let mut text = format!(
            "# Settings for a Tallyho server: tallyho-server --config FILE\n\
             # Any key may be left out. A flag or a TALLYHO_ variable beats this file.\n\n\
             version = {VERSION}\n"
        );
        for flag in keys() {
            let key = flag.get_id().as_str();
            text +=
                &format!("\n# {}\n", flag.get_help().map(ToString::to_string).unwrap_or_default());
            text += &match values.get(key) {
                None => format!("# {key} =\n"),
                Some(toml::Value::String(path)) if flag.get_value_hint() == ValueHint::DirPath => {
                    let path = std::path::absolute(path).map_err(Reason::System)?;
                    format!("{key} = {}\n", toml::Value::from(path.display().to_string()))
                }
                Some(value) => format!("{key} = {value}\n"),
            };
        }
        Ok(text)
    }
}
