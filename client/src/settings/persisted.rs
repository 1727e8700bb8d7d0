//! Resources that are stored in a TOML file in the data folder, and saved when they change.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use serde::Serialize;
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::data_file::DataFile;
use toml::{Table, Value};

const SAVE_INTERVAL: Duration = Duration::from_millis(500);

/// The folder that holds the game's files.
#[derive(Resource)]
pub struct DataDir(pub PathBuf);

/// Saves the `Persisted<T>` resource soon after each change.
pub fn plugin<T: PersistedFile>(app: &mut App) {
    let save = |mut persisted: ResMut<Persisted<T>>| persisted.save();
    app.add_systems(Last, save.run_if(on_real_timer(SAVE_INTERVAL)));
}

pub trait PersistedFile:
    DataFile + Serialize + Default + Clone + PartialEq + Send + Sync + 'static
{
    const FILE: &str;
    /// The comment at the top of the file.
    const HEADER_COMMENT: &str;
}

/// A value that is backed by a file.
///
/// A save reads the file again, and merges in only what the player has changed. So a flag's value
/// is not stored, an edit by hand is not undone, and a file that cannot be read is never replaced.
#[derive(Resource)]
pub struct Persisted<T: PersistedFile> {
    value: T,
    /// The value at the last successful save, which changes are measured against.
    saved: T,
    /// The value at the last attempt, so that a failed save is not retried until the next change.
    attempted: T,
    path: PathBuf,
    /// Why the file could not be read or written.
    pub error: Option<String>,
}

impl<T: PersistedFile> Persisted<T> {
    pub fn open(data_dir: &Path) -> Persisted<T> {
        let path = data_dir.join(T::FILE);
        let (value, error) = match storage::read::<T>(&path) {
            Ok(value) => (value.unwrap_or_default(), None),
            Err(error) => {
                warn!("{error}; the file is left as it is, and is not used");
                (T::default(), Some(error.to_string()))
            }
        };
        Persisted { saved: value.clone(), attempted: value.clone(), value, path, error }
    }

    /// Makes a change that lasts for this run only.
    pub fn override_with(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
        self.saved = self.value.clone();
        self.attempted = self.value.clone();
    }

    /// Renames a file that cannot be read, and writes a new one in its place.
    pub fn set_aside(&mut self) {
        let timestamp = tallyho_platform::unix_time().as_secs();
        let renamed =
            storage::rename(&self.path, &self.path.with_extension(format!("{timestamp}.toml")));
        self.record_attempt(
            renamed.map_err(StorageError::at(&self.path)).and_then(|()| self.write()),
        );
    }

    fn save(&mut self) {
        if self.value != self.attempted {
            self.record_attempt(self.write());
        }
    }

    fn record_attempt(&mut self, written: Result<(), StorageError>) {
        self.attempted = self.value.clone();
        self.error = written.err().map(|error| error.to_string());
        if self.error.is_none() {
            self.saved = self.value.clone();
        }
    }

    fn write(&self) -> Result<(), StorageError> {
        let table = |value: &T| Table::try_from(value).expect("a persisted value is a table");
        let mut stored = table(&storage::read(&self.path)?.unwrap_or_default());
        merge_changes(&table(&self.saved), &table(&self.value), &mut stored);
        // Converting back to the type puts the keys in the order of its fields.
        let merged: T = stored.try_into().unwrap_or_else(|_| self.value.clone());
        storage::write(&self.path, T::HEADER_COMMENT, &merged)
    }
}

/// A three-way merge: applies the differences between `before` and `after` to `onto`.
fn merge_changes(before: &Table, after: &Table, onto: &mut Table) {
    onto.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (before.get(key), new, onto.get_mut(key)) {
            (Some(Value::Table(before)), Value::Table(after), Some(Value::Table(onto))) => {
                merge_changes(before, after, onto)
            }
            (old, ..) if old != Some(new) => {
                onto.insert(key.clone(), new.clone());
            }
            _ => {}
        }
    }
}

impl<T: PersistedFile> Drop for Persisted<T> {
    fn drop(&mut self) {
        self.save();
    }
}

impl<T: PersistedFile> Deref for Persisted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PersistedFile> DerefMut for Persisted<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
