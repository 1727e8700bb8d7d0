//! The report of `tallyho-server replay info`.

use std::fmt;
use std::path::Path;

use serde::Serialize;
use tallyho_replay::{End, Totals, format_ticks};
use tallyho_sim::random::Seed;
use tallyho_sim::tick::TICK_SECONDS;
use tallyho_sim::weather::Weather;

use super::{INCOMPLETE, open, read_error, timestamp};
use crate::error::Error;

#[derive(Serialize)]
pub(crate) struct ReplayInfo {
    server: String,
    recorded: String,
    mode: String,
    world: String,
    seed: Seed,
    /// At the start.
    weather: Weather,
    seconds: f64,
    complete: bool,
    pilots: Vec<Totals>,
    #[serde(skip)]
    ticks: i32,
}

/// Reads the whole file, so that any damage is found.
pub(crate) fn read_info(path: &Path) -> Result<ReplayInfo, Error> {
    let mut replay = open(path)?;
    while replay.next_moment().map_err(read_error(path))?.is_some() {}
    let pilots = replay.summary().map_err(read_error(path))?.pilots;
    let header = replay.header();
    Ok(ReplayInfo {
        server: header.server_name.clone(),
        recorded: timestamp(header.unix_seconds).to_string(),
        mode: header.round.terms.mode.clone(),
        world: header.round.landscape.world.name.clone(),
        seed: header.round.landscape.seed,
        weather: header.round.weather.weather,
        seconds: (f64::from(replay.ticks()) * TICK_SECONDS * 100.0).round() / 100.0,
        complete: replay.end() == End::Complete,
        pilots,
        ticks: replay.ticks(),
    })
}

impl fmt::Display for ReplayInfo {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ReplayInfo { server, recorded, mode, world, seed, weather, .. } = self;
        writeln!(out, "{server}: {mode} on {world}, seed {seed}")?;
        writeln!(out, "Weather: {weather}")?;
        let state = if self.complete { "complete" } else { INCOMPLETE };
        writeln!(out, "Recorded {recorded}, {} long, {state}", format_ticks(self.ticks))?;
        write!(out, "\npilot                     kills deaths")?;
        self.pilots.iter().try_for_each(|Totals { name, bot, kills, deaths }| {
            write!(out, "\n{name:24} {kills:6} {deaths:6}{}", if *bot { "  bot" } else { "" })
        })
    }
}
