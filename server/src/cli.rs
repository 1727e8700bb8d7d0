//! The command line of `tallyho-server`, and its subcommands. The doc comments here are its
//! `--help`.

mod hosting;
mod missions;

use std::fmt::Display;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use indicatif::ProgressBar;
use serde::Serialize;
use tallyho_platform::storage;
use tallyho_sim::terrain::Terrain;

use crate::error::{Error, Reason};
use crate::http::client;
use crate::simulate::{BotGroups, simulate};
use crate::{directory, log, map, replays};
use tallyho_server_options::LogFormat;
use tallyho_server_options::values::{self, whole_number};
use tallyho_server_options::{
    DirectoryServiceOptions, Http, LandscapeOptions, MatchOptions, ServerOptions,
    parse_with_config_file, write_config,
};

/// The headless server of Tallyho. With no command, it hosts a match.
#[derive(Parser)]
#[command(name = "tallyho-server", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    host: ServerOptions,
}

#[derive(Subcommand)]
enum Command {
    /// List matches, and let pilots reach hosts whose routers let nobody in
    Directory(Box<DirectoryServiceOptions>),
    #[command(flatten)]
    Tool(Box<Tool>),
}

// The commands that print something and end.
#[derive(Subcommand)]
enum Tool {
    /// Print the settings in force, as a commented file for --config
    Config(Box<ServerOptions>),
    /// Send a command to a running server or directory; "help" lists them
    // There is no -h, because clap would take a name such as -hawk- for it, and exit with success.
    #[command(disable_help_flag = true)]
    Admin {
        /// Put -- before it if a word begins with a dash
        #[arg(required = true, allow_negative_numbers = true)]
        command: Vec<String>,
        /// Print help
        #[arg(long, action = clap::ArgAction::Help)]
        help: Option<bool>,
        /// The server's data folder, which holds its token [default: the platform's usual folder]
        #[arg(long, env = "TALLYHO_DATA_DIR", value_name = "DIR")]
        data_dir: Option<PathBuf>,
        #[command(flatten)]
        server: RunningServer,
    },
    /// Exit with 0 if a running server is healthy, and with 1 if not
    Health(RunningServer),
    /// Describe a replay, or convert it
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// List missions, check a mission's file, or print one to start from
    #[command(subcommand)]
    Mission(missions::MissionCommand),
    /// Fly a match of bots as fast as possible, and report on it
    Simulate {
        /// SKILL[/AIRCRAFT][+SPECIAL]:COUNT,... as in ace:4,rookie/kestrel+mines:4; the skill idle does nothing
        #[arg(long, value_name = "SPEC", default_value = "veteran:8")]
        bots: BotGroups,

        /// How much flying to simulate; a mission stops sooner if it ends
        #[arg(long, value_name = "N", default_value = "60")]
        #[arg(value_parser = whole_number(0..=u32::MAX), allow_negative_numbers = true)]
        seconds: u32,

        /// Write a replay of it
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Report as one JSON object
        #[arg(long)]
        json: bool,

        #[command(flatten)]
        game: MatchOptions,
    },
    /// Draw a shaded map of a world and seed
    Map {
        /// The PNG file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,

        /// The picture's width and height
        #[arg(long, value_name = "N", default_value = "1024")]
        #[arg(value_parser = whole_number(16..=8192u32), allow_negative_numbers = true)]
        pixels: u32,

        /// The width of land that it shows
        #[arg(long, value_name = "KM", default_value = "12")]
        #[arg(value_parser = whole_number(1..=1000u32), allow_negative_numbers = true)]
        width_km: u32,

        #[command(flatten)]
        landscape: LandscapeOptions,
    },
}

#[derive(Subcommand)]
enum ReplayCommand {
    /// Its match, its length and its pilots
    Info {
        file: PathBuf,
        /// Report as one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write it as ACMI 2.2 text, for Tacview
    Export {
        file: PathBuf,
        #[arg(short, long, value_name = "OUT.acmi")]
        output: PathBuf,
    },
}

/// Where a running server is.
#[derive(Args)]
struct RunningServer {
    /// Its HTTP address [default: 127.0.0.1:7668]
    #[arg(long, env = "TALLYHO_HTTP", value_name = "ADDR", value_parser = values::http)]
    http: Option<Http>,
    /// Its file of settings
    #[arg(long, env = "TALLYHO_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

impl RunningServer {
    fn address(&self) -> Result<SocketAddr, Reason> {
        let Http(address) = self.http.unwrap_or(Http::DEFAULT);
        address.ok_or_else(|| {
            Reason::Options("this needs the server's HTTP, which is off; set --http".to_owned())
        })
    }
}

pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // `eprintln!` would panic if the terminal has been closed.
            writeln!(io::stderr(), "error: {error}").ok();
            error.exit_status().into()
        }
    }
}

fn run() -> Result<(), Error> {
    let matches = parse_with_config_file(Arguments::command(), std::env::args_os().collect(), &[])?;
    let arguments = matches.and_then(|matches| Arguments::from_arg_matches(&matches));
    let Arguments { command, host: options } = arguments.unwrap_or_else(|error| error.exit());
    let command = match command {
        None => {
            let flags = Some(std::env::args_os().skip(1).collect());
            return hosting::host(&ServerOptions { flags, ..options });
        }
        Some(Command::Directory(options)) => return directory::run(&options),
        Some(Command::Tool(command)) => *command,
    };
    let _log = log::start(LogFormat::Text).map_err(Reason::System)?;
    let output = run_subcommand(command)?;
    match writeln!(io::stdout(), "{}", output.trim_end()) {
        // A broken pipe is no error: a reader may stop early, as `head` does.
        Err(source) if source.kind() != io::ErrorKind::BrokenPipe => {
            Err(Reason::Write { path: "the output".into(), source }.into())
        }
        _ => Ok(()),
    }
}

/// Returns the text for standard output.
fn run_subcommand(command: Tool) -> Result<String, Error> {
    match command {
        Tool::Config(mut options) => {
            options.game.warn_of_skipped_files();
            // Fails for options with which a server would not start.
            options.settings()?;
            options.network.http.get_or_insert(Http::DEFAULT);
            Ok(write_config(&options)?)
        }
        Tool::Admin { command, data_dir, server, .. } => {
            let address = server.address()?;
            let data_dir = storage::data_dir(data_dir.as_deref())?;
            Ok(client::send_command(address, &data_dir, &command.join(" "))?)
        }
        Tool::Health(server) => Ok(client::check_health(server.address()?)?),
        Tool::Replay(ReplayCommand::Info { file, json }) => {
            Ok(format_report(&replays::read_info(&file)?, json))
        }
        Tool::Replay(ReplayCommand::Export { file, output }) => {
            replays::export_to_tacview(&file, &output)
        }
        Tool::Mission(command) => command.run(),
        Tool::Simulate { bots, seconds, record, json, game } => {
            game.warn_of_skipped_files();
            let rules = game.rules()?;
            let progress = ProgressBar::new(seconds.into());
            let report = simulate(rules, &bots, seconds, record.as_deref(), || progress.inc(1));
            progress.finish_and_clear();
            Ok(format_report(&report?, json))
        }
        Tool::Map { output, pixels, width_km, landscape } => {
            landscape.warn_of_skipped_files();
            write_map(&landscape, &output, pixels, width_km)
        }
    }
}

fn format_report(report: &(impl Serialize + Display), as_json: bool) -> String {
    if as_json { format!("{:#}", serde_json::json!(report)) } else { report.to_string() }
}

fn write_map(
    options: &LandscapeOptions,
    path: &Path,
    pixels: u32,
    width_km: u32,
) -> Result<String, Error> {
    let terrain = Terrain::new(options.landscape()?);
    let picture = map::draw(&terrain, pixels, f64::from(width_km) * 1000.0);
    let saved = picture.save_with_format(path, image::ImageFormat::Png);
    saved.map_err(|source| Reason::Image { path: path.to_owned(), source })?;
    let world = &terrain.world().name;
    let seed = terrain.landscape().seed;
    Ok(format!("{}: {world}, seed {seed}, {width_km} km across\n", path.display()))
}
