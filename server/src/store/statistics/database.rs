//! Opens and migrates the statistics database, and diagnoses its errors. A damaged file needs
//! another remedy than a healthy file on a full or read-only disk.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tallyho_platform::storage;
use tallyho_platform::storage::StorageError;

/// A database whose `user_version` is N has had the first N applied. Append new migrations, and
/// never change an existing one.
pub(super) const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE pilots (
        identity   TEXT PRIMARY KEY,
        name       TEXT NOT NULL,
        kills      INTEGER NOT NULL,
        deaths     INTEGER NOT NULL,
        best_score INTEGER NOT NULL,
        rounds     INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX pilots_by_rank ON pilots (kills DESC, best_score DESC, deaths);
",
    "
    CREATE TABLE ratings (
        identity    TEXT PRIMARY KEY,
        mean        REAL NOT NULL,
        uncertainty REAL NOT NULL
    ) STRICT;
    CREATE TABLE rounds (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL) STRICT;
    CREATE TABLE reports (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL) STRICT;
",
];
/// How long to wait for another writer. It is short, because shutdown waits for this thread.
const BUSY_TIMEOUT: Duration = Duration::from_millis(500);
const CACHED_PAGES: u32 = 16;
/// SQLite needs this much disk for the index of its write-ahead log before it can read at all.
const PROBE_BYTES: usize = 32 << 10;
const IF_DAMAGED: &str = "restore it from a backup; if there is none, move it aside, and every \
                          pilot's statistics start from zero";

#[derive(Debug, thiserror::Error)]
pub(super) enum DatabaseError {
    #[error("it is of version {0}, which is newer than this release; update Tallyho")]
    TooNew(u32),
    #[error("the file is empty; {IF_DAMAGED}")]
    EmptyFile,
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

impl DatabaseError {
    pub fn diagnose(error: rusqlite::Error, path: &Path) -> DatabaseError {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DiskFull) => DatabaseError::DiskFull,
            Some(DatabaseBusy | DatabaseLocked) => DatabaseError::Locked,
            // `Unknown` is SQLITE_ERROR, as for a missing table; `None` is a value of the wrong
            // type.
            Some(NotADatabase | DatabaseCorrupt | Unknown) | None => DatabaseError::Damaged(error),
            // SQLite often reports a full disk as a plain "disk I/O error", so test the disk.
            Some(_) => match try_writing_beside(path) {
                Ok(()) => DatabaseError::Unusable(error.to_string()),
                Err(cause) => cause.into(),
            },
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> DatabaseError {
        if storage::is_disk_full(&error) {
            DatabaseError::DiskFull
        } else {
            DatabaseError::Unusable(error.to_string())
        }
    }
}

fn try_writing_beside(path: &Path) -> io::Result<()> {
    let mut probe = tempfile::tempfile_in(path.parent().unwrap_or(path))?;
    io::Write::write_all(&mut probe, &vec![0; PROBE_BYTES])
}

/// Creates the file if there is none.
pub(super) fn open(path: &Path, migrations: &[&str]) -> Result<Connection, DatabaseError> {
    // Two games may share a folder. Without the lock, one could see the other's new database while
    // it is still empty, and report it as damaged.
    let lock = storage::lock_file(path).map_err(|error| match error {
        StorageError::Io { source, .. } => source.into(),
        other => DatabaseError::Unusable(other.to_string()),
    })?;
    lock.lock()?;
    // SQLite would treat an empty file as a new database, and delete the write-ahead log, which may
    // hold all that is left of the old one.
    let is_empty = || fs::metadata(path).is_ok_and(|file| file.len() == 0);
    if is_empty() {
        return Err(DatabaseError::EmptyFile);
    }
    let opened = open_and_migrate(path, migrations);
    if opened.is_err() && is_empty() {
        // Otherwise the next start would mistake the empty file for lost data.
        fs::remove_file(path).ok();
    }
    opened
}

fn open_and_migrate(path: &Path, migrations: &[&str]) -> Result<Connection, DatabaseError> {
    let diagnose = |error| DatabaseError::diagnose(error, path);
    let mut database = Connection::open(path).map_err(diagnose)?;
    let version = migrate(&mut database, migrations).map_err(diagnose)?;
    if version as usize > migrations.len() {
        return Err(DatabaseError::TooNew(version));
    }
    // In WAL mode, a host's own query or backup does not block a commit. Commits are still synced.
    database.pragma_update(None, "journal_mode", "wal").map_err(diagnose)?;
    // A write comes every few minutes, and the system caches the file anyway.
    database.pragma_update(None, "cache_size", CACHED_PAGES).map_err(diagnose)?;
    database.busy_timeout(BUSY_TIMEOUT).map_err(diagnose)?;
    Ok(database)
}

/// Applies the missing migrations in one transaction. Returns the version that the database had.
fn migrate(database: &mut Connection, migrations: &[&str]) -> rusqlite::Result<u32> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let old_version: u32 =
        transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for (version, migration) in (1u32..).zip(migrations).skip(old_version as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    transaction.commit()?;
    Ok(old_version)
}
