//! The game's commands and flags.

use std::path::PathBuf;

use bevy::math::UVec2;
use bevy::prelude::Resource;
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use tallyho_pilot::invitation::Invitation;
use tallyho_pilot::options::JoinFlags;
use tallyho_server::options::{ReplayOptions, parse_with_config_file};
use tallyho_transport::quic::Fingerprint;

use super::screenshots::Moment;
use crate::camera::CameraMode;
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
        /// An address, or an invitation
        #[arg(value_name = "HOST[:PORT]")]
        server: Invitation,
        /// Accept only the server with this key, and pin it
        #[arg(long, value_name = "KEY")]
        fingerprint: Option<Fingerprint>,
        #[command(flatten)]
        flags: Flags,
    },
    /// Watch a replay
    Watch {
        file: PathBuf,
        /// Start this far into it, in seconds or as M:SS
        #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = time)]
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

    /// The window's size, in pixels
    #[arg(long, value_name = "WxH", value_parser = size)]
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
    #[arg(long, value_name = "FILE", value_parser = picture)]
    pub screenshot: Option<PathBuf>,

    /// Take it this long after the first whole frame in flight [default: 0]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "screenshot", conflicts_with = "benchmark")]
    pub after: Option<f64>,

    /// Hold the picture at the first such moment; a screenshot waits for it
    #[arg(long, value_name = "MOMENT", ignore_case = true, conflicts_with = "benchmark")]
    pub hold_on: Option<Moment>,

    /// Fly on autopilot for this long, print frame times as JSON, and exit
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub benchmark: Option<f64>,
    #[command(flatten)]
    pub replays: ReplayOptions,
}

/// What the command line asks for.
pub struct LaunchOptions {
    pub flags: Flags,
    game: MatchOptions,
    network: NetworkOptions,
    first: Option<Destination>,
    is_named: bool,
}

impl LaunchOptions {
    /// Exits with a message if the arguments are wrong.
    pub fn from_arguments() -> Result<LaunchOptions, Failure> {
        let matches = parse_over_config_file(Arguments::command())?;
        let given = matches.subcommand().map_or(&matches, |(_, given)| given);
        let is_named = given.value_source("name") != Some(ValueSource::DefaultValue);
        let Arguments { command, flags, game, network } =
            Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let password = |flags: &Flags| flags.pilot.password.clone().unwrap_or_default();
        let (first, flags, game, network) = match command {
            None => (None, flags, game, network),
            Some(Command::Play { flags, game }) => {
                (Some(Destination::solo(&game)), flags, game, network)
            }
            Some(Command::Host { flags, game, network }) => {
                let destination = Destination::Host {
                    game: game.clone(),
                    network: Some(network.clone()),
                    password: password(&flags),
                };
                (Some(destination), flags, game, network)
            }
            Some(Command::Join { server, fingerprint, flags }) => (
                Some(Destination::Join {
                    server,
                    password: password(&flags),
                    trusted: fingerprint,
                }),
                flags,
                game,
                network,
            ),
            Some(Command::Watch { file, at, flags }) => {
                (Some(Destination::Replay { file, at_seconds: at }), flags, game, network)
            }
        };
        Ok(LaunchOptions { flags, game, network, first, is_named })
    }

    /// The match to enter before the window opens.
    pub fn first_destination(&self) -> Option<Destination> {
        let flies = self.flags.is_unattended() || self.flags.autopilot || self.flags.spectate;
        self.first.clone().or_else(|| flies.then(|| Destination::solo(&self.game)))
    }

    pub fn match_defaults(&self) -> MatchDefaults {
        MatchDefaults {
            game: self.game.clone(),
            network: self.network.clone(),
            password: self.flags.pilot.password.clone().unwrap_or_default(),
            no_lan: self.flags.no_lan,
        }
    }

    pub fn override_settings(&self, settings: &mut SettingsFile) {
        let (flags, picture) = (&self.flags, &mut settings.picture);
        picture.quality = flags.quality.or(picture.quality);
        picture.glow &= !flags.no_glow;
        picture.shake &= !flags.no_shake;
        picture.fullscreen &= flags.size.is_none();
        picture.vsync &= flags.benchmark.is_none();
        settings.controls.steering = flags.steering.unwrap_or(settings.controls.steering);
        settings.aircraft = flags.pilot.aircraft.clone().or(settings.aircraft.take());
        if self.is_named {
            settings.name.clone_from(&flags.pilot.name);
        }
    }
}

impl Flags {
    /// A script waits for the game to end, and nobody is there to read a screen.
    pub fn is_unattended(&self) -> bool {
        self.screenshot.is_some() || self.benchmark.is_some()
    }
}

/// Parses the command line over any `--config` file. The game keeps its own name and data folder.
fn parse_over_config_file(command: clap::Command) -> Result<clap::ArgMatches, Failure> {
    let given =
        parse_with_config_file(command, std::env::args_os().collect(), &["name", "data_dir"]);
    Ok(given
        .map_err(|error| Failure::new(&error, error.exit_status()))?
        .unwrap_or_else(|error| error.exit()))
}

fn size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (160..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(wide, high)| side(wide).zip(side(high)));
    sides.map(UVec2::from).ok_or("give a width and a height from 160 to 8192, as 1280x720")
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.ok_or("give a number of seconds from 0 to 86400")
}

/// As the timeline shows it, too.
fn time(text: &str) -> Result<f64, &'static str> {
    let sum =
        text.split(':').try_fold(0.0, |sum, part| seconds(part).map(|part| 60.0 * sum + part));
    sum.map_err(|_| "give a number of seconds, or a time such as 2:30")
}

fn picture(text: &str) -> Result<PathBuf, &'static str> {
    match image::ImageFormat::from_path(text) {
        Ok(image::ImageFormat::Png | image::ImageFormat::Jpeg) => Ok(text.into()),
        _ => Err("the file's name must end in .png or .jpg"),
    }
}
