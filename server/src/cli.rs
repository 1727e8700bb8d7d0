//! The `tallyho-server` program.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use indicatif::ProgressBar;
use tallyho_platform::{stop_signal, storage};
use tallyho_sim::terrain::Terrain;
use tokio::sync::oneshot;

use crate::console::terminal;
use crate::error::{Error, Reason};
use crate::http::client;
use crate::log::LogFormat;
use crate::options::{
    self, DEFAULT_HTTP, Http, LandscapeOptions, MatchOptions, ServerOptions, whole, with_file,
};
use crate::public_address::Internet;
use crate::server::{self, Server};
use crate::simulate::{Squadrons, simulate};
use crate::{log, map, replays};

/// Agones restarts a server that exits before its pod is told to end, which takes it a moment.
const POD_ENDING_TIME: Duration = Duration::from_secs(5);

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
    /// Print the settings in force, as a commented file for --config
    Config(Box<ServerOptions>),
    /// Send a command to a running server; "help" lists them
    // Without -h, which would swallow a name such as -hawk- and report success.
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
        server: Running,
    },
    /// Exit with 0 if a running server is healthy, and with 1 if not
    Health(Running),
    /// Describe a replay, or convert it
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Fly a match of bots as fast as possible, and report on it
    Simulate {
        /// SKILL[/AIRCRAFT]:COUNT,... as in ace:4,rookie/kestrel:4
        #[arg(long, value_name = "SPEC", default_value = "veteran:8")]
        bots: Squadrons,

        /// How much flying to simulate
        #[arg(long, value_name = "N", default_value = "60")]
        #[arg(value_parser = whole(0..=u32::MAX), allow_negative_numbers = true)]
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
        #[arg(value_parser = whole(16..=8192u32), allow_negative_numbers = true)]
        pixels: u32,

        /// The width of land that it shows
        #[arg(long, value_name = "KM", default_value = "12")]
        #[arg(value_parser = whole(1..=1000u32), allow_negative_numbers = true)]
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
struct Running {
    /// Its HTTP address [default: 127.0.0.1:7668]
    #[arg(long, env = "TALLYHO_HTTP", value_name = "ADDR", value_parser = options::http)]
    http: Option<Http>,
    /// Its file of settings
    #[arg(long, env = "TALLYHO_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Running {
    fn address(&self) -> Result<SocketAddr, Reason> {
        let off =
            || Reason::Options("this needs the server's HTTP, which is off; set --http".to_owned());
        self.http.map_or(Some(DEFAULT_HTTP), |http| http.0).ok_or_else(off)
    }
}

pub fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            // `eprintln!` would panic if the terminal has been closed.
            writeln!(io::stderr(), "error: {error}").ok();
            error.exit_status().into()
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Error> {
    let given = with_file(Arguments::command(), std::env::args_os().collect(), &[])?;
    let arguments = given.and_then(|given| Arguments::from_arg_matches(&given));
    let Arguments { command, host: options } = arguments.unwrap_or_else(|error| error.exit());
    let Some(command) = command else { return host(&options) };
    let _log = log::start(LogFormat::Text).map_err(Reason::System)?;
    let text = match command {
        Command::Config(mut options) => {
            options.game.warn_of_unread_files();
            options.settings()?;
            options.network.http.get_or_insert(Http(Some(DEFAULT_HTTP)));
            options.to_file()?
        }
        Command::Admin { command, data_dir, server, .. } => client::command(
            server.address()?,
            &storage::data_dir(data_dir.as_deref())?,
            &command.join(" "),
        )?,
        Command::Health(server) => client::health(server.address()?)?,
        Command::Replay(ReplayCommand::Info { file, json }) => {
            in_form(&replays::info(&file)?, json)
        }
        Command::Replay(ReplayCommand::Export { file, output }) => replays::export(&file, &output)?,
        Command::Simulate { bots, seconds, record, json, game } => {
            game.warn_of_unread_files();
            let (rules, progress) = (game.rules()?, ProgressBar::new(seconds.into()));
            let report = simulate(rules, &bots, seconds, record.as_deref(), || progress.inc(1));
            progress.finish_and_clear();
            in_form(&report?, json)
        }
        Command::Map { output, pixels, width_km, landscape } => {
            landscape.warn_of_unread_files();
            write_map(&landscape, &output, pixels, width_km)?
        }
    };
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        // A reader may stop early, as `head` does.
        Err(source) if source.kind() != io::ErrorKind::BrokenPipe => {
            Err(Reason::Write { path: "the output".into(), source }.into())
        }
        _ => Ok(()),
    }
}

fn in_form(report: &(impl serde::Serialize + std::fmt::Display), json: bool) -> String {
    if json { format!("{:#}", serde_json::json!(report)) } else { report.to_string() }
}

fn host(options: &ServerOptions) -> Result<(), Error> {
    let _log = log::start(options.log_format).map_err(Reason::System)?;
    // Listening comes first, so that no signal is missed once the server says that it is up.
    let (tell, told_to_stop) = oneshot::channel();
    stop_signal::on_stop(move || _ = tell.send(())).map_err(Reason::System)?;
    server::new_runtime()?.block_on(async {
        let server = server::start(options)?;
        let remote = server::handle_of_server(&server);
        let crate::status::Status { name, mode, world, seed, .. } = remote.status();
        print(&format!("{name}: {mode} on {world}, seed {seed}\n{}", server::directions(&server)));
        if io::stdin().is_terminal() {
            print("Type help for the commands.\n");
        }
        tracing::info!(address = %server.address(), version = env!("CARGO_PKG_VERSION"), "started");
        terminal::listen(server.console.clone()).map_err(Reason::System)?;
        let drained = async {
            remote.ended().await;
            // The answer to `drain` is still on its way to the terminal.
            tokio::time::sleep(if options.agones {
                POD_ENDING_TIME
            } else {
                Duration::from_millis(100)
            })
            .await;
        };
        tokio::select! {
            _ = told_to_stop => {}
            () = drained => {}
            () = tell_of_router(&server), if options.network.upnp => {}
        }
        if remote.has_crashed() {
            return Err(Reason::Crashed.into());
        }
        tracing::info!("shutting down");
        Ok(())
    })
}

/// Prints the router's answer, and again whenever it changes. It never ends.
async fn tell_of_router(server: &Server) {
    let mut told = Internet::Off;
    loop {
        let now = server::reach(server).internet;
        match &now {
            _ if now == told => {}
            Internet::Off => {}
            Internet::Asking => print("Asking the router to forward the port\n"),
            Internet::Open(invitation) => print(&format!("Internet invitation:  {invitation}\n")),
            Internet::Failed(words) => print(&format!("Not open to the internet. {words}\n")),
        }
        told = now;
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

fn write_map(
    options: &LandscapeOptions,
    path: &Path,
    pixels: u32,
    width_km: u32,
) -> Result<String, Error> {
    let terrain = Terrain::new(options.landscape()?);
    let picture = map::draw(&terrain, pixels, f64::from(width_km) * 1000.0);
    let (world, seed) = (&terrain.world().name, terrain.landscape().seed);
    let done = format!("{}: {world}, seed {seed}, {width_km} km across\n", path.display());
    let saved = picture.save_with_format(path, image::ImageFormat::Png);
    saved.map_err(|source| Reason::Image { path: path.to_owned(), source })?;
    Ok(done)
}

/// Unlike `print!`, this does not panic when the reader has gone or the terminal has been closed.
fn print(text: &str) {
    io::stdout().write_all(text.as_bytes()).ok();
}
