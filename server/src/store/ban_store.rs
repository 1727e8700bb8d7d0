//! Keeps the list of bans in step with `bans.toml`. It only stores them: a joining client is
//! checked against the bans in `server/core/src/session/bans.rs`.
//!
//! A change applies in memory at once. If it cannot be saved, because the disk is full or the host
//! has left a mistake in the file, it is kept and saved later.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tallyho_platform::storage::StorageError;
use tallyho_server_core::session::Ban;
use tracing::{info, warn};

use super::ban_file::{self, describe};
use crate::worker_thread::WorkerThread;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(crate) enum BanChange {
    /// Replaces any ban on the same identity and address.
    Add(Ban),
    Lift(Ban),
}

impl BanChange {
    fn apply(&self, bans: &mut Vec<Ban>) {
        match self {
            BanChange::Add(ban) => {
                bans.retain(|old| !have_same_subject(old, ban));
                bans.push(ban.clone());
            }
            BanChange::Lift(ban) => bans.retain(|old| old != ban),
        }
    }
}

/// Whether two bans keep out the same identity and address, whatever their names.
pub(crate) fn have_same_subject(a: &Ban, b: &Ban) -> bool {
    a.identity == b.identity && a.address == b.address
}

pub(crate) struct BanStore {
    data_dir: PathBuf,
    /// The file as it was last read, with the unsaved changes applied.
    bans: Vec<Ban>,
    /// Kept as changes, so that saving them does not undo the host's edits to the file meanwhile.
    unsaved: Vec<BanChange>,
}

impl BanStore {
    pub fn open(data_dir: &Path) -> Result<BanStore, StorageError> {
        let bans = ban_file::read(data_dir)?;
        Ok(BanStore { data_dir: data_dir.to_owned(), bans, unsaved: Vec::new() })
    }

    pub fn bans(&self) -> &[Ban] {
        &self.bans
    }

    /// Picks up the host's edits to the file. After an error, the list is unchanged.
    pub fn reload(&mut self) -> Result<(), StorageError> {
        self.bans = ban_file::read(&self.data_dir)?;
        self.unsaved.iter().for_each(|change| change.apply(&mut self.bans));
        Ok(())
    }

    pub fn change(&mut self, change: BanChange) {
        change.apply(&mut self.bans);
        self.unsaved.push(change);
    }

    /// A file that cannot be read is never overwritten.
    pub fn save(&mut self) -> Result<(), StorageError> {
        if !self.unsaved.is_empty() {
            self.reload()?;
            ban_file::write(&self.data_dir, &self.bans)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    fn retry_save(&mut self, is_last_attempt: bool) {
        if self.unsaved.is_empty() {
            return;
        }
        match self.save() {
            Ok(()) => info!("the bans are saved now"),
            Err(error) if is_last_attempt => self.log_lost_changes(&error),
            Err(_) => {}
        }
    }

    fn log_lost_changes(&self, error: &StorageError) {
        for change in &self.unsaved {
            match change {
                BanChange::Add(ban) => warn!(ban = describe(ban), %error, "this ban is lost"),
                BanChange::Lift(ban) => {
                    warn!(ban = describe(ban), %error, "this ban's lifting is lost");
                }
            }
        }
    }
}

/// Tries to save unsaved changes every few seconds, and once more when the thread is dropped.
pub(crate) fn spawn_save_retries(store: Arc<Mutex<BanStore>>) -> io::Result<WorkerThread> {
    WorkerThread::spawn("bans", move |stop| {
        let mut is_stopping = false;
        while !is_stopping {
            is_stopping = stop.wait_for_stop(RETRY_INTERVAL);
            store.lock().unwrap_or_else(PoisonError::into_inner).retry_save(is_stopping);
        }
    })
}
