//! Opens and upgrades the database, and tells a damaged one from a healthy one that cannot be used.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;

/// A database whose `user_version` is N has had the first N. Add to the end, and change none.
pub(super) const MIGRATIONS: &[&str] = &["
    CREATE TABLE pilots (
        identity   TEXT PRIMARY KEY,
        name       TEXT NOT NULL,
        kills      INTEGER NOT NULL,
        deaths     INTEGER NOT NULL,
        best_score INTEGER NOT NULL,
        rounds     INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX pilots_by_rank ON pilots (kills DESC, best_score DESC, deaths);
"];
/// For another writer. It is short, because a stop waits for the statistics' thread.
const LOCK_PATIENCE: Duration = Duration::from_millis(500);
/// SQLite needs this much for the index of its log before it can read at all.
const PROBE_BYTES: usize = 32 << 10;
const IF_DAMAGED: &str = "restore it from a backup; if there is none, move it aside, and every \
                          pilot's statistics start from zero";

#[derive(Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error("it is of version {0}, which is newer than this release; update Tallyho")]
    Newer(u32),
    #[error("the file is empty; {IF_DAMAGED}")]
    Emptied,
    #[error("{0}; {IF_DAMAGED}")]
    Damaged(rusqlite::Error),
    #[error("the disk is full")]
    DiskFull,
    #[error("another program is writing to it; close that program")]
    Locked,
    #[error(
        "{0}; keep the file, and check that its disk works and that this user may write to the \
         file and its folder"
    )]
    Unusable(String),
}

impl Trouble {
    pub fn of(error: rusqlite::Error, path: &Path) -> Trouble {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DiskFull) => Trouble::DiskFull,
            Some(DatabaseBusy | DatabaseLocked) => Trouble::Locked,
            // `Unknown` is SQLITE_ERROR, as for a missing table; `None` is a value of the wrong type.
            Some(NotADatabase | DatabaseCorrupt | Unknown) | None => Trouble::Damaged(error),
            // SQLite often reports a full disk as a mere "disk I/O error", so ask the system.
            Some(_) => match try_writing_beside(path) {
                Ok(()) => Trouble::Unusable(error.to_string()),
                Err(cause) => cause.into(),
            },
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        if storage::is_disk_full(&error) {
            Trouble::DiskFull
        } else {
            Trouble::Unusable(error.to_string())
        }
    }
}

fn try_writing_beside(path: &Path) -> io::Result<()> {
    let mut probe = tempfile::tempfile_in(path.parent().unwrap_or(path))?;
    io::Write::write_all(&mut probe, &vec![0; PROBE_BYTES])
}

/// Makes the file if there is none.
pub(super) fn open(path: &Path, migrations: &[&str]) -> Result<Connection, Trouble> {
    // A new database is empty for a moment, and two games may share a folder.
    let lock = storage::lock_file(path).map_err(|error| match error {
        StorageError::Io { source, .. } => source.into(),
        other => Trouble::Unusable(other.to_string()),
    })?;
    lock.lock()?;
    // SQLite would take it for a new database, and delete the log that may hold the last of the old.
    let is_empty = || fs::metadata(path).is_ok_and(|file| file.len() == 0);
    if is_empty() {
        return Err(Trouble::Emptied);
    }
    let opened = upgrade(path, migrations);
    if opened.is_err() && is_empty() {
        // Or the next start would take this failed beginning for a loss.
        fs::remove_file(path).ok();
    }
    opened
}

fn upgrade(path: &Path, migrations: &[&str]) -> Result<Connection, Trouble> {
    let trouble = |error| Trouble::of(error, path);
    let mut database = Connection::open(path).map_err(trouble)?;
    let version = migrate(&mut database, migrations).map_err(trouble)?;
    if version as usize > migrations.len() {
        return Err(Trouble::Newer(version));
    }
    // With this, a host's own query or backup holds up no commit. Each is still synced.
    database.pragma_update(None, "journal_mode", "wal").map_err(trouble)?;
    database.busy_timeout(LOCK_PATIENCE).map_err(trouble)?;
    Ok(database)
}

/// Applies all that the database lacks, or none. Gives the version that it had.
fn migrate(database: &mut Connection, migrations: &[&str]) -> rusqlite::Result<u32> {
    let upgrade = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found: u32 = upgrade.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for (version, migration) in (1u32..).zip(migrations).skip(found as usize) {
        upgrade.execute_batch(migration)?;
        upgrade.pragma_update(None, "user_version", version)?;
    }
    upgrade.commit()?;
    Ok(found)
}
