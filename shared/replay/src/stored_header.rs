//! The header as JSON. The field names are stored keys, so they never change.

mod data_files;
mod terms;

use std::io;

use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft::MAX_TYPES;
use tallyho_sim::airspace::Arena;
use tallyho_sim::data_file::FieldError;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::random::Seed;
use tallyho_sim::round::Round;
use tallyho_sim::terms::Terms;
use tallyho_sim::terrain::{GENERATOR_VERSION, Landscape};
use tallyho_sim::text::{MAX_NAME_CHARS, printable};
use tallyho_sim::tick::Tick;
use tallyho_sim::weather::Forecast;
use tallyho_sim::world::TimeOfDay;
use terms::StoredTerms;

use crate::error::{ReplayError, check_version};
use crate::header::Header;
use crate::legacy_modes;
use crate::stored_forecast::StoredForecast;
use crate::stored_units::{self, StoredUnit};

/// The end of the year 9998.
const MAX_UNIX_SECONDS: u64 = 253_370_764_800;

/// What the header says about how to decode the file's chunks.
pub(crate) struct ChunkFormat {
    /// A frame gives an object's kind as an index into this list.
    pub kinds: Vec<Kind>,
    /// The file is from before terms and objectives were recorded.
    pub lacks_objectives: bool,
}

pub(crate) fn encode(header: &Header) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&StoredHeader::of(header)?)?)
}

pub(crate) fn decode(bytes: &[u8]) -> Result<(Header, ChunkFormat), ReplayError> {
    let stored: StoredHeader =
        serde_json::from_slice(bytes).map_err(|_| ReplayError::DamagedHeader)?;
    check_version("terrain", stored.generator_version, GENERATOR_VERSION)?;
    let format = stored.chunk_format()?;
    Ok((stored.into_header()?, format))
}

#[derive(Serialize, Deserialize)]
struct StoredHeader {
    server: String,
    unix_seconds: u64,
    first_tick: u32,
    round: u32,
    mode: String,
    /// Older files lack `terms` and `kinds`, and [`legacy_modes`] supplies them.
    terms: Option<StoredTerms>,
    kinds: Option<Vec<String>>,
    time_of_day: TimeOfDay,
    /// Older files lack it, and were all flown in clear weather.
    weather: Option<StoredForecast>,
    generator_version: u32,
    seed: u64,
    ruggedness: f64,
    arena_radius_m: f64,
    arena_ceiling_m: f64,
    last_tick_of_round: Option<u32>,
    score_limit: Option<u32>,
    friendly_fire: bool,
    /// At the start. Older files have none.
    #[serde(default)]
    units: Vec<StoredUnit>,
    /// The world and the aircraft types are the text of their data files.
    world: String,
    aircraft: Vec<String>,
}

impl StoredHeader {
    fn of(header: &Header) -> io::Result<StoredHeader> {
        let round = &header.round;
        Ok(StoredHeader {
            server: header.server_name.clone(),
            unix_seconds: header.unix_seconds,
            first_tick: header.first_tick.0,
            round: round.number,
            mode: round.terms.mode.clone(),
            terms: Some(StoredTerms::of(&round.terms)),
            kinds: Some(Kind::ALL.iter().map(Kind::to_string).collect()),
            time_of_day: round.time_of_day,
            weather: Some(round.weather.into()),
            generator_version: round.landscape.generator_version,
            seed: round.landscape.seed.0,
            ruggedness: round.landscape.ruggedness,
            arena_radius_m: round.arena.radius_m,
            arena_ceiling_m: round.arena.ceiling_m,
            last_tick_of_round: round.ends.map(|tick| tick.0),
            score_limit: round.score_limit,
            friendly_fire: round.friendly_fire,
            units: stored_units::store(&round.units),
            world: data_files::to_text(&round.landscape.world)?,
            aircraft: header.aircraft.iter().map(data_files::to_text).collect::<io::Result<_>>()?,
        })
    }

    fn chunk_format(&self) -> Result<ChunkFormat, ReplayError> {
        let kinds = match &self.kinds {
            Some(names) => parse_kinds(names)?,
            None => parse_kinds(&legacy_modes::KINDS)?,
        };
        Ok(ChunkFormat { kinds, lacks_objectives: self.terms.is_none() })
    }

    fn into_header(self) -> Result<Header, ReplayError> {
        let round = self.to_round()?;
        // Checked first, so that a hostile file cannot make the reader parse countless aircraft.
        let is_valid = round.is_valid()
            && FieldError::require_valid_name(&self.server).is_ok()
            && (1..=MAX_TYPES).contains(&self.aircraft.len())
            && self.unix_seconds <= MAX_UNIX_SECONDS;
        if !is_valid {
            return Err(ReplayError::DamagedHeader);
        }
        let aircraft = self.aircraft.iter().map(|text| data_files::parse("aircraft", text));
        Ok(Header {
            aircraft: aircraft.collect::<Result<_, _>>()?,
            server_name: self.server,
            unix_seconds: self.unix_seconds,
            first_tick: Tick(self.first_tick),
            round,
        })
    }

    fn to_round(&self) -> Result<Round, ReplayError> {
        let terms = self.to_terms().ok_or(ReplayError::DamagedHeader)?;
        let landscape = Landscape {
            generator_version: self.generator_version,
            world: data_files::parse("world", &self.world)?,
            seed: Seed(self.seed),
            ruggedness: self.ruggedness,
        };
        Ok(Round {
            number: self.round,
            terms,
            landscape,
            time_of_day: self.time_of_day,
            weather: self.weather.clone().map_or(Forecast::CLEAR, Forecast::from),
            arena: Arena { radius_m: self.arena_radius_m, ceiling_m: self.arena_ceiling_m },
            ends: self.last_tick_of_round.map(Tick),
            score_limit: self.score_limit,
            friendly_fire: self.friendly_fire,
            units: stored_units::restore(&self.units),
        })
    }

    fn to_terms(&self) -> Option<Terms> {
        match &self.terms {
            Some(terms) => Some(terms.to_terms(&self.mode)),
            None => legacy_modes::terms_of(&self.mode),
        }
    }
}

fn parse_kinds(names: &[impl AsRef<str>]) -> Result<Vec<Kind>, ReplayError> {
    let parse = |name: &str| {
        name.parse().map_err(|_| ReplayError::UnknownKind(printable(name, MAX_NAME_CHARS)))
    };
    names.iter().map(|name| parse(name.as_ref())).collect()
}
