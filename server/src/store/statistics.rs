//! Saves totals, ratings, past rounds and reports in SQLite. One thread owns the database. It is sent
//! records, and publishes a copy of the listings for the HTTP routes and the console.

mod database;
mod tables;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use database::{DatabaseError, MIGRATIONS, open};
use rusqlite::{Connection, OpenFlags};
pub(crate) use tables::{FiledReport, Listings, PastRound, Record};
use tallyho_platform::storage::{self, StorageError};
use tallyho_server_core::session::Rating;
use tokio::sync::watch;
use tracing::warn;

use crate::error::Reason;

const MAX_QUEUED_BATCHES: usize = 2048;
/// While writes fail, this many records are kept in memory. Any more are dropped.
const MAX_UNWRITTEN: usize = 100_000;
const RETRY_INTERVAL: Duration = Duration::from_secs(30);

/// The way to the database's thread.
#[derive(Clone)]
pub(crate) struct Statistics {
    /// `None` asks the thread to write what is left, and to end.
    queue: SyncSender<Option<Vec<Record>>>,
    listings: watch::Receiver<Arc<Listings>>,
}

pub(crate) struct OpenedStatistics {
    pub statistics: Statistics,
    pub ratings: BTreeMap<[u8; 32], Rating>,
    pub thread: JoinHandle<()>,
}

pub(super) fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("statistics.sqlite")
}

impl Statistics {
    /// Fails if the database cannot be used, unless the cause is a full disk.
    pub fn open(data_dir: &Path) -> Result<OpenedStatistics, Reason> {
        let mut writer = Writer {
            path: path(data_dir),
            database: None,
            unwritten: Vec::new(),
            saves_ratings: true,
        };
        let (first_listings, ratings) = match writer.read_at_start() {
            Ok(both) => both,
            Err(DatabaseError::DiskFull) => {
                warn!(
                    "cannot open {}, because the disk is full; the file is unharmed. Pilots can \
                     fly, but the leaderboard is empty, and new statistics and bans are held in \
                     memory. Free some space before the server stops, and they are saved",
                    writer.path.display()
                );
                writer.saves_ratings = false;
                Default::default()
            }
            Err(cause) => {
                return Err(Reason::Statistics { path: writer.path, cause: cause.to_string() });
            }
        };
        let (publisher, listings) = watch::channel(Arc::new(first_listings));
        let (sender, queue) = mpsc::sync_channel(MAX_QUEUED_BATCHES);
        let builder = thread::Builder::new().name("statistics".to_owned());
        let thread =
            builder.spawn(move || writer.run(&queue, &publisher)).map_err(Reason::System)?;
        Ok(OpenedStatistics { statistics: Statistics { queue: sender, listings }, ratings, thread })
    }

    /// Never blocks. A batch is written in one transaction.
    pub fn send(&self, batch: Vec<Record>) {
        if self.queue.try_send(Some(batch)).is_err() {
            warn!("the disk is too slow, so some statistics are lost");
        }
    }

    /// As of the last write.
    pub fn listings(&self) -> Arc<Listings> {
        self.listings.borrow().clone()
    }

    pub fn close(&self) {
        self.queue.send(None).ok();
    }
}

/// Copies the database as of its last commit, while its thread goes on writing.
pub(super) fn copy_database(data_dir: &Path, folder: &Path) -> Result<(), StorageError> {
    let copy = path(folder);
    // SQLite takes an empty file, and this one is private to the user.
    storage::write_bytes(&copy, &[]).map_err(StorageError::at(&copy))?;
    let copied = Connection::open_with_flags(path(data_dir), OpenFlags::SQLITE_OPEN_READ_ONLY)
        .and_then(|database| database.execute("VACUUM INTO ?1", [copy.to_string_lossy()]));
    copied.map(drop).map_err(io::Error::other).map_err(StorageError::at(&copy))
}

/// The state of the database thread.
struct Writer {
    path: PathBuf,
    /// `None` until the disk has had room to open it.
    database: Option<Connection>,
    unwritten: Vec<Record>,
    /// False if the stored ratings could not be read, as new ones would then wipe them out.
    saves_ratings: bool,
}

impl Writer {
    fn read_at_start(&mut self) -> Result<(Listings, BTreeMap<[u8; 32], Rating>), DatabaseError> {
        let listings = self.flush(&Listings::default())?;
        let ratings = self.database.as_ref().map(tables::read_ratings).transpose();
        let ratings = ratings.map_err(|error| DatabaseError::diagnose(error, &self.path))?;
        Ok((listings, ratings.unwrap_or_default()))
    }

    fn run(
        mut self,
        queue: &Receiver<Option<Vec<Record>>>,
        publisher: &watch::Sender<Arc<Listings>>,
    ) {
        let mut is_stopping = false;
        while !is_stopping {
            let first = queue.recv_timeout(RETRY_INTERVAL);
            is_stopping = matches!(first, Err(RecvTimeoutError::Disconnected));
            for batch in first.into_iter().chain(queue.try_iter()) {
                is_stopping |= batch.is_none();
                let is_saved =
                    |record: &Record| self.saves_ratings || !matches!(record, Record::Rating(..));
                self.unwritten.extend(batch.into_iter().flatten().filter(is_saved));
            }
            self.unwritten.truncate(MAX_UNWRITTEN);

            // Opening is retried even with nothing to write, because that fills the leaderboard.
            let should_retry_opening = self.database.is_none() && !is_stopping;
            if self.unwritten.is_empty() && !should_retry_opening {
                continue;
            }
            let old = publisher.borrow().clone();
            match self.flush(&old) {
                Ok(listings) => drop(publisher.send_replace(Arc::new(listings))),
                Err(error) if is_stopping => {
                    let lost = self.unwritten.len();
                    warn!(%error, lost, "cannot write the statistics before stopping");
                }
                Err(error) => {
                    let waiting = self.unwritten.len();
                    warn!(%error, waiting, "cannot write the statistics; trying again later");
                }
            }
        }
    }

    /// Opens the database if need be, writes what is unwritten, and returns the listings.
    fn flush(&mut self, old: &Listings) -> Result<Listings, DatabaseError> {
        let database = match &mut self.database {
            Some(database) => database,
            closed => closed.insert(open(&self.path, MIGRATIONS)?),
        };
        let diagnose = |error| DatabaseError::diagnose(error, &self.path);
        if !self.unwritten.is_empty() {
            tables::write(database, &self.unwritten).map_err(diagnose)?;
            self.unwritten.clear();
        }
        tables::read_listings(database, old).map_err(diagnose)
    }
}
