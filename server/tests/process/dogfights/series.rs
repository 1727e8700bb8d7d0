//! Runs `simulate` with the same bots in several landscapes, and adds up its reports.

use serde_json::Value;
use tallyho_sim::tick::TICK_SECONDS;

use crate::server_process::run;

pub const WORLDS: [&str; 5] = ["archipelago", "alpine", "canyon", "moon", "fractal"];

#[derive(Debug)]
pub struct Series(pub Vec<Value>);

impl Series {
    /// One match at each place, which is a world and a seed.
    pub fn fly<'a>(
        places: impl IntoIterator<Item = (&'a str, u32)>,
        bots: &str,
        seconds: u32,
        flags: &[&str],
    ) -> Series {
        let fly = |(world, seed): (&str, u32)| {
            let seed = seed.to_string();
            let seconds = seconds.to_string();
            let simulate = ["simulate", "--json", "--bots", bots, "--seconds", &seconds];
            run(&[&simulate[..], &["--world", world, "--seed", &seed], flags].concat()).json()
        };
        Series(places.into_iter().map(fly).collect())
    }

    pub fn pilots(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().flat_map(|report| report["pilots"].as_array().unwrap())
    }

    pub fn total(&self, field: &str) -> u64 {
        self.pilots().map(|pilot| pilot[field].as_u64().unwrap()).sum()
    }

    /// Over the pilots whose `key` has this value.
    pub fn total_of(&self, (key, value): (&str, &str), field: &str) -> u64 {
        let pilots = self.pilots().filter(|pilot| pilot[key] == value);
        pilots.map(|pilot| pilot[field].as_u64().unwrap()).sum()
    }

    /// The share of all kills that a weapon made. It is named as in `kills_by`.
    pub fn share_of(&self, weapon: &str) -> f64 {
        let kills = self.pilots().map(|pilot| pilot["kills_by"][weapon].as_u64().unwrap());
        kills.sum::<u64>() as f64 / self.total("kills") as f64
    }

    /// The kills of the first `count` pilots of each match, who are the first group of `--bots`.
    pub fn kills_of_first(&self, count: usize) -> u64 {
        let pilots =
            self.0.iter().flat_map(|report| &report["pilots"].as_array().unwrap()[..count]);
        pilots.map(|pilot| pilot["kills"].as_u64().unwrap()).sum()
    }

    pub fn seconds(&self) -> f64 {
        self.0.iter().map(|report| report["ticks"].as_f64().unwrap() * TICK_SECONDS).sum()
    }

    pub fn bot_minutes(&self) -> f64 {
        self.seconds() / 60.0 * self.pilots().count() as f64 / self.0.len() as f64
    }

    /// The median of the pilots' median heights.
    pub fn height_m(&self) -> f64 {
        let heights = self.pilots().map(|pilot| pilot["height_m"]["p50"].as_f64().unwrap());
        let mut heights: Vec<f64> = heights.collect();
        heights.sort_by(f64::total_cmp);
        heights[heights.len() / 2]
    }
}
