//! What stays the same through a recording: the round's settings, its world and its aircraft.

use std::io;

use serde::{Deserialize, Serialize};
use tallyho_sim::aircraft::{AircraftType, MAX_TYPES};
use tallyho_sim::airspace::Arena;
use tallyho_sim::data_file;
use tallyho_sim::data_file::{DataFile, FieldError};
use tallyho_sim::events::Event;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::random::Seed;
use tallyho_sim::round::Round;
use tallyho_sim::terms::{Contest, Scoring, Terms};
use tallyho_sim::terrain::{GENERATOR_VERSION, Landscape};
use tallyho_sim::text::{MAX_NAME_CHARS, printable};
use tallyho_sim::tick::Tick;
use tallyho_sim::world::TimeOfDay;

use crate::{ReplayError, before_terms};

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

/// What only the reader needs of the header.
pub(super) struct Layout {
    /// A frame gives an object's kind as an index into this.
    pub kinds: Vec<Kind>,
    /// The file is from before terms and objectives were recorded.
    pub lacks_objectives: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    server: String,
    unix_seconds: u64,
    first_tick: u32,
    round: u32,
    mode: String,
    /// Older files lack this and the next.
    terms: Option<StoredTerms>,
    kinds: Option<Vec<String>>,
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

#[derive(Serialize, Deserialize)]
struct StoredTerms {
    title: String,
    about: String,
    contest: StoredContest,
    scores_points: bool,
    has_bases: bool,
    keeps_high_scores: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredContest {
    FreeForAll,
    Teams,
    Cooperative,
    Peaceful,
}

impl StoredTerms {
    fn of(terms: &Terms) -> StoredTerms {
        StoredTerms {
            title: terms.title.clone(),
            about: terms.about.clone(),
            contest: match terms.contest {
                Contest::FreeForAll => StoredContest::FreeForAll,
                Contest::Teams => StoredContest::Teams,
                Contest::Cooperative => StoredContest::Cooperative,
                Contest::Peaceful => StoredContest::Peaceful,
            },
            scores_points: terms.scoring == Scoring::Points,
            has_bases: terms.has_bases,
            keeps_high_scores: terms.keeps_high_scores,
        }
    }

    fn terms(self, mode: String) -> Terms {
        Terms {
            mode,
            title: self.title,
            about: self.about,
            contest: match self.contest {
                StoredContest::FreeForAll => Contest::FreeForAll,
                StoredContest::Teams => Contest::Teams,
                StoredContest::Cooperative => Contest::Cooperative,
                StoredContest::Peaceful => Contest::Peaceful,
            },
            scoring: if self.scores_points { Scoring::Points } else { Scoring::Kills },
            has_bases: self.has_bases,
            keeps_high_scores: self.keeps_high_scores,
        }
    }
}

impl Header {
    pub(super) fn encode(&self) -> io::Result<Vec<u8>> {
        let Round { landscape, arena, .. } = &self.round;
        let stored = Stored {
            server: self.server_name.clone(),
            unix_seconds: self.unix_seconds,
            first_tick: self.first_tick.0,
            round: self.round.number,
            mode: self.round.terms.mode.clone(),
            terms: Some(StoredTerms::of(&self.round.terms)),
            kinds: Some(Kind::ALL.iter().map(Kind::to_string).collect()),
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

    pub(super) fn decode(bytes: &[u8]) -> Result<(Header, Layout), ReplayError> {
        let stored: Stored =
            serde_json::from_slice(bytes).map_err(|_| ReplayError::DamagedHeader)?;
        let Stored { generator_version, ruggedness, unix_seconds, .. } = stored;
        known("terrain", generator_version, GENERATOR_VERSION)?;
        let kinds = match &stored.kinds {
            Some(names) => kinds_named(names)?,
            None => kinds_named(&before_terms::KINDS)?,
        };
        let layout = Layout { kinds, lacks_objectives: stored.terms.is_none() };
        let terms = match stored.terms {
            Some(terms) => terms.terms(stored.mode),
            None => before_terms::terms_of(&stored.mode).ok_or(ReplayError::DamagedHeader)?,
        };
        let (world, seed) = (parse("world", &stored.world)?, Seed(stored.seed));
        let round = Round {
            number: stored.round,
            terms,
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
        let header = Header {
            aircraft: aircraft.collect::<Result<_, _>>()?,
            server_name: stored.server,
            unix_seconds,
            first_tick: Tick(stored.first_tick),
            round,
        };
        Ok((header, layout))
    }
}

fn kinds_named(names: &[impl AsRef<str>]) -> Result<Vec<Kind>, ReplayError> {
    let kind = |name: &str| {
        name.parse().map_err(|_| ReplayError::UnknownKind(printable(name, MAX_NAME_CHARS)))
    };
    names.iter().map(|name| kind(name.as_ref())).collect()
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
