//! The flags that describe a match and its server, and what they come to once files are read.

mod defaults;
mod file;
mod values;

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, Command, FromArgMatches, ValueHint};
pub use file::with_file;
use serde::Serialize;
use tallyho_protocol::password;
use tallyho_server_core::game::{Mode, Rules};
use tallyho_server_core::session::{Limits, RoomSettings, Rotation};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::bots::Skill;
use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::named::choose;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::{Landscape, MAX_RUGGEDNESS};
use tallyho_sim::text::{MAX_NAME_CHARS, printable};
use tallyho_sim::tick::Tick;
use tallyho_sim::world::{TimeOfDay, World};
use tracing::warn;
pub use values::Http;
use values::{RUGGEDNESS_REMEDY, address, arena_km, name, ruggedness, welcome, world, write_seed};
pub(crate) use values::{http, whole};

use crate::error::{Error, Reason};
use crate::log::LogFormat;
use crate::store;

const DEFAULT_NAME: &str = "Tallyho";
pub(crate) const DEFAULT_HTTP: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 7668);

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Landscape")]
pub struct LandscapeOptions {
    /// archipelago, alpine, canyon, moon, fractal, or one from --world-dir
    #[arg(long, env = "TALLYHO_WORLD", default_value = "archipelago", value_parser = world)]
    pub world: String,

    /// Any number or word [default: random]
    #[arg(long, env = "TALLYHO_SEED", allow_negative_numbers = true)]
    #[serde(serialize_with = "write_seed")]
    pub seed: Option<Seed>,

    /// From 0, flat, to 2
    #[arg(long, env = "TALLYHO_RUGGEDNESS", default_value = "1", value_parser = ruggedness)]
    #[arg(allow_negative_numbers = true)]
    pub ruggedness: f64,

    /// A folder with more world files
    #[arg(long, env = "TALLYHO_WORLD_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub world_dir: Option<PathBuf>,
}

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Match")]
pub struct MatchOptions {
    #[arg(long, env = "TALLYHO_MODE", default_value = "ffa", help = one_of(Mode::NAMES))]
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
    #[arg(long, env = "TALLYHO_FRIENDLY_FIRE", value_parser = BoolishValueParser::new())]
    pub friendly_fire: bool,

    /// In teams and bases, all people fly against all bots
    #[arg(long, env = "TALLYHO_PEOPLE_VS_BOTS", value_parser = BoolishValueParser::new())]
    pub people_vs_bots: bool,

    /// A folder with more aircraft files
    #[arg(long, env = "TALLYHO_AIRCRAFT_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub aircraft_dir: Option<PathBuf>,

    #[command(flatten)]
    #[serde(flatten)]
    pub landscape: LandscapeOptions,
}

/// What `tallyho host` shares with the dedicated server.
#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Network")]
pub struct NetworkOptions {
    /// The UDP address for pilots; port 0 picks a free one
    #[arg(long, env = "TALLYHO_BIND", default_value = "[::]:7667", value_name = "ADDR")]
    #[arg(value_parser = address)]
    pub bind: SocketAddr,

    /// The TCP address for the host's page and routes, or "off" [default: 127.0.0.1:7668; off in the game]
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
    #[arg(long, env = "TALLYHO_UPNP", value_parser = BoolishValueParser::new())]
    pub upnp: bool,
    /// The most people who watch without a seat
    #[arg(long, env = "TALLYHO_MAX_SPECTATORS", default_value = "16", value_name = "N")]
    #[arg(value_parser = whole(0..=MAX_SEATS as u16), allow_negative_numbers = true)]
    pub max_spectators: u16,
    /// A pilot who is away for this many seconds becomes a spectator; 0 for never
    #[arg(long, env = "TALLYHO_IDLE_SECONDS", default_value = "90", value_name = "N")]
    #[arg(value_parser = whole(0..=604_800u32), allow_negative_numbers = true)]
    pub idle_seconds: u32,
    /// What newcomers are told: up to 4 lines of 120 characters
    #[arg(long, env = "TALLYHO_WELCOME", value_name = "TEXT", value_parser = welcome)]
    pub welcome: Option<String>,
    /// Rounds to go through in turn, each as MODE/WORLD or MODE/WORLD/TIME
    #[arg(long, env = "TALLYHO_ROTATION", value_name = "ROUND,...")]
    pub rotation: Option<Rotation>,
    /// A TOML file of settings; a flag or a variable beats it
    #[arg(long, env = "TALLYHO_CONFIG", value_name = "FILE")]
    #[serde(skip)]
    pub config: Option<PathBuf>,
}

#[derive(Args, Clone, Debug, Serialize)]
#[command(next_help_heading = "Replays")]
pub struct ReplayOptions {
    /// Record no replays
    #[arg(long, env = "TALLYHO_NO_RECORD", value_parser = BoolishValueParser::new())]
    pub no_record: bool,
    /// The oldest replays are deleted when all of them take more megabytes than this
    #[arg(long, env = "TALLYHO_REPLAY_MB", default_value = "500", value_name = "N")]
    #[arg(value_parser = whole(1..=1_000_000u32), allow_negative_numbers = true)]
    pub replay_mb: u32,
}

#[derive(Args, Clone, Debug, Serialize)]
pub struct ServerOptions {
    /// What pilots see the server called
    #[arg(long, env = "TALLYHO_NAME", default_value = DEFAULT_NAME, value_parser = name)]
    pub name: String,

    /// Let in only pilots who give this
    #[arg(long, env = "TALLYHO_PASSWORD", hide_env_values = true, value_parser = password)]
    pub password: Option<String>,

    /// Where the server keeps its key, bans, statistics and replays [default: the platform's usual folder]
    #[arg(long, env = "TALLYHO_DATA_DIR", value_name = "DIR", value_hint = ValueHint::DirPath, global = true)]
    pub data_dir: Option<PathBuf>,

    /// Never announce the match on the local network
    #[arg(long, env = "TALLYHO_NO_LAN", value_parser = BoolishValueParser::new())]
    pub no_lan: bool,
    /// text or json
    #[arg(long, env = "TALLYHO_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,
    /// Report to the Agones sidecar of this pod, and stop when the match is empty again
    #[arg(long, env = "TALLYHO_AGONES", value_parser = BoolishValueParser::new())]
    pub agones: bool,
    /// The sidecar's HTTP port, which Agones sets by itself
    #[arg(long, env = "AGONES_SDK_HTTP_PORT", default_value = "9358", value_name = "PORT")]
    #[arg(value_parser = whole(1..=u16::MAX), allow_negative_numbers = true)]
    pub agones_port: u16,
    /// It runs inside a game, of which several may use one data folder.
    #[arg(skip)]
    #[serde(skip)]
    pub is_in_game: bool,

    #[command(flatten)]
    #[serde(flatten)]
    pub game: MatchOptions,

    #[command(flatten)]
    #[serde(flatten)]
    pub network: NetworkOptions,
    #[command(flatten)]
    #[serde(flatten)]
    pub replays: ReplayOptions,
}

impl LandscapeOptions {
    pub(crate) fn warn_of_unread_files(&self) {
        for warning in store::unread_files::<World>(self.world_dir.as_deref()) {
            warn!("{warning}");
        }
    }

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
    pub(crate) fn warn_of_unread_files(&self) {
        self.landscape.warn_of_unread_files();
        for warning in store::unread_files::<AircraftType>(self.aircraft_dir.as_deref()) {
            warn!("{warning}");
        }
    }

    pub fn rules(&self) -> Result<Rules, Error> {
        let (landscape, aircraft) =
            (self.landscape.landscape()?, store::aircraft(self.aircraft_dir.as_deref())?);
        // A later round can be flown in any of them.
        for world in self.landscape.worlds()? {
            let Some(name) = &world.aircraft else { continue };
            let unknown = |cause| {
                Reason::Options(format!("in the world {}, the aircraft {cause}", world.name))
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
            run_in_background: |job| {
                drop(std::thread::Builder::new().name("warm-up".to_owned()).spawn(job))
            },
        })
    }
}

/// As in "ffa, teams or free".
fn one_of(names: &[&str]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => names.concat(),
    }
}

impl ServerOptions {
    pub fn from_flags<F: AsRef<str>>(flags: impl IntoIterator<Item = F>) -> Result<Self, Error> {
        let command = Self::augment_args(Command::new("tallyho-server").no_binary_name(true));
        let flags = flags.into_iter().map(|flag| flag.as_ref().into()).collect();
        let options =
            with_file(command, flags, &[])?.and_then(|given| Self::from_arg_matches(&given));
        Ok(options.map_err(|error| Reason::Options(error.to_string()))?)
    }

    /// It reads the folders of worlds and aircraft, but nothing of the data folder.
    pub fn settings(&self) -> Result<RoomSettings, Error> {
        let name = Some(printable(&self.name, MAX_NAME_CHARS)).filter(|name| !name.is_empty());
        let password =
            self.password.as_deref().map(password).transpose().map_err(Reason::Options)?;
        let (network, worlds) = (&self.network, self.game.landscape.worlds()?);
        let (mut game, rotation) =
            (self.game.clone(), network.rotation.clone().unwrap_or_default());
        let known = rotation.0.iter().try_for_each(|fixture| fixture.check(&worlds));
        known.map_err(|cause| Reason::Options(format!("in --rotation, {cause}")))?;
        if let Some(first) = rotation.0.first().cloned() {
            game.mode = first.mode.unwrap_or(game.mode);
            game.time_of_day = first.time_of_day.unwrap_or(game.time_of_day);
            game.landscape.world = first.world.unwrap_or(game.landscape.world);
        }
        Ok(RoomSettings {
            name: name.unwrap_or(DEFAULT_NAME.to_owned()),
            password: password.filter(|password| !password.is_empty()),
            greeting: network
                .welcome
                .iter()
                .flat_map(|text| text.lines())
                .map(str::to_owned)
                .collect(),
            limits: Limits {
                max_pilots: network.max_pilots.into(),
                max_spectators: network.max_spectators.into(),
                max_per_address: network.max_per_ip.into(),
                idle_seconds: network.idle_seconds,
                drops_the_idle: !self.is_in_game,
            },
            rules: game.rules()?,
            worlds,
            rotation,
            bans: Vec::new(),
        })
    }
}
