//! What stays the same through a recording: the round's settings, its world and its aircraft.

use std::io;

use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft::{AircraftType, MAX_TYPES};
use tallyho_sim::airspace::Arena;
use tallyho_sim::data_file;
use tallyho_sim::data_file::{DataFile, FieldError};
use tallyho_sim::events::Event;
use tallyho_sim::random::Seed;
use tallyho_sim::round::{Mode, Round};
use tallyho_sim::terrain::{GENERATOR_VERSION, Landscape};
use tallyho_sim::tick::Tick;
use tallyho_sim::world::TimeOfDay;

use crate::ReplayError;

/// Parsing TOML can take 500 times its size in memory. An aircraft with every part is smaller than this.
const MAX_DATA_FILE_BYTES: usize = 64 << 10;
/// The end of the year 9998.
const LATEST_SECONDS: u64 = 253_370_764_800;

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub server_name: String,
    /// When it began, since 1970.
    pub unix_seconds: u64,
    /// That of the first frame. A bullet's spread follows from the match's own ticks.
    pub first_tick: Tick,
    pub round: Round,
    pub aircraft: Vec<AircraftType>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    server: String,
    unix_seconds: u64,
    first_tick: u32,
    round: u32,
    mode: Mode,
    time_of_day: TimeOfDay,
    generator_version: u32,
    seed: u64,
    ruggedness: f64,
    arena_radius_m: f64,
    arena_ceiling_m: f64,
    last_tick_of_round: Option<u32>,
    score_limit: Option<u32>,
    friendly_fire: bool,
    /// As the text of their data files, which have versions of their own.
    world: String,
    aircraft: Vec<String>,
}

impl Header {
    pub(super) fn encode(&self) -> io::Result<Vec<u8>> {
        let Round { landscape, arena, .. } = &self.round;
        let stored = Stored {
            server: self.server_name.clone(),
            unix_seconds: self.unix_seconds,
            first_tick: self.first_tick.0,
            round: self.round.number,
            mode: self.round.mode,
            time_of_day: self.round.time_of_day,
            generator_version: landscape.generator_version,
            seed: landscape.seed.0,
            ruggedness: landscape.ruggedness,
            arena_radius_m: arena.radius_m,
            arena_ceiling_m: arena.ceiling_m,
            last_tick_of_round: self.round.ends.map(|tick| tick.0),
            score_limit: self.round.score_limit,
            friendly_fire: self.round.friendly_fire,
            world: text_of(&landscape.world)?,
            aircraft: self.aircraft.iter().map(text_of).collect::<io::Result<_>>()?,
        };
        Ok(serde_json::to_vec(&stored)?)
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Header, ReplayError> {
        let stored: Stored =
            serde_json::from_slice(bytes).map_err(|_| ReplayError::DamagedHeader)?;
        let Stored { generator_version, ruggedness, unix_seconds, .. } = stored;
        known("terrain", generator_version, GENERATOR_VERSION)?;
        let (world, seed) = (parse("world", &stored.world)?, Seed(stored.seed));
        let round = Round {
            number: stored.round,
            mode: stored.mode,
            landscape: Landscape { generator_version, world, seed, ruggedness },
            time_of_day: stored.time_of_day,
            arena: Arena { radius_m: stored.arena_radius_m, ceiling_m: stored.arena_ceiling_m },
            ends: stored.last_tick_of_round.map(Tick),
            score_limit: stored.score_limit,
            friendly_fire: stored.friendly_fire,
        };
        let is_valid = Event::RoundStarted(Box::new(round.clone())).is_valid()
            && FieldError::bad_name(&stored.server).is_ok()
            && (1..=MAX_TYPES).contains(&stored.aircraft.len())
            && unix_seconds <= LATEST_SECONDS;
        if !is_valid {
            return Err(ReplayError::DamagedHeader);
        }
        let aircraft = stored.aircraft.iter().map(|text| parse("aircraft", text));
        Ok(Header {
            aircraft: aircraft.collect::<Result<_, _>>()?,
            server_name: stored.server,
            unix_seconds,
            first_tick: Tick(stored.first_tick),
            round,
        })
    }
}

pub(super) fn known(what: &'static str, found: u32, known: u32) -> Result<(), ReplayError> {
    match found {
        0 => Err(ReplayError::DamagedHeader),
        _ if found > known => Err(ReplayError::Newer { what, found, known }),
        _ => Ok(()),
    }
}

fn text_of(value: &impl Serialize) -> io::Result<String> {
    let text = toml::to_string(value).map_err(io::Error::other)?;
    if text.len() > MAX_DATA_FILE_BYTES {
        return Err(io::Error::other("an aircraft is too large for a replay"));
    }
    Ok(text)
}

fn parse<T: DataFile>(what: &'static str, text: &str) -> Result<T, ReplayError> {
    if text.len() > MAX_DATA_FILE_BYTES {
        return Err(ReplayError::DamagedHeader);
    }
    known(what, data_file::version_of(text).ok_or(ReplayError::DamagedHeader)?, T::VERSION)?;
    data_file::parse(what, text).map_err(|_| ReplayError::DamagedHeader)
}
