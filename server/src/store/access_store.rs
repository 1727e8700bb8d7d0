//! The stored bans, mutes and roles together, and the thread that keeps trying to save them.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tallyho_platform::storage::StorageError;
use tallyho_server_core::session::{AccessLists, Sanction};
use tallyho_sim::events::Role;

use super::list_store::ListStore;
use super::role_file::{ROLES, RoleHolder};
use super::sanction_file::{BANS, MUTES};
use crate::worker_thread::WorkerThread;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(crate) struct AccessStore {
    pub bans: ListStore<Sanction>,
    pub mutes: ListStore<Sanction>,
    pub roles: ListStore<RoleHolder>,
    /// The key of someone who hosts from inside the game. They are an admin, whatever the file says.
    hosting_pilot: Option<[u8; 32]>,
}

impl AccessStore {
    pub fn open(
        data_dir: &Path,
        hosting_pilot: Option<[u8; 32]>,
    ) -> Result<AccessStore, StorageError> {
        Ok(AccessStore {
            bans: ListStore::open(BANS, data_dir)?,
            mutes: ListStore::open(MUTES, data_dir)?,
            roles: ListStore::open(ROLES, data_dir)?,
            hosting_pilot,
        })
    }

    /// A copy for the room.
    pub fn lists(&self) -> AccessLists {
        AccessLists {
            bans: self.bans.entries().to_vec(),
            mutes: self.mutes.entries().to_vec(),
            roles: self.roles_by_key().collect(),
        }
    }

    pub fn role_of(&self, identity: Option<[u8; 32]>) -> Option<Role> {
        self.roles_by_key().rfind(|&(key, _)| Some(key) == identity).map(|(_, role)| role)
    }

    /// If a key comes twice, the later role counts.
    fn roles_by_key(&self) -> impl DoubleEndedIterator<Item = ([u8; 32], Role)> {
        let stored = self.roles.entries().iter().map(|holder| (holder.identity.0, holder.role));
        stored.chain(self.hosting_pilot.map(|key| (key, Role::Admin)))
    }

    /// Picks up the host's edits to all three files, or to none if one has a mistake.
    pub fn reload(&mut self) -> Result<(), StorageError> {
        self.mutes.check_file()?;
        self.roles.check_file()?;
        self.bans.reload()?;
        self.mutes.reload()?;
        self.roles.reload()
    }
}

/// Tries to save unsaved changes every few seconds, and once more when the thread is dropped.
pub(crate) fn spawn_save_retries(store: Arc<Mutex<AccessStore>>) -> io::Result<WorkerThread> {
    WorkerThread::spawn("lists", move |stop| {
        let mut is_stopping = false;
        while !is_stopping {
            is_stopping = stop.wait_for_stop(RETRY_INTERVAL);
            let mut store = store.lock().unwrap_or_else(PoisonError::into_inner);
            store.bans.retry_save(is_stopping);
            store.mutes.retry_save(is_stopping);
            store.roles.retry_save(is_stopping);
        }
    })
}
