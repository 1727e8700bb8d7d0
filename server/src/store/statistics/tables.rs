//! Writes and reads the database's tables. A round or a report is one JSON value, which SQLite's own
//! functions can query.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tallyho_server_core::session::{ChatLine, Rating, RoundResult, RoundStats};
use tallyho_transport::quic::Fingerprint;

use crate::store::sanction_file::Moment;

const LEADERBOARD_ROWS: u32 = 100;
/// The newest are kept, and the newest of those are listed.
const KEPT_ROUNDS: u32 = 1000;
const LISTED_ROUNDS: u32 = 100;
const KEPT_REPORTS: u32 = 200;

/// One change to the database.
pub(crate) enum Record {
    Stats(RoundStats),
    Rating([u8; 32], Rating),
    Round(PastRound),
    Report(FiledReport),
    /// Deletes the report with this id.
    Dismissal(i64),
}

/// Its fields are stored, so they never change.
#[derive(Serialize, Deserialize)]
pub(crate) struct PastRound {
    pub ended: Moment,
    /// The name of a file in the replay folder.
    pub replay: Option<String>,
    #[serde(flatten)]
    pub result: RoundResult,
}

/// Its fields are stored, so they never change.
#[derive(Serialize, Deserialize)]
pub(crate) struct FiledReport {
    pub filed: Moment,
    pub by: String,
    pub about: String,
    pub identity: Option<Fingerprint>,
    pub address: Option<IpAddr>,
    pub reason: String,
    pub chat: Vec<ChatLine>,
    pub replay: Option<String>,
    /// How far into that replay the report was made.
    pub replay_seconds: Option<u32>,
}

#[derive(Serialize)]
pub(crate) struct Numbered<T> {
    pub id: i64,
    #[serde(flatten)]
    pub value: T,
}

/// One entry of `GET /leaderboard`.
#[derive(Debug, Serialize)]
pub(crate) struct LeaderboardRow {
    name: String,
    kills: i64,
    deaths: i64,
    best_score: i64,
    rounds: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
}

/// What is shown of the database. Rounds and reports have the newest first.
#[derive(Default)]
pub(crate) struct Listings {
    pub leaderboard: Vec<LeaderboardRow>,
    pub rounds: Vec<Arc<Numbered<PastRound>>>,
    pub reports: Vec<Arc<Numbered<FiledReport>>>,
}

/// In one transaction.
pub(super) fn write(database: &mut Connection, records: &[Record]) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let hex = |identity: &[u8; 32]| Fingerprint(*identity).to_string();
    for record in records {
        match record {
            Record::Stats(RoundStats { identity, name, kills, deaths, score, finished }) => transaction.execute(
                "INSERT INTO pilots (identity, name, kills, deaths, best_score, rounds)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT (identity) DO UPDATE SET name = ?2, kills = kills + ?3, deaths = deaths + ?4,
                     best_score = max(best_score, ?5), rounds = rounds + ?6",
                params![hex(identity), name, kills, deaths, score, finished],
            ),
            Record::Rating(identity, Rating { mean, uncertainty }) => transaction.execute(
                "INSERT OR REPLACE INTO ratings VALUES (?1, ?2, ?3)",
                params![hex(identity), mean, uncertainty],
            ),
            Record::Round(round) => append(&transaction, "rounds", round, KEPT_ROUNDS),
            Record::Report(report) => append(&transaction, "reports", report, KEPT_REPORTS),
            Record::Dismissal(id) => transaction.execute("DELETE FROM reports WHERE id = ?1", [id]),
        }?;
    }
    transaction.commit()
}

fn append(
    database: &Connection,
    table: &str,
    value: &impl Serialize,
    kept: u32,
) -> rusqlite::Result<usize> {
    let json = serde_json::to_string(value).expect("a record has only text for keys");
    database.execute(&format!("INSERT INTO {table} (json) VALUES (?1)"), [json])?;
    let newest = format!("SELECT id FROM {table} ORDER BY id DESC LIMIT ?1");
    database.execute(&format!("DELETE FROM {table} WHERE id NOT IN ({newest})"), [kept])
}

pub(super) fn read_listings(database: &Connection, old: &Listings) -> rusqlite::Result<Listings> {
    Ok(Listings {
        leaderboard: read_leaderboard(database)?,
        rounds: read_newest(database, "rounds", LISTED_ROUNDS, &old.rounds)?,
        reports: read_newest(database, "reports", KEPT_REPORTS, &old.reports)?,
    })
}

/// A row never changes, so those in `old` are shared and not parsed again. One that someone has
/// edited into nonsense is left out.
fn read_newest<T: DeserializeOwned>(
    database: &Connection,
    table: &str,
    count: u32,
    old: &[Arc<Numbered<T>>],
) -> rusqlite::Result<Vec<Arc<Numbered<T>>>> {
    let mut query =
        database.prepare(&format!("SELECT id, json FROM {table} ORDER BY id DESC LIMIT ?1"))?;
    let rows = query.query_map([count], |row| {
        let (id, json) = (row.get(0)?, row.get_ref(1)?.as_str()?);
        let parse = || Some(Arc::new(Numbered { id, value: serde_json::from_str(json).ok()? }));
        Ok(old.iter().find(|known| known.id == id).cloned().or_else(parse))
    })?;
    rows.filter_map(Result::transpose).collect()
}

fn read_leaderboard(database: &Connection) -> rusqlite::Result<Vec<LeaderboardRow>> {
    let mut query = database.prepare(
        "SELECT name, kills, deaths, best_score, rounds, round(mean, 1)
         FROM pilots LEFT JOIN ratings USING (identity)
         ORDER BY kills DESC, best_score DESC, deaths LIMIT ?1",
    )?;
    let rows = query.query_map([LEADERBOARD_ROWS], |row| {
        let (name, kills, deaths, best_score, rounds, rating) = row.try_into()?;
        Ok(LeaderboardRow { name, kills, deaths, best_score, rounds, rating })
    })?;
    rows.collect()
}

pub(super) fn read_ratings(database: &Connection) -> rusqlite::Result<BTreeMap<[u8; 32], Rating>> {
    let mut query = database.prepare("SELECT identity, mean, uncertainty FROM ratings")?;
    let rows = query.query_map([], |row| {
        let (identity, mean, uncertainty): (String, f64, f64) = row.try_into()?;
        Ok(identity
            .parse::<Fingerprint>()
            .ok()
            .map(|identity| (identity.0, Rating { mean, uncertainty })))
    })?;
    rows.filter_map(Result::transpose).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::statistics::database::{DatabaseError, MIGRATIONS, open};

    fn stats(who: u8, name: &str, [kills, deaths, score]: [u32; 3], finished: bool) -> Record {
        Record::Stats(RoundStats {
            identity: [who; 32],
            name: name.to_owned(),
            kills,
            deaths,
            score,
            finished,
        })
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
        write(&mut database, &batch).unwrap();
        let first = r#"{"name":"'); DROP TABLE pilots;--","kills":5,"deaths":6,"best_score":900,"rounds":1}"#;
        let second = r#"{"name":"Moth","kills":4,"deaths":0,"best_score":4,"rounds":1}"#;
        assert_eq!(leaderboard_json(&database), format!("[{first},{second}]"));
    }

    #[test]
    fn a_later_migration_runs_once_and_a_failed_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("db");
        let batch = [stats(1, "Moth", [3, 1, 3], true)];
        write(&mut open(&path, MIGRATIONS).unwrap(), &batch).unwrap();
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
