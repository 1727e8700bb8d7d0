//! The contents of `logbook.toml`: the player's medals, best times and totals.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tallyho_sim::data_file::DataFile;
use tallyho_sim::round::Medal;
use tallyho_sim::terms::{Difficulty, MissionKind};

use super::PersistedFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LogbookFile {
    version: u32,
    pub totals: Totals,
    /// The game's own missions, lessons and races, by name.
    missions: Results,
    /// Kept apart, because a host's file may have the name of one of the game's own.
    custom_missions: Results,
}

type Results = BTreeMap<String, BTreeMap<Difficulty, Best>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    pub minutes_flown: u32,
    pub rounds: u32,
    pub wins: u32,
    pub kills: u32,
    pub deaths: u32,
    pub awards: u32,
}

/// The best medal and the best time, which may be from different flights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub medal: Medal,
    pub milliseconds: u32,
}

impl Best {
    fn or_better(self, other: Best) -> Best {
        Best {
            medal: self.medal.max(other.medal),
            milliseconds: self.milliseconds.min(other.milliseconds),
        }
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.milliseconds) / 1000.0
    }
}

impl LogbookFile {
    fn results(&self, kind: MissionKind) -> &Results {
        if kind == MissionKind::Custom { &self.custom_missions } else { &self.missions }
    }

    pub fn best(&self, kind: MissionKind, name: &str, difficulty: Difficulty) -> Option<Best> {
        self.results(kind).get(name)?.get(&difficulty).copied()
    }

    /// On whichever difficulty.
    pub fn best_medal(&self, kind: MissionKind, name: &str) -> Option<Medal> {
        self.results(kind).get(name)?.values().map(|best| best.medal).max()
    }

    /// Returns whether the time beats an earlier one.
    pub fn record(
        &mut self,
        kind: MissionKind,
        name: &str,
        difficulty: Difficulty,
        result: Best,
    ) -> bool {
        let results = if kind == MissionKind::Custom {
            &mut self.custom_missions
        } else {
            &mut self.missions
        };
        let best = results.entry(name.to_owned()).or_default().entry(difficulty).or_insert(result);
        let is_faster = result.milliseconds < best.milliseconds;
        *best = best.or_better(result);
        is_faster
    }

    /// Whether the player has yet to win a mission, or to fly for a few minutes.
    pub fn is_new(&self) -> bool {
        self.missions.is_empty() && self.totals.minutes_flown < 10
    }
}

impl Default for LogbookFile {
    fn default() -> LogbookFile {
        LogbookFile {
            version: LogbookFile::VERSION,
            totals: Totals::default(),
            missions: Results::new(),
            custom_missions: Results::new(),
        }
    }
}

impl DataFile for LogbookFile {
    const VERSION: u32 = 1;
}

impl PersistedFile for LogbookFile {
    const FILE: &str = "logbook.toml";
    const HEADER_COMMENT: &str = "Your medals, best times and totals in Tallyho.";
}

#[cfg(test)]
mod tests {
    use Difficulty::{Easy, Hard, Normal};
    use MissionKind::{Campaign, Custom};

    use super::*;
    use crate::settings::Logbook;

    fn best(medal: Medal, milliseconds: u32) -> Best {
        Best { medal, milliseconds }
    }

    #[test]
    fn a_worse_flight_takes_nothing_away_and_a_host_s_file_earns_no_medal_of_the_campaign() {
        let mut logbook = LogbookFile::default();
        assert!(!logbook.record(Campaign, "the-mail", Easy, best(Medal::Gold, 300)));
        assert!(logbook.record(Campaign, "the-mail", Easy, best(Medal::Bronze, 200)));
        assert!(!logbook.record(Campaign, "the-mail", Easy, best(Medal::Silver, 400)));
        logbook.record(Custom, "the-mail", Hard, best(Medal::Gold, 1));
        assert_eq!(logbook.best(Campaign, "the-mail", Easy), Some(best(Medal::Gold, 200)));
        assert_eq!(logbook.best(Campaign, "the-mail", Hard), None);
    }

    #[test]
    fn a_logbook_of_version_1_opens_whole_and_survives_a_save() {
        let folder = tempfile::tempdir().unwrap();
        let stored = include_str!("../../tests/fixtures/logbook-1.toml");
        std::fs::write(folder.path().join(LogbookFile::FILE), stored).unwrap();
        Logbook::open(folder.path()).totals.kills += 1;

        let logbook = Logbook::open(folder.path());
        assert_eq!(logbook.error, None);
        let totals =
            Totals { minutes_flown: 95, rounds: 14, wins: 6, kills: 58, deaths: 31, awards: 4 };
        assert_eq!(logbook.totals, totals);
        assert_eq!(logbook.best(Campaign, "the-mail", Normal), Some(best(Medal::Silver, 341_250)));
        assert_eq!(logbook.best_medal(Campaign, "the-mail"), Some(Medal::Gold));
        assert_eq!(logbook.best(Custom, "my-raid", Hard), Some(best(Medal::Bronze, 90_000)));
    }
}
