//! Each identity's totals, in SQLite. One thread has the database; the tick hands it stints, and
//! HTTP reads a copy of the leaderboard.

mod database;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use database::{MIGRATIONS, Trouble, open};
use rusqlite::{Connection, TransactionBehavior, params};
use serde::Serialize;
use tallyho_server_core::session::RoundStats;
use tallyho_transport::quic::Fingerprint;
use tokio::sync::watch;
use tracing::warn;

use crate::error::Reason;

const PLACES: u32 = 100;
const WAITING_BATCHES: usize = 2048;
/// What cannot be written is kept up to this many, and tried again after that long.
const MAX_UNWRITTEN: usize = 100_000;
const RETRY: Duration = Duration::from_secs(30);

#[derive(Debug, Serialize)]
pub(crate) struct Standing {
    name: String,
    kills: i64,
    deaths: i64,
    best_score: i64,
    rounds: i64,
}

pub(crate) type Leaderboard = watch::Receiver<Arc<Vec<Standing>>>;

/// The tick's end of it. The thread ends once this is dropped and all is written.
pub(crate) struct Bookkeeper(SyncSender<Vec<RoundStats>>);

pub(super) fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("statistics.sqlite")
}

impl Bookkeeper {
    pub fn start(data_dir: &Path) -> Result<(Bookkeeper, Leaderboard, JoinHandle<()>), Reason> {
        let mut books = Books { path: path(data_dir), database: None };
        let first = match books.write(&mut Vec::new()) {
            Ok(leaders) => leaders,
            Err(Trouble::DiskFull) => {
                warn!(
                    "cannot open {}, because the disk is full; the file is unharmed. Pilots can \
                     fly, but the leaderboard is empty, and new statistics and bans are held in \
                     memory. Free some space before the server stops, and they are saved",
                    books.path.display()
                );
                Vec::new()
            }
            Err(cause) => {
                return Err(Reason::Statistics { path: books.path, cause: cause.to_string() });
            }
        };
        let (publisher, leaderboard) = watch::channel(Arc::new(first));
        let (stints, waiting) = mpsc::sync_channel(WAITING_BATCHES);
        let thread = thread::Builder::new().name("statistics".to_owned());
        let thread = thread.spawn(move || keep_books(books, &waiting, &publisher));
        Ok((Bookkeeper(stints), leaderboard, thread.map_err(Reason::System)?))
    }

    /// It never waits. The stints are written together, or not at all.
    pub fn take(&self, stints: Vec<RoundStats>) {
        if self.0.try_send(stints).is_err() {
            warn!("the disk is too slow, so some statistics are lost");
        }
    }
}

struct Books {
    path: PathBuf,
    /// `None` until there has been room to open it.
    database: Option<Connection>,
}

impl Books {
    /// Empties `unwritten` once that is written. Gives the leaderboard.
    fn write(&mut self, unwritten: &mut Vec<RoundStats>) -> Result<Vec<Standing>, Trouble> {
        let database = match &mut self.database {
            Some(database) => database,
            closed => closed.insert(open(&self.path, MIGRATIONS)?),
        };
        let trouble = |error| Trouble::of(error, &self.path);
        if !unwritten.is_empty() {
            book(database, unwritten).map_err(trouble)?;
            unwritten.clear();
        }
        leaders(database).map_err(trouble)
    }
}

fn keep_books(
    mut books: Books,
    waiting: &Receiver<Vec<RoundStats>>,
    publisher: &watch::Sender<Arc<Vec<Standing>>>,
) {
    let (mut unwritten, mut is_last) = (Vec::new(), false);
    while !is_last {
        let batch = waiting.recv_timeout(RETRY);
        is_last = batch == Err(RecvTimeoutError::Disconnected);
        unwritten.extend(batch.into_iter().chain(waiting.try_iter()).flatten());
        unwritten.truncate(MAX_UNWRITTEN);
        if unwritten.is_empty() && (is_last || books.database.is_some()) {
            continue;
        }
        match books.write(&mut unwritten) {
            Ok(leaders) => drop(publisher.send_replace(Arc::new(leaders))),
            Err(error) if is_last => {
                warn!(%error, lost = unwritten.len(), "cannot write the statistics before stopping")
            }
            Err(error) => {
                warn!(%error, waiting = unwritten.len(), "cannot write the statistics; trying again later")
            }
        }
    }
}

fn book(database: &mut Connection, stints: &[RoundStats]) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut add = transaction.prepare(
        "INSERT INTO pilots (identity, name, kills, deaths, best_score, rounds)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT (identity) DO UPDATE SET name = ?2, kills = kills + ?3, deaths = deaths + ?4,
             best_score = max(best_score, ?5), rounds = rounds + ?6",
    )?;
    for RoundStats { identity, name, kills, deaths, score, finished } in stints {
        add.execute(params![
            Fingerprint(*identity).to_string(),
            name,
            kills,
            deaths,
            score,
            finished
        ])?;
    }
    drop(add);
    transaction.commit()
}

fn leaders(database: &Connection) -> rusqlite::Result<Vec<Standing>> {
    let mut best = database.prepare(
        "SELECT name, kills, deaths, best_score, rounds FROM pilots
         ORDER BY kills DESC, best_score DESC, deaths LIMIT ?1",
    )?;
    let rows = best.query_map([PLACES], |row| {
        let (name, kills, deaths, best_score, rounds) = row.try_into()?;
        Ok(Standing { name, kills, deaths, best_score, rounds })
    })?;
    rows.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stint(who: u8, name: &str, [kills, deaths, score]: [u32; 3], finished: bool) -> RoundStats {
        RoundStats { identity: [who; 32], name: name.to_owned(), kills, deaths, score, finished }
    }

    fn table(database: &Connection) -> String {
        serde_json::to_string(&leaders(database).unwrap()).unwrap()
    }

    #[test]
    fn stints_add_up_by_identity_under_the_latest_name_whatever_it_says() {
        let folder = tempfile::tempdir().unwrap();
        let mut database = open(&folder.path().join("db"), MIGRATIONS).unwrap();
        let stints = [
            stint(1, "Moth", [3, 1, 900], true),
            stint(2, "Moth", [4, 0, 4], true),
            stint(1, "'); DROP TABLE pilots;--", [2, 5, 2], false),
        ];
        book(&mut database, &stints).unwrap();
        let first = r#"{"name":"'); DROP TABLE pilots;--","kills":5,"deaths":6,"best_score":900,"rounds":1}"#;
        let second = r#"{"name":"Moth","kills":4,"deaths":0,"best_score":4,"rounds":1}"#;
        assert_eq!(table(&database), format!("[{first},{second}]"));
    }

    #[test]
    fn a_later_migration_runs_once_and_a_failed_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("db");
        book(&mut open(&path, MIGRATIONS).unwrap(), &[stint(1, "Moth", [3, 1, 3], true)]).unwrap();
        let later = [MIGRATIONS, &["UPDATE pilots SET kills = kills * 2"]].concat();

        assert!(open(&path, &[&later[..], &["nonsense"]].concat()).is_err());
        assert!(table(&open(&path, MIGRATIONS).unwrap()).contains(r#""kills":3"#));
        for _ in 0..2 {
            assert!(table(&open(&path, &later).unwrap()).contains(r#""kills":6"#));
        }
        assert!(
            matches!(open(&path, MIGRATIONS), Err(Trouble::Newer(version)) if version as usize == later.len())
        );
    }
}
