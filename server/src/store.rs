//! What the server keeps in its data folder, and the host's own worlds and aircraft.

pub(crate) mod ban_list;
pub(crate) mod bans;
mod statistics;
pub(crate) mod token;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

pub(crate) use statistics::{Bookkeeper, Leaderboard};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::aircraft::{AircraftType, MAX_TYPES};
use tallyho_sim::data_file::DataFile;
use tallyho_sim::world::World;
use tallyho_transport::quic::Key;
use tracing::warn;

use crate::error::{Error, Reason};
use crate::replays;

const NEW_KEY: &str = "the server has a new key. Old invitations no longer work, and pilots who \
                       have joined before are warned of an impostor and must accept the new key";

/// Gives the key and the token, and makes them if they are missing. In a folder that has been used
/// before, a missing file is a loss, or the host's way to ask for a new one, so it is warned of.
pub(crate) fn secrets(data_dir: &Path) -> Result<(Key, String), StorageError> {
    let key_file = data_dir.join("server-key.toml");
    let token_file = token::path(data_dir);
    let database = statistics::path(data_dir);
    for path in [&key_file, &token_file, &bans::path(data_dir)] {
        if let Some(warning) = saved_as_txt(path) {
            warn!("{warning}");
        }
    }
    let mut losses = vec![
        (&key_file, NEW_KEY),
        (&token_file, "the server has a new token, and the old one no longer works"),
        (&database, "every pilot's statistics start from zero"),
    ];
    losses.retain(|(path, _)| !path.exists() && is_used(data_dir));

    let key = Key::load_or_create(&key_file)?;
    let token = token::read_or_create(data_dir)?;
    for (path, meaning) in losses {
        let undo = "To undo that, stop the server and restore the file from a backup";
        warn!("{} was missing, so {meaning}. {undo}", path.display());
    }
    Ok((key, token))
}

/// A host may set up a new folder with a key, a token or bans, but only a server makes these.
fn is_used(data_dir: &Path) -> bool {
    let database = statistics::path(data_dir);
    let replays = fs::read_dir(data_dir.join(replays::FOLDER));
    database.exists()
        || database.with_extension("lock").exists()
        || replays
            .is_ok_and(|mut files| files.any(|file| file.is_ok_and(|file| file.path().is_file())))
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

fn is_toml(path: &Path) -> bool {
    !is_left_by_editor(path)
        && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

/// Editors and macOS leave hidden files and backups beside the real ones.
fn is_left_by_editor(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.ends_with(b"~")
}

/// A warning for each file in `folder` that seems to be meant as a `T`, but is not read.
pub(crate) fn unread_files<T: DataFile>(folder: Option<&Path>) -> Vec<String> {
    let Some(Ok(entries)) = folder.map(fs::read_dir) else { return Vec::new() };
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.retain(|path| !is_left_by_editor(path));
    paths.sort();
    let warning = |path: &PathBuf| {
        if is_toml(path) {
            let is_lost = !path.exists();
            return is_lost.then(|| format!("{} is a link that leads nowhere", path.display()));
        }
        let is_meant = path.is_file()
            && (is_toml(&path.with_extension("")) || storage::read::<T>(path).is_ok());
        is_meant.then(|| {
            format!("{} is not read; to use it, rename it so that it ends in .toml", path.display())
        })
    };
    paths.iter().filter_map(warning).collect()
}

/// A warning if the file is missing because Notepad or TextEdit has added `.txt` to its name.
pub(crate) fn saved_as_txt(path: &Path) -> Option<String> {
    let misnamed = path.with_added_extension("txt");
    (!path.exists() && misnamed.exists()).then(|| {
        format!("{} is not read; to use it, rename it without the .txt", misnamed.display())
    })
}
