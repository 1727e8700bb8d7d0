//! Loads a host's own worlds and aircraft, from `--world-dir` and `--aircraft-dir`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::aircraft::{AircraftType, MAX_TYPES};
use tallyho_sim::data_file::DataFile;
use tallyho_sim::world::World;

use crate::OptionsError;

/// The built-in worlds and those in `folder`.
pub fn load_worlds(folder: Option<&Path>) -> Result<Vec<World>, OptionsError> {
    add_folder(World::built_in(), folder, "world", |world| &world.name)
}

/// The built-in aircraft types and those in `folder`.
pub fn load_aircraft(folder: Option<&Path>) -> Result<Vec<AircraftType>, OptionsError> {
    let all = add_folder(AircraftType::built_in(), folder, "aircraft", |aircraft| &aircraft.name)?;
    if all.len() > MAX_TYPES {
        let cause = format!(
            "--aircraft-dir makes {} types of aircraft, and a match holds at most {MAX_TYPES}",
            all.len()
        );
        return Err(OptionsError(cause));
    }
    Ok(all)
}

/// Adds the files of `folder` to the built-in `items`. A file replaces a built-in item of the same
/// name. `noun` is for error messages.
fn add_folder<T: DataFile>(
    mut items: Vec<T>,
    folder: Option<&Path>,
    noun: &str,
    name_of: fn(&T) -> &str,
) -> Result<Vec<T>, OptionsError> {
    let Some(folder) = folder else { return Ok(items) };
    let unreadable = |path: &Path, error| {
        OptionsError(format!("cannot read {} (from --{noun}-dir): {error}", path.display()))
    };
    let paths = toml_files(folder).map_err(|error| unreadable(folder, error))?;

    let mut added: Vec<(String, &Path)> = Vec::new();
    for path in &paths {
        let item: T = match storage::read(path) {
            Ok(Some(item)) => item,
            Ok(None) => continue,
            Err(StorageError::Io { source, .. }) => return Err(unreadable(path, source)),
            Err(error) => return Err(OptionsError(error.to_string())),
        };
        let name = name_of(&item).to_lowercase();
        if let Some((_, earlier_path)) = added.iter().find(|(other, _)| *other == name) {
            let cause = format!(
                "{} and {} both name the {noun} {name:?}; rename one",
                earlier_path.display(),
                path.display()
            );
            return Err(OptionsError(cause));
        }
        match items.iter_mut().find(|other| name_of(other) == name) {
            Some(built_in) => *built_in = item,
            None => items.push(item),
        }
        added.push((name, path));
    }
    Ok(items)
}

/// In order of name.
pub fn toml_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| is_toml(path));
    paths.sort();
    Ok(paths)
}

fn is_toml(path: &Path) -> bool {
    !is_hidden_or_backup(path)
        && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// Editors and macOS leave such files beside the real ones.
fn is_hidden_or_backup(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.ends_with(b"~")
}

/// A warning for each file in `folder` that seems to be meant as a `T`, but is not loaded.
pub fn skipped_file_warnings<T: DataFile>(folder: Option<&Path>) -> Vec<String> {
    let Some(Ok(entries)) = folder.map(fs::read_dir) else { return Vec::new() };
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.retain(|path| !is_hidden_or_backup(path));
    paths.sort();
    paths.iter().filter_map(|path| skipped_file_warning::<T>(path)).collect()
}

fn skipped_file_warning<T: DataFile>(path: &Path) -> Option<String> {
    if is_toml(path) {
        let is_broken_link = !path.exists();
        return is_broken_link.then(|| format!("{} is a link that leads nowhere", path.display()));
    }
    // Either its name is like `merlin.toml.txt`, or its content is valid.
    let is_misnamed =
        path.is_file() && (is_toml(&path.with_extension("")) || storage::read::<T>(path).is_ok());
    is_misnamed.then(|| {
        format!("{} is not read; to use it, rename it so that it ends in .toml", path.display())
    })
}
