//! Keeps a list, such as the bans, in step with its file.
//!
//! A change applies in memory at once. If it cannot be saved, because the disk is full or the host
//! has left a mistake in the file, it is kept and saved later.

use std::io;
use std::path::{Path, PathBuf};

use tallyho_platform::storage::{self, StorageError};
use tracing::{info, warn};

pub(crate) const MAX_ENTRIES: usize = 4000;
/// Room for a pilot's name and the numbers that make it unique, as in `Moth#17 2`.
pub(crate) const MAX_LABEL_CHARS: usize = 48;

pub(crate) trait Listed: Clone + PartialEq {
    /// A list has one entry for each subject.
    fn has_same_subject(&self, other: &Self) -> bool;

    /// As the console and the log show it.
    fn describe(&self) -> String;
}

/// A list's file in the data folder.
pub(crate) struct ListFile<T> {
    pub name: &'static str,
    /// What one entry is called.
    pub noun: &'static str,
    pub heading: &'static str,
    pub read: fn(&Path) -> Result<Vec<T>, StorageError>,
    pub to_toml: fn(&[T]) -> Result<String, toml::ser::Error>,
}

impl<T> ListFile<T> {
    pub fn read_in(&self, folder: &Path) -> Result<Vec<T>, StorageError> {
        (self.read)(&folder.join(self.name))
    }

    pub fn write_in(&self, folder: &Path, entries: &[T]) -> Result<(), StorageError> {
        let path = folder.join(self.name);
        let text = self.text(entries).map_err(StorageError::at(&path))?;
        storage::write_text(&path, &text)
    }

    /// Fails rather than make a file that would be too large to read.
    fn text(&self, entries: &[T]) -> io::Result<String> {
        let text =
            format!("# {}\n{}", self.heading, (self.to_toml)(entries).map_err(io::Error::other)?);
        let fits = text.len() as u64 <= storage::MAX_FILE_BYTES;
        fits.then_some(text).ok_or_else(|| io::Error::other("it would be larger than 1 MiB"))
    }
}

pub(crate) enum Change<T> {
    /// Replaces any entry with the same subject.
    Add(T),
    Lift(T),
}

impl<T: Listed> Change<T> {
    fn apply(&self, entries: &mut Vec<T>) {
        match self {
            Change::Add(new) => {
                entries.retain(|old| !old.has_same_subject(new));
                entries.push(new.clone());
            }
            Change::Lift(lifted) => entries.retain(|old| old != lifted),
        }
    }
}

pub(crate) struct ListStore<T> {
    file: ListFile<T>,
    data_dir: PathBuf,
    /// The file as it was last read, with the unsaved changes applied.
    entries: Vec<T>,
    /// Kept as changes, so that saving them does not undo the host's edits to the file meanwhile.
    unsaved: Vec<Change<T>>,
}

impl<T: Listed> ListStore<T> {
    pub fn open(file: ListFile<T>, data_dir: &Path) -> Result<ListStore<T>, StorageError> {
        let entries = file.read_in(data_dir)?;
        Ok(ListStore { file, data_dir: data_dir.to_owned(), entries, unsaved: Vec::new() })
    }

    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    /// Whether the file can be read.
    pub fn check_file(&self) -> Result<(), StorageError> {
        self.file.read_in(&self.data_dir).map(drop)
    }

    /// Picks up the host's edits to the file. After an error, the list is unchanged.
    pub fn reload(&mut self) -> Result<(), StorageError> {
        self.entries = self.file.read_in(&self.data_dir)?;
        self.unsaved.iter().for_each(|change| change.apply(&mut self.entries));
        Ok(())
    }

    /// The error says that the list is full. Otherwise the change holds, and the text is that of
    /// [`Self::save_or_warn`].
    pub fn change(&mut self, change: Change<T>) -> Result<String, String> {
        let mut changed = self.entries.clone();
        change.apply(&mut changed);
        let noun = self.file.noun;
        let is_too_long = changed.len() > MAX_ENTRIES || self.file.text(&changed).is_err();
        if is_too_long && matches!(change, Change::Add(_)) {
            return Err(format!(
                "there are {} {noun}s already; lift some first",
                self.entries.len()
            ));
        }
        self.entries = changed;
        self.unsaved.push(change);
        Ok(self.save_or_warn())
    }

    /// Saves any changes. If that fails, it returns a warning for the host, after a line break.
    pub fn save_or_warn(&mut self) -> String {
        if self.unsaved.is_empty() {
            return String::new();
        }
        let Err(error) = self.save() else { return String::new() };
        warn!(%error, "the {}s are not saved; trying again every few seconds", self.file.noun);
        format!(
            "\nThis holds now, but is not saved: {error}. The server keeps trying; if it stops \
             first, the change is lost."
        )
    }

    /// Writes the list as it is in force into another folder.
    pub fn copy_to(&self, folder: &Path) -> Result<(), StorageError> {
        self.file.write_in(folder, &self.entries)
    }

    /// A file that cannot be read is never overwritten.
    fn save(&mut self) -> Result<(), StorageError> {
        self.reload()?;
        self.file.write_in(&self.data_dir, &self.entries)?;
        self.unsaved.clear();
        Ok(())
    }

    pub fn retry_save(&mut self, is_last_attempt: bool) {
        if self.unsaved.is_empty() {
            return;
        }
        let noun = self.file.noun;
        match self.save() {
            Ok(()) => info!("the {noun}s are saved now"),
            Err(error) if is_last_attempt => {
                for change in &self.unsaved {
                    match change {
                        Change::Add(new) => {
                            warn!(entry = new.describe(), %error, "this {noun} is lost")
                        }
                        Change::Lift(old) => {
                            warn!(entry = old.describe(), %error, "this {noun}'s lifting is lost")
                        }
                    }
                }
            }
            Err(_) => {}
        }
    }
}
