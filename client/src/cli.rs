//! The game's commands and flags.

use std::path::PathBuf;

use bevy::math::UVec2;
use clap::{Args, Parser, Subcommand};
use tallyho_pilot::internal::{Address, JoinFlags};
use tallyho_shared::quic::Fingerprint;

use crate::camera::Vantage;
use crate::capture::Moment;
use crate::host::{MatchOptions, NetworkOptions};
use crate::input::Steering;
use crate::quality::Quality;

/// A multiplayer arcade dogfight. With no command, it plays a solo match against bots.
#[derive(Parser)]
#[command(name = "tallyho", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
pub enum Command {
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
        #[arg(value_name = "HOST[:PORT]")]
        server: Address,
        /// Accept only the server with this key, and pin it
        #[arg(long, value_name = "KEY")]
        fingerprint: Option<Fingerprint>,
        #[command(flatten)]
        flags: Flags,
    },
}

#[derive(Args, Clone)]
pub struct Flags {
    #[command(flatten)]
    pub pilot: JoinFlags,

    /// [default: by graphics adapter]
    #[arg(long, ignore_case = true)]
    pub quality: Option<Quality>,

    /// The window's size, in pixels
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<UVec2>,

    #[arg(long, ignore_case = true, default_value = "chase")]
    pub camera: Vantage,

    #[arg(long, ignore_case = true, default_value = "mouse")]
    pub steering: Steering,

    /// Let a veteran bot fly your aircraft
    #[arg(long)]
    pub autopilot: bool,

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
}

impl Command {
    /// Exits with a message if the arguments are wrong.
    pub fn from_arguments() -> Command {
        let Arguments { command, flags } = Arguments::parse();
        command.unwrap_or_else(|| {
            let solo = Arguments::parse_from(["tallyho", "play"]).command;
            let Some(Command::Play { game, .. }) = solo else {
                unreachable!("`play` is a command")
            };
            Command::Play { flags, game }
        })
    }

    pub fn flags(&self) -> &Flags {
        let (Command::Play { flags, .. }
        | Command::Host { flags, .. }
        | Command::Join { flags, .. }) = self;
        flags
    }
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

fn picture(text: &str) -> Result<PathBuf, &'static str> {
    match image::ImageFormat::from_path(text) {
        Ok(image::ImageFormat::Png | image::ImageFormat::Jpeg) => Ok(text.into()),
        _ => Err("the file's name must end in .png or .jpg"),
    }
}
