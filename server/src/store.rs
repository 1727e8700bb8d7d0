//! What the server keeps in its data folder, and the host's own worlds and aircraft.

pub(crate) mod bans;
mod statistics;
pub(crate) mod token;

use std::fs::{self, File, TryLockError};
use std::path::Path;

use tallyho_shared::aircraft::{AircraftType, MAX_TYPES};
use tallyho_shared::data_file::DataFile;
use tallyho_shared::quic::Key;
use tallyho_shared::storage::{self, StorageError};
use tallyho_shared::world::World;

use crate::error::{Error, Reason};
pub(crate) use statistics::{Bookkeeper, Leaderboard};

pub(crate) fn key(data_dir: &Path) -> Result<Key, StorageError> {
    Key::load_or_create(&data_dir.join("server-key.toml"))
}

/// The folder is this server's for as long as the file is open, however the program ends.
pub(crate) fn claim(data_dir: &Path) -> Result<File, Reason> {
    let lock = storage::lock_file(&data_dir.join("server"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Reason::FolderInUse(data_dir.to_owned())),
        Err(TryLockError::Error(error)) => Err(StorageError::at(data_dir)(error).into()),
    }
}

pub(crate) fn worlds(folder: Option<&Path>) -> Result<Vec<World>, Error> {
    extend(World::built_in(), folder, "world", |world| &world.name)
}

pub(crate) fn aircraft(folder: Option<&Path>) -> Result<Vec<AircraftType>, Error> {
    let all = extend(AircraftType::built_in(), folder, "aircraft", |aircraft| &aircraft.name)?;
    if all.len() > MAX_TYPES {
        let cause = format!(
            "--aircraft-dir makes {} types of aircraft, and a match holds at most {MAX_TYPES}",
            all.len()
        );
        return Err(Reason::Options(cause).into());
    }
    Ok(all)
}

/// Those that are built in, and those of `folder`, which take the place of any of the same name.
fn extend<T: DataFile>(
    mut all: Vec<T>,
    folder: Option<&Path>,
    noun: &str,
    name_of: fn(&T) -> &str,
) -> Result<Vec<T>, Error> {
    let Some(folder) = folder else { return Ok(all) };
    let unreadable = |path: &Path, error| {
        Reason::Options(format!("cannot read {} (from --{noun}-dir): {error}", path.display()))
    };
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut paths: Vec<_> = entries
        .map_err(|error| unreadable(folder, error))?
        .iter()
        .map(fs::DirEntry::path)
        .collect();
    paths.retain(|path| is_toml(path));
    paths.sort();

    let mut added: Vec<(String, &Path)> = Vec::new();
    for path in &paths {
        let one: T = match storage::read(path) {
            Ok(Some(one)) => one,
            Ok(None) => continue,
            Err(StorageError::Io { source, .. }) => return Err(unreadable(path, source).into()),
            Err(error) => return Err(Reason::Options(error.to_string()).into()),
        };
        let name = name_of(&one).to_lowercase();
        if let Some((_, first)) = added.iter().find(|(other, _)| *other == name) {
            let (first, second) = (first.display(), path.display());
            let cause = format!("{first} and {second} both name the {noun} {name:?}; rename one");
            return Err(Reason::Options(cause).into());
        }
        match all.iter_mut().find(|other| name_of(other) == name) {
            Some(built_in) => *built_in = one,
            None => all.push(one),
        }
        added.push((name, path));
    }
    Ok(all)
}

/// Editors and macOS leave hidden files beside the real ones, with the same ending.
fn is_toml(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}
