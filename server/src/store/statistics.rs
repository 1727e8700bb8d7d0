//! Saves each identity's totals in SQLite. One thread owns the database. The tick loop sends it the
//! statistics of each round, and the HTTP routes read a copy of the leaderboard that it publishes.

mod database;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use database::{DatabaseError, MIGRATIONS, open};
use rusqlite::{Connection, TransactionBehavior, params};
use serde::Serialize;
use tallyho_server_core::session::RoundStats;
use tallyho_transport::quic::Fingerprint;
use tokio::sync::watch;
use tracing::warn;

use crate::error::Reason;

const LEADERBOARD_ROWS: u32 = 100;
const MAX_QUEUED_BATCHES: usize = 2048;
/// While writes fail, this many entries are kept in memory. Any more are dropped.
const MAX_UNWRITTEN: usize = 100_000;
const RETRY_INTERVAL: Duration = Duration::from_secs(30);

/// One entry of `GET /leaderboard`.
#[derive(Debug, Serialize)]
pub(crate) struct LeaderboardRow {
    name: String,
    kills: i64,
    deaths: i64,
    best_score: i64,
    rounds: i64,
}

/// The leaderboard as of the last write.
pub(crate) type Leaderboard = watch::Receiver<Arc<Vec<LeaderboardRow>>>;

/// The tick loop's end of the queue to the database thread. Once this is dropped, the thread writes
/// what is left and ends.
pub(crate) struct StatisticsSaver(SyncSender<Vec<RoundStats>>);

pub(super) fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("statistics.sqlite")
}

impl StatisticsSaver {
    /// Fails if the database cannot be used, unless the cause is a full disk.
    pub fn start(
        data_dir: &Path,
    ) -> Result<(StatisticsSaver, Leaderboard, JoinHandle<()>), Reason> {
        let mut writer = Writer { path: path(data_dir), database: None, unwritten: Vec::new() };
        let first_rows = match writer.flush() {
            Ok(rows) => rows,
            Err(DatabaseError::DiskFull) => {
                warn!(
                    "cannot open {}, because the disk is full; the file is unharmed. Pilots can \
                     fly, but the leaderboard is empty, and new statistics and bans are held in \
                     memory. Free some space before the server stops, and they are saved",
                    writer.path.display()
                );
                Vec::new()
            }
            Err(cause) => {
                return Err(Reason::Statistics { path: writer.path, cause: cause.to_string() });
            }
        };
        let (publisher, leaderboard) = watch::channel(Arc::new(first_rows));
        let (sender, queue) = mpsc::sync_channel(MAX_QUEUED_BATCHES);
        let builder = thread::Builder::new().name("statistics".to_owned());
        let thread =
            builder.spawn(move || writer.run(&queue, &publisher)).map_err(Reason::System)?;
        Ok((StatisticsSaver(sender), leaderboard, thread))
    }

    /// Never blocks. A batch is written in one transaction.
    pub fn send(&self, batch: Vec<RoundStats>) {
        if self.0.try_send(batch).is_err() {
            warn!("the disk is too slow, so some statistics are lost");
        }
    }
}

/// The state of the database thread.
struct Writer {
    path: PathBuf,
    /// `None` until the disk has had room to open it.
    database: Option<Connection>,
    unwritten: Vec<RoundStats>,
}

impl Writer {
    fn run(
        mut self,
        queue: &Receiver<Vec<RoundStats>>,
        publisher: &watch::Sender<Arc<Vec<LeaderboardRow>>>,
    ) {
        let mut is_stopping = false;
        while !is_stopping {
            let batch = queue.recv_timeout(RETRY_INTERVAL);
            is_stopping = batch == Err(RecvTimeoutError::Disconnected);
            self.unwritten.extend(batch.into_iter().chain(queue.try_iter()).flatten());
            self.unwritten.truncate(MAX_UNWRITTEN);

            // Opening is retried even with nothing to write, because that fills the leaderboard.
            let should_retry_opening = self.database.is_none() && !is_stopping;
            if self.unwritten.is_empty() && !should_retry_opening {
                continue;
            }
            match self.flush() {
                Ok(rows) => drop(publisher.send_replace(Arc::new(rows))),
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

    /// Opens the database if need be, writes what is unwritten, and returns the leaderboard.
    fn flush(&mut self) -> Result<Vec<LeaderboardRow>, DatabaseError> {
        let database = match &mut self.database {
            Some(database) => database,
            closed => closed.insert(open(&self.path, MIGRATIONS)?),
        };
        let diagnose = |error| DatabaseError::diagnose(error, &self.path);
        if !self.unwritten.is_empty() {
            add_to_totals(database, &self.unwritten).map_err(diagnose)?;
            self.unwritten.clear();
        }
        read_leaderboard(database).map_err(diagnose)
    }
}

fn add_to_totals(database: &mut Connection, batch: &[RoundStats]) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut upsert = transaction.prepare(
        "INSERT INTO pilots (identity, name, kills, deaths, best_score, rounds)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT (identity) DO UPDATE SET name = ?2, kills = kills + ?3, deaths = deaths + ?4,
             best_score = max(best_score, ?5), rounds = rounds + ?6",
    )?;
    for RoundStats { identity, name, kills, deaths, score, finished } in batch {
        let identity = Fingerprint(*identity).to_string();
        upsert.execute(params![identity, name, kills, deaths, score, finished])?;
    }
    drop(upsert);
    transaction.commit()
}

fn read_leaderboard(database: &Connection) -> rusqlite::Result<Vec<LeaderboardRow>> {
    let mut query = database.prepare(
        "SELECT name, kills, deaths, best_score, rounds FROM pilots
         ORDER BY kills DESC, best_score DESC, deaths LIMIT ?1",
    )?;
    let rows = query.query_map([LEADERBOARD_ROWS], |row| {
        let (name, kills, deaths, best_score, rounds) = row.try_into()?;
        Ok(LeaderboardRow { name, kills, deaths, best_score, rounds })
    })?;
    rows.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stats(who: u8, name: &str, [kills, deaths, score]: [u32; 3], finished: bool) -> RoundStats {
        RoundStats { identity: [who; 32], name: name.to_owned(), kills, deaths, score, finished }
    }

    fn leaderboard_json(database: &Connection) -> String {
        serde_json::to_string(&read_leaderboard(database).unwrap()).unwrap()
    }

    #[test]
    fn rounds_add_up_by_identity_under_the_latest_name_even_if_it_looks_like_sql() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = open(&folder.path().join("db"), MIGRATIONS).unwrap();
        let batch = [
            stats(1, "Moth", [3, 1, 900], true),
            stats(2, "Moth", [4, 0, 4], true),
            stats(1, "'); DROP TABLE pilots;--", [2, 5, 2], false),
        ];
        add_to_totals(&mut database, &batch).unwrap();
        let first = r#"{"name":"'); DROP TABLE pilots;--","kills":5,"deaths":6,"best_score":900,"rounds":1}"#;
        let second = r#"{"name":"Moth","kills":4,"deaths":0,"best_score":4,"rounds":1}"#;
        assert_eq!(leaderboard_json(&database), format!("[{first},{second}]"));
    }

    #[test]
    fn a_later_migration_runs_once_and_a_failed_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("db");
        let batch = [stats(1, "Moth", [3, 1, 3], true)];
        add_to_totals(&mut open(&path, MIGRATIONS).unwrap(), &batch).unwrap();
        let later = [MIGRATIONS, &["UPDATE pilots SET kills = kills * 2"]].concat();

        assert!(open(&path, &[&later[..], &["nonsense"]].concat()).is_err());
        assert!(leaderboard_json(&open(&path, MIGRATIONS).unwrap()).contains(r#""kills":3"#));
        for _ in 0..2 {
            assert!(leaderboard_json(&open(&path, &later).unwrap()).contains(r#""kills":6"#));
        }
        assert!(matches!(
            open(&path, MIGRATIONS),
            Err(DatabaseError::TooNew(version)) if version as usize == later.len()
        ));
    }
}
