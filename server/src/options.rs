//! The flags that describe a match and its server, and what they come to once files are read.

mod defaults;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;
use tallyho_shared::bots::Skill;
use tallyho_shared::ids::MAX_SEATS;
use tallyho_shared::named::choose;
use tallyho_shared::protocol::{Mode, password};
use tallyho_shared::random::Seed;
use tallyho_shared::terrain::{Landscape, MAX_RUGGEDNESS};
use tallyho_shared::text::{MAX_NAME_CHARS, printable};
use tallyho_shared::tick::Tick;
use tallyho_shared::world::{TimeOfDay, World};

use crate::error::{Error, Reason};
use crate::game::Rules;
use crate::room::Limits;
use crate::store;

const DEFAULT_NAME: &str = "Tallyho";
const RUGGEDNESS_REMEDY: &str = "give a number from 0 (flat) to 2, such as 1.5";

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Landscape")]
pub struct LandscapeOptions {
    /// archipelago, alpine, canyon, moon, fractal, or one from --world-dir
    #[arg(long, env = "TALLYHO_WORLD", default_value = "archipelago")]
    pub world: String,

    /// Any number or word [default: random]
    #[arg(long, env = "TALLYHO_SEED", allow_negative_numbers = true)]
    pub seed: Option<Seed>,

    /// From 0, flat, to 2
    #[arg(long, env = "TALLYHO_RUGGEDNESS", default_value = "1", value_parser = ruggedness)]
    #[arg(allow_negative_numbers = true)]
    pub ruggedness: f64,

    /// A folder with more world files
    #[arg(long, env = "TALLYHO_WORLD_DIR", value_name = "DIR")]
    pub world_dir: Option<PathBuf>,
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Match")]
pub struct MatchOptions {
    /// ffa, teams, survival, bases or free
    #[arg(long, env = "TALLYHO_MODE", default_value = "ffa")]
    pub mode: Mode,

    /// noon, dawn, sunset or night
    #[arg(long, env = "TALLYHO_TIME_OF_DAY", default_value = "noon", value_name = "TIME")]
    pub time_of_day: TimeOfDay,

    /// Bots keep the match at N aircraft, and give up their seats to people [default: 8; 0 in survival and free]
    #[arg(long, env = "TALLYHO_FILL", value_name = "N")]
    #[arg(value_parser = whole(0..=MAX_SEATS as u16), allow_negative_numbers = true)]
    pub fill: Option<u16>,

    /// adaptive, rookie, veteran or ace
    #[arg(long, env = "TALLYHO_BOT_SKILL", default_value = "adaptive", value_name = "SKILL")]
    pub bot_skill: Skill,

    /// A round's length; 0 for no limit [default: by mode]
    #[arg(long, env = "TALLYHO_ROUND_SECONDS", value_name = "N")]
    #[arg(value_parser = whole(0..=604_800u32), allow_negative_numbers = true)]
    pub round_seconds: Option<u32>,

    /// The score that wins a round; 0 for no limit [default: by mode]
    #[arg(long, env = "TALLYHO_SCORE_LIMIT", value_name = "N")]
    #[arg(value_parser = whole(0..=u32::MAX), allow_negative_numbers = true)]
    pub score_limit: Option<u32>,

    /// The arena's radius, from 1 to 2000 [default: by the number of aircraft]
    #[arg(long, env = "TALLYHO_ARENA_KM", value_name = "KM", value_parser = arena_km, allow_negative_numbers = true)]
    pub arena_km: Option<f64>,

    /// Teammates can hit, and collide with, each other
    #[arg(long, env = "TALLYHO_FRIENDLY_FIRE", value_parser = clap::builder::BoolishValueParser::new())]
    pub friendly_fire: bool,

    /// In teams and bases, all people fly against all bots
    #[arg(long, env = "TALLYHO_PEOPLE_VS_BOTS", value_parser = clap::builder::BoolishValueParser::new())]
    pub people_vs_bots: bool,

    /// A folder with more aircraft files
    #[arg(long, env = "TALLYHO_AIRCRAFT_DIR", value_name = "DIR")]
    pub aircraft_dir: Option<PathBuf>,

    #[command(flatten)]
    pub landscape: LandscapeOptions,
}

/// What `tallyho host` shares with the dedicated server.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Network")]
pub struct NetworkOptions {
    /// The UDP address for pilots; port 0 picks a free one
    #[arg(long, env = "TALLYHO_BIND", default_value = "[::]:7667", value_name = "ADDR")]
    #[arg(value_parser = address)]
    pub bind: SocketAddr,

    /// The TCP address for /healthz and /status, or "off" [default: 127.0.0.1:7668; off in the game]
    #[arg(long, env = "TALLYHO_HTTP", value_name = "ADDR|off", value_parser = http)]
    pub http: Option<Http>,

    /// The most people at once; bots do not count
    #[arg(long, env = "TALLYHO_MAX_PILOTS", default_value = "32", value_name = "N")]
    #[arg(value_parser = whole(1..=MAX_SEATS as u16), allow_negative_numbers = true)]
    pub max_pilots: u16,

    /// The most people from one address
    #[arg(long, env = "TALLYHO_MAX_PER_IP", default_value = "8", value_name = "N")]
    #[arg(value_parser = whole(1..=u16::MAX), allow_negative_numbers = true)]
    pub max_per_ip: u16,

    /// Ask the router to forward the port, so that friends on the internet can join
    #[arg(long, env = "TALLYHO_UPNP", value_parser = clap::builder::BoolishValueParser::new())]
    pub upnp: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Http(pub Option<SocketAddr>);

#[derive(Args, Clone, Debug)]
pub struct ServerOptions {
    /// What pilots see the server called
    #[arg(long, env = "TALLYHO_NAME", default_value = DEFAULT_NAME)]
    pub name: String,

    /// Let in only pilots who give this
    #[arg(long, env = "TALLYHO_PASSWORD", hide_env_values = true, value_parser = password)]
    pub password: Option<String>,

    /// Where the server keeps its key [default: the platform's usual folder]
    #[arg(long, env = "TALLYHO_DATA_DIR", value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,

    /// Never announce the match on the local network
    #[arg(long, env = "TALLYHO_NO_LAN", value_parser = clap::builder::BoolishValueParser::new())]
    pub no_lan: bool,

    #[command(flatten)]
    pub game: MatchOptions,

    #[command(flatten)]
    pub network: NetworkOptions,
}

/// All that a running match needs, but its socket and its key.
#[derive(Clone, Debug)]
pub struct Settings {
    pub name: String,
    pub password: Option<String>,
    pub limits: Limits,
    pub rules: Rules,
    /// Those that later rounds can be flown in.
    pub worlds: Vec<World>,
}

impl LandscapeOptions {
    pub fn worlds(&self) -> Result<Vec<World>, Error> {
        store::worlds(self.world_dir.as_deref())
    }

    pub fn landscape(&self) -> Result<Landscape, Error> {
        if !(0.0..=MAX_RUGGEDNESS).contains(&self.ruggedness) {
            return Err(Reason::Options(format!("for the ruggedness, {RUGGEDNESS_REMEDY}")).into());
        }
        let mut worlds = self.worlds()?;
        let index = choose(&worlds, |world| &world.name, &self.world)
            .map_err(|cause| Reason::Options(format!("--world {cause}")))?;
        let seed = self.seed.unwrap_or_else(|| Seed::short(RandomState::new().hash_one(())));
        Ok(Landscape::new(worlds.swap_remove(index), seed, self.ruggedness))
    }
}

impl MatchOptions {
    pub fn rules(&self) -> Result<Rules, Error> {
        let (landscape, aircraft) =
            (self.landscape.landscape()?, store::aircraft(self.aircraft_dir.as_deref())?);
        if let Some(name) = &landscape.world.aircraft {
            let unknown = |cause| {
                Reason::Options(format!(
                    "in the world {}, the aircraft {cause}",
                    landscape.world.name
                ))
            };
            choose(&aircraft, |aircraft| &aircraft.name, name).map_err(unknown)?;
        }
        Ok(Rules {
            mode: self.mode,
            landscape,
            time_of_day: self.time_of_day,
            aircraft,
            fill: self.fill.map(usize::from),
            bot_skill: self.bot_skill,
            round_seconds: self.round_seconds,
            score_limit: self.score_limit,
            arena_radius_m: self.arena_km.map(|km| km * 1000.0),
            friendly_fire: self.friendly_fire,
            people_vs_bots: self.people_vs_bots,
            endless: false,
            first_tick: Tick(0),
        })
    }
}

impl ServerOptions {
    pub fn from_flags<F: AsRef<str>>(flags: impl IntoIterator<Item = F>) -> Result<Self, Error> {
        #[derive(clap::Parser)]
        #[command(no_binary_name = true)]
        struct Flags {
            #[command(flatten)]
            options: ServerOptions,
        }

        let flags = flags.into_iter().map(|flag| flag.as_ref().to_owned());
        match <Flags as clap::Parser>::try_parse_from(flags) {
            Ok(flags) => Ok(flags.options),
            Err(error) => Err(Reason::Options(error.to_string()).into()),
        }
    }

    pub fn settings(&self) -> Result<Settings, Error> {
        let name = Some(printable(&self.name, MAX_NAME_CHARS)).filter(|name| !name.is_empty());
        let password =
            self.password.as_deref().map(password).transpose().map_err(Reason::Options)?;
        Ok(Settings {
            name: name.unwrap_or(DEFAULT_NAME.to_owned()),
            password: password.filter(|password| !password.is_empty()),
            limits: Limits {
                max_pilots: self.network.max_pilots.into(),
                max_per_address: self.network.max_per_ip.into(),
            },
            rules: self.game.rules()?,
            worlds: self.game.landscape.worlds()?,
        })
    }
}

/// Reads a whole number. Unlike clap's own parser, it gives the range whatever was wrong.
pub(crate) fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Clone + Display + FromStr + PartialOrd,
{
    move |text| {
        let value = text.trim().parse().ok().filter(|value| range.contains(value));
        value
            .ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
    }
}

fn ruggedness(text: &str) -> Result<f64, &'static str> {
    let value = text.trim().parse().ok().filter(|value| (0.0..=MAX_RUGGEDNESS).contains(value));
    value.ok_or(RUGGEDNESS_REMEDY)
}

fn arena_km(text: &str) -> Result<f64, &'static str> {
    let value = text.trim().parse().ok().filter(|value| (1.0..=2000.0).contains(value));
    value.ok_or("give a radius from 1 to 2000 km, such as 2.5")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.trim().parse().map_err(|_| "give an IP address and a port, as 127.0.0.1:7667 or [::]:7667")
}

fn http(text: &str) -> Result<Http, &'static str> {
    if text.trim().eq_ignore_ascii_case("off") {
        Ok(Http(None))
    } else {
        let remedy = "give an IP address and a port, as 127.0.0.1:7668, or \"off\"";
        address(text).map(Some).map(Http).map_err(|_| remedy)
    }
}
