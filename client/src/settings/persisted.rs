//! Things that the game keeps in a file of its data folder, and saves as they change.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use serde::Serialize;
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;
use tallyho_sim::data_file::DataFile;
use toml::{Table, Value};

const SAVED_EVERY: Duration = Duration::from_millis(500);

/// The folder that holds the game's files.
#[derive(Resource)]
pub struct DataDir(pub PathBuf);

/// Saves the `Persisted<T>` resource soon after each change.
pub fn plugin<T: PersistedFile>(app: &mut App) {
    app.add_systems(
        Last,
        (|mut persisted: ResMut<Persisted<T>>| persisted.save()).run_if(on_real_timer(SAVED_EVERY)),
    );
}

pub trait PersistedFile:
    DataFile + Serialize + Default + Clone + PartialEq + Send + Sync + 'static
{
    const FILE: &str;
    /// The comment at its head.
    const HEADER_COMMENT: &str;
}

/// Only what the pilot has changed is written, over the file as it then is. So a flag's value is
/// not stored, an edit by hand is not undone, and a file that cannot be read is never replaced.
#[derive(Resource)]
pub struct Persisted<T: PersistedFile> {
    value: T,
    /// As it was when it was last saved, and when that was last tried.
    saved: T,
    tried: T,
    path: PathBuf,
    /// What is wrong with the file.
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
        Persisted { saved: value.clone(), tried: value.clone(), value, path, error }
    }

    /// Makes a change that lasts for this run only.
    pub fn override_with(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
        (self.saved, self.tried) = (self.value.clone(), self.value.clone());
    }

    /// Gives a file that cannot be read another name, so that a new one can be written.
    pub fn set_aside(&mut self) {
        let stamp = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let renamed =
            std::fs::rename(&self.path, self.path.with_extension(format!("{stamp}.toml")));
        self.note(renamed.map_err(StorageError::at(&self.path)).and_then(|()| self.write()));
    }

    fn save(&mut self) {
        if self.value != self.tried {
            self.note(self.write());
        }
    }

    fn note(&mut self, written: Result<(), StorageError>) {
        self.tried = self.value.clone();
        self.error = written.err().map(|error| error.to_string());
        if self.error.is_none() {
            self.saved = self.value.clone();
        }
    }

    fn write(&self) -> Result<(), StorageError> {
        let table = |value: &T| Table::try_from(value).expect("what is kept is a table");
        let mut stored = table(&storage::read(&self.path)?.unwrap_or_default());
        carry_changes(&table(&self.saved), &table(&self.value), &mut stored);
        // Through the type, so that the keys keep their order.
        let merged: T = stored.try_into().unwrap_or_else(|_| self.value.clone());
        storage::write(&self.path, T::HEADER_COMMENT, &merged)
    }
}

fn carry_changes(before: &Table, after: &Table, onto: &mut Table) {
    onto.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (before.get(key), new, onto.get_mut(key)) {
            (Some(Value::Table(before)), Value::Table(after), Some(Value::Table(onto))) => {
                carry_changes(before, after, onto)
            }
            (old, ..) if old != Some(new) => drop(onto.insert(key.clone(), new.clone())),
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
