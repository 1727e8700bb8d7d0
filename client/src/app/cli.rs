//! The game's commands and flags.

use std::ffi::OsString;
use std::path::PathBuf;

use bevy::math::UVec2;
use bevy::prelude::Resource;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use tallyho_language::Language;
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::options::JoinFlags;
use tallyho_server_core::game::Variety;
use tallyho_server_options::{ReplayOptions, parse_with_config_file};
use tallyho_transport::address::DirectoryChoice;
use tallyho_transport::quic::Fingerprint;

use super::screenshots::Moment;
use crate::camera::{CameraMode, Tripod};
use crate::failure::Failure;
use crate::session::{Destination, MatchDefaults, MatchOptions, NetworkOptions};
use crate::settings::{Quality, SettingsFile, Steering};

/// A multiplayer arcade dogfight. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "tallyho", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    game: MatchOptions,
    #[command(flatten)]
    network: NetworkOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Fly alone against bots
    Play {
        #[command(flatten)]
        flags: Flags,
        #[command(flatten)]
        game: MatchOptions,
    },
    /// Host a match that others can join, and fly in it
    Host {
        #[command(flatten)]
        flags: Flags,
        #[command(flatten)]
        game: MatchOptions,
        #[command(flatten)]
        network: NetworkOptions,
    },
    /// Join a match
    Join {
        /// An address, an invitation or a code
        #[arg(value_name = "HOST[:PORT]")]
        server: Invitation,
        /// Accept only the server with this key, and pin it
        #[arg(long, value_name = "KEY")]
        fingerprint: Option<Fingerprint>,
        /// The directory at which to look a code up [default: as in the settings]
        #[arg(long, env = "TALLYHO_DIRECTORY", value_name = "HOST[:PORT]")]
        directory: Option<DirectoryChoice>,
        #[command(flatten)]
        flags: Flags,
    },
    /// Watch a replay
    Watch {
        file: PathBuf,
        /// Start this far into it, in seconds or as M:SS
        #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = parse_time)]
        at: f64,
        #[command(flatten)]
        flags: Flags,
    },
}

#[derive(Args, Clone, Resource)]
pub struct Flags {
    #[command(flatten)]
    pub pilot: JoinFlags,

    /// [default: as in the settings, or by graphics adapter]
    #[arg(long, ignore_case = true)]
    pub quality: Option<Quality>,

    /// [default: as in the settings, or the system's]
    #[arg(long, ignore_case = true, value_parser = parse_language())]
    pub language: Option<Language>,

    /// The window's size, in pixels
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<UVec2>,

    #[arg(long, ignore_case = true, default_value = "chase")]
    pub camera: CameraMode,

    #[arg(long, ignore_case = true)]
    pub steering: Option<Steering>,

    /// Let a veteran bot fly your aircraft
    #[arg(long)]
    pub autopilot: bool,

    /// Watch the match without taking a seat
    #[arg(long)]
    pub spectate: bool,
    /// Start without glow
    #[arg(long)]
    pub no_glow: bool,

    /// Start without camera shake
    #[arg(long)]
    pub no_shake: bool,

    /// Start with the HUD hidden
    #[arg(long)]
    pub no_hud: bool,

    /// Never use the local network to announce or find a match
    #[arg(long)]
    pub no_lan: bool,

    /// Save a picture (.png or .jpg), and exit
    #[arg(long, value_name = "FILE", value_parser = parse_image_path)]
    pub screenshot: Option<PathBuf>,

    /// Take it this long after the first whole frame in flight [default: 0]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "screenshot", conflicts_with = "benchmark")]
    pub after: Option<f64>,

    /// Hold the picture at the first such moment; a screenshot waits for it
    #[arg(long, value_name = "MOMENT", ignore_case = true, conflicts_with = "benchmark")]
    pub hold_on: Option<Moment>,
    /// For `scripts/gallery`. It is no part of the interface, and may change.
    #[arg(long, hide = true, value_name = "NAME[,HEIGHT[,RANGE[,BEARING]]]")]
    pub look_at: Option<Tripod>,

    /// Fly on autopilot for this long, print frame times as JSON, and exit
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub benchmark: Option<f64>,
    #[command(flatten)]
    pub replays: ReplayOptions,
}

/// What the command line asks for.
pub struct LaunchOptions {
    pub flags: Flags,
    game: MatchOptions,
    network: NetworkOptions,
    /// The destination that the subcommand names.
    destination: Option<Destination>,
    /// Whether `--name` was given, as its default must not override the settings.
    has_name: bool,
    /// Which of these were given as flags or variables.
    given: Variety,
}

impl LaunchOptions {
    pub fn command() -> clap::Command {
        Arguments::command()
    }

    /// Parses the arguments over any `--config` file, from which the game takes neither its name nor
    /// its data folder. The outer error is a mistake in that file, and the inner one is clap's.
    pub fn parse(arguments: Vec<OsString>) -> Result<Result<LaunchOptions, clap::Error>, Failure> {
        let matches = parse_with_config_file(Self::command(), arguments, &["name", "data_dir"]);
        let matches = matches.map_err(|error| Failure::new(error, 2))?;
        Ok(matches.and_then(|matches| LaunchOptions::from_matches(&matches)))
    }

    fn from_matches(matches: &clap::ArgMatches) -> Result<LaunchOptions, clap::Error> {
        let innermost = matches.subcommand().map_or(matches, |(_, matches)| matches);
        let is_default = |id| innermost.value_source(id) == Some(ValueSource::DefaultValue);
        let has_name = !is_default("name");
        let Arguments { command, flags, game, network } = Arguments::from_arg_matches(matches)?;
        // `join` and `watch` have no such flags.
        let is_given = |id| innermost.try_contains_id(id).unwrap_or(false) && !is_default(id);
        let given = Variety {
            world: is_given("world"),
            time_of_day: is_given("time_of_day"),
            weather: is_given("weather"),
        };
        let for_menu = LaunchOptions { flags, game, network, destination: None, has_name, given };
        Ok(match command {
            Some(command) => for_menu.with_command(command),
            None => for_menu,
        })
    }

    /// A subcommand's own options replace those of the top level.
    fn with_command(mut self, command: Command) -> LaunchOptions {
        match command {
            Command::Play { flags, game } => {
                LaunchOptions { destination: Some(Destination::solo(&game)), flags, game, ..self }
            }
            Command::Host { flags, game, network } => {
                let destination = Destination::Host {
                    game: Box::new(game.clone()),
                    network: Some(network.clone()),
                    password: flags.password(),
                };
                LaunchOptions { destination: Some(destination), flags, game, network, ..self }
            }
            Command::Join { server, fingerprint, directory, flags } => {
                self.network.registration.directory = directory;
                let destination =
                    Destination::Join { server, password: flags.password(), trusted: fingerprint };
                LaunchOptions { destination: Some(destination), flags, ..self }
            }
            Command::Watch { file, at, flags } => {
                let destination = Destination::Replay { file, at_seconds: at };
                LaunchOptions { destination: Some(destination), flags, ..self }
            }
        }
    }

    /// The match to enter before the window opens.
    pub fn first_destination(&self) -> Option<Destination> {
        let skips_menu = self.flags.is_unattended() || self.flags.autopilot || self.flags.spectate;
        self.destination.clone().or_else(|| skips_menu.then(|| Destination::solo(&self.game)))
    }

    pub fn match_defaults(&self) -> MatchDefaults {
        MatchDefaults {
            game: self.game.clone(),
            unchosen: self.unchosen(),
            network: self.network.clone(),
            password: self.flags.password(),
            no_lan: self.flags.no_lan,
        }
    }

    /// A `--config` file's values arrive as defaults, so they are recognised by their value.
    fn unchosen(&self) -> Variety {
        let LaunchOptions { game, given, .. } = self;
        let usual = MatchOptions::default();
        Variety {
            world: !given.world && game.landscape.world == usual.landscape.world,
            time_of_day: !given.time_of_day && game.time_of_day == usual.time_of_day,
            weather: !given.weather && game.weather == usual.weather,
        }
    }

    pub fn override_settings(&self, settings: &mut SettingsFile) {
        let flags = &self.flags;
        let picture = &mut settings.picture;
        picture.quality = flags.quality.or(picture.quality);
        picture.glow &= !flags.no_glow;
        picture.shake &= !flags.no_shake;
        picture.fullscreen &= flags.size.is_none();
        picture.vsync &= flags.benchmark.is_none();
        settings.language = flags.language.or(settings.language);
        settings.controls.steering = flags.steering.unwrap_or(settings.controls.steering);
        settings.aircraft = flags.pilot.aircraft.clone().or(settings.aircraft.take());
        settings.special = flags.pilot.special.or(settings.special);
        settings.directory =
            self.network.registration.directory.clone().or(settings.directory.take());
        if self.has_name {
            settings.name.clone_from(&flags.pilot.name);
        }
    }
}

impl Flags {
    /// Whether a script runs the game, so that nobody is there to read the screen.
    pub fn is_unattended(&self) -> bool {
        self.screenshot.is_some() || self.benchmark.is_some()
    }

    fn password(&self) -> String {
        self.pilot.password.clone().unwrap_or_default()
    }
}

fn parse_language() -> impl TypedValueParser<Value = Language> {
    let codes = Language::ALL.iter().map(|language| language.name());
    PossibleValuesParser::new(codes).map(|code| Language::for_locales([code]))
}

fn parse_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (160..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(UVec2::from).ok_or("give a width and a height from 160 to 8192, as 1280x720")
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.ok_or("give a number of seconds from 0 to 86400")
}

/// Takes seconds, or M:SS as a replay's timeline shows it.
fn parse_time(text: &str) -> Result<f64, &'static str> {
    let sum = text
        .split(':')
        .try_fold(0.0, |sum, part| parse_seconds(part).map(|part| 60.0 * sum + part));
    sum.map_err(|_| "give a number of seconds, or a time such as 2:30")
}

fn parse_image_path(text: &str) -> Result<PathBuf, &'static str> {
    match image::ImageFormat::from_path(text) {
        Ok(image::ImageFormat::Png | image::ImageFormat::Jpeg) => Ok(text.into()),
        _ => Err("the file's name must end in .png or .jpg"),
    }
}
