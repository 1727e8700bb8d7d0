//! Reads and checks the `--config` file. Its keys are the server's flags, and each value goes
//! through its flag's own parser, so the two cannot disagree.

use std::error::Error as _;
use std::path::{Path, PathBuf};

use clap::{Arg, Args, Command, ValueHint};
use tallyho_platform::storage;
use tallyho_server_core::session::Rotation;
use tallyho_sim::choice::{choose, nearest};
use tallyho_sim::data_file;
use tallyho_sim::data_file::{DataError, canonical_key};
use tallyho_sim::world::World;
use toml::Spanned;
use toml::de::DeValue;

use crate::ServerOptions;
use crate::custom_content;
use crate::{MissionOptions, OptionsError};

pub(super) const VERSION: u32 = 1;

/// The flags that the file can set, in the order of `--help`.
pub(super) fn file_flags() -> Vec<Arg> {
    let command = ServerOptions::augment_args(Command::new("keys"));
    command.get_arguments().filter(|flag| flag.get_id() != "config").cloned().collect()
}

#[derive(Default)]
pub(super) struct ConfigFile {
    name: String,
    /// Kept to turn a byte offset into a line number, for errors.
    bytes: Vec<u8>,
    entries: Vec<Entry>,
}

struct Entry {
    key: String,
    key_offset: usize,
    /// The single value, or each value of a list.
    items: Vec<Item>,
}

struct Item {
    offset: usize,
    text: String,
}

impl Entry {
    /// The value as it would be written after its flag.
    fn text(&self) -> String {
        let items = Vec::from_iter(self.items.iter().map(|item| item.text.as_str()));
        items.join(if self.key == "welcome" { "\n" } else { "," })
    }
}

impl ConfigFile {
    pub fn read(path: &Path) -> Result<ConfigFile, OptionsError> {
        let name = path.display().to_string();
        let bytes = storage::read_bytes(path).map_err(|error| {
            let hint = storage::txt_suffix_warning(path).map(|hint| format!("; {hint}"));
            let hint = hint.unwrap_or_default();
            OptionsError(format!("cannot read {name} (from --config): {error}{hint}"))
        })?;
        let mut file = ConfigFile { name, bytes, entries: Vec::new() };
        let path = std::path::absolute(path).map_err(OptionsError::no_current_folder)?;
        file.entries = file.parse(path.parent().unwrap_or(&path))?;
        Ok(file)
    }

    /// The key's value, as it would be written after its flag.
    pub fn value(&self, key: &str) -> Option<String> {
        self.entry(key).map(Entry::text)
    }

    pub fn remove_keys(&mut self, should_remove: impl Fn(&str) -> bool) {
        self.entries.retain(|entry| !should_remove(&entry.key));
    }

    /// This is separate from reading the file, because the folder of worlds may come from a flag.
    pub fn check_world_names(
        &self,
        folder_from_flag: Option<&PathBuf>,
    ) -> Result<(), OptionsError> {
        if self.entry("world").is_none() && self.entry("rotation").is_none() {
            return Ok(());
        }
        let folder = self.value("world_dir").map(PathBuf::from).or(folder_from_flag.cloned());
        let worlds = custom_content::load_worlds(folder.as_deref())?;
        // A skipped file may be why a world is unknown. That warning goes into the error, because
        // the program exits before its log starts.
        let warnings = custom_content::skipped_file_warnings::<World>(folder.as_deref());
        let hint = warnings.first().map(|hint| format!("; {hint}")).unwrap_or_default();
        let error = |item: &Item, cause: String| {
            OptionsError(format!("{}{hint}", self.error_at(item.offset, &cause)))
        };
        let items = |key| self.entry(key).into_iter().flat_map(|entry| &entry.items);
        for item in items("world") {
            choose(&worlds, |world| &world.name, &item.text)
                .map_err(|cause| error(item, format!("world: {cause}")))?;
        }
        for item in items("rotation") {
            check_rotation(&item.text, &worlds)
                .map_err(|cause| error(item, format!("rotation: {cause}")))?;
        }
        Ok(())
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// Relative paths in the file start from `folder`.
    fn parse(&self, folder: &Path) -> Result<Vec<Entry>, OptionsError> {
        let unreadable = |error: DataError| OptionsError(error.to_string());
        let text = data_file::decode_utf8(&self.name, &self.bytes).map_err(unreadable)?;
        let mut pairs =
            Vec::from_iter(data_file::parse_table(&self.name, text).map_err(unreadable)?);
        // The version is checked first, so that a newer file is reported as such, and not for its
        // unknown keys.
        pairs.sort_by_key(|(key, _)| (canonical_key(key.get_ref()) != "version", key.span().start));

        let flags = file_flags();
        let known_keys =
            Vec::from_iter(flags.iter().map(|flag| flag.get_id().as_str()).chain(["version"]));
        let mut entries: Vec<Entry> = Vec::new();
        for (written_key, value) in pairs {
            let key = canonical_key(written_key.get_ref());
            let key_offset = written_key.span().start;
            let error = |cause: &str| self.error_at(key_offset, &format!("{key}: {cause}"));
            if value.get_ref().is_table() {
                return Err(error(
                    "the file has no sections; write each key at the top, as in max_pilots = 16",
                ));
            }
            if entries.iter().any(|entry| entry.key == key) {
                return Err(error("it is given twice"));
            }
            if !known_keys.contains(&key.as_str()) {
                let guess = nearest(&known_keys, &key).unwrap_or_default();
                let cause =
                    format!("unknown key {:?}; the nearest is {guess:?}", written_key.get_ref());
                return Err(self.error_at(key_offset, &cause));
            }
            let items = items_of(&key, key_offset, &value, text)
                .ok_or_else(|| error("give a number, true or false, or text in quotes"))?;
            let mut entry = Entry { key: key.clone(), key_offset, items };

            // `version` is the only known key that is not a flag.
            let Some(flag) = flags.iter().find(|flag| flag.get_id() == &key) else {
                check_version(&entry.text()).map_err(|cause| error(&cause))?;
                continue;
            };
            self.check_values(&entry, flag)?;
            if is_path(flag, &entry.text()) {
                let path = resolve_path(folder, &entry.text()).map_err(error)?;
                entry.items = vec![Item { offset: key_offset, text: path }];
            }
            entries.push(entry);
        }
        Ok(entries)
    }

    /// Checks each item of a list first, so that an error names the item's own line, and then the
    /// whole value.
    fn check_values(&self, entry: &Entry, flag: &Arg) -> Result<(), OptionsError> {
        let whole_value = Item { offset: entry.key_offset, text: entry.text() };
        for item in entry.items.iter().chain([&whole_value]) {
            check_with_flag_parser(flag, &item.text)
                .map_err(|cause| self.error_at(item.offset, &format!("{}: {cause}", entry.key)))?;
        }
        Ok(())
    }

    fn error_at(&self, offset: usize, cause: &str) -> OptionsError {
        OptionsError(DataError::at(&self.name, &self.bytes, offset, cause).to_string())
    }
}

/// Whether a flag's value names a folder or a file, which a relative path finds from the config file.
pub(super) fn is_path(flag: &Arg, value: &str) -> bool {
    matches!(flag.get_value_hint(), ValueHint::DirPath | ValueHint::FilePath)
        || (flag.get_id() == "mission" && MissionOptions::is_path(value))
}

/// Returns `None` if the value has a shape that this key does not take.
fn items_of(
    key: &str,
    key_offset: usize,
    value: &Spanned<DeValue>,
    file_text: &str,
) -> Option<Vec<Item>> {
    match (key, value.get_ref()) {
        ("rotation" | "weapons" | "web_proxy" | "welcome", DeValue::Array(values)) => {
            values.iter().map(scalar).collect()
        }
        // These are text even without quotes: the password 1_000 is not the password 1000.
        ("name" | "password", DeValue::Integer(_) | DeValue::Float(_)) => {
            Some(vec![Item { offset: key_offset, text: file_text[value.span()].to_owned() }])
        }
        _ => Some(vec![scalar(value)?]),
    }
}

fn scalar(value: &Spanned<DeValue>) -> Option<Item> {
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
    Some(Item { offset: value.span().start, text })
}

fn check_version(text: &str) -> Result<(), String> {
    match text.parse::<u32>() {
        Ok(1..=VERSION) => Ok(()),
        _ => Err(format!("this release reads up to version {VERSION}; update Tallyho")),
    }
}

fn check_rotation(text: &str, worlds: &[World]) -> Result<(), String> {
    let Rotation(entries) = text.parse()?;
    entries.into_iter().try_for_each(|mut entry| entry.resolve(worlds))
}

fn resolve_path(folder: &Path, path: &str) -> Result<String, &'static str> {
    if path.contains(char::is_control) {
        return Err(
            "in double quotes, \\t and \\n are a tab and a new line; put a Windows path in single quotes",
        );
    }
    Ok(folder.join(path).display().to_string())
}

/// Clap runs a value parser only as part of a command, so this builds a command of one flag.
fn check_with_flag_parser(flag: &Arg, text: &str) -> Result<(), String> {
    let only_flag = Arg::new("value").long("value").value_parser(flag.get_value_parser().clone());
    let command = Command::new("key").arg(only_flag);
    let Err(error) = command.try_get_matches_from(["key", &format!("--value={text}")]) else {
        return Ok(());
    };
    if !flag.get_action().takes_values() {
        return Err(format!("{text:?} is wrong; give true or false"));
    }
    Err(match error.source().map(ToString::to_string) {
        // A message that is only a remedy does not quote the value itself.
        Some(cause) if cause.starts_with("give") => format!("{text:?} is wrong; {cause}"),
        Some(cause) => cause,
        None => "it cannot be empty".to_owned(),
    })
}
