//! What the server reads from disk: its key, and the host's own worlds.

use std::fs;
use std::path::Path;

use tallyho_shared::quic::Key;
use tallyho_shared::storage::{self, StorageError};
use tallyho_shared::world::World;

use crate::error::{Error, Reason};

pub(crate) fn key(data_dir: Option<&Path>) -> Result<Key, StorageError> {
    Key::load_or_create(&storage::data_dir(data_dir)?.join("server-key.toml"))
}

/// The built-in worlds and those of `folder`, which replace any of the same name.
pub(crate) fn worlds(folder: Option<&Path>) -> Result<Vec<World>, Error> {
    let mut worlds = World::built_in();
    let Some(folder) = folder else { return Ok(worlds) };
    let unreadable = |path: &Path, error| {
        Reason::Options(format!("cannot read {} (from --world-dir): {error}", path.display()))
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
        let world: World = match storage::read(path) {
            Ok(Some(world)) => world,
            Ok(None) => continue,
            Err(StorageError::Io { source, .. }) => return Err(unreadable(path, source).into()),
            Err(error) => return Err(Reason::Options(error.to_string()).into()),
        };
        let name = world.name.to_lowercase();
        if let Some((_, first)) = added.iter().find(|(other, _)| *other == name) {
            let (first, second) = (first.display(), path.display());
            let cause = format!("{first} and {second} both name a world {name:?}; rename one");
            return Err(Reason::Options(cause).into());
        }
        worlds.retain(|other| other.name != name);
        worlds.push(world);
        added.push((name, path));
    }
    Ok(worlds)
}

/// Editors and macOS leave hidden files beside the real ones, with the same ending.
fn is_toml(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}
