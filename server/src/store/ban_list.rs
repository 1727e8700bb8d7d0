//! The bans in force. A change holds at once, and if `bans.toml` cannot take it, because the disk is
//! full or the host has left a slip in the file, it is kept in memory until it can be saved.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tallyho_platform::storage::StorageError;
use tallyho_server_core::session::Ban;
use tracing::{info, warn};

use super::bans;

const RETRY: Duration = Duration::from_secs(2);

pub(crate) enum Change {
    Add(Ban),
    Lift(Ban),
}

impl Change {
    fn apply(&self, bans: &mut Vec<Ban>) {
        match self {
            Change::Add(ban) => {
                bans.retain(|old| (old.identity, old.address) != (ban.identity, ban.address));
                bans.push(ban.clone());
            }
            Change::Lift(ban) => bans.retain(|old| old != ban),
        }
    }
}

pub(crate) struct BanList {
    data_dir: PathBuf,
    /// The file as it was last read, with the unsaved changes.
    bans: Vec<Ban>,
    /// They are kept apart so that saving them does not undo what the host edits meanwhile.
    unsaved: Vec<Change>,
}

impl BanList {
    pub fn open(data_dir: &Path) -> Result<BanList, StorageError> {
        let bans = bans::read(data_dir)?;
        Ok(BanList { data_dir: data_dir.to_owned(), bans, unsaved: Vec::new() })
    }

    pub fn bans(&self) -> &[Ban] {
        &self.bans
    }

    /// Takes in the host's edits. After an error, the list is as it was.
    pub fn reread(&mut self) -> Result<(), StorageError> {
        self.bans = bans::read(&self.data_dir)?;
        self.unsaved.iter().for_each(|change| change.apply(&mut self.bans));
        Ok(())
    }

    pub fn change(&mut self, change: Change) {
        change.apply(&mut self.bans);
        self.unsaved.push(change);
    }

    /// A file that cannot be read is never written over.
    pub fn save(&mut self) -> Result<(), StorageError> {
        if !self.unsaved.is_empty() {
            self.reread()?;
            bans::write(&self.data_dir, &self.bans)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    fn retry(&mut self, is_last: bool) {
        if self.unsaved.is_empty() {
            return;
        }
        match self.save() {
            Ok(()) => info!("the bans are saved now"),
            Err(error) if is_last => {
                for change in &self.unsaved {
                    match change {
                        Change::Add(ban) => {
                            warn!(ban = bans::describe(ban), %error, "this ban is lost");
                        }
                        Change::Lift(ban) => {
                            warn!(ban = bans::describe(ban), %error, "this ban's lifting is lost");
                        }
                    }
                }
            }
            Err(_) => {}
        }
    }
}

/// Tries to save the list every few seconds, and once more when it is dropped.
pub(crate) struct BanSaver {
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl BanSaver {
    pub fn start(list: Arc<Mutex<BanList>>) -> io::Result<BanSaver> {
        let (alive, dropped) = mpsc::channel();
        let thread = thread::Builder::new().name("bans".to_owned()).spawn(move || {
            let mut is_last = false;
            while !is_last {
                is_last = dropped.recv_timeout(RETRY) == Err(RecvTimeoutError::Disconnected);
                list.lock().unwrap_or_else(PoisonError::into_inner).retry(is_last);
            }
        })?;
        Ok(BanSaver { running: Some((alive, thread)) })
    }
}

impl Drop for BanSaver {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.running.take() {
            drop(alive);
            thread.join().ok();
        }
    }
}
